/** The standings, as many as this screen has room for: a strip on a phone, a list, or a lane each on a projector. */

import { teamName } from "../players/people.js";
import { byId, setAttributes, setText } from "../web/dom.js";
import { ngettext } from "../web/gettext.js";
import { Scoreboard } from "./scoreboard.js";
import { seatStandings, teamStandings, withRivals } from "./standings.js";

/** @import { Mode } from "../modes/mode.js" */
/** @import { State } from "./protocol.js" */
/** @import { Standing } from "./standings.js" */

const LEADERS_IN_PLAY = 8;
const MAX_ROWS = 50;
/** With more players than rows, the projector leaves a line free for the rest. */
const LEADERS_OF_A_THRONG = 32;
const CHIP_PIXELS = 130;
/** As in css/rooms/narrow.css. */
const narrow = matchMedia("(max-width: 55.99rem)");
const teamBoard = new Scoreboard(byId("team-scores"));
const seatBoard = new Scoreboard(byId("scores"));
let showAgain = () => {};
/** Those whom the room's kind adds to the board, though they have no seat. @type {{name: string, score: number}[]} */
let rivals = [];

window.addEventListener("resize", () => showAgain());
document.addEventListener("room:rivals", (event) => {
  rivals = /** @type {CustomEvent} */ (event).detail;
  showAgain();
});

/** @param {State} state @param {Mode | null | undefined} mode @param {boolean} isProjector */
export function showScores(state, mode, isProjector) {
  showAgain = () => showScores(state, mode, isProjector);
  const [teams, seats] = [teamStandings(state), withRivals(seatStandings(state), rivals)];
  const over = state.status === "finished";
  const hasLanes = isProjector && !narrow.matches;
  const limits = limitsFor(teams, seats, { over, hasLanes });
  const tally = state.round > 1;
  const full = state.puzzle && !state.exclusive && !over ? mode?.topScore?.(state.puzzle) : 0;
  /** @param {Standing[]} standings */
  const topOf = (standings) => full || Math.max(1, ...standings.map(({ score }) => score));
  teamBoard.show(hasLanes || narrow.matches ? teams.map(withShortName) : teams, {
    limit: limits.teams,
    tally,
    top: topOf(teams),
  });
  const others = seatBoard.show(seats, { limit: limits.seats, tally, top: topOf(seats) });
  const count = others.length < seats.length ? others.length : 0;
  setText(byId("others"), count ? ngettext("and %(count)s more", "and %(count)s more", count) : "");
  if (!hasLanes) return;
  layOutLanes(seats.length - others.length, over);
  drawSkyline(others);
}

/** Side by side, there is room for "Pink" but not for "Pink team". @param {Standing} team @returns {Standing} */
function withShortName(team) {
  return { ...team, person: { ...team.person, name: teamName(team.person.color) } };
}

/** @param {Standing[]} teams @param {Standing[]} seats @param {{over: boolean, hasLanes: boolean}} screen */
function limitsFor(teams, seats, { over, hasLanes }) {
  if (hasLanes)
    return { teams: teams.length, seats: seats.length > MAX_ROWS ? LEADERS_OF_A_THRONG : MAX_ROWS };
  if (over) return { teams: teams.length, seats: MAX_ROWS };
  if (!narrow.matches) return { teams: teams.length, seats: LEADERS_IN_PLAY - teams.length };
  const chips = Math.max(3, Math.floor(innerWidth / CHIP_PIXELS));
  /** Yours is always shown, so behind the leaders it takes the last chip. @param {Standing[]} standings */
  const leaders = (standings) => (standings.findIndex(({ you }) => you) < chips ? chips : chips - 1);
  return teams.length ? { teams: leaders(teams), seats: 0 } : { teams: 0, seats: leaders(seats) };
}

/** In play the lanes fill a band under the board; at the end, a column beside the podium. @param {number} count @param {boolean} over */
function layOutLanes(count, over) {
  const columns = over
    ? Math.ceil(count / 17)
    : Math.min(count, Math.max(4, Math.ceil(count / 4)), count > 40 ? 10 : 8);
  const rows = Math.ceil(count / Math.max(1, columns));
  byId("scores").style.setProperty("--lane-columns", String(columns));
  byId("scores").style.setProperty("--lane-rows", String(rows));
  setAttributes(byId("scores"), { "data-dense": rows > (over ? 8 : 2) });
}

/** A thin bar for each player who has no lane. @param {Standing[]} others */
function drawSkyline(others) {
  const top = Math.max(1, ...others.map(({ score }) => score));
  const bars = others.map(({ score }, index) => `M${index} 1v${-Math.max(0.1, score / top)}h.8V1`);
  setAttributes(byId("skyline"), { viewBox: `0 0 ${others.length} 1` });
  byId("skyline").firstElementChild?.setAttribute("d", bars.join(""));
}
