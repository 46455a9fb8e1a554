// The kinds of zone that a scene is drawn in. A zone keeps its slot elements while cards come and
// go, so that a finger or the focus on a slot is not disturbed.

import { html, setAttributes, setChildren, setText } from "../lib/dom.ts";
import { BACK, cardFace, cardName, drawIn, twoWayFace } from "./cards.ts";
import { ZONE_TEXT } from "./text.ts";

/** The card in each slot, or for a face-down stack the number of cards. */
type Content = Py.Scene["zones"][string];

interface RowOptions {
  /** The row's `data-zone`. */
  hook?: string;
  /** One key for each slot. A row with keys has buttons for slots. */
  keys?: string;
}

interface PilesOptions {
  /** The piles' `data-zone`. */
  hook?: string;
  /** One key for each pile. Piles with keys are buttons. */
  keys?: string[];
  /** Whether the top cards must be readable from both sides. */
  twoWay?: boolean;
}

/** A slot with a key is a button. */
const newSlot = (kind: string, key?: string): HTMLElement =>
  key
    ? html("button", { type: "button", class: kind, "data-key": key, "aria-keyshortcuts": key })
    : html("span", kind);

/** Cards side by side, such as a hand. */
export class Row {
  label: string;
  keys: string;
  element: HTMLDivElement;
  slots: HTMLElement[] = [];
  cards: CardOrEmpty[] = [];

  constructor(label: string, { hook, keys = "" }: RowOptions = {}) {
    this.label = label;
    this.keys = keys;
    const attributes = { role: "group", "aria-label": label, "data-zone": hook };
    this.element = html("div", { class: "hand", ...attributes });
  }

  show(cards: Content) {
    if (typeof cards === "number") return;
    if (cards.length !== this.slots.length) {
      this.slots = cards.map((_, index) => newSlot("slot", this.keys[index]));
      // The distance from the middle of the hand gives a fan of classic cards its curve.
      for (const [index, { style }] of this.slots.entries())
        style.setProperty("--from-middle", `${index - (cards.length - 1) / 2}`);
      setChildren(this.element, ...this.slots);
    }
    this.cards = [...cards];
    for (const [index, card] of cards.entries()) {
      const faceUpCard = card !== BACK && card;
      const name = faceUpCard && cardName(faceUpCard);
      const aria = this.keys
        ? { "aria-label": name || ZONE_TEXT.emptySlot, "aria-disabled": !card && "true" }
        : { "aria-label": name, role: faceUpCard && "img" };
      setAttributes(this.slots[index], { "data-card": faceUpCard, ...aria });
      drawIn(this.slots[index], card);
    }
  }

  /** Empty a slot. Its label for screen readers stays until the next card is known. */
  take(index: number) {
    this.cards[index] = null;
    drawIn(this.slots[index], null);
    setAttributes(this.slots[index], { "data-card": null });
  }

  /** The element to animate when a card arrives in this slot. */
  picture(index: number) {
    return this.slots[index].firstElementChild;
  }

  get spoken() {
    return `${this.label}: ${this.cards.flatMap((card) => (card ? cardName(card) : [])).join(", ")}.`;
  }
}

/**
 * Piles that show their top card. The previous card stays under it, and is seen while the new one
 * flies in.
 */
export class Piles {
  labels: string[];
  keys: string[];
  element: HTMLDivElement;
  slots: HTMLElement[] = [];
  cards: CardOrEmpty[] = [];
  #twoWay: boolean;
  /** For each pile: the elements of its top card and the one under it, which swap at each card. */
  #layers: HTMLElement[][] = [];

  constructor(labels: string[], { hook, keys = [], twoWay = false }: PilesOptions = {}) {
    this.#twoWay = twoWay;
    this.labels = labels;
    this.keys = keys;
    this.element = html("div", { class: "piles", "data-zone": hook });
  }

  show(tops: Content) {
    if (typeof tops === "number") return;
    if (tops.length !== this.slots.length) {
      this.#layers = tops.map(() => [html("span"), html("span")]);
      this.slots = this.#layers.map((layers, pile) =>
        setChildren(newSlot("slot pile", this.keys[pile]), ...layers),
      );
      this.cards = [];
      setChildren(this.element, ...this.slots);
    }
    for (const [index, card] of tops.entries()) this.lay(index, card);
  }

  lay(index: number, card: CardOrEmpty) {
    if (card === this.cards[index]) return;
    const layers = this.#layers[index];
    if (card && this.cards[index]) layers.reverse();
    else drawIn(layers[1], null);
    const [top, under] = layers;
    if (this.#twoWay) setChildren(top, card && twoWayFace(card));
    else drawIn(top, card);
    this.cards[index] = card;
    setAttributes(under, { "data-under": true, role: null, "aria-label": null, "data-card": null });
    setAttributes(top, {
      "data-under": null,
      role: "img",
      "aria-label": `${this.labels[index]}: ${card ? cardName(card) : ZONE_TEXT.emptySlot}`,
      "data-card": card !== BACK && card,
    });
  }

  picture(index: number) {
    return this.#layers[index][0].firstElementChild;
  }

  get spoken() {
    return this.cards
      .map((card, pile) => `${this.labels[pile]}: ${cardName(card ?? "")}.`)
      .join(" ");
  }
}

/** A place on the board that holds no card, such as a button to slap. */
export class Anchor {
  element: HTMLElement;
  slots: HTMLElement[];
  spoken = "";

  constructor(element: HTMLElement) {
    this.element = element;
    this.slots = [element];
  }

  show() {}

  picture() {
    return null;
  }
}

/** A face-down pile that shows how many cards it has. */
export class Stack {
  describe: (count: number) => string;
  element: HTMLElement;
  slots: HTMLElement[];
  #number = html("b");
  spoken = "";

  /** @param options a stack with a key is a button */
  constructor(describe: (count: number) => string, { key }: { key?: string } = {}) {
    this.describe = describe;
    this.element = setChildren(newSlot("slot stack", key), cardFace(BACK), this.#number);
    this.slots = [this.element];
    setAttributes(this.element, { role: !key && "img" });
  }

  show(count: Content) {
    if (typeof count !== "number") return;
    setText(this.#number, `${count}`);
    setAttributes(this.element, { "aria-label": this.describe(count), "data-empty": !count });
  }

  picture() {
    return this.element.firstElementChild;
  }
}
