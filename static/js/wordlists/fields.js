/** <word-list>: keeps the pasted text, the file and the ready-made list apart, and previews the one in use. */

import { announce } from "../web/announce.js";
import { el } from "../web/dom.js";

const READING = ["column", "clue_column", "delimiter", "encoding"];
const SENT = ["words", "kept_upload", "pack", "language", ...READING];
const TYPING_PAUSE_MS = 350;

/** @typedef {{html: string, menus: Record<string, [string, string][]>, count: number, sample: number | null}} Preview */

class WordList extends HTMLElement {
  /** @type {AbortController | undefined} */
  #request;
  #timer = 0;
  #started = false;
  /** What was typed before a ready-made list was picked, so that unpicking it loses nothing. */
  #setAside = "";

  connectedCallback() {
    if (this.#started) return;
    this.#started = true;
    this.#on("words", "input", () => this.#typed());
    this.#on("words", "paste", () => this.#pasting());
    this.#on("upload", "change", () => this.#fileChosen());
    this.#on("pack", "change", () => this.#packPicked());
    this.#on("sample", "input", () => this.#part("sample").toggleAttribute("hidden", true));
    for (const name of [...READING, "language", "fold"]) this.#on(name, "change", () => this.#preview());
    this.#part("remove").addEventListener("click", () => {
      this.#dropFile();
      this.#field("words")?.focus();
      this.#preview();
    });
    this.#acceptDrops();
    this.#showSource();
    if (!this.querySelector(".wordlist-preview, .errorlist")) this.#preview({ quietly: true });
  }

  /** Some fields stand elsewhere in the form, and some forms leave some out. @param {string} name */
  #field(name) {
    const { prefix } = this.dataset;
    const field = this.closest("form")?.elements.namedItem(prefix ? `${prefix}-${name}` : name);
    return /** @type {HTMLInputElement | null} */ (field ?? null);
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.querySelector(`[data-part="${name}"]`));
  }

  /** @param {string} name @param {string} type @param {() => void} action */
  #on(name, type, action) {
    this.#field(name)?.addEventListener(type, action);
  }

  /** @param {string} name @param {string} value */
  #set(name, value) {
    const field = this.#field(name);
    if (field) field.value = value;
  }

  get #file() {
    return this.#field("upload")?.files?.[0];
  }

  get #hasFile() {
    return Boolean(this.#file || this.#field("kept_upload")?.value);
  }

  get #hasOwnList() {
    return this.#hasFile || Boolean(this.#field("words")?.value.trim());
  }

  #typed() {
    this.#set("pack", "");
    if (!this.#hasOwnList) this.#forgetReading();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#preview(), TYPING_PAUSE_MS);
  }

  #pasting() {
    const words = this.#field("words");
    if (words?.selectionStart === 0 && words.selectionEnd === words.value.length) this.#forgetReading();
  }

  #fileChosen() {
    if (this.#file) {
      this.#set("kept_upload", "");
      this.#set("pack", "");
      this.#part("file-name").textContent = this.#file.name;
      this.#forgetReading();
    }
    this.#preview();
  }

  #packPicked() {
    const typed = this.#field("words")?.value ?? "";
    const picked = this.#field("pack")?.value;
    if (picked) this.#dropFile();
    if (typed) this.#setAside = typed;
    this.#set("words", picked ? "" : this.#setAside);
    this.#preview();
  }

  #dropFile() {
    if (this.#hasFile) this.#forgetReading();
    this.#set("upload", "");
    this.#set("kept_upload", "");
    this.#showSource();
  }

  /** One list's columns say nothing about the next one's. */
  #forgetReading() {
    for (const name of READING) this.#set(name, "");
  }

  #acceptDrops() {
    this.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.classList.add("dropping");
    });
    this.addEventListener("dragleave", () => this.classList.remove("dropping"));
    this.addEventListener("drop", (event) => {
      this.classList.remove("dropping");
      const upload = this.#field("upload");
      if (!upload || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      upload.files = event.dataTransfer.files;
      this.#fileChosen();
    });
  }

  #showSource() {
    this.#part("paste").hidden = this.#hasFile;
    this.#part("file").hidden = !this.#hasFile;
    this.#part("reading").hidden = !this.#hasOwnList;
    this.#field("encoding")?.closest(".field")?.toggleAttribute("hidden", !this.#hasFile);
    const noPack = this.#field("pack")?.querySelector("option");
    if (!noPack) return;
    noPack.dataset.label ??= noPack.text;
    noPack.text = this.#hasOwnList ? "None: use my words" : noPack.dataset.label;
  }

  async #preview({ quietly = false } = {}) {
    clearTimeout(this.#timer);
    this.#request?.abort();
    this.#showSource();
    this.#part("errors").replaceChildren();
    this.#field("words")?.removeAttribute("aria-invalid");
    if (!this.#hasOwnList && !this.#field("pack")?.value) {
      this.#show({ html: "", menus: {}, count: 0, sample: null });
      return;
    }
    const request = new AbortController();
    this.#request = request;
    this.#part("preview").setAttribute("aria-busy", "true");
    const preview = await this.#fetch(request.signal);
    if (request.signal.aborted) return;
    this.#show(preview);
    const verdict = this.querySelector('[data-part="verdict"]')?.textContent;
    if (verdict && !quietly) announce(verdict);
  }

  /** @param {AbortSignal} signal @returns {Promise<Preview>} */
  async #fetch(signal) {
    const body = new FormData();
    for (const name of SENT) body.set(name, this.#field(name)?.value ?? "");
    if (this.#file) body.set("upload", this.#file);
    if (this.#field("fold")?.checked) body.set("fold", "on");
    const token = /** @type {HTMLInputElement | null} */ (
      document.querySelector("[name=csrfmiddlewaretoken]")
    );
    body.set("csrfmiddlewaretoken", token?.value ?? "");
    let problem = "The preview could not be loaded. You can still go ahead.";
    try {
      const limit = Number(this.dataset.maxBytes);
      if ((this.#file?.size ?? 0) > limit) {
        problem = `That file is larger than the limit of ${limit / 2 ** 20} MB. Choose a shorter list.`;
      } else {
        const reply = await fetch(this.dataset.url ?? "", { method: "POST", body, signal });
        if (reply.ok) return await reply.json();
      }
    } catch {
      // Offline, or overtaken by a newer preview.
    }
    return {
      html: el("p", { class: "notice warning" }, problem).outerHTML,
      menus: {},
      count: 0,
      sample: null,
    };
  }

  /** @param {Preview} preview */
  #show({ html, menus, count, sample }) {
    const wasOpen = this.querySelector('[data-part="lines"][open]');
    this.#part("preview").innerHTML = html;
    this.#part("preview").removeAttribute("aria-busy");
    if (wasOpen) this.#part("lines")?.setAttribute("open", "");
    for (const [name, choices] of Object.entries(menus)) {
      const chosen = this.#field(name)?.value ?? "";
      this.#field(name)?.replaceChildren(...choices.map(([value, label]) => el("option", { value }, label)));
      this.#set(name, chosen);
    }
    this.#suggestSample(count, sample);
  }

  /** @param {number} count @param {number | null} sample */
  #suggestSample(count, sample) {
    const field = this.#field("sample");
    const offer = this.#part("sample");
    const [text, accept] = /** @type {HTMLElement[]} */ ([...offer.children]);
    offer.hidden = !(sample && field && !field.value);
    if (!field || !text || !accept) return;
    text.textContent = `All ${count.toLocaleString()} words make a big grid.`;
    accept.textContent = `Use ${sample} at a time`;
    accept.onclick = () => {
      field.value = String(sample);
      field.closest("details")?.setAttribute("open", "");
      field.focus();
      offer.hidden = true;
    };
  }
}

customElements.define("word-list", WordList);
