// The overview of a running tournament: the tables, who is waiting, and on a projector the
// standings.

import { widestWordStyle } from "../../../components/fit-words.ts";
import { button, type Child, html } from "../../../lib/dom.ts";
import {
  buttonRow,
  correctButton,
  menuButton,
  offerBox,
  screenButton,
  undoButton,
} from "../app/controls.ts";
import { countDown } from "../app/countdown.ts";
import { gameRow } from "../app/game-row.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { COUNTDOWN_TEXT, SCOREKEEPER_TEXT } from "../app/text.ts";
import { shortNames } from "../model/names.ts";
import { gamesInHeat } from "../model/schedule.ts";
import { type Game, isOpen, playedGames, presentIds } from "../model/score-sheet.ts";
import { hasHeats, laterHeats, queue, winStreaks, withPress } from "../model/tournament.ts";
import { printButton } from "./printout.ts";
import { showPodium, standingsTable } from "./standings.ts";
import { OVERVIEW_TEXT, SIGNUP_TEXT, STANDINGS_TEXT } from "./text.ts";

/** What differs between a tournament with heats and one where the winner stays on. */
interface OverviewParts {
  title: string;
  games: Game[];
  /** A few words under a player's name, by id. */
  notes?: Record<number, string>;
  waiting: Child[];
  buttons: Child[];
}

/** The most tables that a projector shows in one column, in two, and in three. */
const MOST_TABLES = [6, 14, 24];

export function showTournament(app: Scorekeeper) {
  const { sheet } = app;
  if (sheet.ended) return showPodium(app);
  const names = shortNames(sheet);
  const parts = hasHeats(sheet) ? heatParts(app, names) : winnerStaysParts(app, names);
  app.show({
    name: "tournament",
    variant: parts.title,
    state: "playing",
    top: [
      menuButton(app),
      undoButton(app),
      screenButton(app, STANDINGS_TEXT.title, "standings", "standings"),
      buttonRow(
        screenButton(app, SIGNUP_TEXT.settings, "settings", "signup"),
        correctButton(app),
        html("span", "wide-only", ...rareButtons(app), fullscreenButton(app)),
      ),
    ],
    body: [
      tablesArea(app, parts, names),
      standingsTable(sheet, names),
      html("div", "actions narrow-only", ...rareButtons(app)),
    ],
    foot: [html("div", "pair", ...parts.buttons)],
    saves: true,
  });
}

export function reportWin(app: Scorekeeper, game: Game, winner: number | null) {
  if (game.result?.winner === winner) return;
  const { nextGameId } = app.sheet;
  app.append([{ type: "result", id: game.id, result: { winner } }]);
  // When the winner stays on, a result also starts the next game. Tell the challenger which table
  // to go to if there are several.
  const called = app.sheet.games.find(({ id }) => id === nextGameId);
  const challenger = called?.people.find((id) => id !== winner);
  if (called && challenger !== undefined && app.sheet.games.filter(isOpen).length > 1)
    app.tell(OVERVIEW_TEXT.goesTo(app.sheet.people[challenger].name, called.table));
  app.redraw();
}

/** The stylesheet sizes the tables from these counts, and never makes them too small to use. */
function tablesArea(
  app: Scorekeeper,
  { title, games, notes, waiting }: OverviewParts,
  names: string[],
) {
  const rows = [...games]
    .sort((a, b) => a.table - b.table)
    .map((game) => {
      const onReport = (winner: number | null) => reportWin(app, game, winner);
      return gameRow(app, game, {
        label: [OVERVIEW_TEXT.table, game.table],
        names,
        notes,
        onReport,
      });
    });
  const ids = presentIds(app.sheet);
  const columns = 1 + MOST_TABLES.filter((most) => games.length > most).length;
  const counts = [
    `--columns: ${columns}`,
    `--rows: ${Math.ceil(games.length / columns)}`,
    widestWordStyle(...ids.map((id) => names[id])),
    `--waiting: ${ids.length - 2 * games.length}`,
  ];
  return html(
    "div",
    { class: "tables", style: counts.join(";") },
    html("header", {}, html("h2", {}, title), html("p", "soft", OVERVIEW_TEXT.whoWon)),
    html("ol", "games", ...rows),
    html("div", "waiting", ...waiting),
  );
}

const nameLine = (label: string, ids: number[], names: string[], kind = "") =>
  ids.length > 0 &&
  html("p", kind, html("b", {}, `${label}: `), ids.map((id) => names[id]).join(", "));

