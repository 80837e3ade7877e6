/** The path that a player is tracing, by drag, by taps or with the keyboard. */

import { sameCell } from "./tracers.js";

/** @import { Cell } from "../mode.js" */
/** @import { Exists, Tracer } from "./tracers.js" */

// A fast drag reports few points. Filling in between them, this far apart, skips no cell.
const STRIDE = 0.2;

export class Selection {
  /** @type {Cell[]} */
  path = [];
  /** @type {{start: Cell, at: Cell, dragged: boolean} | null} */
  #press = null;
  #tracer;
  #exists;
  #listener;

  /**
   * @param {Tracer} tracer
   * @param {Exists} exists
   * @param {{changed(path: Cell[]): void, chosen(path: Cell[]): void}} listener
   */
  constructor(tracer, exists, listener) {
    this.#tracer = tracer;
    this.#exists = exists;
    this.#listener = listener;
  }

  /** @param {Cell} point In cells, with fractions. */
  press(point) {
    /** @type {Cell} */
    const start = [Math.round(point[0]) || 0, Math.round(point[1]) || 0];
    if (!this.#exists(start)) return;
    this.#press = { start, at: point, dragged: false };
    if (!this.path.length) this.#listener.changed([start]);
  }

  /** @param {Cell} point */
  drag(point) {
    const press = this.#press;
    if (!press) return;
    const [down, across] = [point[0] - press.at[0], point[1] - press.at[1]];
    const steps = Math.ceil(Math.hypot(down, across) / STRIDE);
    let path = press.dragged ? this.path : [press.start];
    for (let step = 1; step <= steps; step++) {
      path = this.#tracer.drag(
        path,
        [press.at[0] + (down * step) / steps, press.at[1] + (across * step) / steps],
        this.#exists,
      );
    }
    press.at = point;
    press.dragged ||= path.length > 1;
    if (press.dragged) this.#set(path);
  }

  release() {
    const press = this.#press;
    this.#press = null;
    if (!press) return;
    if (!press.dragged) this.tap(press.start);
    else if (this.path.length > 1) this.#choose(this.path);
    else this.clear();
  }

  /** @param {Cell} cell */
  tap(cell) {
    const { path, done } = this.#tracer.tap(this.path, cell, this.#exists);
    if (done) this.#choose(path);
    else this.#set(path);
  }

  /** The path that a tap here would choose, or else the path so far. @param {Cell} cell */
  preview(cell) {
    const { path, done } = this.#tracer.tap(this.path, cell, this.#exists);
    return done ? path : this.path;
  }

  clear() {
    this.#press = null;
    this.path = [];
    this.#listener.changed([]);
  }

  /** @param {Cell[]} path */
  #choose(path) {
    this.clear();
    this.#listener.chosen(path);
  }

  /** @param {Cell[]} path */
  #set(path) {
    if (path.length === this.path.length && path.every((cell, index) => sameCell(cell, this.path[index])))
      return;
    this.path = path;
    this.#listener.changed(path);
  }
}
