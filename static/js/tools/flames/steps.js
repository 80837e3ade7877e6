/** A game of FLAMES, as the server played it, retold as a list of pictures with captions. */

import { plural } from "../../web/dom.js";

/**
 * @typedef {object} Game
 * @property {string[][]} letters Each name's.
 * @property {number[][]} cancelled Pairs, as an index into each name.
 * @property {number} count
 * @property {string[]} eliminated
 * @property {string | null} result
 */

/**
 * @typedef {object} Step
 * @property {string} caption
 * @property {number} pairs How many pairs have cancelled.
 * @property {string[]} ring The letters that are still linked, clockwise.
 * @property {"cancel" | "count" | "ring" | "walk" | "strike" | "done"} phase
 * @property {string[]} [walk] The letters that the last lap counts; it lands on the last.
 */

export const RING = [..."FLAMES"];

/** @param {Game} game */
export function stepsOf(game) {
  const { letters, cancelled, count } = game;
  /** @type {Step[]} */
  const steps = [
    { caption: "First, cancel the letters that the names share.", pairs: 0, ring: RING, phase: "cancel" },
  ];
  cancelled.forEach(([index], before) => {
    const caption = `Both names have ${letters[0][index]}: cancel one from each.`;
    steps.push({ caption, pairs: before + 1, ring: RING, phase: "cancel" });
  });
  const caption = count
    ? `${cancelled.length ? "That leaves" : "They share none, which leaves"} ${plural(count, "letter")}.`
    : "The names cancel completely, so there is nothing to count and no result.";
  steps.push({ caption, pairs: cancelled.length, ring: RING, phase: "count" });
  return count ? [...steps, ...ringSteps(game)] : steps;
}

/** @param {Game} game @returns {Generator<Step>} */
function* ringSteps({ cancelled, count, eliminated, result }) {
  const pairs = cancelled.length;
  let ring = RING; // Turned so that the count starts at the first.
  yield {
    caption: "Now the ring: each letter points to the next, and S back to F.",
    pairs,
    ring,
    phase: "ring",
  };
  for (const struck of eliminated) {
    const at = ring.indexOf(struck);
    const laps = Math.floor((count - 1) / ring.length);
    const how = laps ? `: ${plural(laps, "full lap")} of ${ring.length}, then ${at + 1} more` : "";
    const caption = `Count ${count} from ${ring[0]}${how}. It lands on ${struck}.`;
    yield { caption, pairs, ring, phase: "walk", walk: ring.slice(0, at + 1) };
    ring = [...ring.slice(at + 1), ...ring.slice(0, at)];
    const link = `${ring[ring.length - 1]} now points to ${ring.length > 1 ? ring[0] : "itself"}`;
    yield { caption: `Strike out ${struck}: ${link}.`, pairs, ring, phase: "strike" };
  }
  yield { caption: `Only ${ring[0]} is left, for ${result}.`, pairs, ring, phase: "done" };
}
