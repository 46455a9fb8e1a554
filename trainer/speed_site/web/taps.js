// How a widget's buttons take a tap: at once, and only once.

/** A finger that moves less than this has tapped. */
export const TAP_PX = 12;
/** A tap this soon after another, and this near it, is the second half of a double tap. */
export const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 40;
/** Slower than this, two clicks are meant as two, whatever the system calls a double click. */
const DOUBLE_CLICK_MS = 450;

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
 * click, which costs a slow phone a whole frame. A finger that scrolls gets no `pointerup`, and one
 * that this passes over still gets the browser's click.
 */
function clickOnRelease() {
  /** @type {Record<string, PointerEvent | undefined>} */
  const last = {};
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, (event) => Object.assign(last, { [type]: event }), { capture: true });
  }
  addEventListener("touchend", (event) => {
    const { pointerdown: down, pointerup: up, tap } = last;
    const control = within(event, ".speed button");
    last.pointerdown = last.pointerup = undefined;
    if (!control || !event.cancelable || event.defaultPrevented) return;
    if (!down || up?.pointerId !== down.pointerId || distance(down, up) > TAP_PX) return;
    const soon = tap && down.timeStamp - tap.timeStamp < DOUBLE_TAP_MS;
    const detail = soon && distance(tap, up) < DOUBLE_TAP_PX ? 2 : 1;
    last.tap = up;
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
      const soon = event.detail > 1 && event.timeStamp - last < DOUBLE_CLICK_MS;
      if (soon && within(event, ".speed .button:not([data-repeats])")) {
        event.stopPropagation();
        event.preventDefault();
      } else last = event.timeStamp;
    },
    { capture: true },
  );
}
