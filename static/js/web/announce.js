/** Tells screen readers what the eye would notice. */

import { el } from "./dom.js";

const KEPT = 5;
const log = el("div", { id: "announcements", class: "visually-hidden", role: "log", "aria-live": "polite" });
(document.querySelector("main") ?? document.body).append(log);

/** @param {string} text */
export function announce(text) {
  log.append(el("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
