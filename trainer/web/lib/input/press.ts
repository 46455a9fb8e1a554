// Makes every button respond to the finger that taps it, whatever other fingers are doing.
//
// Chromium sends no `click` while a second finger is on the screen, such as a thumb that holds the
// phone. This module sends the click itself when the finger lifts, and cancels the browser's own,
// so all other code just listens for `click`. A mouse, the keyboard and screen readers are not
// involved. A touch that is not clearly a tap is left for the browser to judge.
//
// The click is sent from `touchend`, which browsers count as a user gesture. Sound, the clipboard,
// sharing and file pickers all need one.

const CONTROLS =
  "button, .button, .speed :is(summary, label, input[type=checkbox], input[type=radio])";
const TEXT_FIELDS = "textarea, select, input:not([type=checkbox], [type=radio])";

/** A finger that moves less than this has tapped. */
export const TAP_PX = 12;
/** A finger that stays down for longer than this was resting on the button. */
const LONGEST_TAP_MS = 1500;
/** A touch this soon after the page has scrolled was meant to stop the scrolling. */
const SCROLLING_MS = 100;

interface Tap {
  control: Element;
  start: Touch;
  startedAt: number;
  /** The page's zoom when the touch began. If that changes, the finger was part of a pinch. */
  zoom: number | undefined;
}

/** Call this once for a page. */
export function clickOnRelease(signal?: AbortSignal) {
  const taps = new Map<number, Tap>();
  let scrolledAt = -Infinity;

  const onScroll = (event: Event) => {
    scrolledAt = event.timeStamp;
  };

  const onTouchStart = (event: TouchEvent) => {
    const stopsScrolling = event.timeStamp - scrolledAt < SCROLLING_MS;
    for (const start of event.changedTouches) {
      taps.delete(start.identifier);
      const control = controlAt(start.target);
      if (!control || (stopsScrolling && event.touches.length === 1)) continue;
      taps.set(start.identifier, { control, start, startedAt: event.timeStamp, zoom: zoom() });
      start.target.addEventListener("touchend", cancelClickIfRemoved, { once: true });
    }
  };

  const onTouchEnd = (event: TouchEvent) => {
    for (const end of event.changedTouches) {
      const tap = taps.get(end.identifier);
      // When two fingers lift together, each target gets an event that lists both.
      if (!tap || end.target !== event.target) continue;
      taps.delete(end.identifier);
      if (!shouldSendClick(event) || !isTap(tap, end, event.timeStamp)) continue;
      if (event.cancelable) event.preventDefault();
      click(tap.control, end);
    }
  };

  addEventListener("scroll", onScroll, { capture: true, passive: true, signal });
  addEventListener("touchstart", onTouchStart, { capture: true, passive: true, signal });
  addEventListener("touchend", onTouchEnd, { signal });
}

const zoom = () => window.visualViewport?.scale;

function controlAt(target: EventTarget) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  // Only the browser's own tap can place the caret in a field or open a list.
  const labelsField = control?.querySelector(TEXT_FIELDS) || control?.matches("label[for]");
  return labelsField ? null : control;
}

/**
 * Whether this module should send the click. A cancelled event belongs to a card, which handles its
 * own touches. An event that cannot be cancelled may still be followed by the browser's click,
 * unless another finger is down.
 */
function shouldSendClick(event: TouchEvent) {
  return !event.defaultPrevented && (event.cancelable || event.touches.length > 0);
}

function isTap(tap: Tap, end: Touch, endedAt: number) {
  // Screen coordinates, because an iframe moves along with the finger that scrolls its page.
  const moved = Math.hypot(end.screenX - tap.start.screenX, end.screenY - tap.start.screenY);
  return moved <= TAP_PX && endedAt - tap.startedAt <= LONGEST_TAP_MS && zoom() === tap.zoom;
}

/** If a button is removed during a touch, the browser would click whatever has taken its place. */
function cancelClickIfRemoved(event: Event) {
  if (event.cancelable && event.target instanceof Node && !event.target.isConnected)
    event.preventDefault();
}

function click(control: Element, { clientX, clientY }: Touch) {
  if (control.matches(":disabled")) return;
  // As after the browser's own tap, a field reports its change and the on-screen keyboard closes.
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(TEXT_FIELDS)) focused.blur();
  const init = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  control.dispatchEvent(new MouseEvent("click", init));
}
