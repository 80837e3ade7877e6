/** Before the first round: how to get in, and what is coming. */

import { announce } from "../web/announce.js";
import { copy } from "../web/clipboard.js";
import { byId, setText } from "../web/dom.js";
import { inWords } from "./clock.js";

/** @import { Mode } from "../modes/mode.js" */
/** @import { State } from "./protocol.js" */

/** @param {State} state @param {Mode | null | undefined} mode */
export function showNextRound({ next }, mode) {
  setText(byId("next-game"), mode && mode.title !== next.title ? mode.title : "How to play");
  setText(byId("next-time"), inWords(next.seconds));
  setText(byId("next-summary"), `${next.summary}.`);
  setText(byId("next-instructions"), mode?.instructions ?? "");
  setText(byId("next-again"), `Next: ${next.title}, ${inWords(next.seconds)}`);
}

export function offerCopying() {
  for (const button of document.querySelectorAll("[data-copy]")) {
    button.addEventListener("click", async () => {
      const copied = await copy(button.getAttribute("data-copy") ?? "");
      const label = copied ? "Copied" : "Select the link to copy it";
      setText(button, label);
      announce(label);
      setTimeout(() => setText(button, "Copy the link"), 2500);
    });
  }
}
