// A set of questions, with a bar that fills up and a verdict after each answer.

import type { Shell } from "../../components/shell.ts";
import { html, painted, setAttributes } from "../../lib/dom.ts";
import { pageConfig } from "../../lib/site.ts";
import { requireSprite } from "../../lib/sprites.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";
import type { Entry } from "../../lib/storage/result-log.ts";
import { setting } from "../../lib/storage/settings.ts";
import { type Answer, QuestionScreen } from "./question.ts";
import type { QuestionSupply } from "./supply.ts";
import { DRILL_TEXT } from "./text.ts";

export const SET_SIZE = 10;
/**
 * The delay before moving on by itself, long enough to see the verdict and the cards' animation.
 */
const MOVE_ON_MS = 900;

/**
 * A question with the release that saved it. Any other release reuses only the cards, and has
 * Python generate the text again.
 */
export type SavedQuestion = Question & { release?: string };

/** The progress of a set. This object is stored, so its keys must not be renamed. */
export interface Tally {
  /** How many answers in a row have been right, counting from earlier sets too. */
  streak: number;
  /** Whether each answer was right. */
  marks: boolean[];
  misses: SavedQuestion[];
  /** The question that waits for its answer. */
  asked?: SavedQuestion;
}

/** A question that has been requested in advance. If it is undefined, the supply is asked. */
type PrefetchedQuestion = Question | undefined | Promise<Question | undefined>;

export interface SetOptions {
  size?: number;
  /** The tally to continue from. */
  begun?: Partial<Tally>;
  first?: PrefetchedQuestion;
  /**
   * Saves the set after each press that changes it, together with the entry of a new answer.
   * @returns false if another tab has a newer copy of the set
   */
  save?: (tally: Tally, entries: Entry[]) => boolean;
  /** Whether a right answer leads on to the next question by itself. Overrides the setting. */
  movesOn?: boolean;
  /** Aborts when the player goes to another drill. */
  signal?: AbortSignal;
}

export const isFromThisRelease = ({ release }: SavedQuestion) =>
  release === undefined || release === pageConfig().release;

export async function askSet(
  shell: Shell,
  supply: QuestionSupply,
  onDone: (tally: Tally) => unknown,
  options: SetOptions = {},
) {
  const { size = SET_SIZE, begun, signal } = options;
  const tally: Tally = { streak: 0, marks: [], misses: [], ...begun };
  if (tally.marks.length >= size) return onDone(tally);
  const bar = marksBar(tally.marks, size);
  const screen = new QuestionScreen(shell, bar, { hasSavingNotice: true });

  const saveAfterPaint = async (entries: Entry[] = []) => {
    await painted();
    // Count the answer in the progress even if the set has no `save`, or saving it was refused.
    if (!options.save?.(tally, entries)) progressStore.add(...entries);
  };

  /** @returns whether the question is on the screen */
  const ask = async (prefetched?: PrefetchedQuestion): Promise<boolean> => {
    let question: Question | undefined;
    try {
      question = (await prefetched) ?? (await supply());
      if (question.own_cards) await requireSprite(question.own_cards.sprite);
      if (signal?.aborted) return false;
      tally.asked = { ...question, release: pageConfig().release };
      screen.ask(question, onAnswer);
      shell.afterPaint(() => screen.coach.calmDown());
      return true;
    } catch (error) {
      // The retry keeps the question, because a list of misses supplies each one only once.
      if (!signal?.aborted) shell.fail(error, () => ask(question));
      return false;
    }
  };

  const onAnswer = ({ right, entries }: Answer) => {
    countAnswer(tally, right);
    fillMarksBar(bar, tally.marks);
    const saved = saveAfterPaint(entries);
    const isLast = tally.marks.length === size;
    // The next question is dealt while the verdict is read. If that fails, "Neste" tries again.
    const dealt = isLast ? undefined : saved.then(supply).catch(() => undefined);
    dealt?.then((question) => question && screen.prepare(question));
    const next = async () => {
      if (signal?.aborted) return;
      if (isLast) onDone(tally);
      else if (await ask(dealt)) saveAfterPaint();
    };
    const movesOn = right && (options.movesOn ?? setting("auto"));
    // A verdict that moves on by itself has no "Neste", because a late press on it would land on
    // the next question's button.
    screen.showVerdict(tally.streak, movesOn ? undefined : next);
    if (!movesOn) return;
    const timer = setTimeout(next, MOVE_ON_MS);
    shell.signal.addEventListener("abort", () => clearTimeout(timer));
  };

  const unanswered = tally.asked && isFromThisRelease(tally.asked) ? tally.asked : undefined;
  await ask(options.first ?? unanswered);
}

function countAnswer(tally: Tally, right: boolean) {
  tally.marks.push(right);
  tally.streak = right ? tally.streak + 1 : 0;
  if (!right && tally.asked) tally.misses.push(tally.asked);
  tally.asked = undefined;
}

/** A bar with one segment for each question. */
export function marksBar(marks: boolean[], size = marks.length) {
  const segments = Array.from({ length: size }, () => html("i"));
  const aria = { "aria-valuemin": 0, "aria-valuemax": size, "aria-label": DRILL_TEXT.answers };
  const bar = html("div", { class: "set-bar", role: "progressbar", ...aria }, ...segments);
  fillMarksBar(bar, marks);
  return bar;
}

function fillMarksBar(bar: Element, marks: boolean[]) {
  const text = DRILL_TEXT.outOf(marks.length, bar.childElementCount);
  setAttributes(bar, { "aria-valuenow": marks.length, "aria-valuetext": text });
  for (const [index, right] of marks.entries())
    setAttributes(bar.children[index], { "data-mark": right ? "right" : "wrong" });
}
