// What Speed adds to the result: the review, the tip, a challenge, and the steps towards real cards.

import { fittedText } from "../../../../components/fit-words.ts";
import { icon, iconButton } from "../../../../components/icons.ts";
import { diplomaButton } from "../../../../components/opponent/diploma.ts";
import { button, html } from "../../../../lib/dom.ts";
import { python } from "../../../../lib/python/client.ts";
import { siteUrl, today } from "../../../../lib/site.ts";
import { changeSettings, setting } from "../../../../lib/storage/settings.ts";
import { COMMON_TEXT } from "../../../../lib/text.ts";
import { askList } from "../../../drill/series.ts";
import type { ResultContext, ResultExtras } from "../extras.ts";
import { showReview } from "./review/review.ts";
import { REVIEW_TEXT } from "./review/text.ts";
import { rematchButton, shareButton } from "./share.ts";
import { SPEED_RESULT_TEXT } from "./text.ts";

export function fetchReward({ rated }: Py.SpeedResult, progressBefore: string | null) {
  return rated
    ? python.call("game_reward", { progress: progressBefore, today: today() })
    : undefined;
}

export function resultExtras(result: Py.SpeedResult, context: ResultContext): ResultExtras {
  const { tip, call, race, rematch, goes_on } = result;
  const { shell, mayOfferRounds, sendTo } = context;
  const diploma = result.diploma && diplomaButton(result.diploma, shell);
  const share = result.shared && shareButton(context);
  const askForRematch = mayOfferRounds && rematch && rematchButton(rematch, context);
  return {
    comparison: race && comparison(race),
    advice: tip && [html("b", {}, tip.title), tip.text],
    mainButton: (sendTo && share) || askForRematch || (mayOfferRounds && !call && diploma),
    urgentButtons: [
      call && button(SPEED_RESULT_TEXT.shout(call), "call", () => context.celebrate(call)),
      diploma,
    ],
    otherButtons: [
      iconButton(SPEED_RESULT_TEXT.review, "review", () => openReview(result, context), ""),
      !goes_on &&
        tip &&
        iconButton(SPEED_RESULT_TEXT.practise, "practise", () => practiseTip(tip, context), ""),
      share,
      mayOfferRounds && stepUpButton(result, context),
    ],
  };
}

/** The two rounds of a challenge, the better first. */
function comparison(race: Py.Runner[]) {
  const rows = race.map(({ name, text, won }) =>
    html("li", { "data-won": won }, html("b", {}, fittedText(name)), " ", html("span", {}, text)),
  );
  return html("ol", "race-result", ...rows);
}

async function openReview({ winner }: Py.GameResult, context: ResultContext) {
  const back = context.stepAway();
  const review = await python.call("game_review", {}).catch(context.fail);
  if (!review) return;
  const practise = () => askQuestions(REVIEW_TEXT.practise, review.practice, context, back);
  showReview(context.shell, review, winner, { back, practise });
}

async function practiseTip(tip: Py.Tip, context: ResultContext) {
  if (tip.params) return context.play(tip.params);
  const back = context.stepAway();
  const questions = await python.call("game_practise", {}).catch(context.fail);
  if (questions) askQuestions(tip.title, questions, context, back);
}

function askQuestions(
  title: string,
  questions: Question[],
  { shell }: ResultContext,
  back: () => void,
) {
  const quit = button(COMMON_TEXT.quit, "back", back, "quiet");
  const header = html("div", "over-drill", html("b", {}, title), quit);
  askList(shell.nestDrill("mistakes", header), questions, back);
}

/** The next step towards a real table: classic cards, then manual play, then a real deck. */
function stepUpButton({ call, step_up, params }: Py.SpeedResult, { shell, play }: ResultContext) {
  const usesClassicCards = setting("real");
  if (call && usesClassicCards) {
    const target = shell.placement === "embed" && "_blank";
    const link = { class: "button", href: siteUrl("ved-bordet/"), target };
    return html("a", link, icon("games"), SPEED_RESULT_TEXT.tryDeck);
  }
  if (!step_up) return;
  const stepUp = () => {
    changeSettings({ real: true });
    return play(usesClassicCards ? step_up : params);
  };
  return iconButton(
    usesClassicCards ? SPEED_RESULT_TEXT.tryManual : SPEED_RESULT_TEXT.tryClassic,
    "step-up",
    stepUp,
    "",
  );
}
