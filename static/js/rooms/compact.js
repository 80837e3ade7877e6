/** Expands the smaller messages that a `compact` hello asks for, which `games/live/compact.py` makes. */

/** @import { Message } from "./protocol.js" */

/** @param {unknown[]} row */
function seatFrom([
  seat,
  name,
  team = null,
  score = 0,
  total = 0,
  rank = null,
  done = false,
  plays = true,
  bot = false,
]) {
  return { seat, name, team, score, total, rank, done, plays, bot };
}

/** @param {[number, number][]} runs */
function numbersFrom(runs) {
  return runs.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => first + step));
}

/** The plain messages that it stands for. @param {Message} message @returns {Message[]} */
export function expand(message) {
  const { type, seats, seq } = message;
  if (type === "state")
    return [{ ...message, seats: seats.map(seatFrom), online: numbersFrom(message.online) }];
  if (type === "online") return [{ ...message, seats: numbersFrom(seats) }];
  if (type !== "joins") return [message];
  const first = seq - seats.length + 1;
  return /** @type {unknown[][]} */ (seats).map((row, index) => ({
    ...seatFrom(row),
    type: "joined",
    seq: first + index,
  }));
}
