// Taps and drags on a row of cards. Each finger is followed by itself, so two can play at once.

import { TAP_PX } from "../lib/input/press.ts";

/**
 * Called when a pressed card is let go.
 * @param target the index of the target that the card was dragged to, or null for a tap or for a
 * drag towards the targets that ended on none of them
 * @param draggedTo where a dragged card is now, for its animation to start from
 */
type OnRelease = (target: number | null, time: number, draggedTo?: DOMRect) => unknown;

/** Called when a slot is pressed. It returns what to do on release, or null to ignore the press. */
export type OnSlotDown = (slot: HTMLElement, event: MouseEvent) => OnRelease | null;

/** A card that is dragged this share of the way to its targets is played, and not put back. */
const THROWN_SHARE = 0.35;
/** A tap that is quicker than this may slide up to half a card's width. */
const HURRIED_TAP_MS = 220;
/** The browser follows a release with a click. A click that comes this soon is not a new press. */
const CLICK_AFTER_RELEASE_MS = 600;

/** A slot that a finger or the mouse is holding. */
interface Hold {
  down: PointerEvent;
  slot: HTMLElement;
  card: SVGElement | null;
  release: OnRelease;
}

/**
 * Report presses on the buttons in a row.
 * @param targets where a card can be dragged. Without this, a card can only be tapped.
 * @param alongRow whether the row's own slots are targets too, numbered after the others
 */
export function watchSlots(
  row: HTMLElement,
  onSlotDown: OnSlotDown,
  targets?: () => Element[],
  alongRow = false,
) {
  const holds = new Map<number, Hold>();
  let releasedAt = -Infinity;

  const onPointerDown = (down: PointerEvent) => {
    const slot = slotOf(down);
    const isMainButton = down.button === 0;
    if (!slot || !isMainButton || [...holds.values()].some((hold) => hold.slot === slot)) return;
    const release = onSlotDown(slot, down);
    if (!release) return;
    holds.set(down.pointerId, { down, slot, card: slot.querySelector("svg"), release });
    slot.toggleAttribute("data-held", true);
    // The pressed element may leave the row before the finger lifts, and then nothing bubbles.
    down.target?.addEventListener("touchend", preventClick);
    // A touch is captured from the start, but a mouse is not.
    if (down.pointerType !== "touch") slot.setPointerCapture(down.pointerId);
  };

  const onPointerMove = (move: PointerEvent) => {
    const hold = holds.get(move.pointerId);
    if (hold && targets) followPointer(hold, move);
  };

  const onPointerUp = async (up: PointerEvent) => {
    const hold = holds.get(up.pointerId);
    releasedAt = up.timeStamp;
    if (!hold) return;
    holds.delete(up.pointerId);
    // The card stays where it was let go until Python has replied, or it would jump back first.
    if (isTap(hold, up)) {
      await hold.release(null, up.timeStamp);
    } else if (targets) {
      const target = dropTarget(hold, up, targets(), alongRow ? [...row.children] : []);
      if (target !== "put back")
        await hold.release(target, up.timeStamp, hold.card?.getBoundingClientRect());
    }
    putBack(hold);
  };

  const onPointerCancel = ({ pointerId }: PointerEvent) => {
    const hold = holds.get(pointerId);
    holds.delete(pointerId);
    if (hold) putBack(hold);
  };

  /** The keyboard and screen readers press a button without a pointer. */
  const onClick = (click: MouseEvent) => {
    const slot = slotOf(click);
    const followsRelease =
      click.detail > 0 && click.timeStamp - releasedAt <= CLICK_AFTER_RELEASE_MS;
    if (slot && !followsRelease) onSlotDown(slot, click)?.(null, click.timeStamp);
  };

  row.addEventListener("pointerdown", onPointerDown);
  row.addEventListener("pointermove", onPointerMove);
  row.addEventListener("pointerup", onPointerUp);
  row.addEventListener("pointercancel", onPointerCancel);
  row.addEventListener("click", onClick);
  row.addEventListener("touchend", preventClick);
  row.addEventListener("contextmenu", (event) => event.preventDefault());
}

function slotOf({ target }: Event) {
  return target instanceof Element ? target.closest("button") : null;
}

/** Keep the browser, and lib/input/press.ts, from following a touch with a click. */
function preventClick(touchEnd: Event) {
  if (touchEnd.cancelable) touchEnd.preventDefault();
}

function followPointer({ card, down }: Hold, move: PointerEvent) {
  if (!card) return;
  const x = move.clientX - down.clientX;
  const y = move.clientY - down.clientY;
  const isDragging = Boolean(card.style.translate) || Math.hypot(x, y) > TAP_PX;
  if (isDragging) card.style.translate = `${x}px ${y}px`;
}

function putBack({ slot, card }: Hold) {
  slot.removeAttribute("data-held");
  card?.style.removeProperty("translate");
}

function isTap({ down, slot }: Hold, up: PointerEvent) {
  const moved = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
  const hurried = up.timeStamp - down.timeStamp < HURRIED_TAP_MS;
  return moved <= TAP_PX || (hurried && moved < slot.offsetWidth / 2);
}

/**
 * The index of the target where a drag ended. Null means a throw: a drag towards the targets that
 * ended on none of them. "put back" means that the card is not played.
 */
function dropTarget({ down }: Hold, up: PointerEvent, targets: Element[], rowSlots: Element[]) {
  const { top, height } = targets[0].getBoundingClientRect();
  const distanceToTargets = top + height / 2 - down.clientY;
  const draggedShare = (up.clientY - down.clientY) / distanceToTargets;
  if (draggedShare > THROWN_SHARE) return nearest(up, targets);
  const slot = rowSlots.length ? nearest(up, rowSlots) : null;
  return slot === null ? "put back" : targets.length + slot;
}

/** The index of the element under the pointer or within a third of a card of it, or else null. */
function nearest({ clientX, clientY }: PointerEvent, elements: Element[]) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const gaps = boxes.map(({ left, right, top, bottom }) =>
    Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom),
  );
  const smallest = Math.min(...gaps);
  return smallest < boxes[0].width / 3 ? gaps.indexOf(smallest) : null;
}
