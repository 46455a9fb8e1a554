// Who leads the round: two bars that fill as the players get rid of their cards.

import { html, setAttributes, setText } from "../../lib/dom.ts";
import { BOARD_TEXT } from "./board-text.ts";

export interface Racer {
  name: string;
  left: number;
  aboutToFinish?: boolean;
  /** Set for a racer who is not playing now, but is replayed from a recorded round. */
  ghost?: boolean;
}

class Lane {
  readonly #name = html("span", "name");
  readonly #left = html("b");
  readonly #track = html("i");
  readonly #leadLabel = html("span", "leads");
  readonly element = html(
    "span",
    "lane",
    this.#name,
    " ",
    this.#left,
    this.#track,
    " ",
    this.#leadLabel,
    " ",
  );

  show({ name, left, aboutToFinish }: Racer, leads: boolean, length: number) {
    setText(this.#name, name);
    setText(this.#left, `${left}`);
    setText(this.#leadLabel, leads ? BOARD_TEXT.leads : "");
    setAttributes(this.element, { "data-final": aboutToFinish });
    this.#track.style.setProperty("--progress", `${Math.max(0, 1 - left / length)}`);
  }
}

export class Race {
  readonly element: HTMLElement;
  readonly #own = new Lane();
  readonly #other = new Lane();

  constructor(seat: number) {
    const lanes = [this.#other.element, this.#own.element];
    this.element = html("p", { class: "race-bars", "data-seat": seat }, ...lanes);
  }

  /** @param length the count of cards left at which a bar is empty */
  update(own: Racer, other: Racer, length: number) {
    this.#own.show(own, own.left < other.left, length);
    this.#other.show(other, other.left < own.left, length);
    setAttributes(this.element, { "data-ghost": other.ghost && `${other.left}` });
  }
}
