/** The preview's table. A change is written out as a list, which the server reads as it would any other. */

/** @param {string} text */
const quoted = (text) => (text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);

/** @param {Element} row @param {"entry" | "hidden" | "clue"} name */
const cell = (row, name) => /** @type {HTMLInputElement} */ (row.querySelector(`[data-cell="${name}"]`));

export class Editor {
  #root;
  #onChange;
  /** The rows of the list as it was last written, in order. @type {HTMLTableRowElement[]} */
  #written = [];

  /** @param {HTMLElement} root Holds each preview in turn. @param {(list: string) => void} onChange */
  constructor(root, onChange) {
    this.#root = root;
    this.#onChange = onChange;
    root.addEventListener("input", (event) => this.#typed(/** @type {HTMLElement} */ (event.target)));
    root.addEventListener("click", (event) => this.#clicked(/** @type {HTMLElement} */ (event.target)));
    root.addEventListener("keydown", (event) => this.#pressed(event));
  }

  /**
   * Takes the verdicts from a preview of what was last written. The rows themselves stay, since replacing
   * the one being typed in would close a phone's keyboard.
   *
   * @param {string} html
   */
  update(html) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
    const summary = content.querySelector('[data-part="summary"]');
    this.#root
      .querySelector('[data-part="summary"]')
      ?.replaceChildren(...content.querySelectorAll(".notice"), ...(summary?.children ?? []));
    for (const stale of this.#root.querySelectorAll(":scope > .notice")) stale.remove();
    for (const fresh of content.querySelectorAll("tbody tr")) {
      // Lines count from 1, and the first is the header.
      const row = this.#written[Number(fresh.getAttribute("data-line")) - 2];
      if (!row) continue;
      row.classList.toggle("skipped", fresh.classList.contains("skipped"));
      row.querySelector("small")?.replaceChildren(fresh.querySelector("small")?.textContent ?? "");
      const [hidden, letters] = [cell(row, "hidden"), cell(fresh, "hidden").value];
      if (hidden !== document.activeElement && (letters || !row.dataset.headword)) hidden.value = letters;
    }
  }

  get #table() {
    return /** @type {HTMLElement} */ (this.#root.querySelector('[data-part="rows"]'));
  }

  /** @param {HTMLElement} input */
  #typed(input) {
    const row = input.closest("tr");
    if (!row) return;
    // A new entry gets its headword worked out afresh.
    if (input.dataset.cell === "entry") row.dataset.headword = "";
    if (input.dataset.cell === "hidden") row.dataset.headword = cell(row, "hidden").value;
    row.classList.remove("dropped");
    this.#write();
  }

  /** @param {HTMLElement} target */
  #clicked(target) {
    const { action } = target.dataset;
    const row = target.closest("tr");
    if (action === "add") this.#add();
    if (!action || !row) return;
    row.classList.toggle("dropped", action === "drop");
    row.querySelectorAll("button")[action === "drop" ? 1 : 0].focus();
    this.#write();
  }

  /** Enter goes down a row, as in a spreadsheet, and does not send the form. @param {KeyboardEvent} event */
  #pressed(event) {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const below = `[data-cell="${target.dataset.cell}"]`;
    const next = target.closest("tr")?.nextElementSibling?.querySelector(below);
    if (next instanceof HTMLElement) next.focus();
    else this.#add();
  }

  #add() {
    const row = this.#table.querySelector("template")?.content.firstElementChild?.cloneNode(true);
    if (!(row instanceof Element)) return;
    this.#table.querySelector("tbody")?.append(row);
    cell(row, "entry").focus();
  }

  #write() {
    const { header, rest } = this.#table.dataset;
    const rows = /** @type {HTMLTableRowElement[]} */ ([...this.#table.querySelectorAll("tbody tr")]);
    this.#written = rows.filter(
      (row) => !row.classList.contains("dropped") && cell(row, "entry").value.trim(),
    );
    const lines = this.#written.map((row) =>
      [cell(row, "entry").value, cell(row, "clue").value, row.dataset.headword, row.dataset.spare]
        .map((text = "") => quoted(text.replace(/\s+/g, " ").trim()))
        .join("\t")
        .trimEnd(),
    );
    this.#onChange([header, ...lines, rest].join("\n"));
  }
}
