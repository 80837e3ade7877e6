/** The end of a round: who won, and the first three on their steps. */

import { byId, el, plural, setText } from "../dom.js";
import { avatar } from "../people.js";

/** @import { Standing } from "./standings.js" */

const ORDINALS = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
let drawn = "";

/** @param {number} place */
const ordinal = (place) => `${place}${Reflect.get(ORDINALS, ordinals.select(place)) ?? "th"}`;

/** @param {Standing[]} standings */
export function verdict(standings) {
  const winners = standings.filter((standing) => standing.place === 1);
  if (!winners[0]?.score) return "Nobody scored this time";
  if (standings.length === 1 && winners[0].you) return `You scored ${plural(winners[0].score, "point")}`;
  if (winners.length > 2) return `A ${winners.length}-way tie!`;
  if (winners.length === 2) return `${winners[0].person.name} and ${winners[1].person.name} tie!`;
  return `${winners[0].person.name} wins!`;
}

/** @param {Standing[]} standings @param {number} round */
export function showPodium(standings, round) {
  const yours = standings.length > 1 && standings.find((standing) => standing.you);
  setText(byId("verdict"), verdict(standings));
  setText(
    byId("your-place"),
    yours
      ? `You came ${ordinal(yours.place)} of ${standings.length}, with ${plural(yours.score, "point")}.`
      : "",
  );
  const top = standings.slice(0, 3).filter((standing) => standing.score > 0);
  const picture = JSON.stringify([round, top.map(({ person, place, score }) => [person, place, score])]);
  if (picture === drawn) return;
  drawn = picture;
  byId("podium").hidden = !top.length;
  byId("podium").replaceChildren(...top.map(step));
}

/** @param {Standing} standing */
function step({ person, place, score }) {
  const block = el("div", { class: "step" }, el("strong", {}, ordinal(place)), plural(score, "point"));
  return el("li", { "data-place": place }, avatar(person), el("bdi", { class: "name" }, person.name), block);
}
