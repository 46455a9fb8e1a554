// The card renderer, which every widget uses. It draws each scene in the zones that it is given,
// animates the cards that have moved, and reports presses. The renderer knows no game's rules, and
// leaves it to its owner to lay the zones out.

import { setAttributes } from "../lib/dom.ts";
import { drawIn } from "./cards.ts";
import { bounce, shake, travel } from "./motion.ts";
import { type OnSlotDown, watchSlots } from "./pointer.ts";
import { type Anchor, Piles, Row, type Stack } from "./zones.ts";

export type Zone = Row | Piles | Stack | Anchor;

export type Spot = [zone: string, slot: number];

export const isSameSpot = (first?: Spot | null, second?: Spot | null) =>
  Boolean(first && second && first[0] === second[0] && first[1] === second[1]);

/**
 * Called when a card is touched, with the time of the touch. Returns what to do when the card is
 * let go, or null to ignore the touch.
 */
export type CardGrab = (card: string, slot: HTMLElement, time: number) => CardRelease | null;

/** `target` is the slot that the card was dragged to, or null if the player chose no slot. */
export type CardRelease = (target: number | null, time: number) => unknown;

export class CardRenderer {
  readonly zones: Record<string, Zone>;
  /** Where each dragged card was let go, so that it can fly on from there. */
  #droppedAt = new Map<string, DOMRect>();
  /** The movement that has been shown before Python's answer. */
  #predicted: Py.Movement | undefined;

  /** @param zones by their names in a scene */
  constructor(zones: Record<string, Zone>) {
    this.zones = zones;
  }

  slot([zone, index]: Spot) {
    return this.zones[zone]?.slots[index];
  }

  /** Show a scene that does not follow from the previous one, without animation. */
  deal(scene: Py.Scene) {
    for (const zone of Object.values(this.zones)) if (zone instanceof Piles) zone.cards = [];
    this.show({ ...scene, movements: [] });
  }

  show({ zones, depths = {}, movements }: Py.Scene) {
    const firstWasPredicted = isSameSpot(this.#predicted?.source, movements[0]?.source);
    // Every position is measured before anything is drawn, so that the page is laid out only once.
    const motions = movements
      .slice(firstWasPredicted ? 1 : 0)
      .map((event) => this.#prepareMotion(event));
    for (const [name, content] of Object.entries(zones)) this.zones[name]?.show(content);
    for (const [name, counts] of Object.entries(depths))
      for (const [index, count] of counts.entries()) {
        const slot = this.slot([name, index]);
        setAttributes(slot, { "data-depth": count > 1 && count });
        slot.style.setProperty("--depth", `${count}`);
      }
    for (const start of motions) start();
    this.#predicted = undefined;
    if (movements.length) this.#droppedAt.clear();
  }

  /** Show at once the movement that the next scene is certain to begin with. */
  showPredicted(event: Py.Movement) {
    const start = this.#prepareMotion(event);
    const { card, source, target } = event;
    if (target) {
      const [from, to] = [this.zones[source[0]], this.zones[target[0]]];
      if (from instanceof Row) from.take(source[1]);
      if (to instanceof Piles) to.lay(target[1], card);
      if (to instanceof Row) drawIn(to.slots[target[1]], card);
    }
    start();
    this.#predicted = event;
  }

  /** Highlight these spots, and no others. */
  hint(spots: Spot[]) {
    const hinted = spots.map((spot) => this.slot(spot));
    for (const { slots } of Object.values(this.zones))
      for (const slot of slots) setAttributes(slot, { "data-hint": hinted.includes(slot) });
  }

  /**
   * Listen for taps and drags on the cards of a row whose slots are buttons.
   * @param targets the zone that the cards can be dragged to
   * @param alongRow whether the row's own slots are targets too, numbered after those of `targets`
   */
  onCardPress(zone: string, grab: CardGrab, targets?: string, alongRow = false) {
    const onSlotDown: OnSlotDown = (slot, { timeStamp }) => {
      const { card } = slot.dataset;
      const release = card && grab(card, slot, timeStamp);
      if (!release) return null;
      return (target, releasedAt, draggedTo) => {
        if (draggedTo) this.#droppedAt.set(card, draggedTo);
        return release(target, releasedAt);
      };
    };
    const { element } = this.zones[zone];
    const targetSlots = targets ? () => this.zones[targets].slots : undefined;
    watchSlots(element, onSlotDown, targetSlots, alongRow);
  }

  /** Listen for taps on a zone's slots, whatever they hold. */
  onTap(zone: string, tapped: (index: number, event: MouseEvent) => unknown) {
    const onSlotDown: OnSlotDown = (slot, event) => {
      const onRelease = () => tapped(this.zones[zone].slots.indexOf(slot), event);
      return onRelease;
    };
    watchSlots(this.zones[zone].element, onSlotDown);
  }

  /** The face-up cards, for a screen reader. */
  get spoken() {
    return Object.values(this.zones)
      .flatMap(({ spoken, element }) => (spoken && element.isConnected ? spoken : []))
      .join(" ");
  }

  /** Measure a movement. Call the result to start it, once the card is drawn at its target. */
  #prepareMotion({ kind, card, source, target }: Py.Movement): () => void {
    const slot = this.slot(source);
    const targetSlot = target && this.slot(target);
    if (!slot) return () => {};
    if (kind === "wrong") return () => shake(slot);
    const from = this.#droppedAt.get(card) ?? slot.getBoundingClientRect();
    // A card that was played too late has no target, and bounces towards the middle of whatever
    // holds its row.
    const rowHolder = slot.parentElement?.parentElement;
    const to = (targetSlot ?? rowHolder ?? slot).getBoundingClientRect();
    if (!target) return () => bounce(slot, from, to);
    return () => {
      const picture = this.zones[target[0]]?.picture(target[1]);
      if (picture) travel(picture, from, to);
    };
  }
}
