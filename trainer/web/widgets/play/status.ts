// The words beside the piles: what the round is waiting for, its countdown, and brief notes.

import { animate } from "../../cards/motion.ts";
import { html, setAttributes, setText } from "../../lib/dom.ts";

/** How long a note stays, by the kind of event. */
const NOTE_MS: Record<string, number> = {
  flip: 800,
  late: 800,
  slap: 1400,
  "own-final": 1100,
  "other-final": 1400,
};
const DEFAULT_NOTE_MS = 2200;
/** These notes are still true after the next card. A note on a wrong card is not. */
const NOTES_KEPT_AFTER_CARD = ["flip", "late", "own-final", "other-final"];

export class Status {
  readonly element: HTMLElement;
  readonly #text = html("span");
  readonly #count = html("b", { class: "count", "aria-hidden": "true" });
  readonly #note = html("span", "note");
  #noteKind = "";
  #noteTimer = 0;
  #shownCount: number | null = null;

  constructor(seat: number) {
    const standing = html("span", "standing", this.#text, this.#count);
    this.element = html("p", { class: "status", "data-seat": seat }, this.#note, standing);
  }

  show(text: string, count: number | null) {
    setText(this.#text, text);
    setText(this.#count, `${count ?? ""}`);
    if (count && count !== this.#shownCount)
      animate(this.#count, { scale: [1.15, 1], opacity: [0.4, 1] }, 180);
    this.#shownCount = count;
    this.#markText();
  }

  /** Cover the status with a note for a moment. */
  showNote(note: string, kind: string) {
    clearTimeout(this.#noteTimer);
    setText(this.#note, note);
    setAttributes(this.#note, { "data-kind": kind });
    if (kind === "own-final") animate(this.#note, { scale: [0.4, 1.35, 1] }, 280);
    this.#noteKind = kind;
    this.#markText();
    this.#noteTimer = setTimeout(() => this.clearNote(), NOTE_MS[kind] ?? DEFAULT_NOTE_MS);
  }

  clearNote() {
    clearTimeout(this.#noteTimer);
    setText(this.#note, "");
    this.#markText();
  }

  /** Call this when a pile has a new top card. */
  topsChanged() {
    if (!NOTES_KEPT_AFTER_CARD.includes(this.#noteKind)) this.clearNote();
  }

  /**
   * With two players the race bars lie where the status does, so race.css hides them while the
   * status has text.
   */
  #markText() {
    setAttributes(this.element, { "data-has-text": Boolean(this.element.textContent) });
  }
}
