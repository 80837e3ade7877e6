/** The page's copy of the room: a `state` message, kept up to date by the messages that follow it. */

/** @import { Find } from "../modes/mode.js" */
/** @import { Message, Seat, State } from "./protocol.js" */

const UNSCORED = { score: 0, rank: null, done: false };
const UNREVEALED = { answers: [], finders: {}, cancelled: [] };

/** @param {State} state @param {number | null} number */
export const seatOf = (state, number) => state.seats.find((seat) => seat.seat === number);
/** @param {State} state */
export const isHost = (state) => state.you !== null && state.you === state.host;
/** @param {State} state */
export const isLive = (state) => state.status === "countdown" || state.status === "playing";

/** The seats that share this one's finds. @param {State} state @param {Seat | undefined} seat */
function sideOf(state, seat) {
  return seat?.team ? state.seats.filter((other) => other.team === seat.team) : seat ? [seat] : [];
}

/** @param {Message} message @returns {State} */
export function readState(message) {
  const state = /** @type {State} */ (/** @type {unknown} */ ({ ...UNREVEALED, ...message }));
  if (!state.exclusive && state.status === "finished") {
    // Everyone's finds are public now, but the board goes on showing this side's, as it did before a reload.
    const side = sideOf(state, seatOf(state, state.you)).map((seat) => seat.seat);
    state.found = state.found.filter((find) => side.includes(find.seat));
  }
  return state;
}

/**
 * Takes in a find or a release. One's own arrives twice, as a result and as news, and counts once.
 *
 * @param {State} state
 * @param {Message} message
 * @returns {Find | undefined} The find, if it is new.
 */
function hold(state, { type, id, ok, seq, round, done, released, ...fields }) {
  if (round !== state.round) return;
  const find = /** @type {Find} */ (fields);
  const before = state.found.find((other) => other.key === find.key);
  /** @param {Find} entry */
  const gist = ({ points, ...rest }) => JSON.stringify(Object.entries(rest).sort());
  const known = before && !released && gist(before) === gist(find);
  // A result's points are the change in score, which for a claim made again is not the claim's worth.
  if (known) state.found = state.found.map((other) => (other === before && type !== "result" ? find : other));
  else state.found = [...state.found.filter((other) => other !== before), ...(released ? [] : [find])];
  return known || released ? undefined : find;
}

/** @param {State} state @param {Message} event */
function setTime(state, { type, ends_in, seconds }) {
  Object.assign(state, { ends_in, seconds, paused: type === "extended" ? state.paused : type === "paused" });
}

/** @type {Record<string, (state: State, message: Message) => unknown>} */
const CHANGES = {
  joined(state, { seat, name, plays, bot, team }) {
    state.seats.push({ seat, name, plays, bot, team, total: 0, ...UNSCORED });
    // Their socket is on its way; if it never comes, the next `online` message says so.
    state.online.push(seat);
  },
  countdown(state, { round, starts_in, mode, title }) {
    const fresh = { ...UNREVEALED, puzzle: null, found: [], paused: false, ends_in: null };
    Object.assign(state, fresh, {
      status: "countdown",
      round,
      starts_in,
      mode,
      title,
      seconds: state.next.seconds,
    });
    for (const seat of state.seats) Object.assign(seat, UNSCORED);
  },
  started(state, { mode, title, puzzle, ends_in, seconds, exclusive }) {
    Object.assign(state, { status: "playing", mode, title, puzzle, ends_in, seconds, exclusive });
  },
  found(state, { seat: number, points, done }) {
    const seat = seatOf(state, number);
    if (seat) Object.assign(seat, { score: seat.score + points, total: seat.total + points });
    if (done) for (const mate of sideOf(state, seat)) mate.done = true;
  },
  finished(state, { seats, answers, finders, cancelled }) {
    Object.assign(state, {
      status: "finished",
      paused: false,
      ends_in: 0,
      seats,
      answers,
      finders,
      cancelled,
    });
  },
  configured(state, { next }) {
    state.next = next;
    if (state.status === "lobby")
      Object.assign(state, { mode: next.mode, title: next.title, seconds: next.seconds });
  },
  paused: setTime,
  resumed: setTime,
  extended: setTime,
  locked: (state, { locked }) => Object.assign(state, { locked }),
  names: (state, { dealt }) => Object.assign(state, { dealt_names: dealt }),
  host: (state, { seat }) => Object.assign(state, { host: seat }),
  online: (state, { seats }) => Object.assign(state, { online: seats }),
  kicked: (state, { seat }) =>
    Object.assign(state, { seats: state.seats.filter((other) => other.seat !== seat) }),
  renamed: (state, { seat, name }) => Object.assign(seatOf(state, seat) ?? {}, { name }),
  teams(state, { teams, seats }) {
    state.teams = teams;
    for (const { seat, team } of seats) Object.assign(seatOf(state, seat) ?? {}, { team });
  },
};

/** Changes the state as the message says. @param {State} state @param {Message} message @returns {Find | undefined} A new find. */
export function apply(state, message) {
  if ("seq" in message) state.seq = message.seq;
  if (Object.hasOwn(CHANGES, message.type)) CHANGES[message.type](state, message);
  if (message.type === "result") {
    // A teammate may have moved the same piece since; only the `held` messages come in the true order.
    const isCurrent = message.ok && !seatOf(state, state.you)?.team;
    return isCurrent ? hold(state, { ...message, seat: state.you }) : undefined;
  }
  return ["found", "held"].includes(message.type) && "key" in message ? hold(state, message) : undefined;
}
