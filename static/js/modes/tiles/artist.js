/** Draws one puzzle's board and pieces as SVG. Colours are attributes, so a drawing can be saved as a file. */

import { svg } from "../../web/dom.js";
import { cellsOf, extent, shapeOf } from "./shapes.js";

/** @import { Attributes } from "../../web/dom.js" */
/** @import { Cell } from "../mode.js" */
/** @import { Laid, Puzzle, Shape } from "./shapes.js" */

export const CELL = 20;
const INSET = 3;
const INK = "#17133a";
const PALETTE = [
  ...["#62bdf2", "#f7ab31", "#35c9a0", "#eb9bcb", "#f2e65a", "#f57f58"],
  ...["#9c97ff", "#bfe9ee", "#a9d85e", "#d9b48f", "#ffc4c4", "#8fb0c9"],
];

export class Artist {
  #colours;
  #colourAt;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.board = shapeOf(puzzle.board);
    this.pieces = puzzle.pieces.map(shapeOf);
    this.size = extent(this.board);
    this.#colours = [...new Set([this.board, ...this.pieces].flat().map(({ colour }) => colour))].sort();
    this.#colourAt = new Map(this.board.map(({ row, column, colour }) => [`${row},${column}`, colour]));
  }

  get isColoured() {
    return this.#colours.length > 1;
  }

  /** Undefined off the board. @param {Cell} cell */
  colourAt(cell) {
    return this.#colourAt.get(String(cell));
  }

  /** These cells of the board, with its colours. @param {Cell[]} cells @returns {Shape} */
  shapeAt(cells) {
    return cells.map(([row, column]) => ({ row, column, colour: this.colourAt([row, column]) ?? "" }));
  }

  /** @param {{height: number, width: number}} size @param {Attributes} attributes @param {...Node} children */
  canvas({ height, width }, attributes, ...children) {
    const style = {
      "stroke-linejoin": "round",
      "text-anchor": "middle",
      "font-size": 11,
      "font-weight": 700,
    };
    const viewBox = `-2 -2 ${width * CELL + 4} ${height * CELL + 4}`;
    return svg("svg", { viewBox, ...style, ...attributes }, ...children);
  }

  emptyBoard() {
    const d = this.board.map((square) => outline([square])).join("");
    const squares = svg("path", { class: "tile-squares", d, "stroke-width": 4 });
    return svg("g", { class: "tile-board" }, squares, ...this.#marks(this.board));
  }

  /** @param {number} piece @param {Shape} shape @param {string} [kind] A class, for the stylesheet. */
  piece(piece, shape, kind = "") {
    const [d, fill] = [outline(shape), PALETTE[piece % PALETTE.length]];
    return svg(
      "g",
      { class: `tile ${kind}`, "data-piece": piece },
      svg("path", { class: "tile-edge", d, stroke: INK, "stroke-opacity": 0.55, "stroke-width": 5.2 }),
      svg("path", { d, fill, stroke: fill, "stroke-width": 4 }),
      svg("path", { d: seams(shape), stroke: INK, "stroke-opacity": 0.16, "stroke-width": 0.6 }),
      ...this.#marks(shape),
    );
  }

  /** @param {Laid[]} tiling */
  tiling(tiling) {
    return tiling.map(({ piece, cells }) => this.piece(piece, this.shapeAt(cells)));
  }

  /** Each square's character, unless all are alike. Of two colours, one is also on a disc. @param {Shape} shape */
  #marks(shape) {
    return (this.isColoured ? shape : []).flatMap(({ row, column, colour }) => {
      const [x, y] = [(column + 0.5) * CELL, (row + 0.5) * CELL];
      const onDisc = this.#colours.length === 2 && colour === this.#colours[1];
      const text = { x, y: y + 4, class: onDisc ? "on-disc" : null, fill: onDisc ? "#fff" : INK };
      return [
        ...(onDisc ? [svg("circle", { cx: x, cy: y, r: colour === "•" ? 4.5 : 6.5, fill: INK })] : []),
        ...(".•".includes(colour) ? [] : [svg("text", text, colour)]),
      ];
    });
  }
}

/** Each square, stretched over its neighbours in the shape; the stroke rounds the corners. @param {Shape} shape */
function outline(shape) {
  const present = new Set(cellsOf(shape).map(String));
  const boxes = shape.map(({ row, column }) => {
    /** @param {number} down @param {number} right */
    const has = (down, right) => present.has(`${row + down},${column + right}`);
    /** @param {number} tall @param {number} wide */
    const box = (tall, wide) => {
      const [across, down] = [wide * CELL - 2 * INSET, tall * CELL - 2 * INSET];
      return `M${column * CELL + INSET} ${row * CELL + INSET}h${across}v${down}h-${across}z`;
    };
    if (has(0, 1) && has(1, 0) && has(1, 1)) return box(2, 2);
    return box(1, has(0, 1) ? 2 : 1) + (has(1, 0) ? box(2, 1) : "");
  });
  return boxes.join("");
}

/** A faint line between each two squares, so that they can be counted. @param {Shape} shape */
function seams(shape) {
  const present = new Set(cellsOf(shape).map(String));
  const length = CELL - 2 * INSET;
  const lines = shape.map(({ row, column }) => {
    const [x, y] = [column * CELL, row * CELL];
    const left = present.has(`${row},${column - 1}`) ? `M${x} ${y + INSET}v${length}` : "";
    return left + (present.has(`${row - 1},${column}`) ? `M${x + INSET} ${y}h${length}` : "");
  });
  return lines.join("");
}
