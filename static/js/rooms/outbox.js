/**
 * Moves that have no result yet. They outlive a dropped socket, a pause and a closed tab; their ids make
 * resending safe, from any number of tabs.
 */

import { load, save } from "../web/storage.js";

/** @import { Result } from "../modes/mode.js" */
/** @import { Message, Send } from "./protocol.js" */

/** @typedef {{owner: string, made: number, move: Message}} Stored */

const RESERVED = ["id", "round", "type"];
const RETRY_MS = 1000;
const PASSING_REFUSALS = ["too_fast", "unavailable"];
const KEY = "moves";
const KEPT_MS = 24 * 3600 * 1000;

/** Those of every room and tab. @returns {Stored[]} */
function stored() {
  /** @type {Stored[]} */
  const all = load("localStorage", KEY, []);
  return all.filter(({ made }) => made > Date.now() - KEPT_MS);
}

export class Outbox {
  #owner;
  #send;
  /** @type {Message[]} */
  #waiting;
  /** @type {Map<string, (result: Result) => void>} */
  #resolvers = new Map();
  #retry = 0;

  /** @param {string} owner Names the room and the seat. @param {Send} send */
  constructor(owner, send) {
    this.#owner = owner;
    this.#send = send;
    this.#waiting = stored().flatMap((entry) => (entry.owner === owner ? [entry.move] : []));
  }

  /** @param {number} round @param {object} fields @returns {Promise<Result>} */
  add(round, fields) {
    const clash = RESERVED.find((name) => name in fields);
    if (clash) throw new TypeError(`The room uses "${clash}": name a move's field otherwise`);
    // Not randomUUID, which a page served over plain HTTP on a local network lacks.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const move = { ...fields, type: "move", id, round };
    this.#waiting.push(move);
    save("localStorage", KEY, [...stored(), { owner: this.#owner, made: Date.now(), move }]);
    // While earlier moves wait for a retry this one does too, so that they arrive in order.
    if (!this.#retry) this.#send(move);
    return new Promise((resolve) => this.#resolvers.set(id, resolve));
  }

  resend() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    for (const move of this.#waiting) this.#send(move);
  }

  /** @param {Message} result @param {boolean} paused Whether the page knows of a pause, and so will hear of its end. */
  settle(result, paused) {
    if (result.reason === "paused" && paused) return;
    if (result.reason === "paused" || PASSING_REFUSALS.includes(result.reason)) {
      this.#retry ||= setTimeout(() => this.resend(), RETRY_MS);
      return;
    }
    this.#waiting = this.#waiting.filter((move) => move.id !== result.id);
    save(
      "localStorage",
      KEY,
      stored().filter(({ move }) => move.id !== result.id),
    );
    this.#resolvers.get(result.id)?.(/** @type {Result} */ (/** @type {unknown} */ (result)));
    this.#resolvers.delete(result.id);
  }
}
