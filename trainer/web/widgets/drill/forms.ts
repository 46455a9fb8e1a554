// The ways to answer a question. Python sends the solution and the reasons with the question, so a
// form only looks them up.

import { cardFace, cardName } from "../../cards/cards.ts";
import { cue } from "../../components/sound/cue.ts";
import { button, digit, html, setAttributes, setText } from "../../lib/dom.ts";
import type { DrillBoard, HandMode } from "./board.ts";
import { followMoveGraph } from "./move-graph.ts";
import { DRILL_TEXT } from "./text.ts";

export interface Verdict {
  /** The cards or the choice that the player gave. */
  given: string[];
  right: boolean;
  /** The outcome in one sentence. */
  summary: string;
}

export interface AnswerForm {
  controls: HTMLElement[];
  /** Returns whether the form used the key. */
  onKey: (event: KeyboardEvent) => boolean;
  /** Mark the cards, and return the reasons in words. */
  explain: (given: string[]) => Element;
}

/** What a form needs from the screen that it is on. */
interface FormContext {
  board: DrillBoard;
  submit: (verdict: Verdict) => void;
  /** Have a screen reader say this. */
  say: (text: string) => void;
  /** Show a warning in place of the help. An empty text brings the help back. */
  warn: (text: string) => void;
}

type QuestionWithNotes = Py.PickQuestion | Py.ChoiceQuestion;

export const HAND_MODES: Record<Question["form"], HandMode> = {
  pick: "pick",
  pile: "show",
  stuck: "show",
  run: "lay",
};

export function formFor(question: Question, context: FormContext): AnswerForm {
  if (question.form === "pick") return pickForm(question, context);
  if (question.form === "run") return runForm(question, context);
  return choiceForm(question, context);
}

/** The player picks every card that fits, and then submits. */
function pickForm(question: Py.PickQuestion, { board, submit, say }: FormContext): AnswerForm {
  const picked = new Set<string>();
  const inHandOrder = () => question.hand.filter((card) => picked.has(card));
  const label = () => (picked.size ? DRILL_TEXT.submit : DRILL_TEXT.noneFit);
  const control = button(label(), "submit", () => submit(verdictOn(question, inHandOrder())));
  setAttributes(control, { "data-default": true });
  board.onPress = (card, slot) => {
    if (!picked.delete(card)) picked.add(card);
    setAttributes(slot, { "aria-pressed": String(picked.has(card)) });
    setText(control, label());
    // "Ingen passer" is usually wrong, so the button stands out only when a card has been picked.
    control.classList.toggle("primary", picked.size > 0);
    cue("pick");
  };
  return {
    controls: [control],
    onKey(event) {
      if (!board.pressKey(event)) return false;
      control.focus({ preventScroll: true });
      say(DRILL_TEXT.picked(inHandOrder().map(cardName), label()));
      return true;
    },
    explain: (given) => showNotes(question, board, given),
  };
}

/** The player presses one of a few buttons. */
function choiceForm(question: Py.ChoiceQuestion, { board, submit }: FormContext): AnswerForm {
  const controls = Object.entries(question.choices).map(([choice, label], index) => {
    const control = button(label, "choose", () => submit(verdictOn(question, [choice])));
    setAttributes(control, {
      "data-choice": choice,
      "data-key": index + 1,
      "aria-keyshortcuts": index + 1,
    });
    return control;
  });
  return {
    controls,
    onKey(event) {
      const control = controls[digit(event) - 1];
      if (!event.repeat) control?.click();
      return Boolean(control);
    },
    explain(given) {
      if (question.form === "pile") board.pointAt(question.piles_by_card[question.hand[0]] ?? []);
      return showNotes(question, board, given);
    },
  };
}

/**
 * The player lays cards until none fits. Trying a card that does not fit makes the answer wrong.
 */
function runForm(question: Py.RunQuestion, { board, submit, say, warn }: FormContext): AnswerForm {
  const given: string[] = [];
  let wasRefused = false;
  followMoveGraph(board, question.move_graph, {
    moved({ end }, press) {
      given.push(press);
      warn("");
      if (!end) say(board.spoken);
      else if (end.right && wasRefused)
        submit({ given, right: false, summary: DRILL_TEXT.spoiled });
      else submit({ given, right: end.right, summary: end.text });
    },
    refused(reason, press) {
      given.push(press);
      wasRefused = true;
      warn(reason);
      say(reason);
    },
  });
  return {
    controls: [],
    onKey: (event) => board.pressKey(event),
    explain() {
      const moves = question.solution.map((card, turn) =>
        html("li", {}, cardFace(card), question.best[turn]),
      );
      return html("div", "longest-run", DRILL_TEXT.longestRun, html("ol", {}, ...moves));
    },
  };
}

function verdictOn({ solution, answer }: QuestionWithNotes, given: string[]): Verdict {
  return { given, right: given.join() === solution.join(), summary: answer };
}

function showNotes({ notes }: QuestionWithNotes, board: DrillBoard, given: string[]) {
  const shown = notes.filter(
    ({ only_if, unless }) => (!only_if || given.includes(only_if)) && !given.includes(unless),
  );
  // Two cards of the same rank have the same reason, which is listed once.
  const reasons = new Map<string, Element>();
  for (const note of shown) {
    const { mark, bold_start, text } = note;
    const start = bold_start && html("b", {}, bold_start);
    board.mark(note);
    if (text && !reasons.has(text))
      reasons.set(text, html("li", { "data-mark": mark }, start, text));
  }
  return html("ul", "reasons", ...reasons.values());
}
