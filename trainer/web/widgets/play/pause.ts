// The screens of a stopped match: the pause, and the question before quitting.

import { fittedText } from "../../components/fit-words.ts";
import { savingNotice } from "../../components/saving-notice.ts";
import type { LabelledAction, Shell } from "../../components/shell.ts";
import { button, html } from "../../lib/dom.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { playerSwitches } from "./switches.ts";
import { PAUSE_TEXT, PLAY_TEXT } from "./text.ts";

export interface PauseActions {
  resume: () => unknown;
  quit: () => unknown;
  /** Erases the names and the score of two players on one screen. */
  erase?: () => unknown;
  /** Brings back the match that was given up for this one. */
  undo?: LabelledAction;
}

export function showPause(shell: Shell, summary: Py.MatchSummary, actions: PauseActions) {
  const { resume, undo } = actions;
  shell.show(
    "paused",
    "panel",
    html(
      "div",
      "half",
      html("h2", "big", COMMON_TEXT.pause),
      scoreLine(summary),
      html("p", {}, PAUSE_TEXT.cardsHidden),
      button(COMMON_TEXT.resume, "resume", resume, "primary"),
      savingNotice(shell),
    ),
    html(
      "div",
      "half",
      html("div", "choices", ...playerSwitches()),
      button(COMMON_TEXT.quit, "menu", () => askToQuit(shell, summary, actions), "quiet"),
      undo && button(undo.label, "undo", undo.go, "quiet"),
    ),
  );
  shell.onKey = ({ key, repeat }) => {
    const resumes = key === "Escape" && !repeat;
    if (resumes) resume();
    return resumes;
  };
  shell.focus();
}

export function askToQuit(shell: Shell, summary: Py.MatchSummary, actions: PauseActions) {
  shell.show(
    "paused",
    "panel",
    html("h2", {}, summary.quit_question),
    scoreLine(summary),
    summary.quit_note && html("p", {}, summary.quit_note),
    button(PAUSE_TEXT.playOn, "resume", actions.resume, "primary"),
    button(PAUSE_TEXT.quit, "quit", actions.quit),
    actions.erase && button(PLAY_TEXT.erase, "erase", actions.erase, "quiet"),
  );
  shell.focus();
}

const scoreLine = ({ score }: Py.MatchSummary) =>
  score && html("p", "highlight", fittedText(score));
