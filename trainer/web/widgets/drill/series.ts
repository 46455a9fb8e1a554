// Asks one set after another. Each set ends with a summary, which offers to replay its misses.

import { waitForPython } from "../../components/loading.ts";
import { option } from "../../components/option.ts";
import { savingNotice } from "../../components/saving-notice.ts";
import type { LabelledAction, Shell } from "../../components/shell.ts";
import { soundButton } from "../../components/sound/button.ts";
import { cue } from "../../components/sound/cue.ts";
import { button, type Child, html, painted } from "../../lib/dom.ts";
import { python } from "../../lib/python/client.ts";
import { siteUrl } from "../../lib/site.ts";
import { changeSettings, setting } from "../../lib/storage/settings.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { coachPortrait } from "./coach.ts";
import { askSet, isFromThisRelease, marksBar, type SetOptions, type Tally } from "./set.ts";
import type { QuestionSupply } from "./supply.ts";
import { SUMMARY_TEXT } from "./text.ts";

interface SeriesOptions extends SetOptions {
  /** Whether the drill is from another game, so that its summary offers nothing of Speed's. */
  isOtherGame?: boolean;
}

/** Ask one set after another, for as long as the player wants. */
export function askInTurn(shell: Shell, supply: QuestionSupply, options: SeriesOptions = {}) {
  const { isOtherGame, save, signal } = options;
  const onDone = ({ streak, marks, misses }: Tally) => {
    const first = supply().catch(() => undefined);
    const go = () => {
      painted().then(() => save?.({ streak, marks: [], misses: [] }, []));
      return askInTurn(shell, supply, { ...options, begun: { streak }, first });
    };
    // A set without `save` is the warm-up before a round, and so needs no link to the game.
    const linksToGame = !isOtherGame && save && shell.placement === "page";
    const offersClassicCards = !isOtherGame && misses.length <= 1 && !setting("real");
    showSummary(
      shell,
      marks,
      button(SUMMARY_TEXT.nextSet, "next", go, "primary"),
      replayButton(shell, misses, { label: SUMMARY_TEXT.nextSet, go }, signal),
      linksToGame && html("a", { class: "button", href: siteUrl("spill/") }, SUMMARY_TEXT.play),
      offersClassicCards && classicCardsOffer(go),
      shell.placement === "embed" && html("div", "choices", option("auto")),
    );
  };
  return askSet(shell, supply, onDone, options);
}

function classicCardsOffer(startSet: () => unknown) {
  const accept = () => {
    changeSettings({ real: true });
    return startSet();
  };
  const { question, yes } = SUMMARY_TEXT.classicCards;
  return html("div", "offer", html("span", {}, question), button(yes, "step-up", accept));
}

/** A button that asks the missed questions again, if there are any. */
export function replayButton(
  shell: Shell,
  misses: Tally["misses"],
  next: LabelledAction,
  signal?: AbortSignal,
) {
  const regenerate = async () => {
    await waitForPython(shell);
    return python.call("drill_again", { questions: misses });
  };
  const replay = async () => {
    try {
      const questions = misses.every(isFromThisRelease) ? misses : await regenerate();
      if (!signal?.aborted) askList(shell, questions, next.go, next.label);
    } catch (error) {
      if (!signal?.aborted) shell.fail(error, replay);
    }
  };
  return misses.length > 0 && button(SUMMARY_TEXT.replay(misses.length), "practise", replay);
}

/** Go through a list of questions once, such as the mistakes of a round or a sprint. */
export function askList(
  shell: Shell,
  questions: Question[],
  back: () => unknown,
  backLabel = COMMON_TEXT.back,
) {
  let asked = 0;
  const onDone = ({ marks }: Tally) =>
    showSummary(shell, marks, button(backLabel, "back", back, "primary"));
  askSet(shell, async () => questions[asked++], onDone, { size: questions.length });
}

export function showSummary(shell: Shell, marks: boolean[], ...actions: Child[]) {
  const right = marks.filter(Boolean).length;
  const wentWell = right * 2 > marks.length;
  const praise = wentWell ? SUMMARY_TEXT.mostRight : SUMMARY_TEXT.finished;
  const title = right === marks.length ? SUMMARY_TEXT.allRight : praise;
  const score = SUMMARY_TEXT.score(right, marks.length);
  const coach = coachPortrait(wentWell ? "pleased" : "calm");
  shell.show(
    "finished",
    "panel summary",
    html("div", "half", coach, html("h2", "big", title), marksBar(marks), html("p", {}, score)),
    html("div", "half", ...actions, savingNotice(shell)),
    soundButton(),
  );
  shell.say(`${title} ${score}`);
  if (wentWell) cue("win");
}
