// The screen after a round: how it went, one piece of advice, and the buttons for what comes next.

import { fan } from "../../../cards/cards.ts";
import { animate } from "../../../cards/motion.ts";
import { fittedText } from "../../../components/fit-words.ts";
import { iconButton } from "../../../components/icons.ts";
import { speaker } from "../../../components/opponent/seated.ts";
import { savingNotice } from "../../../components/saving-notice.ts";
import type { Shell } from "../../../components/shell.ts";
import { soundButton } from "../../../components/sound/button.ts";
import { cue } from "../../../components/sound/cue.ts";
import { type Child, html, setAttributes, setChildren, table } from "../../../lib/dom.ts";
import type { ResultContext, ResultExtras } from "../games/extras.ts";
import type { EndedRound, ResultActions } from "./actions.ts";
import { resultButtons } from "./buttons.ts";
import { confetti } from "./confetti.ts";
import { rewardBlock, statisticsRow } from "./reward.ts";
import { RESULT_TEXT } from "./text.ts";

export function showResult(
  shell: Shell,
  result: Py.GameResult,
  actions: ResultActions,
  round: EndedRound,
) {
  const { board } = round;
  const heading = html("h2", "big", fittedText(result.title));
  const buttonColumn = html("div", "half result-buttons");
  const context: ResultContext = {
    ...actions,
    shell,
    celebrate: (text) => celebrate(heading, text),
    mayOfferRounds: !result.goes_on && !round.home,
    sendTo: round.sendTo,
    replaceButtons: (makeContent) => replaceButtons(shell, buttonColumn, makeContent),
  };
  const extras = round.makeExtras?.(result, context) ?? {};
  const buttons = resultButtons(result, actions, round, extras);
  setChildren(buttonColumn, ...arrangeButtons(buttons, actions), savingNotice(shell));

  if (board) disableBoard(board);
  const classes = ["panel result", board && "just-ended", result.scoreboard && "compact"];
  shell.show(
    "finished",
    classes.filter(Boolean).join(" "),
    board,
    html("div", "half outcome", ...outcome(shell, result, round, heading, extras)),
    buttonColumn,
    board && result.celebrates && confetti(),
  );
  setAttributes(shell.root, { "data-winner": result.winner });
  shell.focus();
}

function celebrate(heading: HTMLElement, text: string) {
  animate(setChildren(heading, text), { scale: [0.3, 1.3, 1] }, 350);
  const screen = heading.closest(".result");
  screen?.querySelector(".confetti")?.remove();
  screen?.append(confetti());
  cue("win");
}

/** The column that says how the round went. */
function outcome(
  shell: Shell,
  result: Py.GameResult,
  round: EndedRound,
  heading: HTMLElement,
  { comparison, advice = [result.advice] }: ResultExtras,
): Child[] {
  const { scoreboard, statistics, tally } = result;
  const won = result.winner === "player";
  const details = comparison ?? (scoreboard && scoreTable(scoreboard));
  const showsAdvice = !comparison && !result.goes_on && advice.some(Boolean);
  // In a challenge the heading compares two people, so the animal's remark on its own round is left
  // out.
  const animal = round.opponent && !comparison && speaker(round.opponent);
  return [
    animal || (result.celebrates && !details && fan()),
    heading,
    html("small", {}, result.text),
    tally && html("p", "highlight", fittedText(tally)),
    details,
    statistics && statisticsRow(statistics, round),
    (won || !details) && rewardBlock(shell, won, round),
    showsAdvice && html("p", "tip", ...advice),
  ];
}

/** Two buttons are in view, and the rest are folded away under "Mer". */
function arrangeButtons([main, second, ...rest]: HTMLElement[], { menu }: ResultActions): Child[] {
  main.classList.add("primary");
  const folded = html("div", { class: "folded", id: "speed-more", hidden: true }, ...rest);
  const menuButton = iconButton(RESULT_TEXT.menu, "menu", menu);
  const toolbar = html(
    "div",
    "toolbar",
    menuButton,
    soundButton({ labelled: true }),
    rest.length > 0 && moreButton(folded),
  );
  return [main, second, toolbar, folded];
}

function moreButton(folded: HTMLElement) {
  const more = iconButton(RESULT_TEXT.more, "more", () => {
    folded.hidden = !folded.hidden;
    setAttributes(more, { "aria-expanded": `${!folded.hidden}` });
    folded.scrollIntoView({ block: "nearest" });
  });
  setAttributes(more, { "aria-expanded": "false", "aria-controls": folded.id });
  return more;
}

async function replaceButtons(
  shell: Shell,
  column: HTMLElement,
  makeContent: Parameters<ResultContext["replaceButtons"]>[0],
) {
  const show = (content: Child[]) => {
    shell.holdFocus();
    setChildren(column, ...content);
    shell.focus();
    column.scrollIntoView({ block: "nearest" });
  };
  const buttons = [...column.children];
  column.parentElement?.classList.add("compact");
  show(await makeContent(() => show(buttons)));
}

/** The board stays while it fades out, but neither a player nor a script may press it. */
function disableBoard(board: Element) {
  setAttributes(board, { inert: true });
  for (const control of board.querySelectorAll("[data-action]"))
    setAttributes(control, { "data-action": null });
}

function scoreTable({ goal, names, rows, totals }: Py.Scoreboard) {
  const rounds = rows.map(([name, points]) => [name, ...points.map(String)]);
  const element = table(
    [goal, ...names.map(fittedText)],
    [...rounds, [RESULT_TEXT.total, ...totals.map(String)]],
  );
  element.classList.add("scoreboard");
  return element;
}
