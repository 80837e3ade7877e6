/** Keeps a whole list in sight: nobody scrolls a projector, and a player has no hand free to. */

const SIZES_IN_REM = [1.5, 1.35, 1.2, 1.1, 1, 0.9375, 0.875, 0.8125, 0.75, 0.6875, 0.625];
const MIN_PIXELS = 12;
const PHONE_SIZE_IN_REM = 0.8125;

/**
 * Sets `--word-size` to the largest at which the panel does not scroll, or to the smallest that can be read.
 * If it scrolls even then, it is marked `data-scrolls`.
 *
 * @param {HTMLElement} panel
 * @param {number} largest In rem.
 */
export function fitText(panel, largest) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  panel.removeAttribute("data-scrolls");
  for (const size of SIZES_IN_REM.filter((size) => size <= largest && size * rem >= MIN_PIXELS)) {
    panel.style.setProperty("--word-size", `${size}rem`);
    if (panel.scrollHeight <= panel.clientHeight) return size;
  }
  panel.toggleAttribute("data-scrolls", panel.scrollHeight > panel.clientHeight);
  return largest;
}

/** Sets `--list-height`, which a board above the list leaves free if it can. @param {HTMLElement} panel */
export function reserveHeight(panel) {
  panel.style.setProperty("--word-size", `${PHONE_SIZE_IN_REM}rem`);
  const heights = [...panel.children].map((child) => child.getBoundingClientRect().height);
  panel.parentElement?.style.setProperty("--list-height", `${Math.ceil(Math.max(...heights))}px`);
}
