/** A finished round at any moment of its play time, worked out from its moves. */

/** @import { Find, Outcome } from "../modes/mode.js" */
/** @import { Forfeit } from "../rooms/protocol.js" */

/** @typedef {{seat: number, name: string, team: number | null, bot: boolean, score: number, rank: number | null, forfeit: Forfeit}} Seat */
/** @typedef {{team: number, score: number, rank: number | null}} Team */
/**
 * @typedef {object} Replay
 * @property {string} mode
 * @property {unknown} puzzle
 * @property {boolean} exclusive
 * @property {number} length In ms, as are all times here.
 * @property {Seat[]} seats By final rank.
 * @property {Team[]} teams By final rank.
 * @property {{key: string, detail: object | null}[]} finds A null detail gives the key up.
 * @property {[time: number, seat: number, points: number, find: number][]} moves In the order made.
 * @property {Outcome} outcome
 * @property {number | null} watched
 */

export class Timeline {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.seats = new Map(replay.seats.map((seat) => [seat.seat, seat]));
  }

  /** How many moves had been made by then. @param {number} time */
  countAt(time) {
    const next = this.replay.moves.findIndex(([made]) => made > time);
    return next < 0 ? this.replay.moves.length : next;
  }

  /** Whether two seats play on one board. @param {number} one @param {number} other */
  share(one, other) {
    const team = this.seats.get(one)?.team;
    return this.replay.exclusive || one === other || (team != null && team === this.seats.get(other)?.team);
  }

  /**
   * What a seat's board held after so many moves, and the find that came last if it came after move `since`.
   * @param {number} seat @param {number} count @param {number} since
   */
  board(seat, count, since) {
    /** @type {Map<string, Find>} */
    const held = new Map();
    /** @type {Find | undefined} */
    let fresh;
    for (const [index, [, mover, change, found]] of this.replay.moves.slice(0, count).entries()) {
      if (!this.share(seat, mover)) continue;
      const { key, detail } = this.replay.finds[found];
      const points = change + (held.get(key)?.points ?? 0);
      held.delete(key);
      if (detail) held.set(key, { ...detail, seat: mover, key, points });
      if (index >= since) fresh = held.get(key);
    }
    return { finds: [...held.values()], fresh };
  }

  /** The seats and the teams in order after so many moves, with their scores and ranks then. @param {number} count */
  standingsAfter(count) {
    /** @type {Map<number, number>} */
    const scores = new Map();
    for (const [, seat, points] of this.replay.moves.slice(0, count)) {
      scores.set(seat, (scores.get(seat) ?? 0) + points);
    }
    // By number among equals, and with no forfeit yet, since the final order would give the ending away.
    const seats = this.replay.seats
      .map((seat) => ({ ...seat, score: scores.get(seat.seat) ?? 0, forfeit: null }))
      .sort((a, b) => a.seat - b.seat);
    /** @param {number} team */
    const scoreOf = (team) => seats.reduce((sum, seat) => sum + (seat.team === team ? seat.score : 0), 0);
    const teams = this.replay.teams
      .map((team) => ({ ...team, score: scoreOf(team.team) }))
      .sort((a, b) => a.team - b.team);
    return { seats: ranked(seats), teams: ranked(teams) };
  }
}

/** @template {{score: number, rank: number | null}} Side @param {Side[]} sides */
function ranked(sides) {
  sides.sort((a, b) => b.score - a.score);
  for (const [index, side] of sides.entries()) {
    side.rank = side.score === sides[index - 1]?.score ? sides[index - 1].rank : index + 1;
  }
  return sides;
}
