/** Who is ahead. */

import { personOf, personOfTeam, teamName } from "../players/people.js";

/** @import { Person } from "../modes/mode.js" */
/** @import { Seat, State } from "./protocol.js" */

/**
 * @typedef {object} Standing A seat's or a team's.
 * @property {string} id
 * @property {Person} person
 * @property {number} place Equals share one.
 * @property {number} score
 * @property {number} total
 * @property {boolean} you
 * @property {string[]} notes
 */

/** @param {State} state @returns {Standing[]} */
export function seatStandings(state) {
  const online = new Set(state.online);
  const entries = state.seats
    .filter((seat) => seat.plays)
    .map((seat) => ({
      id: `seat ${seat.seat}`,
      person: personOf(seat),
      score: seat.score,
      total: seat.total,
      // In teams a seat's rank is its team's.
      rank: state.teams ? null : seat.rank,
      you: seat.seat === state.you,
      notes: [...(seat.team ? [teamName(seat.team)] : []), ...notesOn(seat, state, online)],
    }));
  return placed(entries);
}

/** @param {Seat} seat @param {State} state @param {Set<number>} online */
export function notesOn(seat, state, online) {
  const you = seat.seat === state.you;
  const notes = {
    you,
    computer: seat.bot,
    done: seat.done && !state.exclusive && state.status === "playing",
    away: !you && !seat.bot && !online.has(seat.seat),
  };
  return Object.entries(notes).flatMap(([note, applies]) => (applies ? [note] : []));
}

/** Empty without teams. @param {State} state @returns {Standing[]} */
export function teamStandings(state) {
  const teams = Array.from({ length: state.teams }, (_, index) =>
    state.seats.filter((seat) => seat.team === index + 1),
  );
  const entries = teams
    .filter((members) => members.length)
    .map((members) => ({
      id: `team ${members[0].team}`,
      person: personOfTeam(members[0].team ?? 0),
      score: members.reduce((sum, seat) => sum + seat.score, 0),
      total: members.reduce((sum, seat) => sum + seat.total, 0),
      // Teams drawn again since the round ended have no rank of their own.
      rank: members.every((seat) => seat.rank === members[0].rank) ? members[0].rank : null,
      you: members.some((seat) => seat.seat === state.you),
      notes: [],
    }));
  return placed(entries);
}

/** By score, then by the server's rank, which knows who finished first. @param {(Omit<Standing, "place"> & {rank: number | null})[]} entries */
function placed(entries) {
  /** @param {typeof entries[0]} a @param {typeof entries[0]} b */
  const compare = (a, b) => b.score - a.score || (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE);
  let place = 1;
  return entries.sort(compare).map((entry, index) => {
    if (index && compare(entries[index - 1], entry)) place = index + 1;
    return { ...entry, place };
  });
}
