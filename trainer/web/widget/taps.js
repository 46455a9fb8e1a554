// How a widget's buttons take a tap: at once, and only once.

/** A finger that moves less than this has tapped. */
export const TAP_PX = 12;
/** A tap this soon after another, and this near it, is the second half of a double tap. */
export const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 40;
/** Slower than this, two clicks are meant as two, whatever the system calls a double click. */
const DOUBLE_CLICK_MS = 450;
/** A touch this soon after a scroll may only be stopping it. */
const GLIDING_MS = 100;
const CONTROL = ".speed button";

/** @type {(a: PointerEvent, b: PointerEvent) => number} */
const distance = (a, b) => Math.hypot(a.screenX - b.screenX, a.screenY - b.screenY);

/** @type {(event: Event, selector: string) => Element | null} */
const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

export function watchTaps() {
  clickOnRelease();
  ignoreSecondHalves();
}

/**
 * Left alone, the browser follows a tap with two hit tests and made-up mouse events before the
 * click, which costs a slow phone a whole frame. A finger that scrolls gets no `pointerup`, and
 * whatever is passed over here is left to the browser.
 */
function clickOnRelease() {
  /** @type {WeakMap<Element, {down: PointerEvent, up?: PointerEvent}>} a finger on each button */
  const touches = new WeakMap();
  /** @type {PointerEvent | undefined} */
  let lastTap;
  let scrolledAt = -Infinity;
  /** @param {Event} event */
  const scrolled = (event) => {
    scrolledAt = event.timeStamp;
  };
  addEventListener("scroll", scrolled, { capture: true });
  addEventListener("pointerdown", (down) => {
    const control = within(down, CONTROL);
    if (control) touches.set(control, { down });
  });
  addEventListener("pointerup", (up) => {
    const control = within(up, CONTROL);
    if (control) Object.assign(touches.get(control) ?? {}, { up });
  });
  addEventListener("touchend", (event) => {
    const control = within(event, CONTROL);
    const { down, up } = (control && touches.get(control)) ?? {};
    if (!control || !down || !up || !event.cancelable || event.defaultPrevented) return;
    touches.delete(control);
    if (distance(down, up) > TAP_PX || down.timeStamp - scrolledAt < GLIDING_MS) return;
    const soon = lastTap && down.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
    const detail = soon && lastTap && distance(lastTap, up) < DOUBLE_TAP_PX ? 2 : 1;
    lastTap = up;
    event.preventDefault();
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
  });
}

/** The second half of a double tap must not press what the first half brought there. */
function ignoreSecondHalves() {
  let last = 0;
  addEventListener(
    "click",
    (event) => {
      // Our own clicks are counted by the finger's times, however late a busy phone gets to them.
      const soon =
        event.detail > 1 && (!event.isTrusted || event.timeStamp - last < DOUBLE_CLICK_MS);
      if (soon && within(event, ".speed .button:not([data-repeats])")) {
        event.stopPropagation();
        event.preventDefault();
      } else last = event.timeStamp;
    },
    { capture: true },
  );
}
