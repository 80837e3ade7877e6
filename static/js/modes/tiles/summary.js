/** A tile race in brief, for the page around the board. */

import { gettext, ngettext } from "../../web/gettext.js";
import { shapeOf } from "./shapes.js";

/** @import { Played, Recap } from "../mode.js" */
/** @import { Laid, Puzzle } from "./shapes.js" */

/** @param {Puzzle} puzzle */
export const topScore = (puzzle) => shapeOf(puzzle.board).length;

/** @param {Played<Puzzle, Laid, Laid>} played @returns {Recap} */
export function recap({ puzzle, finds, team }) {
  if (!finds.length) return { headline: gettext("That was a tricky board!") };
  if (finds.flatMap(({ cells }) => cells).length === topScore(puzzle))
    return { headline: team ? gettext("Your team filled the board!") : gettext("You filled the board!") };
  return {
    headline: team
      ? ngettext("Your team placed %(count)s piece!", "Your team placed %(count)s pieces!", finds.length)
      : ngettext("You placed %(count)s piece!", "You placed %(count)s pieces!", finds.length),
  };
}
