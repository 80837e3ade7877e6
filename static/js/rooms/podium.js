/** The end of a round: who won, and the first three on their steps. */

import { avatar } from "../players/people.js";
import { byId, el, plural, setText } from "../web/dom.js";
import { ngettext } from "../web/gettext.js";
import { throwConfetti } from "./confetti.js";
import { seatStandings, teamStandings } from "./standings.js";

/** @import { State } from "./protocol.js" */
/** @import { Standing } from "./standings.js" */

const ORDINALS = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** In characters. The projector sets a longer one smaller, to leave room for the podium. */
const LONG_VERDICT = 32;
let drawn = "";
let celebrated = 0;

/** @param {number} place */
const ordinal = (place) => `${place}${Reflect.get(ORDINALS, ordinals.select(place)) ?? "th"}`;

/** @param {Standing[]} standings */
function verdict(standings) {
  const winners = standings.filter((standing) => standing.place === 1);
  if (standings.length === 1 && winners[0].you)
    return winners[0].score ? `You scored ${plural(winners[0].score, "point")}` : "No points this time";
  if (!winners[0]?.score) return "Nobody scored this time";
  if (winners.length > 2) return `A ${winners.length}-way tie!`;
  if (winners.length === 2) return `${winners[0].person.name} and ${winners[1].person.name} tie!`;
  return `${winners[0].person.name} wins!`;
}

/** A place is told only to those who would be glad of it; the standings have everyone's. @param {Standing} yours @param {number} total @param {boolean} isTeam */
function placing({ place, score }, total, isTeam) {
  if (score <= 0) return "";
  if (place === total || place > Math.max(3, total / 2)) {
    return isTeam
      ? ngettext("Your team scored %(count)s point.", "Your team scored %(count)s points.", score)
      : ngettext("You scored %(count)s point.", "You scored %(count)s points.", score);
  }
  const params = { place: ordinal(place), total };
  return isTeam
    ? ngettext(
        "Your team came %(place)s of %(total)s, with %(count)s point.",
        "Your team came %(place)s of %(total)s, with %(count)s points.",
        score,
        params,
      )
    : ngettext(
        "You came %(place)s of %(total)s, with %(count)s point.",
        "You came %(place)s of %(total)s, with %(count)s points.",
        score,
        params,
      );
}

/** @param {State} state */
export function showPodium(state) {
  // Someone who has joined since the end has no rank, and teams drawn since then have mixed ranks.
  const played = { ...state, seats: state.seats.filter((seat) => seat.rank !== null) };
  const teamRanks = new Map(played.seats.map((seat) => [seat.team, seat.rank]));
  const teams = state.teams > 0 && played.seats.every((seat) => teamRanks.get(seat.team) === seat.rank);
  const standings = teams ? teamStandings(played) : seatStandings(played);
  const yours = standings.find((standing) => standing.you);
  const said = verdict(standings);
  setText(byId("verdict"), said);
  byId("verdict").classList.toggle("long", said.length > LONG_VERDICT);
  setText(byId("your-place"), yours && standings.length > 1 ? placing(yours, standings.length, teams) : "");
  const places = Number(byId("podium").dataset.places);
  const top = standings.slice(0, places).filter((standing) => standing.score > 0);
  const picture = JSON.stringify([
    state.round,
    top.map(({ person, place, score }) => [person, place, score]),
  ]);
  if (picture === drawn) return;
  drawn = picture;
  if (top.length && celebrated !== state.round && (!yours || yours.place === 1))
    throwConfetti(byId("finish"));
  celebrated = state.round;
  byId("podium").hidden = !top.length;
  byId("podium").replaceChildren(...top.map(step));
}

/** @param {Standing} standing */
function step({ person, place, score }) {
  const block = el("div", { class: "step" }, el("strong", {}, ordinal(place)), plural(score, "point"));
  return el("li", { "data-place": place }, avatar(person), el("bdi", { class: "name" }, person.name), block);
}
