// One player's side of the board: the hand, and a bar with the name, the count and the buttons.

import { SEAT_KEYS } from "../../cards/keys.ts";
import { ZONE_TEXT } from "../../cards/text.ts";
import { Row } from "../../cards/zones.ts";
import { widthOnTwoLines } from "../../components/fit-words.ts";
import { SeatedOpponent } from "../../components/opponent/seated.ts";
import { myName } from "../../components/players/picker.ts";
import { html, setAttributes, setText } from "../../lib/dom.ts";
import { BOARD_TEXT } from "./board-text.ts";

export class Seat {
  readonly hand: Row;
  /** Holds the hand, and the strip that shows how long it is locked. */
  readonly cards: HTMLElement;
  readonly bar: HTMLElement;
  /** Lights up this side of the board when the player is about to finish. */
  readonly glow: HTMLElement;
  readonly tools = html("span", "tools");
  /** Set in the seat of a bot. */
  readonly opponent: SeatedOpponent | undefined;
  /** The words after the count. A game that counts something other than cards replaces this. */
  unit: (left: number) => string = () => BOARD_TEXT.cardsLeft;
  readonly #left = html("b");
  readonly #unit = html("span");
  readonly #lock = html("span", "lock");
  #locked = false;

  constructor(seat: number, { names, people, totals, opponent }: Py.Screen) {
    const isPerson = seat < people;
    const playsAlone = isPerson && people === 1;
    const label = playsAlone ? ZONE_TEXT.hand : ZONE_TEXT.handOf(names[seat]);
    this.hand = new Row(label, isPerson ? { hook: "hand", keys: SEAT_KEYS[seat].cards } : {});
    this.cards = html("div", { class: "cards", "data-seat": seat }, this.hand.element, this.#lock);
    this.opponent = !isPerson && opponent ? new SeatedOpponent(opponent) : undefined;

    const shownName = (playsAlone && myName()) || names[seat];
    const name = html("span", "name", shownName);
    name.style.setProperty("--widest-line", widthOnTwoLines(shownName).toFixed(1));
    this.glow = html("i", { class: "final-glow", "data-seat": seat });
    const total = totals && html("span", "total", `${totals[seat]}`);
    const count = html("small", {}, this.#left, " ", this.#unit);
    const who = html("span", "who", name, total, count);
    this.bar = html(
      "div",
      { class: "seat", "data-seat": seat },
      this.opponent?.small,
      who,
      this.tools,
    );
  }

  update({ left, locked_ms, final_stretch }: Py.SeatState) {
    setText(this.#left, `${left}`);
    setText(this.#unit, this.unit(left));
    setAttributes(this.glow, { "data-final": Boolean(final_stretch) });
    if (locked_ms > 0 && !this.#locked) this.#lock.style.animationDuration = `${locked_ms}ms`;
    this.#locked = locked_ms > 0;
    setAttributes(this.cards, { "data-locked": this.#locked });
  }
}
