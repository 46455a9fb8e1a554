// The review opens with the moment that is most worth learning from, and lists the others. The
// whole round is one press away.

import { cardFace } from "../../../../../cards/cards.ts";
import { icon } from "../../../../../components/icons.ts";
import type { Shell } from "../../../../../components/shell.ts";
import { button, html, setAttributes, setChildren } from "../../../../../lib/dom.ts";
import { COMMON_TEXT } from "../../../../../lib/text.ts";
import { showMoment } from "./moment.ts";
import { REVIEW_TEXT } from "./text.ts";
import { wholeRound } from "./whole.ts";

interface ReviewActions {
  back: () => void;
  practise: () => void;
}

/** @param winner the round's winner, which the widget keeps in `data-winner` during the review */
export function showReview(
  shell: Shell,
  review: Py.Review,
  winner: Py.GameResult["winner"],
  actions: ReviewActions,
) {
  const { moments, practice } = review;
  let chosen = 0;

  const show = (back: () => void, ...parts: Element[]): void => {
    const body = html("div", "review-body", ...parts);
    const buttons = html(
      "div",
      "actions",
      button(COMMON_TEXT.back, "back", back, practice.length ? "" : "primary"),
      practice.length > 0 && button(REVIEW_TEXT.practise, "practise", actions.practise, "primary"),
    );
    shell.show("finished", "review", body, buttons);
    setAttributes(shell.root, { "data-winner": winner });
  };

  const showWhole = () => {
    const { parts, onKey } = wholeRound(review, moments[chosen]?.frame ?? 0);
    show(moments.length ? showMoments : actions.back, ...parts);
    shell.onKey = onKey;
  };

  const showMoments = () => {
    const stage = html("div", "stage");
    let stop = () => {};
    const choose = (index: number) => {
      chosen = index;
      for (const row of rows) setAttributes(row, { "aria-current": row === rows[index] && "true" });
      stop();
      stop = showMoment(stage, moments[index]);
      shell.say(`${moments[index].title}. ${moments[index].text}`);
      return stage;
    };
    const rows = moments.map(({ card, title, good }, index) =>
      listButton(
        "moment",
        () => choose(index).scrollIntoView({ block: "nearest" }),
        cardFace(card),
        title,
        good,
      ),
    );
    const whole = listButton("whole", showWhole, icon("review"), REVIEW_TEXT.whole);
    const group = { class: "moments", role: "group", "aria-label": REVIEW_TEXT.moments };
    show(actions.back, stage, html("div", group, ...rows, whole));
    shell.signal.addEventListener("abort", () => stop());
    choose(chosen);
  };

  if (moments.length) showMoments();
  else showWhole();
}

function listButton(
  action: string,
  press: () => void,
  picture: Element,
  label: string,
  starred = false,
) {
  const element = button("", action, press, "moment");
  return setChildren(element, html("span", "sign", picture), label, starred && icon("star"));
}