function heatParts(app: Scorekeeper, names: string[]): OverviewParts {
  const { sheet } = app;
  const games = gamesInHeat(sheet);
  const later = laterHeats(sheet);
  const playing = games.flatMap(({ people }) => people);
  const resting = presentIds(sheet).filter((id) => !playing.includes(id));
  const inNextHeat = later[0]?.flat() ?? [];
  const playsNext = resting.filter((id) => inNextHeat.includes(id));
  const restsAgain = resting.filter((id) => !inNextHeat.includes(id));
  const allReported = !games.some(isOpen);
  const label = later.length ? OVERVIEW_TEXT.next : OVERVIEW_TEXT.finish;
  return {
    title: OVERVIEW_TEXT.heatOf(sheet.heat, sheet.heat + later.length),
    games,
    waiting: [
      nameLine(OVERVIEW_TEXT.getReady, playsNext, names),
      nameLine(OVERVIEW_TEXT.resting, restsAgain, names, "soft"),
    ],
    buttons: [
      countdownButton(app, allReported ? "" : "primary"),
      button(label, "next", () => callNextHeat(app), allReported ? "primary" : ""),
    ],
  };
}

/**
 * Start the next heat, or end the tournament after the last. An unreported game carries over at its
 * table. If the next heat would have no new games, the page asks for the missing results instead.
 */
function callNextHeat(app: Scorekeeper) {
  const { sheet, session } = app;
  const openTables = sheet.games.filter(isOpen).map(({ table }) => table);
  const log = withPress(session.logs.tournament, [{ type: "heat" }]);
  const callsGames =
    laterHeats(sheet).length > 0 && log.at(-1)?.some(({ type }) => type === "game");
  if (callsGames) {
    session.logs.tournament = log;
    if (openTables.length) app.tell(OVERVIEW_TEXT.goesOn(openTables));
  } else if (openTables.length) app.tell(OVERVIEW_TEXT.waitsFor(openTables));
  else app.append([{ type: "end" }]);
  app.redraw();
}

function winnerStaysParts(app: Scorekeeper, names: string[]): OverviewParts {
  const { sheet } = app;
  const games = sheet.games.filter(isOpen);
  const offersHeadStart = sheet.rules.headStart === undefined && playedGames(sheet).length > 0;
  const finish = () => app.append([{ type: "end" }]).redraw();
  return {
    title: SIGNUP_TEXT.kinds(sheet.rules.amount).stays,
    games,
    notes: sheet.rules.headStart ? headStartNotes(app, games) : {},
    waiting: [
      nameLine(OVERVIEW_TEXT.queue, queue(sheet), names),
      offersHeadStart && headStartOffer(app),
    ],
    buttons: [countdownButton(app, "primary"), button(OVERVIEW_TEXT.finish, "finish", finish)],
  };
}

function headStartOffer(app: Scorekeeper) {
  const answer = (headStart: boolean) => () =>
    app.append([{ type: "rules", rules: { headStart } }]).redraw();
  return offerBox(
    [OVERVIEW_TEXT.offerHeadStart],
    button(OVERVIEW_TEXT.yes, "accept", answer(true)),
    button(OVERVIEW_TEXT.no, "decline", answer(false), "quiet"),
  );
}

function headStartNotes({ sheet, seating }: Scorekeeper, games: Game[]) {
  const streaks = winStreaks(sheet);
  const notes: Record<number, string> = {};
  for (const { people } of games) {
    const [streakHolder] = [...people].sort((a, b) => streaks[b] - streaks[a]);
    const cards = Math.min(streaks[streakHolder], seating.most_head_start);
    if (cards > 0) notes[streakHolder] = OVERVIEW_TEXT.takes(cards);
  }
  return notes;
}

function countdownButton(app: Scorekeeper, kind: string) {
  const start = () =>
    countDown(app, { instruction: COUNTDOWN_TEXT.everyone, finalWord: COUNTDOWN_TEXT.flip });
  return button(COUNTDOWN_TEXT.plain, "start", start, kind);
}

/** A projector shows these buttons at the top, and a phone shows them under the tables. */
const rareButtons = (app: Scorekeeper) => [
  screenButton(app, SCOREKEEPER_TEXT.showDeal, "deal", "deal"),
  printButton(app, "quiet"),
];

function fullscreenButton({ shell }: Scorekeeper) {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : shell.root.requestFullscreen();
  return (
    document.fullscreenEnabled && button(OVERVIEW_TEXT.fullscreen, "fullscreen", toggle, "quiet")
  );
}
