// Taps and drags on a hand. Each finger is followed by itself, so two people can play at once.

import { boxOf } from "./cards.js";
import { TAP_PX } from "../widget/taps.js";

/** @typedef {(pile: number | null, draggedTo?: DOMRect) => unknown} Lay */

/** A card that was dragged this share of the way to the piles is thrown, and not put back. */
const THROWN = 0.35;
/** A hurried tap slides a little. */
const HURRIED_MS = 220;
/** A click this soon after a release is the browser's echo of it. */
const ECHO_MS = 600;

/**
 * @param {HTMLButtonElement} slot
 * @param {Element[]} piles
 * @param {() => Lay | null} grab
 *   called as the card is touched. It gives the function that lays that card, or null to ignore it.
 */
export function bindSlot(slot, piles, grab) {
  /** @type {{id: number, x: number, y: number, time: number, card: SVGElement, lay: Lay} | null} */
  let held = null;
  let releasedAt = -ECHO_MS;

  /** @param {SVGElement} [card] */
  const putBack = (card) => {
    if (!held) slot.classList.remove("held");
    card?.style.removeProperty("transform");
  };

  slot.addEventListener("pointerdown", (event) => {
    const card = slot.firstElementChild;
    const lay = !held && event.button === 0 && grab();
    if (!lay || !(card instanceof SVGElement)) return;
    held = {
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      card,
      lay,
    };
    slot.classList.add("held");
    // A touch is captured from the start, and a mouse has to be.
    if (event.pointerType !== "touch") slot.setPointerCapture(event.pointerId);
  });

  slot.addEventListener("pointermove", (event) => {
    if (held?.id !== event.pointerId) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    if (Math.hypot(x, y) > TAP_PX || held.card.style.transform) {
      held.card.style.transform = `translate(${x}px, ${y}px)`;
    }
  });

  slot.addEventListener("pointerup", async (event) => {
    releasedAt = event.timeStamp;
    if (held?.id !== event.pointerId) return;
    const { x, y, time, card, lay } = held;
    held = null;
    const moved = Math.hypot(event.clientX - x, event.clientY - y);
    const hurried = event.timeStamp - time < HURRIED_MS && moved < boxOf(slot).width / 2;
    const boxes = piles.map(boxOf);
    const towards = (event.clientY - y) / (boxes[0].top + boxes[0].height / 2 - y);
    // The card stays where it was let go until the answer is in, so both show in one frame.
    if (moved <= TAP_PX || hurried) await lay(null);
    else if (towards > THROWN) await lay(pileUnder(event, boxes), card.getBoundingClientRect());
    putBack(card);
  });

  slot.addEventListener("pointercancel", () => {
    const card = held?.card;
    held = null;
    putBack(card);
  });
  // Otherwise the browser follows a tap with mouse events, a focus change and a click.
  slot.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  slot.addEventListener("contextmenu", (event) => event.preventDefault());
  // The keyboard and screen readers press a button without a pointer.
  slot.addEventListener("click", (event) => {
    if (event.timeStamp - releasedAt > ECHO_MS || !event.detail) grab()?.(null);
  });
}

/**
 * @param {PointerEvent} event
 * @param {DOMRect[]} boxes
 * @returns {number | null} null for a throw at neither pile, which lets the card find its own
 */
function pileUnder({ clientX, clientY }, boxes) {
  const reach = boxes[0].width / 3;
  const [left, right = left] = boxes;
  const inside =
    clientX > left.left - reach &&
    clientX < right.right + reach &&
    clientY > left.top - reach &&
    clientY < left.bottom + reach;
  return inside ? Number(clientX > (left.right + right.left) / 2) : null;
}
