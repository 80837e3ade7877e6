/** Counts down a quick match's wait for rivals. The server gives the time left, so a wrong clock does no harm. */

import { byId, setText } from "../web/dom.js";
import { gettext, ngettext } from "../web/gettext.js";

const bar = /** @type {HTMLProgressElement} */ (byId("match-wait"));
const words = byId("match-seconds");
const seconds = Number(bar.dataset.ms) / 1000;
const began = performance.now();

function tick() {
  const passed = (performance.now() - began) / 1000;
  if (passed < seconds) {
    bar.value = passed / seconds;
    const left = Math.ceil(seconds - passed);
    setText(
      words,
      ngettext(
        "The race starts by itself in %(count)s second.",
        "The race starts by itself in %(count)s seconds.",
        left,
      ),
    );
    setTimeout(tick, 100);
  } else {
    bar.removeAttribute("value");
    setText(words, gettext("The race starts by itself any moment now."));
  }
}

tick();
