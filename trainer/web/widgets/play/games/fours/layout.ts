// Stress with four of a kind: each player has six piles and holds one of them, and four cards lie
// in the middle. A swap is a drag, or a press on each of its two cards in either order.

import { BACK, cardName } from "../../../../cards/cards.ts";
import type { CardGrab } from "../../../../cards/renderer.ts";
import { Piles, Row } from "../../../../cards/zones.ts";
import { html, setAttributes } from "../../../../lib/dom.ts";
import type { Board, Layout } from "../../board.ts";
import { FOURS_TEXT } from "./text.ts";

const KEYS = { hand: "1234", middle: "QWER", own: "ASDFGH" };

class FoursLayout implements Layout {
  readonly zones: Layout["zones"];
  readonly parts: Layout["parts"];
  readonly keyHelp = FOURS_TEXT.keyHelp;
  readonly noHints = true;
  readonly #board: Board;
  readonly #hand: Row;
  readonly #middle = new Piles(FOURS_TEXT.middle, { hook: "pile", keys: [...KEYS.middle] });
  readonly #ownPiles = new Row(FOURS_TEXT.own, { hook: "own", keys: KEYS.own });
  /** The card that has been pressed, and is waiting for one to be swapped with. */
  #chosen: CardOrEmpty = null;

  constructor(board: Board) {
    const [near, far] = board.seats;
    const [middle, own0, own1] = [this.#middle, this.#ownPiles, new Row(FOURS_TEXT.theirs)];
    this.#board = board;
    this.#hand = near.hand;
    own0.element.classList.add("flat", "own");
    own1.element.classList.add("flat");
    far.cards.prepend(own1.element);
    for (const seat of board.seats) seat.unit = FOURS_TEXT.left;
    this.zones = { piles: middle, hand0: near.hand, hand1: far.hand, own0, own1 };
    this.parts = [far.cards, html("div", "middle", middle.element), near.cards, own0.element];
  }

  listen() {
    const { renderer, keys } = this.#board;
    const grab: CardGrab = (card) => {
      const seen = this.#board.screen.event_count;
      return (middleSlot) =>
        middleSlot === null ? this.#choose(card) : this.#swap(card, middleSlot, seen);
    };
    const pressHand = (slot: number) => this.#choose(this.#hand.cards[slot]);
    const pressMiddle = (middleSlot: number) => this.#choose(this.#middle.cards[middleSlot]);
    const takePile = (pile: number) => this.#board.press(["own0", pile]);
    const bindKeys = (letters: string, press: (index: number) => unknown) => {
      for (const [index, key] of [...letters].entries()) keys.set(key, () => press(index));
    };
    renderer.onCardPress("hand0", grab, "piles");
    renderer.onTap("piles", pressMiddle);
    renderer.onTap("own0", takePile);
    bindKeys(KEYS.hand, pressHand);
    bindKeys(KEYS.middle, pressMiddle);
    bindKeys(KEYS.own, takePile);
  }

  draw() {
    this.#showChosen();
    for (const [index, top] of this.#ownPiles.cards.entries()) {
      setAttributes(this.#ownPiles.slots[index], {
        "aria-label": FOURS_TEXT.pile(index + 1, top),
        "data-action": top === BACK && "take",
        "aria-disabled": top !== BACK && "true",
      });
    }
  }

  /**
   * Swap the card with the chosen one if one is in the hand and the other in the middle. Otherwise,
   * choose the card.
   */
  #choose(card: CardOrEmpty): unknown {
    const [hand, middle] = [this.#hand.cards, this.#middle.cards];
    if (!card || card === BACK || !hand.some(Boolean)) return;
    const [mine, other] = hand.includes(card) ? [card, this.#chosen] : [this.#chosen, card];
    if (mine && hand.includes(mine) && middle.includes(other))
      return this.#swap(mine, middle.indexOf(other));
    this.#chosen = card === this.#chosen ? null : card;
    if (this.#chosen) this.#board.actions.say(FOURS_TEXT.chosen(cardName(card)));
    this.#showChosen();
  }

  #swap(card: string, middleSlot: number, seen?: number) {
    this.#chosen = null;
    this.#showChosen();
    const slot = this.#hand.cards.indexOf(card);
    return this.#board.press(["hand0", slot], { card, target: ["piles", middleSlot], seen });
  }

  #showChosen() {
    const [hand, middle] = [this.#hand, this.#middle];
    // The opponent may have taken the chosen card, or the player may have put its pile down.
    if (![...hand.cards, ...middle.cards].includes(this.#chosen)) this.#chosen = null;
    const chosen = this.#chosen;
    for (const { slots, cards } of [hand, middle])
      for (const [index, slot] of slots.entries())
        setAttributes(slot, { "aria-pressed": `${chosen !== null && cards[index] === chosen}` });
    setAttributes(middle.element, {
      "data-waiting": chosen !== null && hand.cards.includes(chosen),
    });
  }
}

export const layout = (board: Board): Layout => new FoursLayout(board);
