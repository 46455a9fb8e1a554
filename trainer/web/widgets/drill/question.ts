// One question on the screen, and then its verdict.

import { addCards } from "../../cards/cards.ts";
import { savingNotice } from "../../components/saving-notice.ts";
import type { Shell } from "../../components/shell.ts";
import { soundButton } from "../../components/sound/button.ts";
import { button, html, setAttributes, setChildren, setText } from "../../lib/dom.ts";
import type { Entry } from "../../lib/storage/result-log.ts";
import { store } from "../../lib/storage/store.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { startAnswerTimer } from "./answer-timer.ts";
import { DrillBoard } from "./board.ts";
import { Coach } from "./coach.ts";
import { type AnswerForm, formFor, HAND_MODES, type Verdict } from "./forms.ts";
import { DRILL_TEXT } from "./text.ts";

export interface Answer extends Verdict {
  /** Null if the time cannot be trusted. */
  ms: number | null;
  /** What the caller must save, for the answer to count in the progress. */
  entries: Entry[];
}

interface Asked {
  question: Question;
  board: DrillBoard;
  form: AnswerForm;
}

type QuestionState =
  | { name: "empty" }
  | { name: "asking"; asked: Asked }
  | { name: "answered"; asked: Asked; answer: Answer };

/** One screen is reused for successive questions, so that only what differs is drawn again. */
export class QuestionScreen {
  readonly coach = new Coach();
  readonly #shell: Shell;
  readonly #hasSavingNotice: boolean;
  readonly #head: HTMLElement;
  readonly #title = html("h2");
  readonly #feedback = html("div", "feedback");
  readonly #actions = html("div", "actions");
  readonly #side = html("div", "drill-side");
  #notice: HTMLElement | undefined;
  #state: QuestionState = { name: "empty" };

