// The cards of a question or a lesson step.

import {
  boxOf,
  cardName,
  handSlot,
  hold,
  Pile,
  Stack,
  shake,
  shownSlot,
  travel,
} from "../table/cards.js";
import { digit, h, put, set, setAside } from "../page/dom.js";
import { bindSlot } from "../table/pointer.js";
import { T } from "../text.js";

/** @typedef {(card: string, slot: HTMLElement) => void} OnPress */

/** @type {(kind: string, label: string) => HTMLElement} */
const row = (kind, label) => h("div", { class: kind, role: "group", "aria-label": label });

export class DrillTable {
  /** @type {Pile[]} the lesson begins with one */
  #piles = [];
  #draw = new Stack(T.table.draw);
  #reserves = [new Stack(T.table.reserve), new Stack(T.table.reserve)];
  #centre = h("div", "piles");
  #middle = h("div", "middle");
  #other = row("hand other", T.table.other);
  #hand = row("hand", T.table.hand);
  /** @type {OnPress | undefined} */
  onPress;

  /** @param {"show" | "pick" | "lay"} use what the hand is for. A card to lay can be dragged too. */
  constructor(use) {
    this.use = use;
    this.element = h("div", { class: "drill-table", "data-lays": use === "lay" });
    this.inUse(true);
  }

  /** @param {boolean} used A spare table is laid out but unseen, and the hooks do not find it. */
  inUse(used) {
    setAside(this.element, !used);
    set(this.#centre, { "data-zone": used && "pile" });
    set(this.#hand, { "data-zone": used && "hand" });
    set(this.#other, { "data-zone": used && "other" });
  }

  /** The hand's slots. */
  get slots() {
    return /** @type {HTMLElement[]} */ ([...this.#hand.children]);
  }

  /**
   * Lay out a position, in the places of the last one.
   * @param {Step & {hand: Slot[]}} start
   */
  deal({ tops, hand, other = [], draw, reserves }) {
    this.#piles = tops.map((_, side) => this.#piles[side] ?? new Pile(side));
    for (const pile of this.#piles) pile.deal(tops[pile.side]);
    put(this.#centre, ...this.#piles.map((pile) => pile.element));
    fillRow(this.#other, other, shownSlot);
    fillRow(this.#hand, hand, (index) => this.#newSlot(index));
    if (this.use === "pick") for (const slot of this.slots) set(slot, { "aria-pressed": "false" });
    const [left, right] = (reserves ?? []).map((count, side) => this.#reserves[side].show(count));
    put(this.#middle, left, this.#centre, right, typeof draw === "number" && this.#draw.show(draw));
    set(this.element, { "data-hands": other.length ? 2 : 1 });
    put(this.element, other.length > 0 && this.#other, this.#middle, this.#hand);
  }

  /** @param {number} index */
  #newSlot(index) {
    if (this.use === "show") return shownSlot();
    const slot = handSlot(`${index + 1}`);
    set(slot, { tabindex: this.element.hasAttribute("data-spare") && -1 });
    const press = () => slot.dataset.card && this.onPress?.(slot.dataset.card, slot);
    if (this.use === "lay") bindSlot(slot, [...this.#centre.children], () => press);
    else slot.addEventListener("click", press);
    return slot;
  }

  /** The whole position, for a screen reader. */
  get spoken() {
    /** @param {string} zone */
    const names = (zone) =>
      [...this.element.querySelectorAll(`[data-zone=${zone}] [data-card]`)]
        .map((card) => cardName(card.getAttribute("data-card") ?? ""))
        .join(", ");
    const piles = this.#piles.map(
      (pile) => `${T.table.piles[pile.side]}: ${cardName(pile.top ?? "")}.`,
    );
    const other = names("other") && `${T.table.other}: ${names("other")}.`;
    return `${piles.join(" ")} ${T.table.hand}: ${names("hand")}. ${other}`;
  }

  /**
   * Press the card that a number key stands for.
   * @param {KeyboardEvent} event
   */
  pressKey(event) {
    const slot = this.slots[digit(event) - 1];
    if (!event.repeat) slot?.click();
    return Boolean(slot);
  }

  /**
   * Go on to a step that Python has worked out.
   * @param {Step} step
   * @param {HTMLElement} [from] the slot whose card was laid. Without it, this is a flip.
   */
  advance(step, from) {
    this.#piles.forEach((pile, side) => {
      const source = from ?? this.#reserves[side].element;
      pile.show(step.tops[side], boxOf(source));
    });
    step.reserves?.forEach((count, side) => void this.#reserves[side].show(count));
    if (!from) return;
    hold(from, step.hand?.[this.slots.indexOf(from)] ?? null);
    const draw = this.#draw.show(step.draw ?? 0);
    if (from.firstElementChild) travel(from.firstElementChild, boxOf(draw), boxOf(from));
  }
}

/**
 * @param {HTMLElement} row
 * @param {Slot[]} cards
 * @param {(index: number) => HTMLElement} newSlot
 */
function fillRow(row, cards, newSlot) {
  while (row.childElementCount > cards.length) row.lastElementChild?.remove();
  cards.forEach((card, index) => {
    const slot = /** @type {HTMLElement} */ (
      row.children[index] ?? row.appendChild(newSlot(index))
    );
    set(hold(slot, card), { "data-mark": null, "data-where": null });
  });
}

/**
 * Look each press on a dealt table up in a tree of steps.
 * @param {DrillTable} table
 * @param {Step} start
 * @param {{moved: (step: Step, card?: string) => void, refused: (why: string, card: string) => void}} on
 */
export function walk(table, start, on) {
  let step = start;
  /** @type {(move: string, slot?: HTMLElement) => void} */
  const take = (move, slot) => {
    const [next, why] = [step.moves?.[move]?.then, step.refusals?.[move]];
    if (next) {
      step = next;
      table.advance(step, slot);
      on.moved(step, move);
    } else if (why && slot) {
      shake(slot);
      on.refused(why, move);
    }
  };
  table.onPress = take;
  return take;
}
