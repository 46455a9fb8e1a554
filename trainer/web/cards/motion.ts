// The cards' animations. No input waits for one, and none runs under reduced motion.

const TRAVEL_MS = 130;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Animate an element, which is already at `to`, as if it flew there from `from`. The element
 * ignores presses during the flight, because the finger is aimed at what it passes over.
 */
export function travel(element: Element, from: DOMRect, to: DOMRect, ms = TRAVEL_MS) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  // Chromium animates off the main thread only if `transform` is used, and only while the element
  // has no finished animation attached, which is why the flight is cancelled when it ends.
  const transform = `translate(${x}px, ${y}px) scale(${from.width / (to.width || 1)})`;
  const flight = animate(element, [{ transform, offset: 0 }], ms);
  if (!flight) return;
  element.toggleAttribute("data-flying", true);
  flight.onfinish = () => flight.cancel();
  flight.oncancel = () => element.removeAttribute("data-flying");
}

export function shake(element: Element) {
  animate(element, { translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, 320);
}

/** Show a card played too late: move it a little up or down towards another box, and back. */
export function bounce(element: Element, box: DOMRect, towards: DOMRect) {
  const y = 40 * Math.sign(towards.y - box.y);
  animate(element, { translate: ["0 0", `0 ${y}%`, "0 0"] }, 240);
}

/** @returns null under reduced motion */
export function animate(
  element: Element,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  duration: number,
) {
  return prefersReducedMotion() ? null : element.animate(frames, { duration, easing: "ease-out" });
}
