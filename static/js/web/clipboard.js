import { announce } from "./announce.js";
import { setText } from "./dom.js";
import { gettext } from "./gettext.js";

const CONFIRM_MS = 2500;

/** Resolves to whether it worked. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no navigator.clipboard, but the older way still works.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}

/** A button with `data-copy` copies its value, and says so for a moment. */
export function offerCopying() {
  for (const button of document.querySelectorAll("[data-copy]")) {
    const label = button.textContent;
    button.addEventListener("click", async () => {
      const copied = await copy(button.getAttribute("data-copy") ?? "");
      const said = copied ? gettext("Copied") : gettext("Select the link to copy it");
      setText(button, said);
      announce(said);
      setTimeout(() => setText(button, label), CONFIRM_MS);
    });
  }
}
