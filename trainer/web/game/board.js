// The table during a round. It draws what Python says, and reports what is pressed.

import { animate, BACK, boxOf, Pile, Stack, shake } from "../table/cards.js";
import { button, digit, h, set, write } from "../page/dom.js";
import { bindSlot } from "../table/pointer.js";
import { journal } from "../saving/journal.js";
import { now } from "../page/site.js";
import { DOUBLE_TAP_MS } from "../widget/taps.js";
import { T } from "../text.js";
import { Hand } from "./hand.js";
import { playSound } from "./sound.js";

const CARD_KEYS = ["12345", "67890"];
/** @type {Record<string, [seat: number, pile: number]>} */
const PILE_KEYS = {
  ArrowLeft: [0, 0],
  ArrowRight: [0, 1],
  KeyQ: [0, 0],
  KeyW: [0, 1],
  KeyO: [1, 0],
  KeyP: [1, 1],
};
const PILE_KEY_NAMES = [
  ["←", "→"],
  ["Q · O", "W · P"],
];

export class Board {
  #piles = [new Pile(0), new Pile(1)];
  #reserves = [new Stack(T.table.reserve), new Stack(T.table.reserve)];
  #count = h("b", { class: "count", "aria-hidden": "true" });
  #status = h("span");
  #note = h("span", "note");
  #noteTimer = 0;
  /** @type {(number | null)[]} the pile that each seat has chosen for its next key */
  #aim = [null, null];
  /** @type {Map<Element, number>} */
  #pressedAt = new Map();
  /** @type {Map<string, DOMRect>} where a card was let go, to fly on from there */
  #released = new Map();
  /** Whether the next screen's first event has been shown already. */
  #ahead = false;
  #fresh = true;

