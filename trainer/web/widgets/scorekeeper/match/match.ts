// The score of a match for two, three or four.

import { button, type Child, html, setAttributes, setChildren } from "../../../lib/dom.ts";
import {
  buttonRow,
  correctButton,
  fittedName,
  menuButton,
  offerBox,
  screenButton,
  undoButton,
} from "../app/controls.ts";
import { countDown } from "../app/countdown.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { COUNTDOWN_TEXT, SCOREKEEPER_TEXT } from "../app/text.ts";
import { nextHeadStart, suggestedHeadStart } from "../model/head-start.ts";
import { playedGames, type ScoreSheet } from "../model/score-sheet.ts";
import { matchScore } from "../model/scores.ts";
import { cardsTakenByName } from "./head-start-form.ts";
import { reportRound } from "./report.ts";
import { uncountedRounds } from "./settings-form.ts";
import { HEAD_START_TEXT, MATCH_TEXT } from "./text.ts";

type Phase = "ready" | "playing" | "finished";

interface PhaseParts {
  phase: Phase;
  title: string;
  note: string;
  /** Quiet buttons under the score. */
  actions: Child[];
  foot: Child[];
}

export function showMatch(app: Scorekeeper) {
  const parts = phaseParts(app);
  app.show({
    name: "match",
    variant: parts.title,
    state: parts.phase,
    top: [
      menuButton(app),
      undoButton(app),
      screenButton(app, MATCH_TEXT.settings, "settings", "match-settings"),
    ],
    body: [
      html("h2", {}, parts.title),
      html("p", "soft", parts.note),
      scoreTiles(app, parts.phase),
      buttonRow(...parts.actions),
    ],
    foot: parts.foot,
    saves: true,
  });
}

export function startRound(app: Scorekeeper) {
  countDown(app, {
    instruction: COUNTDOWN_TEXT.centre,
    finalWord: COUNTDOWN_TEXT.flip,
    from: ["match"],
    onDone: () => app.save({ playing: true }),
  });
}

function goalText(sheet: ScoreSheet) {
  const { target } = matchScore(sheet);
  return sheet.rules.kind === "points" ? MATCH_TEXT.toPoints(target) : MATCH_TEXT.toWins(target);
}

function newMatchButton(app: Scorekeeper, kind: string) {
  const startAnew = () => {
    app.session.playing = false;
    app.append([{ type: "anew" }]).redraw();
  };
  return button(MATCH_TEXT.again, "again", startAnew, kind);
}

function phaseParts(app: Scorekeeper) {
  const { winner } = matchScore(app.sheet);
  if (winner) return finished(app, winner.name);
  return app.session.playing ? inRound(app) : betweenRounds(app);
}

function finished(app: Scorekeeper, winnerName: string): PhaseParts {
  return {
    phase: "finished",
    title: MATCH_TEXT.champion(winnerName),
    note: goalText(app.sheet),
    actions: [correctButton(app)],
    foot: [newMatchButton(app, "primary")],
  };
}

function inRound(app: Scorekeeper): PhaseParts {
  const flip = () =>
    countDown(app, { instruction: COUNTDOWN_TEXT.reserve, finalWord: COUNTDOWN_TEXT.flip });
  return {
    phase: "playing",
    title: MATCH_TEXT.whoWon,
    note: matchScore(app.sheet).tied ? MATCH_TEXT.tied : goalText(app.sheet),
    actions: [],
    foot: [
      button(SCOREKEEPER_TEXT.draw, "tie", () => reportRound(app, null), "quiet"),
      button(COUNTDOWN_TEXT.stuck, "flip", flip, "primary"),
    ],
  };
}

function betweenRounds(app: Scorekeeper): PhaseParts {
  const { sheet } = app;
  const played = playedGames(sheet);
  const hasBegun = sheet.games.length > 0;
  const chosen = chosenHeadStart(app);
  let note = `${MATCH_TEXT.deal} ${goalText(sheet)}.`;
  if (played.at(-1)?.result?.winner === null) note = MATCH_TEXT.drawn;
  if (matchScore(sheet).tied) note = MATCH_TEXT.tied;
  return {
    phase: "ready",
    title: MATCH_TEXT.round(played.length + 1),
    note,
    actions: [
      !chosen && screenButton(app, HEAD_START_TEXT.give, "head-start", "head-start"),
      hasBegun && correctButton(app),
      hasBegun && newMatchButton(app, "quiet"),
      screenButton(app, SCOREKEEPER_TEXT.showDeal, "deal", "deal"),
    ],
    foot: [
      chosen,
      headStartOffer(app),
      button(COUNTDOWN_TEXT.start, "start", () => startRound(app), "primary"),
    ],
  };
}

function chosenHeadStart(app: Scorekeeper) {
  const chosen = cardsTakenByName(app.sheet, nextHeadStart(app.sheet, app.seating));
  if (!chosen.length) return undefined;
  return offerBox(
    [html("b", {}, `${HEAD_START_TEXT.title}: `), HEAD_START_TEXT.chosen(chosen)],
    screenButton(app, HEAD_START_TEXT.change, "head-start", "head-start"),
  );
}

/** Starting the round without answering leaves the head start as it was. */
function headStartOffer(app: Scorekeeper) {
  const suggested = suggestedHeadStart(app.sheet, app.seating);
  if (!suggested) return undefined;
  const offered = cardsTakenByName(app.sheet, suggested);
  const accept = () => app.append([{ type: "extras", extras: suggested }]).redraw();
  return offerBox(
    [offered.length ? HEAD_START_TEXT.offer(offered) : HEAD_START_TEXT.offerNone],
    button(HEAD_START_TEXT.accept, "accept", accept),
  );
}

/** Each player's score is also the button that reports their win. */
function scoreTiles(app: Scorekeeper, phase: Phase) {
  const { sheet } = app;
  const { rows, winner } = matchScore(sheet);
  const countsPoints = sheet.rules.kind === "points";
  // Rounds that were won before the switch to points gave no points, so show the wins as well.
  const showsWinsToo = countsPoints && uncountedRounds(sheet) > 0;
  const tiles = rows
    .filter(({ present }) => present)
    .map(({ id, name, score, wins }) => {
      const tile = button(
        "",
        "won",
        () => reportRound(app, id),
        phase === "playing" ? "paper" : "",
      );
      setAttributes(tile, { disabled: phase === "finished", "data-best": id === winner?.id });
      return setChildren(
        tile,
        fittedName(name),
        !winner && html("span", "visually-hidden", `${SCOREKEEPER_TEXT.won("")}.`),
        html("b", {}, String(score)),
        html("small", "unit", countsPoints ? MATCH_TEXT.points : MATCH_TEXT.winsUnit(score)),
        showsWinsToo && html("small", {}, SCOREKEEPER_TEXT.wins(wins)),
      );
    });
  const layout = tiles.length > 2 ? "scores in-rows" : "scores";
  return html("div", { class: layout, style: `--players: ${tiles.length}` }, ...tiles);
}
