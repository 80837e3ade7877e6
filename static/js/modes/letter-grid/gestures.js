/** Reads pointers on a board: one draws, and two zoom and pan. */

/** @import { Zoom } from "./zoom.js" */

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Pen
 * @property {(point: Point) => void} down
 * @property {(point: Point) => void} move
 * @property {() => void} up
 * @property {() => void} cancel
 */

/** @param {HTMLElement} board @param {Zoom} zoom @param {Pen} pen */
export function watchPointers(board, zoom, pen) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let drawing = false;
  /** @param {PointerEvent} event */
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    board.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    if (drawing) pen.cancel();
    drawing = pointers.size === 1 && !zoom.panning;
    if (drawing) pen.down(pointOf(event));
  });

  board.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = spread([...pointers.values()]);
    pointers.set(event.pointerId, pointOf(event));
    if (drawing) {
      zoom.follow(pointOf(event));
      pen.move(pointOf(event));
      return;
    }
    const after = spread([...pointers.values()]);
    zoom.moveBy(after.x - before.x, after.y - before.y);
    if (before.width && after.width) zoom.by(after.width / before.width, after);
  });

  board.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || !drawing) return;
    drawing = false;
    pen.move(pointOf(event));
    pen.up();
  });

  board.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    if (drawing) pen.cancel();
    drawing = false;
  });
}

/** The middle of the first two points, and the distance between them. @param {Point[]} points */
function spread([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, width: Math.hypot(a.x - b.x, a.y - b.y) };
}
