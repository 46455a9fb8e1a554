// One moment of the round: the table as the player saw it, with the right cards laid on it.

import { prefersReducedMotion } from "../../../../../cards/motion.ts";
import { CardRenderer } from "../../../../../cards/renderer.ts";
import { ZONE_TEXT } from "../../../../../cards/text.ts";
import { Piles, Row } from "../../../../../cards/zones.ts";
import { button, html, setAttributes, setChildren } from "../../../../../lib/dom.ts";
import { REVIEW_TEXT } from "./text.ts";

/** The time to read the text before the cards are laid, between two cards, and after the last. */
const READ_MS = 2200;
const STEP_MS = 800;
const REST_MS = 1600;

/** @returns a function that stops the animation */
export function showMoment(
  stage: HTMLElement,
  { title, text, lesson, scenes, marked }: Py.ReviewMoment,
): () => void {
  const [hand, piles] = [new Row(ZONE_TEXT.hand), new Piles(ZONE_TEXT.piles)];
  const renderer = new CardRenderer({ piles, hand0: hand });
  let timer = 0;

  /**
   * Show the table with `laid` cards laid. After the last card, the animation returns to the start.
   */
  const step = (laid: number) => {
    clearTimeout(timer);
    if (laid) renderer.show(scenes[laid]);
    else renderer.deal(scenes[0]);
    renderer.hint(marked.slice(laid, laid + 1).map((slot) => ["hand0", slot]));
    for (const [index, slot] of marked.entries()) {
      const showsOrder = marked.length > 1 && index >= laid;
      setAttributes(hand.slots[slot], { "data-order": showsOrder && index + 1 });
    }
    const next = (laid + 1) % scenes.length;
    if (laid) timer = setTimeout(step, next ? STEP_MS : REST_MS, next);
  };
  const play = () => {
    step(0);
    step(1);
  };
  const playable = scenes.length > 1;
  setChildren(
    stage,
    html(
      "div",
      "explanation",
      html("small", "highlight", lesson),
      html("h2", {}, title),
      html("p", {}, text),
    ),
    html(
      "div",
      playable ? "moment-cards" : "moment-cards at-fault",
      piles.element,
      playable && button(REVIEW_TEXT.show, "show", play, "quiet"),
      hand.element,
    ),
  );
  step(0);
  if (playable && !prefersReducedMotion()) timer = setTimeout(play, READ_MS);
  return () => clearTimeout(timer);
}
