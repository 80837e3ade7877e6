/** The words or clues of a word search, ticked off as they are found. */

import { avatar } from "../../players/people.js";
import { el, setAttributes, setText } from "../../web/dom.js";

/** @import { Person } from "../mode.js" */

/** @typedef {{text: string, length?: number}} Prompt A word, or a clue with its word's length. */
/** @typedef {{word: string, finder?: Person, count?: number}} Entry Without a finder it was missed. */

export class WordList {
  #prompts;
  #items;
  #onPoint;
  #progress = el("p", { class: "word-progress" });
  /** What each item shows. @type {string[]} */
  #drawn = [];

  /** @param {Prompt[]} prompts @param {{rtl?: boolean, onPoint(index: number | null): void}} options */
  constructor(prompts, { rtl, onPoint }) {
    this.#prompts = prompts;
    this.#onPoint = onPoint;
    this.#items = prompts.map(() => el("li"));
    const kind = prompts[0]?.length ? "clues" : prompts.length > 24 ? "many" : "few";
    const list = el(
      "ul",
      { class: `word-list ${kind}`, dir: rtl ? "rtl" : "ltr", translate: "no" },
      ...this.#items,
    );
    list.style.setProperty("--longest", String(Math.max(...prompts.map(({ text }) => text.length))));
    this.element = el("div", {}, this.#progress, list);
  }

  /** @param {Map<number, Entry>} entries By index. @param {{over: boolean, pointed: number | null}} options */
  show(entries, { over, pointed }) {
    const found = [...entries.values()].filter((entry) => entry.finder).length;
    const missed = entries.size - found;
    setText(
      this.#progress,
      `${found} of ${this.#prompts.length} found${missed ? ` · ${missed} missed` : ""}`,
    );
    this.element.classList.toggle("over", over);
    for (const [index, item] of this.#items.entries()) {
      const entry = entries.get(index);
      const picture = JSON.stringify([over, entry?.word, entry?.finder, entry?.count]);
      if (picture !== this.#drawn[index]) {
        this.#drawn[index] = picture;
        setAttributes(item, {
          class: entry && (entry.finder ? "found" : "missed"),
          "data-color": entry?.finder?.color,
        });
        item.replaceChildren(this.#word(index, entry, over));
      }
      item.querySelector("button")?.setAttribute("aria-pressed", String(index === pointed));
    }
  }

  /** @param {number} index @param {Entry | undefined} entry @param {boolean} over */
  #word(index, entry, over) {
    const { text, length } = this.#prompts[index];
    const word = el(
      over && entry ? "button" : "span",
      { class: "word" },
      entry?.finder && avatar(entry.finder),
      el(
        "span",
        {},
        el("bdi", {}, text),
        length ? " " : "",
        length ? (entry ? el("strong", { dir: "auto" }, entry.word) : `(${length})`) : "",
      ),
      entry &&
        el(
          "span",
          { class: "visually-hidden" },
          entry.finder ? `, found by ${entry.finder.name}` : ", missed",
        ),
      entry?.count ? el("small", { title: `Found by ${entry.count}` }, `×${entry.count}`) : "",
    );
    if (word instanceof HTMLButtonElement) {
      word.addEventListener("click", () =>
        this.#onPoint(word.getAttribute("aria-pressed") === "true" ? null : index),
      );
    }
    return word;
  }
}
