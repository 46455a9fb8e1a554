// The two pictures of a whole round: the cards left, and the time that each card took.

import { html, setAttributes, svg } from "../../../../../lib/dom.ts";
import { COMMON_TEXT } from "../../../../../lib/text.ts";
import { REVIEW_TEXT } from "./text.ts";

const WIDTH = 320;
const HEIGHT = 84;

/** A step chart of each player's cards over time, with a marker for the frame that is shown. */
export function cardsLeft({ frames, names, summary }: Py.Review) {
  const last = frames[frames.length - 1];
  const most = Math.max(...frames.flatMap((frame) => frame.left));
  const x = (frame: Py.ReviewFrame) => Math.round((WIDTH * frame.ms) / (last.ms || 1));
  const y = (cards: number) => Math.round(HEIGHT * (1 - cards / most));
  const lines = names.map((_, seat) => {
    const steps = frames.map((frame) => `H${x(frame)}V${y(frame.left[seat])}`);
    return svg("path", {
      class: `line-${seat}`,
      d: `M0 ${y(frames[0].left[seat])}${steps.join("")}`,
    });
  });
  const marker = svg("path", "marker");
  const picture = svg(
    "svg",
    {
      class: "chart",
      viewBox: `-22 -8 ${WIDTH + 28} ${HEIGHT + 26}`,
      role: "img",
      "aria-label": summary,
    },
    svg("path", { class: "axis", d: `M0 0V${HEIGHT}H${WIDTH}` }),
    svg("text", { x: -5, y: 5 }, `${most}`),
    svg("text", { x: -5, y: HEIGHT + 3 }, "0"),
    svg("text", { x: WIDTH, y: HEIGHT + 15 }, last.time),
    marker,
    ...lines.reverse(),
  );
  const legend = names.map((name, seat) => html("span", `key line-${seat}`, name));
  return {
    parts: [html("h3", {}, REVIEW_TEXT.chart, ...legend), picture],
    markFrame: (frame: Py.ReviewFrame) => setAttributes(marker, { d: `M${x(frame)} 0V${HEIGHT}` }),
  };
}

/** One bar for each card that the player laid, as tall as the time that it took. */
export function timeBars(times: number[]) {
  const longest = Math.max(...times, 1);
  const bars = times.map((ms) => {
    const bar = html("span", { title: COMMON_TEXT.seconds(ms) });
    bar.style.height = `${(100 * ms) / longest}%`;
    return bar;
  });
  const label = times.map(COMMON_TEXT.seconds).join(", ");
  const picture = html("div", { class: "time-bars", role: "img", "aria-label": label }, ...bars);
  return times.length ? [picture, html("small", {}, REVIEW_TEXT.perCard)] : [];
}
