/** Keeps the screen on during a round. */

import { el } from "../web/dom.js";

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
/** @type {HTMLVideoElement | undefined} */
let video;

// A hidden page loses its lock, so it is taken again on return.
document.addEventListener("visibilitychange", update);

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  update();
}

function update() {
  const awake = wanted && !document.hidden;
  if (!navigator.wakeLock) return playBlankVideo(awake);
  lock?.then((held) => held?.release());
  lock = awake ? navigator.wakeLock.request("screen").catch(() => null) : null;
}

/** Over plain HTTP there are no wake locks, but many browsers stay awake for a playing video. @param {boolean} playing */
function playBlankVideo(playing) {
  if (!playing) return video?.pause();
  if (!video) {
    const canvas = el("canvas", { width: 1, height: 1 });
    const paint = canvas.getContext("2d");
    video = el("video", { class: "blank-video", playsinline: true, "aria-hidden": "true" });
    video.muted = true;
    video.srcObject = canvas.captureStream();
    document.body.append(video);
    paint?.fillRect(0, 0, 1, 1);
  }
  video.play().catch(() => null);
}
