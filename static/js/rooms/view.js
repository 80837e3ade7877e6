/** Draws everything around the board from the room's state. */

import { byId, setAttributes, setText } from "../web/dom.js";
import { showNextRound } from "./lobby.js";
import { showPodium } from "./podium.js";
import { showPlayers } from "./roster.js";
import { Scoreboard } from "./scoreboard.js";
import { seatStandings, teamStandings } from "./standings.js";
import { isHost, isLive, seatOf } from "./state.js";

/** @import { Stage } from "./stage.js" */
/** @import { State } from "./protocol.js" */

const LEADERS_IN_PLAY = 8;
const LEADERS_AT_END = 50;
const printingModes = byId("room").dataset.printingModes?.split(" ") ?? [];
const isProjector = byId("room").classList.contains("projector");
const teamBoard = new Scoreboard(byId("team-scores"));
const seatBoard = new Scoreboard(byId("scores"));

/** @param {State} state @param {Stage} stage */
export function draw(state, stage) {
  const nextMode = stage.mode(state.next.mode);
  showWhatApplies(state, Boolean(nextMode));
  setText(byId("title"), state.title);
  setText(byId("round"), `Round ${state.round}`);
  setText(byId("instructions"), stage.mode(state.mode)?.instructions ?? "");
  for (const name of document.querySelectorAll(".host-name"))
    setText(name, seatOf(state, state.host)?.name ?? "the host");
  setAttributes(byId("replay"), { href: `/r/${state.code}/replay/${state.round}/` });
  setAttributes(byId("results"), { href: `/r/${state.code}/results/?round=${state.round}` });
  showNextRound(state, nextMode);
  if (state.status === "lobby") showPlayers(state);
  else showScores(state);
}

/**
 * An element with `data-when="a b"` shows only while a and b both hold; `!a` is the opposite.
 *
 * @param {State} state
 * @param {boolean} loaded Whether the next game's script has arrived.
 */
function showWhatApplies(state, loaded) {
  /** @type {Record<string, boolean>} */
  const facts = {
    [state.status]: true,
    loaded,
    live: isLive(state),
    paused: state.paused,
    locked: state.locked,
    host: isHost(state),
    hosted: state.host !== null,
    prints: [state.mode, state.next.mode].some((mode) => printingModes.includes(mode)),
    done: Boolean(seatOf(state, state.you)?.done),
  };
  /** @param {string} term */
  const holds = (term) => (term.startsWith("!") ? !facts[term.slice(1)] : facts[term]);
  for (const element of document.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-when")?.split(" ").every(holds));
  }
  setAttributes(byId("room"), { "data-status": state.status, "data-paused": state.paused });
  setAttributes(document.body, { "data-live": facts.live });
  setAttributes(document.documentElement, { "data-projector": isProjector });
  setAttributes(byId("players"), { "data-many-teams": state.teams > 4 });
  byId("joining").hidden = true;
}

/** @param {State} state */
function showScores(state) {
  const [teams, seats] = [teamStandings(state), seatStandings(state)];
  const over = state.status === "finished";
  const tally = state.round > 1;
  teamBoard.show(teams, { limit: teams.length, tally });
  const others = seatBoard.show(seats, {
    limit: over ? LEADERS_AT_END : LEADERS_IN_PLAY - teams.length,
    tally,
  });
  setText(byId("others"), others && others < seats.length ? `and ${others} more` : "");
  if (over) showPodium(state);
}
