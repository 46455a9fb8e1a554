// The whole round, card by card with both hands open, and its figures.

import { CardRenderer } from "../../../../../cards/renderer.ts";
import { ZONE_TEXT } from "../../../../../cards/text.ts";
import { Piles, Row } from "../../../../../cards/zones.ts";
import { button, html, setAttributes, setText } from "../../../../../lib/dom.ts";
import { cardsLeft, timeBars } from "./charts.ts";
import { REVIEW_TEXT } from "./text.ts";

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** @param first the frame to begin at */
export function wholeRound(review: Py.Review, first: number) {
  const { frames, names, players } = review;
  const [near, far] = names.map((name) => new Row(name));
  const piles = new Piles(ZONE_TEXT.piles);
  const renderer = new CardRenderer({ piles, hand0: near, hand1: far });
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const slider = html("input", {
    type: "range",
    max: frames.length - 1,
    "aria-label": REVIEW_TEXT.slider,
  });
  const chart = cardsLeft(review);
  let shown = -Infinity;

  const showFrame = (index: number) => {
    slider.valueAsNumber = index;
    const frame = frames[slider.valueAsNumber];
    if (slider.valueAsNumber === shown + 1) renderer.show(frame.scene);
    else renderer.deal(frame.scene);
    shown = slider.valueAsNumber;
    setText(caption, `${frame.time}: ${frame.text}`);
    chart.markFrame(frame);
  };
  const stepper = (sign: string, action: "earlier" | "later", by: number): HTMLElement => {
    const element = button(sign, action, () => showFrame(shown + by));
    setAttributes(element, { "aria-label": REVIEW_TEXT[action], "data-repeats": true });
    return element;
  };
  slider.addEventListener("input", () => showFrame(slider.valueAsNumber));

  const steps = html(
    "div",
    "stepper",
    stepper("‹", "earlier", -1),
    slider,
    stepper("›", "later", 1),
  );
  const replay = html("div", "replay", far.element, piles.element, near.element, caption, steps);
  const stage = html("div", "stage", html("h2", {}, REVIEW_TEXT.title), replay);
  const perPlayer = players.flatMap(({ findings, times }) => [
    html("p", {}, findings.join(" ")),
    ...timeBars(times),
  ]);
  const onKey = ({ key }: KeyboardEvent) => {
    const by = ARROW_STEPS[key];
    if (by) showFrame(shown + by);
    return Boolean(by);
  };
  showFrame(first);
  return { parts: [stage, html("div", "findings", ...chart.parts, ...perPlayer)], onKey };
}
