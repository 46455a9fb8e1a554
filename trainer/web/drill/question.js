// One question on the screen, and then its verdict.

import { button, h, put, set, write } from "../page/dom.js";
import { journal } from "../saving/journal.js";
import { notice } from "../saving/notice.js";
import { T } from "../text.js";
import { Choices } from "./choices.js";
import { Feedback } from "./feedback.js";
import { FORMS } from "./forms.js";
import { stopwatch } from "./stopwatch.js";
import { DrillTable } from "./table.js";

/** @typedef {(aside: string, next: () => void) => void} Explain */

/**
 * A slow phone takes several frames to build a screen. So this one stays from question to question,
 * and has a spare table on which the next cards are dealt out of sight.
 */
export class QuestionScreen {
  #title = h("h2");
  #feedback = new Feedback();
  #press = () => {};
  #primary = button("", "submit", () => this.#press(), "primary");
  #actions = h("div", "actions");
  #side = h("div", "drill-side");
  /** @type {DrillTable[]} */
  #tables = [];
  #spare = 0;
  #form = "";
  /** @type {Choices | undefined} */
  #choices;
  /** @type {Question | undefined} what the spare table has on it */
  #prepared;
  /** @type {HTMLElement | undefined} */
  #notice;

  /**
   * @param {import("../widget/shell.js").Shell} shell
   * @param {Node} [header] a sprint's clock and score, which leave no room for the notice
   */
  constructor(shell, header) {
    this.shell = shell;
    this.header = header;
    this.head = h("div", "drill-head", header, this.#title);
  }

  /** @param {Question} question the one that is likely to be asked next */
  prepare(question) {
    if (question === this.#prepared || question.form !== this.#form) return;
    this.#tables[this.#spare].deal(question);
    this.#prepared = question;
  }

  /** @param {Question} question */
  #turnTo(question) {
    if (question.form !== this.#form) {
      this.#form = question.form;
      this.#choices = question.choices && new Choices(question.choices);
      this.#tables = [0, 1].map(() => new DrillTable(FORMS[question.form].use));
    }
    this.prepare(question);
    const table = this.#tables[this.#spare];
    for (const each of this.#tables) each.inUse(each === table);
    this.#spare = 1 - this.#spare;
    this.#prepared = undefined;
    return table;
  }

  /**
   * Show a question, and count its answer.
   * @param {Question} question
   * @param {(answer: Answer, explain: Explain) => void} answered
   * @param {Standing["last"]} [last] shown in place of the help
   */
  ask(question, answered, last) {
    const { shell } = this;
    const focused = shell.focused;
    let open = true;
    /** @type {import("./forms.js").Screen["submit"]} */
    const submit = (given, right, summary = question.answer) => {
      if (!open) return;
      open = false;
      const ms = elapsed();
      journal.record({ ...question.entry, given, ms });
      answered({ given, right, ms }, (aside, next) => {
        this.#feedback.judge(right, summary, aside);
        if (this.#choices) shell.holdFocus();
        this.#choices?.inUse(false);
        put(this.#actions, this.#offer(T.next, "next", next));
        set(shell.root, { "data-verdict": right ? "right" : "wrong" });
        shell.afterPaint(() => this.#explain(form.explain(given)));
      });
    };
    if (question.form !== "pick" || document.activeElement !== this.#primary) shell.holdFocus();
    const table = this.#turnTo(question);
    const form = FORMS[question.form].make(question, table, {
      submit,
      choices: this.#choices,
      tell: (text) => shell.say(text),
      primary: (label, press) => this.#offer(label, "submit", press),
    });

    write(this.#title, question.prompt);
    const help = `${T.drill.help[question.form]} ${question.rule}`;
    this.#feedback.help(last?.text ?? help, last?.right);
    this.#choices?.inUse(true);
    put(this.#actions, form.control);
    if (!this.header) this.#notice = notice(shell, this.#notice);
    put(this.#side, this.#feedback.element, this.#notice, this.#choices?.element, this.#actions);
    set(this.#feedback.element, { tabindex: null });
    shell.show(
      "playing",
      "drill",
      this.head,
      ...this.#tables.map((each) => each.element),
      this.#side,
    );
    shell.onKey = form.onKey;
    shell.afterPaint(() => set(this.#side, { "data-cramped": null }));
    const elapsed = stopwatch(table.element, shell.signal);
    if (focused) shell.afterPaint(() => shell.say(`${question.prompt} ${table.spoken}`));
  }

  /**
   * @param {string} label
   * @param {string} action
   * @param {() => void} press
   */
  #offer(label, action, press) {
    this.#press = press;
    write(this.#primary, label);
    set(this.#primary, { "data-action": action });
    return this.#primary;
  }

  /** @param {Element} details */
  #explain(details) {
    this.shell.say(this.#feedback.explain(details));
    this.shell.focus();
    this.#makeRoom();
    journal.addEventListener("change", () => this.#makeRoom(), { signal: this.shell.signal });
  }

  /** The explanation comes first: the notice gives way, and is back with the next question. */
  #makeRoom() {
    const feedback = this.#feedback;
    if (!feedback.overflows) return;
    set(this.#side, { "data-cramped": true });
    set(feedback.element, { tabindex: feedback.overflows && 0 });
  }
}
