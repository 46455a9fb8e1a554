// A hand that points at what to press, for a child who cannot read. The hand appears only when the
// player has been idle for a while.

import { setAttributes, svg } from "../../lib/dom.ts";

export interface PointingTarget {
  element: Element;
  /** How long the player must have been idle before the hand comes. */
  pauseMs: number;
}

/** The target is polled, because it also changes with the bot's cards and with the layout. */
const POLL_MS = 150;
/**
 * Where the fingertip goes, as fractions of the target's size. On a card it stays clear of the
 * rank, and on the left half, which is visible when cards overlap.
 */
const TIP_ON_CARD = { across: 0.45, down: 0.75 };
const TIP_ON_BUTTON = { across: 0.88, down: 0.3 };

const OUTLINE =
  "M15 30V7a5 5 0 0 1 10 0v13a4.3 4.3 0 0 1 8 2a4 4 0 0 1 7.5 2.5a3.6 3.6 0 0 1 6.5 2.5" +
  "v12c0 6-3 8-4 13H19C15 46 8 40 3 32c-3-5 3-9 7-5z";
const FOLDS = "M25 20v8M33 22v7M40.5 24.5v6";
const CUFF = "M17 51h28v8H17z";

/** @param root the hand is drawn in this element, and each press in it starts a new pause */
export function addPointingHand(root: HTMLElement, findTarget: () => PointingTarget | undefined) {
  const hand = svg(
    "svg",
    { class: "pointing", viewBox: "0 0 50 60", "aria-hidden": "true" },
    ...[OUTLINE, FOLDS, CUFF].map((d) => svg("path", { d })),
  );
  let idleSince = performance.now();
  const restartPause = () => {
    idleSince = performance.now();
    hand.remove();
  };
  const update = () => {
    const target = findTarget();
    if (!target || document.hidden) return restartPause();
    if (performance.now() - idleSince < target.pauseMs) return hand.remove();
    const { x, y } = fingertipOn(target.element, root);
    setAttributes(hand, { style: `left: ${x}px; top: ${y}px` });
    if (!hand.isConnected) root.append(hand);
  };
  for (const type of ["pointerdown", "pointerup", "click"])
    root.addEventListener(type, restartPause, { capture: true });
  setInterval(update, POLL_MS);
}

function fingertipOn(target: Element, root: Element) {
  const box = target.getBoundingClientRect();
  const origin = root.getBoundingClientRect();
  const { across, down } = box.height > box.width ? TIP_ON_CARD : TIP_ON_BUTTON;
  return { x: box.x - origin.x + box.width * across, y: box.y - origin.y + box.height * down };
}
