// What the games with a slap share: the slap's input, and the burst that shows it.

import { animate } from "../../../cards/motion.ts";
import { watchSlots } from "../../../cards/pointer.ts";
import { html, svg } from "../../../lib/dom.ts";

const BURST_MS = 1000;
const PALM_PATH =
  "M31 92c-6-9-15-19-23-31-4-7 5-13 11-7l8 9-7-39c-1-9 10-11 12-2l6 26V12c0-9 12-9 12 0l1 35 6-32c2-8 13-6 12 2l-4 34 10-23c4-8 14-4 11 4L75 66c-2 10-4 18-9 26z";

export const palm = () =>
  svg(
    "svg",
    { class: "palm", viewBox: "0 0 92 96", "aria-hidden": "true" },
    svg("path", { d: PALM_PATH }),
  );

/**
 * A slap counts as the finger comes down, and not when it is lifted.
 * @param area a button, or an element with buttons in it
 */
export function onSlap(area: HTMLElement, slapped: (button: HTMLElement) => unknown) {
  watchSlots(area, (button) => {
    slapped(button);
    return () => {};
  });
}

/** Show a burst with `word` in it over `area` for each slap among the events. */
export function showSlaps(events: Py.ScreenEvent[], area: Element, word: string) {
  for (const { seat } of events.filter(({ kind }) => kind === "slap")) {
    const attributes = { class: "slap-burst", "data-seat": seat, "aria-hidden": "true" };
    const burst = html("div", attributes, palm(), html("b", {}, word));
    const board = area.closest(".board") ?? area;
    area.append(burst);
    animate(board, { translate: ["0 0", "0 7px", "0 -3px", "0 0"] }, 260);
    setTimeout(() => burst.remove(), BURST_MS);
  }
}
