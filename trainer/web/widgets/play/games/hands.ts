// The part of a layout that most games share: a hand each, one or two piles between them, and a
// draw pile each if the game's scene has them.

import { pileKeyLabels, SEAT_KEYS } from "../../../cards/keys.ts";
import { type CardRelease, isSameSpot, type Spot, type Zone } from "../../../cards/renderer.ts";
import { ZONE_TEXT } from "../../../cards/text.ts";
import { Piles, Stack } from "../../../cards/zones.ts";
import { html, setAttributes } from "../../../lib/dom.ts";
import { DOUBLE_TAP_MS } from "../../../lib/input/double-tap.ts";
import type { Board } from "../board.ts";

interface HandsOptions {
  /** Whether the centre piles are buttons. */
  pressablePiles?: boolean;
  /** Whether a person's draw pile is a button. */
  pressableDraw?: boolean;
  /** Whether each hand lies as a row on the table, where cards can be moved from slot to slot. */
  flat?: boolean;
  /** Replaces what a tap on a card does, which is otherwise to play it. */
  onTap?: (seat: number, card: string) => void;
  /**
   * Called first when a pile's key is pressed. A falsy result lets the key choose the pile for the
   * next card.
   */
  onPileKey?: (seat: number, pile: number) => unknown;
}

export class Hands {
  readonly piles: Piles;
  /** The element around the piles. */
  readonly middle: HTMLElement;
  readonly parts: HTMLElement[];
  readonly zones: Record<string, Zone>;
  readonly #board: Board;
  readonly #options: HandsOptions;
  /** By seat: the pile that has been chosen by key for the next card. */
  readonly #aimedAt: (number | null)[] = [null, null];
  readonly #playedAt = new WeakMap<Element, number>();

  constructor(board: Board, options: HandsOptions = {}) {
    const { scene, people } = board.screen;
    const [near, far] = board.seats;
    this.#board = board;
    this.#options = options;
    const hasOnePile = Array.isArray(scene.zones.piles) && scene.zones.piles.length === 1;
    this.piles = new Piles(hasOnePile ? [ZONE_TEXT.onlyPile] : ZONE_TEXT.piles, {
      hook: "pile",
      // On a touch screen, two people sit on opposite sides of the board.
      twoWay: people === 2 && matchMedia("(pointer: coarse)").matches,
      keys: options.pressablePiles ? [...SEAT_KEYS[0].piles] : [],
    });
    this.middle = html("div", "middle", this.piles.element);
    this.parts = [far.cards, this.middle, near.cards];
    this.zones = { piles: this.piles, hand0: near.hand, hand1: far.hand };
    for (const [seat, { hand, bar }] of board.seats.entries()) {
      hand.element.classList.toggle("flat", Boolean(options.flat));
      if (!(`draw${seat}` in scene.zones)) continue;
      const key = options.pressableDraw && seat < people ? SEAT_KEYS[seat].draw : undefined;
      const draw = new Stack(ZONE_TEXT.draw, { key });
      this.zones[`draw${seat}`] = draw;
      bar.prepend(draw.element);
    }
  }

  listen() {
    const { renderer, keys, screen } = this.#board;
    const { flat, onPileKey } = this.#options;
    const pilesToChooseFrom = this.piles.slots.length > 1 ? this.piles.slots : [];
    for (const [pile, slot] of pilesToChooseFrom.entries())
      setAttributes(slot, { "data-key": pileKeyLabels(screen.people)[pile] });
    for (let seat = 0; seat < screen.people; seat++) {
      renderer.onCardPress(`hand${seat}`, (...touch) => this.#grab(seat, ...touch), "piles", flat);
      for (const [index, key] of [...SEAT_KEYS[seat].cards].entries())
        keys.set(key, (time) => this.#playByKey(seat, index, time));
      for (const pile of pilesToChooseFrom.keys())
        keys.set(
          SEAT_KEYS[seat].piles[pile],
          () => onPileKey?.(seat, pile) || this.#aim(seat, pile),
        );
    }
  }

  /** Tell a screen reader how many cards lie under each of the player's own. */
  draw({ scene }: Py.BoardState) {
    const { slots } = this.#board.seats[0].hand;
    for (const [index, depth] of scene.depths?.hand0?.entries() ?? [])
      setAttributes(slots[index], { "aria-description": depth > 1 && ZONE_TEXT.under(depth - 1) });
  }

  #playByKey(seat: number, index: number, time: number) {
    const { cards, slots } = this.#board.seats[seat].hand;
    const card = cards[index];
    if (card) this.#grab(seat, card, slots[index], time)?.(this.#aimedAt[seat], time);
    this.#aim(seat, null);
  }

  /** Choosing the same pile again takes the choice back. */
  #aim(seat: number, pile: number | null) {
    const aimedAt = pile === this.#aimedAt[seat] ? null : pile;
    this.#aimedAt[seat] = aimedAt;
    for (const [index, slot] of this.piles.slots.entries())
      setAttributes(slot, { "data-aimed": this.#aimedAt.includes(index) });
    if (aimedAt !== null) this.#board.actions.say(ZONE_TEXT.piles[aimedAt]);
  }

  #grab(seat: number, card: string, slot: HTMLElement, touchedAt: number): CardRelease | null {
    // The second half of a double tap must not play the card that has just been drawn to the slot.
    if (touchedAt - (this.#playedAt.get(slot) ?? -Infinity) < DOUBLE_TAP_MS) return null;
    const board = this.#board;
    const seen = board.screen.event_count;
    const source: Spot = [`hand${seat}`, board.seats[seat].hand.slots.indexOf(slot)];
    return (targetIndex, releasedAt) => {
      if (targetIndex === null && this.#options.onTap) return this.#options.onTap(seat, card);
      const target = targetIndex === null ? null : this.#targetSpot(seat, targetIndex);
      if (isSameSpot(target, source)) return;
      this.#playedAt.set(slot, releasedAt);
      return board.press(source, { seat, card, target, seen });
    };
  }

  /** The targets of a drag are numbered with the piles first, and then the hand's own slots. */
  #targetSpot(seat: number, index: number): Spot {
    const piles = this.piles.slots.length;
    return index < piles ? ["piles", index] : [`hand${seat}`, index - piles];
  }
}
