/** Before the first round: how to get in, who has, and what is coming. */

import { announce } from "../announce.js";
import { arrange, byId, el, plural, setText } from "../dom.js";
import { avatar, personOf, teamName } from "../people.js";
import { inWords } from "./clock.js";
import { notesOn } from "./standings.js";

/** @import { Mode } from "../mode.js" */
/** @import { State } from "./protocol.js" */

/** By what each shows. @type {Map<string, HTMLElement>} */
let chips = new Map();

/** @param {State} state */
export function showPlayers(state) {
  const online = new Set(state.online);
  const players = state.seats.filter((seat) => seat.plays).sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
  const before = chips;
  chips = new Map();
  for (const seat of players) {
    const notes = [...(seat.team ? [teamName(seat.team)] : []), ...notesOn(seat, state, online)];
    if (seat.seat === state.host) notes.push("host");
    const key = JSON.stringify([seat.seat, seat.name, seat.team]);
    const chip =
      before.get(key) ?? el("li", {}, avatar(personOf(seat)), el("bdi", {}, seat.name), el("small"));
    setText(chip.children[2], notes.join(" · "));
    chips.set(key, chip);
  }
  arrange(byId("players"), [...chips.values()]);
  byId("nobody").hidden = players.length > 0;
  setText(byId("player-count"), players.length ? plural(players.length, "player") : "Players");
}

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

/** @param {string} text */
async function copy(text) {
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
