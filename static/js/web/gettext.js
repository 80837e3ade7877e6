/** Text in the page's language, with `%(name)s` parameters. An English page loads no catalogue. */

/** @typedef {Record<string, string | number>} Params */

const catalogue = Reflect.get(globalThis, "django");
const numbers = new Intl.NumberFormat(document.documentElement.lang);

/** @param {string} text @param {Params} params */
const fill = (text, params) =>
  text.replace(/%%|%\((\w+)\)s/g, (_, name) => {
    const value = name ? params[name] : "%";
    return typeof value === "number" ? numbers.format(value) : value;
  });

/** @param {string} id @param {Params} [params] */
export const gettext = (id, params = {}) => fill(catalogue?.gettext(id) ?? id, params);

/** `count` is a parameter too. @param {string} id @param {string} plural @param {number} count @param {Params} [params] */
export const ngettext = (id, plural, count, params = {}) =>
  fill(catalogue?.ngettext(id, plural, count) ?? (count === 1 ? id : plural), { count, ...params });
