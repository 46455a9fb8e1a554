// Questions one after another, with a verdict and the streak after each.

import { button, h } from "../page/dom.js";
import { T } from "../text.js";
import { QuestionScreen } from "./question.js";

/**
 * @param {import("../widget/shell.js").Shell} shell
 * @param {() => Promise<Question | undefined>} supply
 * @param {(right: number, all: number) => void} [done] when the supply runs out
 */
export function askInTurn(shell, supply, done) {
  const screen = new QuestionScreen(shell);
  const tally = { streak: 0, right: 0, all: 0 };

  /** @type {(answer: Answer, explain: import("./question.js").Explain) => void} */
  const answered = ({ right, ms }, explain) => {
    tally.all += 1;
    tally.right += Number(right);
    tally.streak = right ? tally.streak + 1 : 0;
    const aside = [T.drill.streak(tally.streak), ms !== null && T.seconds(ms)];
    // The next question is dealt while the verdict is read. If that fails, Next tries again.
    const dealt = supply().catch(() => undefined);
    let asked = false;
    explain(aside.filter(Boolean).join(" · "), () => {
      if (!asked) next(dealt);
      asked = true;
    });
    dealt.then((question) => question && shell.afterPaint(() => screen.prepare(question)));
  };
  /** @param {Promise<Question | undefined>} [dealt] */
  const next = async (dealt) => {
    try {
      const question = (await dealt) ?? (await supply());
      if (question) screen.ask(question, answered);
      else done?.(tally.right, tally.all);
    } catch (error) {
      shell.fail(error, next);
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
  askInTurn(
    shell,
    async () => left.shift(),
    (right, all) => {
      const text = h("p", {}, T.drill.doneText(right, all));
      shell.show(
        "finished",
        "panel",
        h("h2", {}, T.drill.done),
        text,
        button(T.back, "back", back, "primary"),
      );
    },
  );
}
