/** A word hunt in brief, for the page around the board. */

import { gettext, ngettext } from "../../web/gettext.js";

/** @import { Played, Recap } from "../mode.js" */
/** @import { Answer, Puzzle, Word } from "./widget.js" */

const MAX_TO_LEARN = 5;

/** @param {Word} found */
const written = ({ word, spelling }) => spelling ?? word;

/** @param {Played<Puzzle, Word, Answer>} played @returns {Recap} */
export function recap({ finds, outcome, team }) {
  const held = new Set(finds.map(({ key }) => key));
  const found = team
    ? ngettext("Your team found %(count)s word!", "Your team found %(count)s words!", finds.length)
    : ngettext("You found %(count)s word!", "You found %(count)s words!", finds.length);
  return {
    headline: finds.length ? found : gettext("Those words hid well!"),
    found: [...finds].sort((a, b) => b.points - a.points).map(written),
    toLearn: outcome.answers
      .filter(({ key, everyday }) => everyday && !held.has(key))
      .slice(0, MAX_TO_LEARN)
      .map((answer) => ({ word: written(answer) })),
  };
}
