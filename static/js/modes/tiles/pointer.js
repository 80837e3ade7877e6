/** Mouse, pen and finger: drag a piece, or tap it and then the board. */

import { el } from "../../web/dom.js";
import { CELL } from "./artist.js";
import { cellOn, pointOn } from "./board.js";
import { extent } from "./shapes.js";

/** @import { Cell } from "../mode.js" */
/** @import { Parts } from "./widget.js" */

const DRAG_PIXELS = 6;

export class Pointer {
  #parts;
  /** A press on a piece, which may become a drag. @type {{piece: number, grip: number, start: PointerEvent} | null} */
  #press = null;
  /** Where the dragged piece is. @type {PointerEvent | null} */
  #drag = null;
  /** The cell under a mouse that is not dragging. @type {Cell | null} */
  #hover = null;
  #justDragged = false;
  #floating = el("div", { class: "floating-tile" });

  /** @param {Parts} parts @param {AbortSignal} signal */
  constructor(parts, signal) {
    this.#parts = parts;
    const { board, tray, hand, layout, root } = parts;
    root.append(this.#floating);
    for (const [piece, slot] of tray.slots.entries()) {
      slot.onpointerdown = (event) => {
        this.#begin(event, piece, layout.has(piece) ? 0 : tray.gripAt(piece, event));
      };
      slot.onclick = (event) => this.#tapped(event, () => this.#pick(piece, event));
    }
    board.element.onpointerdown = (event) => {
      const cell = cellOn(board.canvas, event);
      const there = layout.at(cell);
      this.#begin(event, there?.piece, there?.cells.map(String).indexOf(String(cell)) ?? 0);
    };
    board.element.onclick = (event) => this.#tapped(event, () => hand.choose(cellOn(board.canvas, event)));
    board.element.onpointermove = (event) => {
      if (event.pointerType === "mouse") this.#hoverOver(cellOn(board.canvas, event));
    };
    board.element.onpointerleave = () => this.#hoverOver(null);
    root.addEventListener("contextmenu", (event) => this.#turnByMouse(event), { signal });
    window.addEventListener("pointermove", (event) => this.#move(event), { signal });
    window.addEventListener("pointerup", (event) => this.#end(event), { signal });
    window.addEventListener("pointercancel", () => this.cancel(), { signal });
  }

  /** The piece that is being dragged. */
  get dragged() {
    return this.#drag ? this.#parts.hand.held?.piece : undefined;
  }

  /** Where the held piece would go. */
  get aim() {
    const { board, hand, layout } = this.#parts;
    if (!this.#drag || !hand.held) return this.#hover && hand.aimAt(this.#hover);
    const { piece, grip } = hand.held;
    return { piece, ...layout.aimNear(piece, hand.shapes[piece], grip, pointOn(board.canvas, this.#drag)) };
  }

  /** The dragged piece follows the pointer, at the board's scale. */
  draw() {
    const { artist, board, hand, root } = this.#parts;
    if (!this.#drag || !hand.held) return this.#floating.replaceChildren();
    const shape = hand.shapes[hand.held.piece];
    const [{ row, column }, size, scale] = [shape[hand.held.grip], extent(shape), board.pixelsPerCell];
    const [margin, frame] = [2 / CELL, root.getBoundingClientRect()];
    this.#floating.replaceChildren(
      artist.canvas(size, { "aria-hidden": "true" }, artist.piece(hand.held.piece, shape)),
    );
    Object.assign(this.#floating.style, {
      width: `${(size.width + 2 * margin) * scale}px`,
      left: `${this.#drag.clientX - frame.left - (column + 0.5 + margin) * scale}px`,
      top: `${this.#drag.clientY - frame.top - (row + 0.5 + margin) * scale}px`,
    });
  }

  cancel() {
    const { hand, layout } = this.#parts;
    const { dragged } = this;
    this.#press = this.#drag = this.#hover = null;
    if (dragged !== undefined && layout.has(dragged)) hand.release();
    else if (dragged !== undefined) this.#parts.draw();
  }

  /** @param {PointerEvent} start @param {number | undefined} piece @param {number} grip */
  #begin(start, piece, grip) {
    if (!start.isPrimary || start.button !== 0) return;
    this.#justDragged = false;
    this.#press = piece !== undefined && this.#parts.isOpen() ? { piece, grip, start } : null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#press?.start.pointerId !== event.pointerId) return;
    const { piece, grip, start } = this.#press;
    const starting = !this.#drag;
    if (starting && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_PIXELS)
      return;
    this.#drag = event;
    if (!starting) return this.#parts.draw();
    this.#parts.hand.take(piece, grip);
    this.#parts.board.element.focus({ preventScroll: true });
  }

  /** Dropped off the board, a piece goes back to the tray; where it does not fit, to where it was. @param {PointerEvent} event */
  #end(event) {
    if (this.#press?.start.pointerId !== event.pointerId) return;
    const { hand, layout } = this.#parts;
    this.#justDragged = Boolean(this.#drag);
    const aim = this.#drag && this.aim;
    if (aim && layout.touchesBoard(aim.shape)) hand.lay(aim);
    else if (aim && layout.has(aim.piece)) hand.lift(aim.piece);
    this.cancel();
    this.#parts.draw();
  }

  /** @param {MouseEvent} event @param {() => void} action */
  #tapped(event, action) {
    const endsADrag = this.#justDragged && event.detail > 0;
    if (!endsADrag && this.#parts.isOpen()) action();
  }

  /** A second tap turns the piece. From the keyboard, the board is the next stop. @param {number} piece @param {MouseEvent} event */
  #pick(piece, event) {
    const { board, hand, layout } = this.#parts;
    const byKeyboard = event.detail === 0;
    if (layout.has(piece)) hand.lift(piece);
    else if (hand.held?.piece === piece && !byKeyboard) hand.turn();
    else hand.take(piece);
    if (byKeyboard) board.element.focus();
  }

  /** @param {Cell | null} cell */
  #hoverOver(cell) {
    if (String(cell) === String(this.#hover)) return;
    this.#hover = cell;
    this.#parts.draw();
  }

  /** @param {MouseEvent} event */
  #turnByMouse(event) {
    if (!this.#parts.hand.held && !this.#press) return;
    event.preventDefault();
    if (event.button === 2) this.#parts.hand.turn();
  }
}
