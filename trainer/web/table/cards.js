// Drawing cards from the page's sprite, and moving them.

import { h, put, set, svg, write } from "../page/dom.js";
import { T } from "../text.js";

export const BACK = "back";
const TRAVEL_MS = 130;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} card */
export const cardName = (card) =>
  document.getElementById(`c-${card}`)?.getAttribute("data-name") ?? "";

const PEN = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"];
const blank = svg(
  "svg",
  { class: "card", viewBox: "0 0 100 140", "aria-hidden": "true" },
  document.querySelector(`#c-${BACK} > rect`)?.cloneNode(),
  ...[1, 2, 3].map(() => svg("path")),
);
/** @type {Map<string, import("../page/dom.js").Attributes[]>} */
const drawings = new Map();

/**
 * The attributes of a card's three paths.
 * @param {string} card
 */
function drawingOf(card) {
  const paths =
    drawings.get(card) ??
    [...(document.getElementById(`c-${card}`)?.querySelectorAll("use") ?? [])].map((use) => ({
      d: document.getElementById(use.href.baseVal.slice(1))?.getAttribute("d"),
      ...Object.fromEntries(PEN.map((name) => [name, use.getAttribute(name)])),
    }));
  drawings.set(card, paths);
  return paths;
}

/**
 * @param {string} card
 * @param {Element | null} [old] a face to draw over, which a slow phone paints sooner than a new one
 */
export function face(card, old) {
  const picture = old ?? /** @type {Element} */ (blank.cloneNode(true));
  drawingOf(card).forEach((path, index) => void set(picture.children[index + 1], path));
  return picture;
}

/**
 * @param {Element} holder
 * @param {Slot} card
 */
export function drawIn(holder, card) {
  put(holder, card && face(card, holder.firstElementChild));
}

/**
 * Put a card in a slot. The slot itself stays, under the finger and in focus.
 * @template {HTMLElement} E
 * @param {E} slot
 * @param {Slot} card
 */
export function hold(slot, card) {
  const name = card && cardName(card);
  if (slot instanceof HTMLButtonElement)
    set(slot, { "aria-label": name ?? T.table.emptySlot, "aria-disabled": !card && "true" });
  else set(slot, { "aria-label": name, role: card && "img" });
  if ((slot.dataset.card ?? null) !== card) drawIn(slot, card);
  set(slot, { "data-card": card });
  return slot;
}

/** The place of a card to look at. */
export const shownSlot = () => h("span", "slot");

/**
 * The place of a card to press.
 * @param {string} key the key that presses it
 */
export const handSlot = (key) =>
  h("button", { type: "button", class: "slot", "data-key": key, "aria-keyshortcuts": key });

/** A centre pile. The card that was on top stays under the new one while that travels. */
export class Pile {
  /** @type {Slot} */
  top = null;
  #under = h("span", "under");
  #over = h("span");
  element = h("span", "slot pile", this.#under, this.#over);

  /** @param {number} side */
  constructor(side) {
    this.side = side;
  }

  /**
   * @param {Slot} card
   * @param {DOMRect} [from] where it comes from
   */
  show(card, from) {
    if (card === this.top) return;
    drawIn(this.#under, card && this.top);
    this.#turnUp(card);
    if (card && from) travel(this.#over, from, boxOf(this.element));
  }

  /** @param {string} card the only one in a new pile */
  deal(card) {
    drawIn(this.#under, null);
    this.#turnUp(card);
  }

  /** @param {Slot} card */
  #turnUp(card) {
    this.top = card;
    drawIn(this.#over, card);
    set(this.#over, {
      role: card && "img",
      "aria-label": card && `${T.table.piles[this.side]}: ${cardName(card)}`,
      "data-card": card !== BACK && card,
    });
  }
}

/** A face-down pile that shows how many cards it has. */
export class Stack {
  #number = h("b");
  element = h("span", { class: "slot stack", role: "img" }, face(BACK), this.#number);

  /** @param {(count: number) => string} describe */
  constructor(describe) {
    this.describe = describe;
  }

  /** @param {number} count */
  show(count) {
    if (this.#number.textContent !== String(count)) {
      write(this.#number, String(count));
      set(this.element, { "aria-label": this.describe(count), "data-empty": !count });
    }
    return this.element;
  }
}

/** @type {WeakMap<Element, DOMRect>} */
let boxes = new WeakMap();
for (const change of ["resize", "scroll"]) {
  addEventListener(change, () => {
    boxes = new WeakMap();
  });
}

/**
 * Where a slot is. Slots keep their places, so a card can be sent off without a new layout.
 * @param {Element} slot
 */
export function boxOf(slot) {
  const box = boxes.get(slot) ?? slot.getBoundingClientRect();
  boxes.set(slot, box);
  return box;
}

/**
 * Let an element that is already in its place arrive from elsewhere.
 * @param {Element} element
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
export function travel(element, from, to) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const away = `translate(${x}px, ${y}px) scale(${from.width / (to.width || 1)})`;
  animate(element, { transform: [away, "none"] }, TRAVEL_MS);
}

/** @param {Element} element */
export function shake(element) {
  animate(element, { translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, 320);
}

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
export function animate(element, frames, duration) {
  if (!stillness.matches) element.animate(frames, { duration, easing: "ease-out" });
}

/** Three cards in a fan, to head a screen that has no table. */
export const fan = () => h("span", "fan", face("6S"), face("7H"), face("8C"));
