// The row over a sprint's question: the clock, the score, the streak and "Pause".

import { animate } from "../../cards/motion.ts";
import { button, html, setAttributes, setText } from "../../lib/dom.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { DRILL_TEXT, SPRINT_TEXT } from "./text.ts";

export class SprintBar {
  readonly element: HTMLElement;
  readonly #clock = html("b", { role: "timer" });
  readonly #score = html("b");
  readonly #streak = html("span");
  readonly #flash = html("span", "sprint-flash");

  constructor(pause: () => unknown) {
    const pauseButton = button(COMMON_TEXT.pause, "pause", pause, "quiet");
    const parts = [this.#clock, this.#score, this.#streak, pauseButton, this.#flash];
    this.element = html("div", "sprint-bar", ...parts);
  }

  /** A sprint without a clock shows the question's number in the clock's place. */
  showStanding({ score, streak, answered, questions }: Py.SprintStanding) {
    if (questions) setText(this.#clock, DRILL_TEXT.outOf(answered + 1, questions));
    setText(this.#score, SPRINT_TEXT.score(score));
    setText(this.#streak, DRILL_TEXT.streak(streak));
  }

  showTimeLeft(ms: number) {
    setText(this.#clock, SPRINT_TEXT.timeLeft(ms));
  }

  /** Light the widget's edge for a moment, in green or red. */
  flash(right: boolean) {
    setAttributes(this.#flash, { "data-right": right });
    animate(this.#flash, { opacity: [1, 0] }, right ? 300 : 700);
  }
}
