/** Copies a daily's result. Over plain http there is no clipboard API, so the older command is tried next. */

import { byId, setText } from "../web/dom.js";

const text = /** @type {HTMLTextAreaElement} */ (byId("share-text"));

async function copy() {
  try {
    await navigator.clipboard.writeText(text.value);
    return true;
  } catch {
    text.focus();
    text.setSelectionRange(0, text.value.length);
    return document.execCommand("copy");
  }
}

byId("share-copy").addEventListener("click", async () => {
  const copied = await copy();
  setText(byId("share-status"), copied ? "Copied. Paste it anywhere." : "It is selected: copy it by hand.");
});
