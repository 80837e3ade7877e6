/** The room's socket, as `docs/protocol.md` describes it. */

import type { Find, Outcome } from "../modes/mode.js";

export interface Seat {
  seat: number;
  name: string;
  score: number;
  total: number;
  plays: boolean;
  bot: boolean;
  team: number | null;
  rank: number | null;
  done: boolean;
}

export interface State extends Outcome {
  seq: number;
  code: string;
  you: number | null;
  host: number | null;
  round: number;
  mode: string;
  title: string;
  seconds: number;
  exclusive: boolean | null;
  status: "lobby" | "countdown" | "playing" | "finished";
  starts_in?: number;
  ends_in: number | null;
  paused: boolean;
  locked: boolean;
  dealt_names: boolean;
  teams: number;
  seats: Seat[];
  online: number[];
  next: { mode: string; title: string; seconds: number; summary: string };
  puzzle: unknown;
  found: Find[];
}

// biome-ignore lint/suspicious/noExplicitAny: each type has its own fields, and games add theirs.
export type Message = { type: string } & Record<string, any>;

/** Returns false if there is no connection to send it on. */
export type Send = (message: Message) => boolean;
