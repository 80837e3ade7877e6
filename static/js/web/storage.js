/** The browser's storage, for things that are nice to keep. Where it is blocked or full, they are not kept. */

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @template Value @param {Area} area @param {string} key @param {Value} fallback @returns {Value} */
export function load(area, key, fallback) {
  try {
    return JSON.parse(window[area].getItem(`gridrace:1:${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {Area} area @param {string} key @param {unknown} value */
export function save(area, key, value) {
  try {
    window[area].setItem(`gridrace:1:${key}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
