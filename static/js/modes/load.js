/** Fetches a game's script and stylesheets by its name. */

import { el } from "../web/dom.js";

/** @import { Mode } from "./mode.js" */

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();
/** @type {Map<string, number>} */
const failures = new Map();

/** Rejects if the network fails, and may then be called again. @param {string} name @returns {Promise<Mode>} */
export async function loadMode(name) {
  // A browser remembers a failed import for good, so each retry asks under a new address.
  const retry = failures.has(name) ? `?retry=${failures.get(name)}` : "";
  const address = new URL(`./${encodeURIComponent(name)}/widget.js${retry}`, import.meta.url).href;
  try {
    /** @type {Mode} */
    const mode = await import(address);
    await Promise.all(mode.styles.map(loadStylesheet));
    return mode;
  } catch (error) {
    failures.set(name, (failures.get(name) ?? 0) + 1);
    // The site has been upgraded since this page was opened, and its new scripts may not suit the page's old ones.
    if ((await fetch(address, { method: "HEAD", cache: "no-store" })).status === 410) location.reload();
    throw error;
  }
}

/** @param {string} path */
function loadStylesheet(path) {
  const loading =
    sheets.get(path) ??
    new Promise((resolve, reject) => {
      const link = el("link", {
        rel: "stylesheet",
        href: new URL(`../../css/${path}`, import.meta.url).href,
      });
      link.addEventListener("load", resolve);
      link.addEventListener("error", () => {
        sheets.delete(path);
        link.remove();
        reject(new Error(`Could not load ${path}`));
      });
      document.head.append(link);
    });
  sheets.set(path, loading);
  return loading;
}
