/** Draws a path of cells as SVG, in units of one cell. */

import { svg } from "../../web/dom.js";

/** @import { Cell } from "../mode.js" */

/**
 * @typedef {object} Mark
 * @property {Cell[]} path
 * @property {"found" | "missed" | "pending" | "wrong" | "selection" | "spotlight" | "dots"} [kind] `found` by default.
 * @property {number} [color] A player's colour.
 * @property {string} [badge] The finder's initial.
 * @property {string} [label] What a screen reader adds to each of its cells.
 * @property {boolean} [fresh] Whether it arrives with a flourish.
 */

const CAPSULE = 0.8;
const TILE = 0.9;

/** @param {Mark} mark @param {boolean} tiles */
export function drawMark({ path, kind = "found", color, fresh }, tiles) {
  const shapes = tiles
    ? chain(path)
    : kind === "dots"
      ? path.map((cell) => capsule(cell, cell))
      : [capsule(path[0], path[path.length - 1])];
  return svg("g", { class: `mark ${kind}${fresh ? " fresh" : ""}`, "data-color": color }, ...shapes);
}

/** The finder's initial, on the shoulder of the first cell. @param {Mark} mark */
export function drawBadge({ path: [[row, column]], color, badge }) {
  return svg(
    "g",
    {
      class: "mark-badge",
      "data-color": color,
      transform: `translate(${column + 0.19} ${row + 0.19}) scale(0.01)`,
    },
    svg("circle", { r: 17 }),
    svg("text", {}, badge),
  );
}

/** @param {Cell} cell */
export function drawTile([row, column]) {
  const margin = (1 - TILE) / 2;
  return svg("rect", { x: column + margin, y: row + margin, width: TILE, height: TILE, rx: 0.2 });
}

/** @param {Cell} from @param {Cell} to */
function capsule(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  const half = CAPSULE / 2;
  return svg(
    "g",
    { transform: `translate(${from[1] + 0.5} ${from[0] + 0.5}) rotate(${degrees})` },
    svg("rect", { x: -half, y: -half, width: Math.hypot(down, across) + CAPSULE, height: CAPSULE, rx: half }),
  );
}

/** Tiles joined by a line, with a ring on the first. @param {Cell[]} path */
function chain(path) {
  const points = path.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");
  const start = svg("circle", { cx: path[0][1] + 0.5, cy: path[0][0] + 0.5, r: 0.36 });
  return [...path.map(drawTile), svg("polyline", { points }), start];
}
