/** Moves that have no result yet. They outlive a dropped socket and a reload; their ids make resending safe. */

import { load, save } from "../web/storage.js";

/** @import { Result } from "../modes/mode.js" */
/** @import { Message, Send } from "./protocol.js" */

const RESERVED = ["id", "round", "type"];
const RETRY_MS = 1000;
const PASSING_REFUSALS = ["too_fast", "unavailable"];

export class Outbox {
  #key;
  #send;
  /** @type {Message[]} */
  #waiting;
  /** @type {Map<string, (result: Result) => void>} */
  #resolvers = new Map();
  #retry = 0;

  /** @param {string} owner Names the room and the seat. @param {Send} send */
  constructor(owner, send) {
    this.#key = `moves:${owner}`;
    this.#send = send;
    this.#waiting = load("sessionStorage", this.#key, []);
  }

  /** @param {number} round @param {object} fields @returns {Promise<Result>} */
  add(round, fields) {
    const clash = RESERVED.find((name) => name in fields);
    if (clash) throw new TypeError(`The room uses "${clash}": name a move's field otherwise`);
    // Not randomUUID, which a page served over plain HTTP on a local network lacks.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const move = { ...fields, type: "move", id, round };
    this.#store([...this.#waiting, move]);
    // While earlier moves wait for a retry this one does too, so that they arrive in order.
    if (!this.#retry) this.#send(move);
    return new Promise((resolve) => this.#resolvers.set(id, resolve));
  }

  resend() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    for (const move of this.#waiting) this.#send(move);
  }

  /** @param {Message} result */
  settle(result) {
    if (PASSING_REFUSALS.includes(result.reason)) {
      this.#retry ||= setTimeout(() => this.resend(), RETRY_MS);
      return;
    }
    this.#store(this.#waiting.filter((move) => move.id !== result.id));
    this.#resolvers.get(result.id)?.(/** @type {Result} */ (/** @type {unknown} */ (result)));
    this.#resolvers.delete(result.id);
  }

  /** @param {Message[]} moves */
  #store(moves) {
    this.#waiting = moves;
    save("sessionStorage", this.#key, moves);
  }
}
