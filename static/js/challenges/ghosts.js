/** Those who played this puzzle earlier. Their scores rise at the moments that they did. */

import { byId } from "../web/dom.js";

/** @import { State } from "../rooms/protocol.js" */

/** @type {{name: string, moves: [ms: number, points: number][]}[]} */
const ghosts = JSON.parse(byId("ghosts").textContent);
const TICK_MS = 200;
/** The play time in ms, as of when the server last told it. */
let playTime = () => 0;
let shown = "";

document.addEventListener("room:clock", (event) => {
  /** @type {State} */
  const { status, paused, seconds, ends_in } = /** @type {CustomEvent} */ (event).detail;
  const [then, toldAt] = [1000 * (seconds - (ends_in ?? seconds)), performance.now()];
  if (status === "finished") playTime = () => Number.POSITIVE_INFINITY;
  else if (status === "playing" && !paused) playTime = () => then + performance.now() - toldAt;
  else playTime = () => then;
  shown = "";
  tick();
});

function tick() {
  const now = playTime();
  const detail = ghosts.map(({ name, moves }) => ({
    name,
    score: moves.reduce((sum, [ms, points]) => (ms <= now ? sum + points : sum), 0),
  }));
  if (JSON.stringify(detail) === shown) return;
  shown = JSON.stringify(detail);
  document.dispatchEvent(new CustomEvent("room:rivals", { detail }));
}

setInterval(tick, TICK_MS);
