/** A grid of letters on which paths are traced and marked. It needs `css/letter-grid.css`. */

import { announce } from "../announce.js";
import { arrange, el, setAttributes, svg } from "../dom.js";
import { watchPointers } from "./gestures.js";
import { drawBadge, drawMark, drawTile } from "./marks.js";
import { Selection } from "./selection.js";
import { straight } from "./tracers.js";
import { Zoom } from "./zoom.js";

/** @import { Cell } from "../mode.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Tracer } from "./tracers.js" */

/**
 * @typedef {object} Options
 * @property {string} label The grid's name for screen readers.
 * @property {Tracer} [tracer] `straight` by default.
 * @property {boolean} [tiles] Letters sit on tiles and marks may bend, as on a hunt's board.
 * @property {number} [color] The colour of the player's selection.
 * @property {(path: Cell[]) => void} [onSelect] A path was completed. Without this the grid is read-only.
 * @property {(path: Cell[]) => void} [onTrace] The path being traced has changed; empty when there is none.
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const FILLED = ["found", "dots", "spotlight"];
// In ems. A wider grapheme, as in Tamil, is shrunk to stay in its cell.
const WIDEST_LETTER = 1.35;

export class LetterGrid {
  #rows;
  #options;
  #selection;
  #zoom;
  #board;
  /** @type {HTMLElement[][]} */
  #cells;
  /** @type {Map<string, Element>} */
  #drawn = new Map();
  /** @type {Cell[]} */
  #traced = [];
  /** @type {Cell} */
  #cursor;
  #enabled = false;
  #marks = svg("g");
  #flashes = svg("g");
  #trace = svg("g");
  #badges = svg("g");

  /** @param {string[][]} rows `""` is a cell outside the shape. @param {Options} options */
  constructor(rows, options) {
    this.#rows = rows;
    this.#options = options;
    const columns = rows[0].length;
    const present = rows.flatMap((letters, row) =>
      letters.flatMap((letter, column) => (letter ? [/** @type {Cell} */ ([row, column])] : [])),
    );
    const shaped = present.length < rows.length * columns;
    const fit = letterFitter();
    this.#cells = rows.map((letters) =>
      letters.map((letter) => fit(el("div", { role: "gridcell", tabindex: letter ? -1 : null }, letter))),
    );
    this.#board = el(
      "div",
      { class: `letter-grid${options.tiles ? " tiled" : ""}`, dir: "ltr", translate: "no" },
      svg(
        "svg",
        { viewBox: `0 0 ${columns} ${rows.length}`, "aria-hidden": "true" },
        svg("g", { class: "tiles" }, ...(options.tiles || shaped ? present.map(drawTile) : [])),
        ...[this.#marks, this.#flashes, this.#trace, this.#badges],
      ),
      el(
        "div",
        { role: "grid", "aria-label": options.label },
        ...this.#cells.map((cells) => el("div", { role: "row" }, ...cells)),
      ),
    );
    this.#zoom = new Zoom(this.#board, columns);
    this.element = this.#zoom.element;
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(rows.length));
    this.#selection = new Selection(
      options.tracer ?? straight,
      (cell) => Boolean(this.#rows[cell[0]]?.[cell[1]]),
      {
        changed: (path) => this.#showTrace(path),
        chosen: (path) => options.onSelect?.(path),
      },
    );
    this.#cursor = present[0];
    this.#cell(this.#cursor).tabIndex = 0;
    this.#listen();
    this.setMarks([]);
    this.setEnabled(true);
  }

  /** The letters along a path. @param {Cell[]} path */
  read(path) {
    return path.map(([row, column]) => this.#rows[row][column]).join("");
  }

  /** Shows exactly these marks, later ones on top. @param {Mark[]} marks */
  setMarks(marks) {
    const drawn = new Map();
    /** @type {Map<string, Mark[]>} */
    const covering = new Map();
    for (const mark of marks) {
      const id = JSON.stringify([mark.kind, mark.color, mark.path]);
      drawn.set(id, drawn.get(id) ?? this.#drawn.get(id) ?? drawMark(mark, Boolean(this.#options.tiles)));
      for (const cell of mark.path) covering.set(String(cell), [...(covering.get(String(cell)) ?? []), mark]);
    }
    arrange(this.#marks, [...drawn.values()]);
    this.#drawn = drawn;
    this.#badges.replaceChildren(...marks.filter((mark) => mark.badge).map(drawBadge));
    this.#rows.forEach((letters, row) => {
      letters.forEach((letter, column) => {
        const over = covering.get(`${row},${column}`) ?? [];
        const label = [
          letter || "Blank",
          `row ${row + 1}`,
          `column ${column + 1}`,
          ...over.flatMap((mark) => mark.label ?? []),
        ];
        const filled = over.some((mark) => FILLED.includes(mark.kind ?? "found"));
        setAttributes(this.#cells[row][column], { "aria-label": label.join(", "), "data-filled": filled });
      });
    });
  }

  /** Shows a mark for a moment. @param {Mark} mark */
  flash(mark) {
    const element = drawMark(mark, Boolean(this.#options.tiles));
    this.#flashes.append(element);
    setTimeout(() => element.remove(), 600);
  }

  /** @param {boolean} enabled */
  setEnabled(enabled) {
    this.#enabled = enabled && Boolean(this.#options.onSelect);
    this.#board.classList.toggle("enabled", this.#enabled);
    if (!this.#enabled && this.#traced.length) this.clearSelection();
  }

  clearSelection() {
    this.#selection.clear();
  }

  destroy() {
    this.#zoom.destroy();
  }

  #listen() {
    const selection = this.#selection;
    watchPointers(this.#board, this.#zoom, {
      down: (point) => this.#enabled && selection.press(this.#pointAt(point)),
      move: (point) => selection.drag(this.#pointAt(point)),
      up: () => selection.release(),
      cancel: () => selection.clear(),
    });
    this.#board.addEventListener("keydown", (event) => this.#onKey(event));
    this.#board.addEventListener("focusin", (event) => this.#moveCursor(event.target));
    // A screen reader activates a cell with a bare click and no pointer.
    this.#board.addEventListener("click", (event) => {
      if (event.detail === 0 && this.#moveCursor(event.target)) this.#tapCursor();
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) this.#step(ARROWS[event.key]);
    else if (event.key === "Enter" || event.key === " ") this.#tapCursor();
    else if (event.key === "Escape" && this.#selection.path.length) {
      this.clearSelection();
      announce("Selection cleared.");
    } else return;
    event.preventDefault();
  }

  /** Moves to the next letter that way, over any gap in the shape. @param {Cell} direction */
  #step([down, across]) {
    let [row, column] = [this.#cursor[0] + down, this.#cursor[1] + across];
    while (this.#rows[row]?.[column] === "") [row, column] = [row + down, column + across];
    this.#cells[row]?.[column]?.focus();
    if (this.#selection.path.length) this.#showTrace(this.#selection.preview(this.#cursor));
  }

  #tapCursor() {
    if (!this.#enabled) return;
    this.#selection.tap(this.#cursor);
    const { path } = this.#selection;
    if (path.length)
      announce(
        `${this.read(path)} selected. ${path.length === 1 ? (this.#options.tracer ?? straight).hint : ""}`,
      );
  }

  /** Whether the target is a letter. @param {EventTarget | null} target */
  #moveCursor(target) {
    const row = this.#cells.findIndex((cells) => cells.some((cell) => cell === target));
    if (row < 0 || !(target instanceof HTMLElement) || !target.textContent) return false;
    this.#cell(this.#cursor).tabIndex = -1;
    this.#cursor = [row, this.#cells[row].indexOf(target)];
    target.tabIndex = 0;
    return true;
  }

  /** @param {Cell[]} path */
  #showTrace(path) {
    for (const cell of this.#traced) this.#cell(cell).removeAttribute("aria-selected");
    for (const cell of path) this.#cell(cell).setAttribute("aria-selected", "true");
    this.#traced = path;
    const { color = 5, tiles = false, onTrace } = this.#options;
    this.#trace.replaceChildren(
      ...(path.length ? [drawMark({ path, kind: "selection", color }, tiles)] : []),
    );
    onTrace?.(path);
  }

  /** @param {{x: number, y: number}} point @returns {Cell} */
  #pointAt({ x, y }) {
    const box = this.#board.getBoundingClientRect();
    const size = box.width / this.#rows[0].length;
    return [(y - box.top) / size - 0.5, (x - box.left) / size - 0.5];
  }

  /** @param {Cell} cell */
  #cell([row, column]) {
    return this.#cells[row][column];
  }
}

function letterFitter() {
  const ruler = document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return (/** @type {HTMLElement} */ cell) => {
    const ems = (ruler?.measureText(cell.textContent ?? "").width ?? 0) / 100;
    if (ems > WIDEST_LETTER) cell.style.fontSize = `${WIDEST_LETTER / ems}em`;
    return cell;
  };
}
