// The cards of a question or a lesson step, and the marks that are put on them after an answer.

import { cardFace, prepareIn } from "../../cards/cards.ts";
import { travel } from "../../cards/motion.ts";
import { CardRenderer } from "../../cards/renderer.ts";
import { ZONE_TEXT } from "../../cards/text.ts";
import { Piles, Row, Stack } from "../../cards/zones.ts";
import { digit, html, setAttributes, setChildren } from "../../lib/dom.ts";

/** Whether the player's cards are only shown, can be selected, or are laid by a tap or a drag. */
export type HandMode = "show" | "pick" | "lay";

type PilesByCard = Py.PickQuestion["piles_by_card"];

/** Slower than in a round, so that a child can follow each card to its pile. */
const FLIGHT_MS = 320;

export class DrillBoard extends CardRenderer {
  readonly mode: HandMode;
  readonly element: HTMLElement;
  /** `pile` is where the card was dragged to, or null for a tap. */
  onPress: (card: string, slot: HTMLElement, pile: number | null) => void = () => {};
  readonly #middle = html("div", "middle");

  /** @param ownCards the deck and zone labels of another game, if the drill is not about Speed */
  constructor(mode: HandMode, ownCards?: Py.OwnCards) {
    const labels = ownCards ?? ZONE_TEXT;
    super({
      piles: new Piles(labels.piles, { hook: "pile" }),
      hand0: new Row(labels.hand, { hook: "hand", keys: mode === "show" ? "" : "12345" }),
      hand1: new Row(ZONE_TEXT.other, { hook: "other" }),
      draw0: new Stack(ZONE_TEXT.draw),
      reserve0: new Stack(ZONE_TEXT.reserve),
      reserve1: new Stack(ZONE_TEXT.reserve),
    });
    this.mode = mode;
    this.element = html("div", {
      class: "drill-board",
      "data-lays": mode === "lay",
      "data-own-cards": Boolean(ownCards),
    });
    this.zones.hand1.element.classList.add("other");
    this.zones.hand0.element.classList.toggle("flat", Boolean(ownCards));
    const dragTargets = mode === "lay" ? "piles" : undefined;
    this.onCardPress(
      "hand0",
      (card, slot) => (pile) => this.onPress(card, slot, pile),
      dragTargets,
    );
  }

  /** Show a new scene, with only the zones that it has, and no marks. */
  deal(scene: Py.Scene) {
    const ifInScene = (zone: string) => zone in scene.zones && this.zones[zone].element;
    this.takeBack();
    super.deal(scene);
    setChildren(this.#middle, ...["reserve0", "piles", "reserve1", "draw0"].map(ifInScene));
    setChildren(this.element, ifInScene("hand1"), this.#middle, ifInScene("hand0"));
    setAttributes(this.element, {
      "data-hands": ifInScene("hand1") ? 2 : 1,
      "data-stacks": this.#middle.childElementCount > 1,
      style: `--cards: ${this.zones.hand0.slots.length}`,
    });
    const pressed = this.mode === "pick" && "false";
    for (const slot of this.#handSlots)
      setAttributes(slot, { "data-mark": null, "data-where": null, "aria-pressed": pressed });
    this.pointAt([]);
  }

  /** Get the next scene's cards ready while the player reads, so that `deal` is quick. */
  prepare({ zones }: Py.Scene) {
    for (const [name, cards] of Object.entries(zones)) {
      if (typeof cards === "number") continue;
      const zone = this.zones[name];
      for (const [index, card] of cards.slice(0, zone.slots.length).entries()) {
        const holder = zone.picture(index)?.parentElement;
        if (holder && card) prepareIn(holder, card);
      }
    }
  }

  /** Press the card that a number key stands for. Returns whether there is one. */
  pressKey(event: KeyboardEvent) {
    const slot = this.slot(["hand0", digit(event) - 1]);
    if (!event.repeat) slot?.click();
    return Boolean(slot);
  }

  mark({ card, mark, where }: Py.Note) {
    const slot = card && this.#slotOf(card);
    if (slot) setAttributes(slot, { "data-mark": mark, "data-where": where || null });
  }

  /** Draw an arrow from the hand to each of these piles. */
  pointAt(piles: number[]) {
    for (const [index, slot] of this.zones.piles.slots.entries())
      setAttributes(slot, { "data-arrow": piles.includes(index) });
  }

  /**
   * Send each card to a pile that it fits. The cards land side by side on the pile's lower half,
   * because they all fit its top card, but need not fit each other.
   */
  layOnPiles(pilesByCard: PilesByCard) {
    const flights = this.zones.piles.slots.flatMap((pile, index) => {
      const cards = Object.keys(pilesByCard).filter((card) => pilesByCard[card][0] === index);
      if (!cards.length) return [];
      const pictures = cards.map((card) => html("i", {}, cardFace(card)));
      pile.append(html("div", { class: "laid", style: `--count: ${cards.length}` }, ...pictures));
      return cards.map((card, at) => ({ slot: this.#slotOf(card), picture: pictures[at] }));
    });
    for (const { slot } of flights) if (slot) setAttributes(slot, { "data-laid": true });
    for (const { slot, picture } of flights)
      if (slot)
        travel(picture, slot.getBoundingClientRect(), picture.getBoundingClientRect(), FLIGHT_MS);
  }

  /** Undo `layOnPiles`. */
  takeBack() {
    for (const laid of this.element.querySelectorAll(".laid")) laid.remove();
    for (const slot of this.#handSlots) setAttributes(slot, { "data-laid": null });
  }

  get #handSlots() {
    return [...this.zones.hand0.slots, ...this.zones.hand1.slots];
  }

  #slotOf(card: string) {
    return this.#handSlots.find((slot) => slot.dataset.card === card);
  }
}
