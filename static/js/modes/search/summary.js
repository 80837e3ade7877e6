/** A word search in brief, for the page around the board. */

import { gettext, ngettext } from "../../web/gettext.js";

/** @import { Played, Recap } from "../mode.js" */
/** @import { Answer, Puzzle, Word } from "./widget.js" */

/** @param {Played<Puzzle, Word, Answer>} played @returns {Recap} */
export function recap({ puzzle, finds, outcome, team }) {
  const held = new Set(finds.map(({ key }) => key));
  const missed = outcome.answers.flatMap((answer) =>
    "word" in answer && !held.has(answer.key) ? answer : [],
  );
  /** @param {{key: string}} answer */
  const finders = ({ key }) => (Array.isArray(outcome.finders[key]) ? outcome.finders[key].length : 0);
  return {
    headline: headline(finds.length, puzzle.clues?.length || puzzle.words.length, team),
    found: finds.map(({ word }) => word),
    toLearn: missed
      .sort((a, b) => finders(a) - finders(b))
      .map(({ word, clue }) => ({ word, clue: puzzle.clues?.[clue ?? -1]?.text })),
    toPractise: missed.map(({ key }) => key),
  };
}

/** @param {number} count @param {number} total @param {boolean} team */
function headline(count, total, team) {
  if (!count) return gettext("Those words hid well!");
  if (count === total)
    return team ? gettext("Your team found every word!") : gettext("You found every word!");
  return team
    ? ngettext("Your team found %(count)s word!", "Your team found %(count)s words!", count)
    : ngettext("You found %(count)s word!", "You found %(count)s words!", count);
}

const NOTES = /\(.*\)|[,/].*/g;

/** Near enough for a bar: a word scores its cells, which are about its letters and digits, less any notes. @param {Puzzle} puzzle */
export function topScore({ words, clues }) {
  const lengths = clues?.length
    ? clues.map(({ length }) => length)
    : words.map((word) => word.replace(NOTES, "").match(/[\p{L}\p{N}]/gu)?.length ?? 0);
  return lengths.reduce((sum, length) => sum + length, 0);
}