  /** @param header goes over the question, such as a set's bar or a sprint's clock */
  constructor(shell: Shell, header: Node, { hasSavingNotice = false } = {}) {
    const { animal, cheer } = this.coach;
    const prompt = html("div", "prompt", animal, cheer, this.#title, soundButton());
    this.#shell = shell;
    this.#hasSavingNotice = hasSavingNotice;
    this.#head = html("div", "drill-head", header, prompt);
  }

  /**
   * Show a question. In `onAnswer`, the caller either calls `showVerdict` or asks the next
   * question.
   * @param lastAnswer the outcome of the previous question, which is shown in place of the help
   */
  ask(question: Question, onAnswer: (answer: Answer) => void, lastAnswer?: Py.LastAnswer | null) {
    const shell = this.#shell;
    const hadFocus = shell.focused;
    shell.holdFocus();
    const board = this.#deal(question);
    const submit = (verdict: Verdict) => {
      if (this.#state !== asking) return;
      const ms = elapsedMs();
      const entries = question.entry ? [{ ...question.entry, given: verdict.given, ms }] : [];
      const answer = { ...verdict, ms, entries };
      this.#state = { name: "answered", asked: asking.asked, answer };
      board.onPress = () => {};
      onAnswer(answer);
    };
    const help = helpFor(question, lastAnswer);
    const warn = (text: string) =>
      setChildren(this.#feedback, text ? html("p", "warning", text) : help);
    const form = formFor(question, { board, submit, warn, say: (text) => shell.say(text) });
    const asking = { name: "asking" as const, asked: { question, board, form } };
    this.#state = asking;

    setText(this.#title, question.prompt);
    setAttributes(setChildren(this.#feedback, help), { tabindex: null });
    setChildren(this.#actions, ...form.controls);
    if (this.#hasSavingNotice) this.#notice = savingNotice(shell, this.#notice);
    setAttributes(setChildren(this.#side, this.#notice, this.#feedback, this.#actions), {
      "data-cramped": null,
    });
    shell.show("playing", "drill", this.#head, board.element, this.#side);
    shell.onKey = (event) => this.#state === asking && form.onKey(event);
    const elapsedMs = startAnswerTimer(board.element, shell.signal);
    if (hadFocus) shell.say(`${question.prompt} ${board.spoken}`);
  }

  /**
   * Show the verdict and "Neste" at once. The reasons and animations come after the next paint, so
   * that they do not delay the verdict.
   * @param streak how many answers in a row have been right
   * @param next called by "Neste". If it is omitted, the verdict has no buttons
   */
  showVerdict(streak: number, next?: () => unknown) {
    if (this.#state.name !== "answered") return;
    const shell = this.#shell;
    const { asked, answer } = this.#state;
    const { question, board, form } = asked;
    const { right, given, summary, ms } = answer;
    const word = right ? DRILL_TEXT.right : DRILL_TEXT.wrong;
    const facts = [right && DRILL_TEXT.streak(streak), ms !== null && COMMON_TEXT.seconds(ms)];
    const aside = html("small", {}, facts.filter(Boolean).join(" · "));

    shell.holdFocus();
    setChildren(this.#feedback, html("p", "verdict", aside, html("b", {}, word), ` ${summary}`));
    setChildren(
      this.#actions,
      right && next && this.#whyButton(asked, given),
      next && button(COMMON_TEXT.next, "next", next, "primary"),
    );
    shell.showVerdict(right ? "right" : "wrong");
    shell.afterPaint(() => {
      const reasons = form.explain(given);
      this.#explain(`${word} ${summary}`, right ? undefined : reasons);
      if (right && question.form !== "run") board.layOnPiles(question.piles_by_card);
      this.coach.react(streak);
    });
  }

  /** Get the next question's cards ready, out of sight. */
  prepare({ scene }: Question) {
    if (this.#state.name !== "empty") this.#state.asked.board.prepare(scene);
  }

  #deal({ form, own_cards, scene }: Question) {
    if (own_cards) addCards(own_cards);
    const mode = HAND_MODES[form];
    const previous = this.#state.name === "empty" ? undefined : this.#state.asked.board;
    const board = previous?.mode === mode ? previous : new DrillBoard(mode, own_cards);
    board.deal(scene);
    return board;
  }

  /** After a right answer, the reasons are shown only if the player presses this button. */
  #whyButton({ board, form }: Asked, given: string[]) {
    const showReasons = () => {
      this.#shell.holdFocus();
      why.remove();
      board.takeBack();
      this.#explain("", form.explain(given));
    };
    const why = button(DRILL_TEXT.why, "why", showReasons, "quiet");
    return why;
  }

  /** Show the reasons, and have a screen reader say them after `spokenFirst`. */
  #explain(spokenFirst: string, reasons?: Element) {
    const sentences = [...(reasons?.querySelectorAll("li") ?? [])].map((item) => item.textContent);
    if (reasons) this.#feedback.append(reasons);
    this.#shell.say([spokenFirst, ...sentences].join(" "));
    this.#shell.focus();
    this.#makeRoom();
    store.addEventListener("change", () => this.#makeRoom(), { signal: this.#shell.signal });
  }

  /** If the reasons do not fit, the saving notice is hidden until the next question. */
  #makeRoom() {
    const overflows = () => this.#feedback.scrollHeight > this.#feedback.clientHeight + 1;
    if (!overflows()) return;
    setAttributes(this.#side, { "data-cramped": true });
    // Reasons that still overflow get a tab stop, so that they can be scrolled with the keyboard.
    setAttributes(this.#feedback, { tabindex: overflows() && 0 });
  }
}

function helpFor({ form, rule }: Question, lastAnswer?: Py.LastAnswer | null) {
  if (!lastAnswer) return html("p", "help", `${DRILL_TEXT.help[form]} ${rule}`);
  return html(
    "p",
    { class: "help", "data-last": lastAnswer.right ? "right" : "wrong" },
    lastAnswer.text,
  );
}
