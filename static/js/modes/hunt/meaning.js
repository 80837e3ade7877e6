/** A word's link to the owner's dictionary site. */

import { el } from "../../web/dom.js";
import { gettext } from "../../web/gettext.js";

/** @type {Promise<string> | undefined} */
let site;

/** It is asked for when a word is first tapped, and again after a failure. */
function siteAddress() {
  site ??= fetch("/api/v1/dictionary-site")
    .then((response) => response.json())
    .then(({ address }) => address ?? "")
    .catch(() => {
      site = undefined;
      return "";
    });
  return site;
}

/**
 * A link that stays hidden if links are switched off.
 * @param {string} spelling Of several, parted by slashes, the first is looked up.
 * @param {string} language
 */
export function meaningLink(spelling, language) {
  const code = language.split("-")[0] || "en";
  const word = encodeURIComponent(spelling.split(" / ")[0].toLocaleLowerCase(code));
  const link = el("a", { target: "_blank", rel: "noopener noreferrer", hidden: true }, gettext("Meaning"));
  siteAddress().then((address) => {
    if (!address) return;
    link.href = address.replaceAll("{language}", code).replaceAll("{word}", word);
    link.hidden = false;
  });
  return link;
}
