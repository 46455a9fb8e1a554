// The player's pace round by round, with the animals along the vertical axis. Higher is faster.

import { portrait } from "../../components/opponent/portrait.ts";
import { html, setAttributes, svg } from "../../lib/dom.ts";
import { PROGRESS_TEXT } from "./text.ts";

const WIDTH = 340;
const HEIGHT = 250;
/** The area that the rounds are drawn in. The animals stand to the right of it. */
const PLOT = { left: 14, right: 214, top: 24, bottom: 212 };
const PORTRAIT_X = 252;
const NAME_X = 277;
const LARGEST_PORTRAIT = 44;
const WIDEST_ROUND_GAP = 50;

interface Scales {
  /** The latest round is always at the right edge. */
  x(round: number): number;
  y(level: number): number;
}

/** The report must have at least one round. */
export function paceChart(pace: Py.PaceReport) {
  const { dots, marks } = pace;
  const scales = scalesFor(pace);
  const { x, y } = scales;
  const rounds = dots.map((dot, round) =>
    svg("circle", { class: "round", cx: x(round), cy: y(dot.level), r: 3 }),
  );
  const trend = dots.map((dot, round) => ({ cx: x(round), cy: y(dot.trend) }));
  const axisLabel = (text: string, at: number) =>
    dots.length > 1 && svg("text", { class: "end", x: at, y: HEIGHT - 6 }, text);
  const chart = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": pace.spoken },
    ...marks.map((mark) => animalMark(mark, pace, scales)),
    ...rounds,
    svg("polyline", { points: trend.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    svg("circle", { class: "now", ...trend[trend.length - 1], r: 7 }),
    axisLabel(PROGRESS_TEXT.paceBefore, x(0)),
    axisLabel(PROGRESS_TEXT.paceNow, PLOT.right),
  );
  return html("div", "pace-chart", chart, html("small", {}, pace.caption));
}

function scalesFor({ dots, marks }: Py.PaceReport): Scales {
  const levels = [...dots, ...marks].map(({ level }) => level);
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  const lastRound = dots.length - 1;
  const roundGap = Math.min((PLOT.right - PLOT.left) / lastRound, WIDEST_ROUND_GAP);
  const levelGap = (PLOT.bottom - PLOT.top) / (highest - lowest);
  return {
    x: (round) => PLOT.right - (lastRound - round) * roundGap,
    y: (level) => PLOT.top + (highest - level) * levelGap,
  };
}

/** An animal's dotted line, portrait, name and time. The one that the report names stands out. */
function animalMark(mark: Py.PaceMark, pace: Py.PaceReport, scales: Scales) {
  const y = scales.y(mark.level);
  const size = Math.min(y - scales.y(mark.level + 1), LARGEST_PORTRAIT);
  const isNamed = mark.level === pace.level;
  const moodIfNamed = pace.faster ? "startled" : "pleased";
  const animal = portrait(mark.level, isNamed ? moodIfNamed : "calm");
  setAttributes(animal, {
    class: null,
    x: PORTRAIT_X - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
  });
  return svg(
    "g",
    isNamed ? "mark named" : "mark",
    svg("line", { x1: 0, x2: PLOT.right + 12, y1: y, y2: y }),
    animal,
    svg("text", { x: NAME_X, y: y - 1 }, mark.name),
    svg("text", { x: NAME_X, y: y + 11 }, mark.time),
  );
}
