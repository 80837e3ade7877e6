/** Copies a daily's result. */

import { copy } from "../web/clipboard.js";
import { byId, setText } from "../web/dom.js";

const text = /** @type {HTMLTextAreaElement} */ (byId("share-text"));

byId("share-copy").addEventListener("click", async () => {
  const copied = await copy(text.value);
  if (!copied) text.select();
  setText(byId("share-status"), copied ? "Copied. Paste it anywhere." : "It is selected: copy it by hand.");
});
