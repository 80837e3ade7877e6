/** Which pieces lie where on one side's board, counting moves that the server has yet to answer. */

import { byDistance, cellsOf, slid } from "./shapes.js";

/** @import { Cell } from "../mode.js" */
/** @import { Artist } from "./artist.js" */
/** @import { Laid, Shape } from "./shapes.js" */

/** A piece over the board, and whether it may be laid there. @typedef {{shape: Shape, fits: boolean}} Aim */

const SNAP_CELLS = 0.8;

export class Layout {
  #artist;
  /** @type {Laid[]} */
  confirmed = [];
  /** Oldest first. @type {Set<Laid>} */
  pending = new Set();

  /** @param {Artist} artist */
  constructor(artist) {
    this.#artist = artist;
  }

  /** @returns {Laid[]} */
  get laid() {
    const latest = new Map([...this.confirmed, ...this.pending].map((laid) => [laid.piece, laid]));
    return [...latest.values()].filter(({ cells }) => cells.length);
  }

  get covered() {
    return this.laid.reduce((area, { cells }) => area + cells.length, 0);
  }

  get isFull() {
    return this.covered === this.#artist.board.length;
  }

  /** @param {Cell} cell */
  at([row, column]) {
    return this.laid.find(({ cells }) => cells.some((cell) => cell[0] === row && cell[1] === column));
  }

  /** @param {number} piece */
  has(piece) {
    return this.laid.some((laid) => laid.piece === piece);
  }

  /**
   * For a tap: the piece over this cell, by the square that it is held by or else by the nearest that fits.
   *
   * @param {number} piece @param {Shape} shape @param {number} grip @param {Cell} cell
   */
  aimAt(piece, shape, grip, [row, column]) {
    const squares = byDistance(shape, [shape[grip].row, shape[grip].column]).map((index) => shape[index]);
    const tries = squares.map((square) => slid(shape, row - square.row, column - square.column));
    return this.#best(piece, tries);
  }

  /**
   * For a drag: the nearest whole position that fits, if one is close.
   *
   * @param {number} piece @param {Shape} shape @param {number} grip @param {Cell} point In fractions of a cell.
   */
  aimNear(piece, shape, grip, [row, column]) {
    const around = [Math.floor(row), Math.ceil(row)].flatMap((y) =>
      [Math.floor(column), Math.ceil(column)].map((x) => ({ row: y, column: x, colour: "" })),
    );
    const tries = byDistance(around, [row, column])
      .map((index) => around[index])
      .filter((square) => Math.hypot(square.row - row, square.column - column) <= SNAP_CELLS)
      .map((square) => slid(shape, square.row - shape[grip].row, square.column - shape[grip].column));
    return this.#best(piece, tries);
  }

  /** @param {Shape} shape */
  touchesBoard(shape) {
    return cellsOf(shape).some((cell) => this.#artist.colourAt(cell));
  }

  /** @param {number} piece @param {Shape[]} tries @returns {Aim} */
  #best(piece, tries) {
    const others = this.laid.filter((laid) => laid.piece !== piece);
    const taken = new Set(others.flatMap(({ cells }) => cells.map(String)));
    const fitting = tries.find((shape) =>
      shape.every(
        ({ row, column, colour }) =>
          this.#artist.colourAt([row, column]) === colour && !taken.has(`${row},${column}`),
      ),
    );
    return { shape: fitting ?? tries[0], fits: Boolean(fitting) };
  }
}