  /**
   * @param {GameScreen} screen
   * @param {import("./session.js").Session} session
   * @param {{say: (text: string) => void, read: () => void}} voice
   */
  constructor(screen, session, voice) {
    this.screen = screen;
    this.session = session;
    this.voice = voice;
    const alone = screen.people === 1;
    /** @type {(label: string, action: string, key: string, press: () => void) => HTMLElement} */
    const tool = (label, action, key, press) => {
      const element = button(label, action, press, "quiet");
      set(element, { "data-key": key || null });
      return element;
    };
    const pause = tool(T.pause, "pause", "Esc", () => session.send("game_pause"));
    const read = screen.calm ? [tool(T.game.read, "read", "B", voice.read)] : [];
    this.hands = screen.seats.map((_, seat) => {
      const person = seat < screen.people;
      const sort = tool(T.game.sort, "sort", "SL"[seat], () => session.send("game_sort", { seat }));
      const tools = alone ? (person ? [...read, sort] : [pause]) : seat ? [sort] : [sort, pause];
      return new Hand(seat, screen, person ? [...CARD_KEYS[seat]] : null, tools);
    });
    const piles = this.#piles.map((pile) => pile.element);
    piles.forEach(
      (pile, side) => void set(pile, { "data-key": PILE_KEY_NAMES[screen.people - 1][side] }),
    );
    this.hands.forEach((hand, seat) => {
      for (const slot of hand.buttons) bindSlot(slot, piles, () => this.#grab(seat, slot));
    });
    const [near, far] = this.hands;
    const [left, right] = this.#reserves.map((reserve) => reserve.element);
    this.element = h(
      "div",
      { class: "board", "data-people": screen.people },
      far.bar,
      far.element,
      h("div", "middle", left, h("div", { class: "piles", "data-zone": "pile" }, ...piles), right),
      h("p", "status", this.#note, h("span", "standing", this.#status, this.#count)),
      near.element,
      near.bar,
    );
  }

  /**
   * @param {number} seat
   * @param {HTMLButtonElement} slot
   */
  #grab(seat, slot) {
    const card = slot.dataset.card;
    // The second half of a double tap is not a choice of the card that was just drawn.
    if (!card || now() - (this.#pressedAt.get(slot) ?? -Infinity) < DOUBLE_TAP_MS) return null;
    const seen = this.screen.open ? this.screen.tops : [];
    /** @type {import("../table/pointer.js").Lay} */
    return (pile, from) => {
      const time = now();
      const event = this.session.current(time) && this.#foresee(seat, card, pile, seen);
      this.#pressedAt.set(slot, time);
      if (from) this.#released.set(card, from);
      const answered = this.session.send("game_press", { seat, card, pile, seen }, time);
      return event ? this.#showAhead(event) : answered;
    };
  }

  /**
   * Python has foreseen a tap on each card. A drag elsewhere has to wait for it, and so does a
   * card that does not fit, if the tops have changed under the finger: it may only be late.
   * @param {number} seat
   * @param {string} card
   * @param {number | null} pile
   * @param {Slot[]} seen
   */
  #foresee(seat, card, pile, seen) {
    const event = this.screen.seats[seat].foreseen[card];
    if (event?.kind === "lay") return (pile === null || pile === event.pile) && event;
    return pile === null && `${seen}` === `${this.screen.tops}` && event;
  }

  /** @param {GameEvent} event */
  #showAhead(event) {
    /** @type {(DOMRect | undefined)[]} */
    const sources = [];
    this.#happen(event, sources);
    this.#ahead = true;
    if (event.pile === null) return;
    this.#piles[event.pile].show(event.card, sources[event.pile]);
    this.hands[event.seat].vacate(event.slot);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { people } = this.screen;
    const seat = CARD_KEYS.findIndex((keys) => keys.includes(`${digit(event)}`));
    const [aimer, pile] = PILE_KEYS[event.code] ?? [];
    const sorter = ["KeyS", "KeyL"].indexOf(event.code);
    /** @type {(() => void) | undefined} */
    let act;
    if (seat >= 0 && seat < people) {
      act = () => {
        const slot = this.hands[seat].buttons[CARD_KEYS[seat].indexOf(`${digit(event)}`)];
        this.#grab(seat, slot)?.(this.#aim[seat]);
        this.#setAim(seat, null);
      };
    } else if (aimer < people)
      act = () => this.#setAim(aimer, this.#aim[aimer] === pile ? null : pile);
    else if (sorter >= 0 && sorter < people)
      act = () => this.session.send("game_sort", { seat: sorter });
    else if (event.code === "KeyB") act = this.voice.read;
    else if (event.key === "Escape") act = () => this.session.send("game_pause");
    if (!event.repeat) act?.();
    return Boolean(act);
  }

  /**
   * @param {number} seat
   * @param {number | null} pile
   */
  #setAim(seat, pile) {
    this.#aim[seat] = pile;
    for (const { element, side } of this.#piles)
      set(element, { "data-aimed": this.#aim.includes(side) });
    if (pile !== null) this.voice.say(T.table.piles[pile]);
  }

  /** @param {GameScreen} screen */
  update(screen) {
    const before = this.screen;
    const { hints, nudge } = journal.settings;
    this.screen = screen;
    /** @type {(DOMRect | undefined)[]} */
    const sources = [];
    if (screen.status !== before.status) write(this.#note, "");
    for (const { said } of screen.events) if (screen.calm && said) this.voice.say(said);
    for (const event of screen.events.slice(this.#ahead ? 1 : 0)) this.#happen(event, sources);
    this.#ahead = false;
    if (screen.events.length) this.#released.clear();
    screen.seats.forEach((seat, index) => {
      const laid = screen.events.filter((event) => event.kind === "lay" && event.seat === index);
      this.hands[index].update(
        seat,
        hints || (nudge && seat.nudge > 1),
        laid.map((event) => event.slot),
      );
    });
    for (const pile of this.#piles) pile.show(screen.tops[pile.side], sources[pile.side]);
    screen.reserves.forEach((count, side) => void this.#reserves[side].show(count));

    if (screen.count !== before.count || this.#fresh) {
      write(this.#count, `${screen.count ?? ""}`);
      if (screen.count) animate(this.#count, { scale: [1.5, 1], opacity: [0.4, 1] }, 180);
      if (screen.count) this.#sound("count");
    }
    const waited = nudge ? screen.seats.findIndex((seat) => seat.nudge) : -1;
    const reminder = screen.people === 1 ? T.game.nudge : T.game.nudgeFor(screen.names[waited]);
    const status = waited < 0 ? screen.status : reminder;
    if (status && status !== this.#status.textContent) this.voice.say(status);
    write(this.#status, status);
    if (screen.result) this.#sound(screen.result.winner);
    this.#fresh = false;
  }

  /**
   * @param {GameEvent} event
   * @param {(DOMRect | undefined)[]} sources gets where each pile's new top comes from
   */
  #happen(event, sources) {
    // A word on a wrong card is about the tops that were there.
    if (event.note || this.#note.dataset.kind === "wrong") this.#flash(event.note, event.kind);
    if (event.kind === "flip") {
      this.#reserves.forEach(({ element }, side) => {
        if (this.#piles[side].top !== BACK) sources[side] = boxOf(element);
      });
      return this.#sound("flip");
    }
    const slot = this.hands[event.seat].slots[event.slot];
    const from = this.#released.get(event.card) ?? boxOf(slot);
    if (event.kind === "lay") sources[event.pile ?? 0] = from;
    else if (event.kind === "wrong") shake(slot);
    else animate(slot, { translate: ["0 0", `0 ${event.seat ? 40 : -40}%`, "0 0"] }, 240);
    this.#sound(event.kind === "lay" ? (event.seat ? "theirs" : "mine") : event.kind);
  }

  /**
   * @param {string} text
   * @param {string} kind
   */
  #flash(text, kind) {
    clearTimeout(this.#noteTimer);
    write(this.#note, text);
    set(this.#note, { "data-kind": kind });
    this.#noteTimer = setTimeout(() => write(this.#note, ""), kind === "wrong" ? 2200 : 800);
  }

  /** @param {string} name */
  #sound(name) {
    if (journal.settings.sound) playSound(name);
  }
}
