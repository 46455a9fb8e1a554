// Sets one after another, each with a short summary and its misses to go through again.

import { button, h, painted } from "../page/dom.js";
import { siteUrl } from "../page/site.js";
import { engine } from "../runtime/engine.js";
import { waitForEngine } from "../widget/loading.js";
import { journal } from "../saving/journal.js";
import { proudNotice } from "../saving/notice.js";
import { fan } from "../table/cards.js";
import { T } from "../text.js";
import { option } from "../widget/option.js";
import { pressOnRelease } from "./press.js";
import { askSet, isCurrent, setBar } from "./set.js";
import { DRILL } from "./text.js";

/** @typedef {import("../widget/shell.js").Shell} Shell */
/** @typedef {import("./set.js").Tally} Tally */

/**
 * @param {Shell} shell
 * @param {() => Promise<Question>} supply
 * @param {import("./set.js").Options & {ownCards?: boolean}} [options] with another game's cards,
 *   the summary offers nothing of Speed's
 */
export function askInTurn(shell, supply, options = {}) {
  const { ownCards, keep, signal } = options;
  /** @param {Tally} tally */
  const done = ({ streak, marks, misses }) => {
    const first = supply().catch(() => undefined);
    const next = () => {
      painted().then(() => keep?.({ streak, marks: [], misses: [] }));
      return askInTurn(shell, supply, { ...options, begun: { streak }, first });
    };
    const tryReal = () => {
      journal.remember({ real: true });
      return next();
    };
    const doingWell = misses.length <= 1 && !journal.settings.real && !ownCards;
    const toGame = !ownCards && keep && shell.place === "page";
    const [offer, accept] = DRILL.tryReal;
    showSummary(
      shell,
      marks,
      proudNotice(shell),
      pressOnRelease(button(DRILL.more, "next", next, "primary")),
      replayButton(shell, misses, { label: DRILL.more, go: next }, signal),
      doingWell && h("div", "offer", h("span", {}, offer), button(accept, "step-up", tryReal)),
      toGame && h("a", { class: "button quiet", href: siteUrl("spill/") }, DRILL.play),
      shell.place === "embed" && h("div", "choices", option("auto")),
    );
  };
  return askSet(shell, supply, done, options);
}

/**
 * @param {Shell} shell
 * @param {Tally["misses"]} misses
 * @param {{label: string, go: () => unknown}} after
 * @param {AbortSignal} [signal]
 */
export function replayButton(shell, misses, { label, go }, signal) {
  const replay = async () => {
    try {
      const questions = misses.every(isCurrent)
        ? misses
        : await waitForEngine(shell).then(() => engine.call("drill_again", { questions: misses }));
      if (!signal?.aborted) askList(shell, questions, go, label);
    } catch (error) {
      if (!signal?.aborted) shell.fail(error, replay);
    }
  };
  return misses.length > 0 && button(DRILL.replay(misses.length), "practise", replay);
}

/**
 * Go through a list of questions once, such as the mistakes of a round or a sprint.
 * @param {Shell} shell
 * @param {Question[]} questions
 * @param {() => unknown} back
 */
export function askList(shell, questions, back, label = T.back) {
  let asked = 0;
  /** @param {Tally} tally */
  const done = ({ marks }) => showSummary(shell, marks, button(label, "back", back, "primary"));
  askSet(shell, async () => questions[asked++], done, { size: questions.length });
}

/**
 * @param {Shell} shell
 * @param {boolean[]} marks
 * @param {import("../page/dom.js").Child[]} ways
 */
export function showSummary(shell, marks, ...ways) {
  const right = marks.filter(Boolean).length;
  const [title, text] = [DRILL.done(right, marks.length), DRILL.doneText(right, marks.length)];
  const bar = setBar(marks.length).show(marks);
  const head = [right === marks.length && fan(), h("h2", "big", title), bar, h("p", {}, text)];
  const halves = [h("div", "half", ...head), h("div", "half", ...ways)];
  shell.show("finished", "panel summary", ...halves);
  shell.say(`${title} ${text}`);
}
