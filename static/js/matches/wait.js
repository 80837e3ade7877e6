/** Counts down a quick match's wait for rivals. The server gives the time left, so a wrong clock does no harm. */

import { byId, plural, setText } from "../web/dom.js";

const bar = /** @type {HTMLProgressElement} */ (byId("match-wait"));
const words = byId("match-seconds");
const seconds = Number(bar.dataset.seconds);
const began = performance.now();

function tick() {
  const passed = (performance.now() - began) / 1000;
  if (passed < seconds) {
    bar.value = passed / seconds;
    setText(words, `in ${plural(Math.ceil(seconds - passed), "second")}`);
    setTimeout(tick, 100);
  } else {
    bar.removeAttribute("value");
    setText(words, "any moment now");
  }
}

tick();
