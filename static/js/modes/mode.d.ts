/**
 * The seam between a page and a game. `NAME/widget.js` is a `Mode`; rooms and replays load it with
 * `load.js` and know nothing else about it.
 */

/** `[row, column]`, from 0 at the top left. */
export type Cell = [number, number];

/** A claim that is held, with the game's own fields, such as `word` and `path`. */
export type Find<Fields = object> = { seat: number; key: string; points: number } & Fields;

export type Result<Fields = object> =
  | ({ ok: true; key: string; points: number; released?: true } & Fields)
  | { ok: false; reason: string; detail: string };

/** What a finished round reveals. It is empty while the room's kind withholds the answers. */
export interface Outcome<Answer = object> {
  answers: ({ key: string } & Answer)[];
  /** By key, the seats that hold it. */
  finders: Record<string, number[]>;
  /** Keys that scored for nobody. */
  cancelled: string[];
}

export interface Person {
  name: string;
  initial: string;
  /** 1 to 8. `data-color` with this value sets `--player` in CSS. */
  color: number;
}

export type Tone = "good" | "bad" | "plain";

/** What the page gives a widget. */
export interface Table<Puzzle = unknown, Fields = object> {
  puzzle: Puzzle;
  /** The seat that plays here. Null for a spectator, the projector or a replay: the widget is then read-only. */
  you: number | null;
  /** Whether the first to find a thing keeps it. */
  exclusive: boolean;
  /** Read-only, but the finds are one side's board: at the end, show what that side missed. */
  oneSide?: boolean;
  who(seat: number): Person;
  /**
   * Sends a move's own fields, and outlasts a dropped connection. It rejects only if one of them is called
   * `id`, `round` or `type`. By the time it resolves, `show` has been called with an accepted move, and the
   * page has said a refusal's `detail` unless `quiet`.
   */
  move(fields: object, options?: { quiet?: boolean }): Promise<Result<Fields>>;
  /** Shows a short message by the board and announces it to screen readers. */
  say(text: string, tone?: Tone): void;
}

export interface Widget<Fields = object, Answer = object> {
  /**
   * Draws exactly these finds, oldest first; any that are no longer listed go. In a room they are everyone's
   * when `exclusive` and otherwise your side's; a replay may list one key for several seats. `fresh` is the one
   * that has just happened, to animate and announce. It is also called when names or colours change.
   */
  show(finds: Find<Fields>[], fresh?: Find<Fields>): void;
  /** For an audience, while finds are private: how many of the `sides` have found each word, by its index. */
  count?(counts: Record<number, number>, sides: number): void;
  /** While paused, take no input. The page hides the board. */
  pause(paused: boolean): void;
  /** The round is over: take no input and show the answers. Null hides them again, as a replay rewinds. */
  finish(outcome: Outcome<Answer> | null): void;
  /** Stops timers and listeners outside the root. The page empties the root. */
  destroy(): void;
}

/** One player's finished round. */
export interface Played<Puzzle = unknown, Fields = object, Answer = object> {
  puzzle: Puzzle;
  /** Theirs, or their team's. */
  finds: Find<Fields>[];
  outcome: Outcome<Answer>;
  team: boolean;
}

/** What a player's finish leads with. */
export interface Recap {
  /** A whole sentence on what went well. */
  headline: string;
  found?: string[];
  /** Most useful first. */
  toLearn?: { word: string; clue?: string }[];
  /** The keys of a round of practice, if the site's half of the game has `practice`. */
  toPractise?: string[];
}

export interface Mode {
  /** Paths under `static/css/`, loaded before `mount`. */
  styles: string[];
  /** The game's name, and how to play it in a sentence or two, for the lobby. */
  title: string;
  instructions: string;
  /** `root` has the class `stage`: `--stage-height` is the height to fit in. From a screen of 36rem, a panel fits beside the board. */
  mount(root: HTMLElement, table: Table): Widget;
  /** Without it, a player's finish leads with their points. */
  recap?(played: Played): Recap;
  /** The score of a side that finishes, for the projector's bars. Without it they compare with the leader. */
  topScore?(puzzle: unknown): number;
}
