/** The board: its squares, the pieces on it, the piece over it and the keyboard's cursor. */

import { el, setAttributes, svg } from "../../web/dom.js";
import { CELL } from "./artist.js";

/** @import { Cell } from "../mode.js" */
/** @import { Artist } from "./artist.js" */
/** @import { Aim } from "./layout.js" */
/** @import { Laid } from "./shapes.js" */

export class Board {
  #artist;
  #pieces = svg("g", { class: "laid-tiles" });
  #over = svg("g");
  #cursor = svg("rect", { class: "tile-cursor", width: CELL - 2, height: CELL - 2, rx: 3, x: 1, y: 1 });
  #drawn = "";

  /** @param {Artist} artist */
  constructor(artist) {
    this.#artist = artist;
    const layers = [artist.emptyBoard(), this.#pieces, this.#over, this.#cursor];
    this.canvas = artist.canvas(artist.size, { "aria-hidden": "true" }, ...layers);
    this.element = el("div", { class: "tiles-board", role: "img" }, this.canvas);
    this.element.style.setProperty(
      "--aspect",
      String((artist.size.width + 0.2) / (artist.size.height + 0.2)),
    );
  }

  /** @param {Laid[]} laid @param {number} [fresh] A piece that has just arrived. */
  show(laid, fresh) {
    const drawn = JSON.stringify(laid.map(({ piece, cells }) => [piece, cells.map(String).sort()]).sort());
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const artist = this.#artist;
    this.#pieces.replaceChildren(
      ...laid.map(({ piece, cells }) =>
        artist.piece(piece, artist.shapeAt(cells), piece === fresh ? "fresh" : ""),
      ),
    );
  }

  /** @param {(Aim & {piece: number}) | null} aim */
  showAim(aim) {
    this.#over.replaceChildren(
      ...(aim ? [this.#artist.piece(aim.piece, aim.shape, aim.fits ? "aimed" : "aimed misfit")] : []),
    );
  }

  /** @param {Cell} cell */
  showCursor([row, column]) {
    setAttributes(this.#cursor, { x: column * CELL + 1, y: row * CELL + 1 });
  }

  get pixelsPerCell() {
    return (this.canvas.getScreenCTM()?.a ?? 1) * CELL;
  }
}

/**
 * Where a pointer is on a drawing, in cells: the middle of a cell is a whole number.
 *
 * @param {SVGSVGElement} canvas @param {{clientX: number, clientY: number}} event @returns {Cell}
 */
export function pointOn(canvas, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(canvas.getScreenCTM()?.inverse());
  return [y / CELL - 0.5, x / CELL - 0.5];
}

/** @param {SVGSVGElement} canvas @param {{clientX: number, clientY: number}} event @returns {Cell} */
export function cellOn(canvas, event) {
  const [row, column] = pointOn(canvas, event);
  return [Math.round(row), Math.round(column)];
}
