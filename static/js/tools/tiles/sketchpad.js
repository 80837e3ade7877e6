/** Squared paper over the puzzle's text: dragging on it types a character into each square, or rubs it out. */

import { CELL } from "../../modes/tiles/artist.js";
import { cellOn } from "../../modes/tiles/board.js";
import { svg } from "../../web/dom.js";

/** @import { Cell } from "../../modes/mode.js" */

const MIN_SIZE = { rows: 16, columns: 22 };
const MAX_SIDE = 80;

export class Sketchpad {
  #canvas;
  #text;
  #pen;
  #size = MIN_SIZE;
  /** What the stroke writes, and the cell it last reached. @type {{character: string, last: Cell} | null} */
  #stroke = null;

  /** @param {SVGSVGElement} canvas @param {HTMLTextAreaElement} text @param {HTMLInputElement} pen */
  constructor(canvas, text, pen) {
    this.#canvas = canvas;
    this.#text = text;
    this.#pen = pen;
    canvas.onpointerdown = (event) => this.#begin(event);
    canvas.onpointermove = (event) => this.#extend(cellOn(canvas, event));
    canvas.onlostpointercapture = () => {
      this.#stroke = null;
      this.draw();
    };
  }

  draw() {
    const lines = this.#lines();
    // The paper grows only between strokes, so that it holds still under the pen.
    if (!this.#stroke) {
      const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
      this.#size = {
        rows: Math.min(MAX_SIDE, Math.max(MIN_SIZE.rows, lines.length + 2)),
        columns: Math.min(MAX_SIDE, Math.max(MIN_SIZE.columns, longest + 2)),
      };
    }
    const { rows, columns } = this.#size;
    const rules = [
      ...Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * CELL}H${columns * CELL}`),
      ...Array.from({ length: columns + 1 }, (_, column) => `M${column * CELL} 0V${rows * CELL}`),
    ];
    const inked = lines.slice(0, rows).flatMap((line, row) =>
      line.slice(0, columns).flatMap((character, column) => {
        const [x, y] = [column * CELL, row * CELL];
        if (!character.trim()) return [];
        const square = svg("rect", { x: x + 1, y: y + 1, width: CELL - 2, height: CELL - 2, rx: 3 });
        return [square, svg("text", { x: x + CELL / 2, y: y + 14 }, character)];
      }),
    );
    this.#canvas.setAttribute("viewBox", `0 0 ${columns * CELL} ${rows * CELL}`);
    this.#canvas.replaceChildren(svg("path", { d: rules.join("") }), ...inked);
  }

  #lines() {
    return this.#text.value
      .trimEnd()
      .split("\n")
      .map((line) => [...line]);
  }

  /** A stroke that starts on the pen's own character rubs out. @param {PointerEvent} event */
  #begin(event) {
    if (event.button !== 0) return;
    const cell = cellOn(this.#canvas, event);
    const ink = [...this.#pen.value.trim()][0] ?? "#";
    this.#stroke = { character: this.#lines()[cell[0]]?.[cell[1]] === ink ? " " : ink, last: cell };
    this.#canvas.setPointerCapture(event.pointerId);
    this.#write([cell], this.#stroke.character);
  }

  /** Fills in the squares that a fast stroke has skipped. @param {Cell} cell */
  #extend(cell) {
    if (!this.#stroke) return;
    const [top, left] = this.#stroke.last;
    const [down, right] = [cell[0] - top, cell[1] - left];
    const steps = Math.max(Math.abs(down), Math.abs(right));
    /** @type {Cell[]} */
    const cells = Array.from({ length: steps }, (_, step) => [
      top + Math.round((down * (step + 1)) / steps),
      left + Math.round((right * (step + 1)) / steps),
    ]);
    this.#stroke.last = cell;
    if (steps) this.#write(cells, this.#stroke.character);
  }

  /** @param {Cell[]} cells @param {string} character */
  #write(cells, character) {
    const lines = this.#lines();
    for (const [row, column] of cells) {
      if (row < 0 || column < 0 || row >= this.#size.rows || column >= this.#size.columns) continue;
      while (lines.length <= row) lines.push([]);
      while (lines[row].length < column) lines[row].push(" ");
      lines[row][column] = character;
    }
    this.#text.value = lines.map((line) => line.join("").trimEnd()).join("\n");
    this.#text.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
