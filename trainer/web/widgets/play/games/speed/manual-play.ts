// Manual play ("Trekk selv"): the player names the pile, draws, and offers to flip.

import { cardName } from "../../../../cards/cards.ts";
import { SEAT_KEYS } from "../../../../cards/keys.ts";
import { setAttributes } from "../../../../lib/dom.ts";
import { setting } from "../../../../lib/storage/settings.ts";
import type { Board } from "../../board.ts";
import { SPEED_TEXT } from "./text.ts";

export class ManualPlay {
  readonly #board: Board;
  /** By seat: the card that has been tapped, and is waiting for a pile. */
  readonly #lifted: CardOrEmpty[] = [null, null];

  constructor(board: Board) {
    this.#board = board;
  }

  listen() {
    const { renderer, screen } = this.#board;
    for (let seat = 0; seat < screen.people; seat++) {
      this.#listenToStack(`draw${seat}`, seat, "draw");
      this.#listenToStack(`reserve${seat}`, seat, "flip");
    }
    if (screen.people === 1) this.#listenToStack("reserve1", 0, "flip");
    renderer.onTap("piles", (pile, { clientY }) => {
      // If both players have lifted a card, the half of the pile that is pressed decides whose.
      const { top, height } = renderer.zones.piles.element.getBoundingClientRect();
      const nearestSeat = clientY < top + height / 2 ? 1 : 0;
      this.layLifted(this.#lifted[nearestSeat] ? nearestSeat : 1 - nearestSeat, pile);
    });
  }

  /** Lift a card, or put it down again if it is already lifted. */
  lift(seat: number, card: string) {
    const wasLifted = this.#lifted[seat] === card;
    this.#lifted[seat] = wasLifted ? null : card;
    if (!wasLifted) this.#board.actions.say(SPEED_TEXT.lifted(cardName(card)));
    this.#showLifted();
  }

  /** @returns whether there was a lifted card to lay */
  layLifted(seat: number, pile: number): boolean {
    const card = this.#lifted[seat];
    if (!card) return false;
    const slot = this.#board.seats[seat].hand.cards.indexOf(card);
    this.#board.press([`hand${seat}`, slot], { seat, card, target: ["piles", pile] });
    this.#lifted[seat] = null;
    this.#showLifted();
    return true;
  }

  update({ offered, ringed }: Py.ManualPlay) {
    for (const zone of ["draw0", "draw1", "reserve0", "reserve1"]) {
      setAttributes(this.#board.renderer.zones[zone].element, {
        "data-offered": offered.includes(zone),
        "data-ringed": setting("nudge") && ringed === zone,
      });
    }
    this.#showLifted();
  }

  #listenToStack(zone: string, seat: number, action: "draw" | "flip") {
    const { renderer, keys } = this.#board;
    const press = () => this.#board.press([zone, 0], { seat });
    setAttributes(renderer.zones[zone].element, { "data-action": action });
    renderer.onTap(zone, press);
    keys.set(SEAT_KEYS[seat][action], press);
  }

  #showLifted() {
    const { seats, screen, renderer } = this.#board;
    for (const [seat, { hand }] of seats.slice(0, screen.people).entries()) {
      if (!hand.cards.includes(this.#lifted[seat])) this.#lifted[seat] = null;
      const lifted = this.#lifted[seat];
      for (const [index, slot] of hand.slots.entries())
        setAttributes(slot, {
          "aria-pressed": `${lifted !== null && hand.cards[index] === lifted}`,
        });
    }
    setAttributes(renderer.zones.piles.element, { "data-waiting": this.#lifted.some(Boolean) });
  }
}
