// Questions one after another, with a verdict and the streak after each.

import { button, h } from "../page/dom.js";
import { T } from "../text.js";
import { QuestionScreen } from "./question.js";

/**
 * @param {import("../widget/shell.js").Shell} shell
 * @param {() => Promise<Question | undefined>} supply
 * @param {{done?: (right: number, all: number) => void, signal?: AbortSignal}} [until] the supply
 *   runs out, or the player goes to another drill
 */
export function askInTurn(shell, supply, { done, signal } = {}) {
  const screen = new QuestionScreen(shell);
  const tally = { streak: 0, right: 0, all: 0 };

  /** @type {(answer: import("./question.js").Answer, explain: import("./question.js").Explain) => void} */
  const answered = ({ right, ms }, explain) => {
    tally.all += 1;
    tally.right += Number(right);
    tally.streak = right ? tally.streak + 1 : 0;
    const aside = [T.drill.streak(tally.streak), ms !== null && T.seconds(ms)];
    // The next question is dealt while the verdict is read. If that fails, Next tries again.
    const dealt = supply().catch(() => undefined);
    explain(aside.filter(Boolean).join(" · "), () => next(dealt));
  };
  /** @param {Promise<Question | undefined>} [dealt] */
  const next = async (dealt) => {
    try {
      const question = (await dealt) ?? (await supply());
      if (signal?.aborted) return;
      if (question) screen.ask(question, answered);
      else done?.(tally.right, tally.all);
    } catch (error) {
      if (!signal?.aborted) shell.fail(error, next);
    }
  };
  return next();
}

/**
 * Go through a list of questions once, such as the mistakes of a round or a sprint.
 * @param {import("../widget/shell.js").Shell} shell
 * @param {Question[]} questions
 * @param {() => void} back
 */
export function askList(shell, questions, back) {
  const left = [...questions];
  /** @type {(right: number, all: number) => void} */
  const done = (right, all) => {
    const text = h("p", {}, T.drill.doneText(right, all));
    const way = button(T.back, "back", back, "primary");
    shell.show("finished", "panel", h("h2", {}, T.drill.done), text, way);
  };
  askInTurn(shell, async () => left.shift(), { done });
}
