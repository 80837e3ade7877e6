/** A few synthesised notes, silent until the player asks for them. */

import { load, save } from "../web/storage.js";

/** In semitones above the A of 440 Hz. */
const TUNES = {
  tick: [3],
  go: [15],
  find: [10, 15, 19],
  rival: [-2],
  wrong: [-14, -17],
  finish: [3, 7, 10, 15, 10, 15],
};
const NOTE_SECONDS = 0.09;

let wanted = load("localStorage", "sound", false);
/** @type {AudioContext | undefined} */
let audio;

/** @param {HTMLElement} toggle */
export function offerSound(toggle) {
  toggle.setAttribute("aria-pressed", String(wanted));
  toggle.addEventListener("click", () => {
    wanted = !wanted;
    save("localStorage", "sound", wanted);
    toggle.setAttribute("aria-pressed", String(wanted));
    unlock();
    play("find");
  });
  for (const gesture of ["pointerup", "keydown"]) document.addEventListener(gesture, unlock);
}

/** Browsers let a page start its audio only in answer to a gesture. */
function unlock() {
  if (!wanted) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (!wanted || !audio) return;
  for (const [index, semitones] of TUNES[tune].entries()) {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 3 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 3 * NOTE_SECONDS);
  }
}
