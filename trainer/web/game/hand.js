// One seat's side of the table: its cards, its draw pile and its count.

import { BACK, boxOf, drawIn, handSlot, hold, Stack, shownSlot, travel } from "../table/cards.js";
import { h, set, write } from "../page/dom.js";
import { T } from "../text.js";

export class Hand {
  #draw = new Stack(T.table.draw);
  #left = h("b");
  #lock = h("span", "lock");
  #locked = false;

  /**
   * @param {number} seat
   * @param {GameScreen} screen
   * @param {string[] | null} keys one for each card, or null for the bot
   * @param {Node[]} tools
   */
  constructor(seat, screen, keys, tools) {
    const name = screen.names[seat];
    this.buttons = keys?.map((key) => handSlot(key)) ?? [];
    /** @type {HTMLElement[]} */
    this.slots = keys ? this.buttons : screen.seats[seat].hand.map(shownSlot);
    const label = screen.people === 1 ? T.table.hand : T.table.handOf(name);
    const zone = keys ? { role: "group", "aria-label": label, "data-zone": "hand" } : {};
    this.element = h(
      "div",
      { class: "hand", "data-seat": seat, ...zone },
      ...this.slots,
      this.#lock,
    );
    const total = screen.totals && h("span", "total", `${screen.totals[seat]}`);
    const who = h(
      "span",
      "who",
      h("span", {}, name, total),
      h("small", {}, this.#left, ` ${T.game.left}`),
    );
    this.bar = h(
      "div",
      { class: "seat", "data-seat": seat },
      this.#draw.element,
      who,
      h("span", "tools", ...tools),
    );
  }

  /**
   * Take a card away, but leave a screen reader's name for the slot until the next one is known.
   * @param {number} index
   */
  vacate(index) {
    drawIn(this.slots[index], null);
    set(this.slots[index], { "data-card": null });
  }

  /**
   * @param {Seat} seat
   * @param {boolean} showFitting
   * @param {number[]} laidFrom the slots that a card has just left
   */
  update({ hand, draw, left, fitting, locked_ms }, showFitting, laidFrom) {
    this.#draw.show(draw);
    write(this.#left, `${left}`);
    hand.forEach((card, index) => {
      const slot = this.slots[index];
      if (slot instanceof HTMLButtonElement) hold(slot, card);
      else if (Boolean(card) !== slot.hasChildNodes()) drawIn(slot, card && BACK);
      set(slot, { "data-hint": showFitting && fitting.includes(card ?? "") });
      if (laidFrom.includes(index) && slot.firstElementChild) {
        travel(slot.firstElementChild, boxOf(this.#draw.element), boxOf(slot));
      }
    });
    if (locked_ms > 0 && !this.#locked) this.#lock.style.animationDuration = `${locked_ms}ms`;
    this.#locked = locked_ms > 0;
    set(this.element, { "data-locked": this.#locked });
  }
}
