// The progress page's ring of ranks and its bar chart of days. Sizes are in the drawings' own units.

import { svg } from "../../lib/dom.ts";
import { PROGRESS_TEXT } from "./text.ts";

const RANK_RADIUS = 138;
const ACCURACY_RADIUS = 88;
/**
 * The accuracy labels are 42 units apart. Fixing each character's width makes "100 %" fit between
 * its neighbours in any font.
 */
const ACCURACY_CHARACTER_WIDTH = 6.8;

const BARS_WIDTH = 340;
const BARS_BASELINE = 100;
const TALLEST_BAR = 80;
const WIDEST_COLUMN = 56;
/** With more days than this, only every other bar has room for its labels. */
const MOST_LABELLED_DAYS = 7;

/** The ranks in a ring, with the ace at the top between its two neighbours. */
export function rankRing(ranks: Py.RankReport[]) {
  const caption = PROGRESS_TEXT.ringCentre.map((text, row) =>
    svg("text", { class: "centre", y: row * 20 - 5 }, text),
  );
  const label = PROGRESS_TEXT.ringLabel;
  return svg(
    "svg",
    { class: "ring", viewBox: "-170 -170 340 340", role: "img", "aria-label": label },
    ...ranks.map((rank, index) => rankDisc(rank, index / ranks.length)),
    ...caption,
  );
}

/** @param turn how far round the ring the rank is, clockwise from 0 to 1 */
function rankDisc(rank: Py.RankReport, turn: number) {
  const { x, y } = pointOnRing(turn, RANK_RADIUS);
  const accuracyAttributes = {
    class: "accuracy",
    ...pointOnRing(turn, ACCURACY_RADIUS),
    dy: 5,
    textLength: ACCURACY_CHARACTER_WIDTH * rank.accuracy.length,
    lengthAdjust: "spacingAndGlyphs",
  };
  const isPractised = rank.accuracy !== "–";
  return svg(
    "g",
    `grade-${rank.grade}`,
    svg("circle", { cx: x, cy: y, r: 29 }),
    svg("text", { class: "sign", x, y: y + (isPractised ? -2 : 8) }, rank.sign),
    isPractised && svg("text", { x, y: y + 16 }, rank.time),
    isPractised && svg("text", accuracyAttributes, rank.accuracy),
  );
}

function pointOnRing(turn: number, radius: number) {
  const angle = 2 * Math.PI * turn;
  const toTenths = (value: number) => Math.round(10 * value) / 10;
  return { x: toTenths(radius * Math.sin(angle)), y: toTenths(-radius * Math.cos(angle)) };
}

/** One bar a day, for the mean time of a right answer. */
export function dayBars({ title, rows: days }: Py.DayChart) {
  const longestMs = Math.max(1, ...days.map((day) => day.ms));
  const columnWidth = Math.min(BARS_WIDTH / days.length, WIDEST_COLUMN);
  const bars = days.flatMap((day, index) => {
    const width = columnWidth * 0.7;
    const height = (TALLEST_BAR * day.ms) / longestMs;
    const centre = (index + 0.5) * columnWidth;
    const top = BARS_BASELINE - height;
    const barsAfter = days.length - 1 - index;
    const isLabelled = days.length <= MOST_LABELLED_DAYS || barsAfter % 2 === 0;
    return [
      svg("rect", { x: centre - width / 2, y: top, width, height, rx: 3 }),
      isLabelled && svg("text", { x: centre, y: top - 5 }, day.time),
      isLabelled && svg("text", { x: centre, y: BARS_BASELINE + 16 }, day.short),
    ];
  });
  const label = PROGRESS_TEXT.daysLabel(title);
  return svg(
    "svg",
    { class: "days", viewBox: "-8 0 356 122", role: "img", "aria-label": label },
    ...bars,
  );
}
