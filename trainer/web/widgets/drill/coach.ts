// The animal that watches a drill. It reacts to each answer, and celebrates a streak.

import { animate } from "../../cards/motion.ts";
import { type Mood, portrait, redraw } from "../../components/opponent/portrait.ts";
import { cue } from "../../components/sound/cue.ts";
import { html, setChildren } from "../../lib/dom.ts";
import { DRILL_TEXT } from "./text.ts";

/** The coach is the level 1 opponent, Snegla (the snail), who also teaches the lesson. */
const COACH_LEVEL = 1;
const SPARKS = 12;
const HOP = ["none", "translateY(-18%) rotate(-8deg)", "none", "translateY(-8%)", "none"];
const TILT = ["none", "rotate(10deg)", "none"];

/** The first celebration comes early, so that a beginner gets one too. */
export const isCelebrated = (streak: number) => streak === 3 || (streak > 0 && streak % 5 === 0);

export const coachPortrait = (mood: Mood) => portrait(COACH_LEVEL, mood);

export class Coach {
  readonly #portrait = coachPortrait("calm");
  readonly animal = html("span", "coach", this.#portrait);
  /** Empty, except while a streak is celebrated. */
  readonly cheer = html("div", "cheer");

  /**
   * Call this after the verdict has been painted, so that it never delays the verdict.
   * @param streak how many answers in a row have been right, so 0 after a wrong one
   */
  react(streak: number) {
    const celebrates = isCelebrated(streak);
    redraw(this.#portrait, COACH_LEVEL, streak ? "pleased" : "thinking");
    animate(this.animal, { transform: streak ? HOP : TILT }, 450);
    setChildren(this.cheer, celebrates && banner(streak));
    if (celebrates) cue("streak");
    else if (streak) cue("right", streak - 1);
    else cue("wrong");
  }

  calmDown() {
    redraw(this.#portrait, COACH_LEVEL, "calm");
    setChildren(this.cheer);
  }
}

/** coach.css sends each spark off in its own direction. */
function banner(streak: number) {
  const sparks = Array.from({ length: SPARKS }, (_, index) =>
    html("i", { style: `--angle: ${(index * 360) / SPARKS}deg` }),
  );
  return html("b", {}, `${DRILL_TEXT.streak(streak)}!`, ...sparks);
}
