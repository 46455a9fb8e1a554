// "Rett et resultat": the games of a match or a tournament, the latest first. The list is split
// into pages, so that a redraw is as quick after two thousand games as after thirty.

import { button, html } from "../../lib/dom.ts";
import { backButton, undoButton } from "./app/controls.ts";
import { labelled } from "./app/form.ts";
import { gameRow } from "./app/game-row.ts";
import type { Scorekeeper } from "./app/scorekeeper.ts";
import { SCOREKEEPER_TEXT } from "./app/text.ts";
import { reportRound } from "./match/report.ts";
import { shortNames } from "./model/names.ts";
import type { Game, ScoreSheet } from "./model/score-sheet.ts";
import { hasHeats } from "./model/tournament.ts";
import { CORRECTIONS_TEXT } from "./text.ts";
import { reportWin } from "./tournament/overview.ts";
import { OVERVIEW_TEXT } from "./tournament/text.ts";

/** A heat, or a single game where there are no heats. */
interface Group {
  number: number;
  games: Game[];
}

/** A page has room for the largest possible heat, so a heat is never split. */
const GAMES_PER_PAGE = 32;

export function showCorrections(app: Scorekeeper, wantedPage = 0) {
  const { sheet } = app;
  const pages = paginate(groupGames(sheet));
  const page = Math.min(wantedPage, pages.length - 1);
  const names = shortNames(sheet);
  const lists = pages[page].flatMap((group) => [
    hasHeats(sheet) && html("h3", {}, OVERVIEW_TEXT.heat(group.number)),
    html(
      "ol",
      "games",
      ...group.games.map((game) => correctableRow(app, game, group.number, names)),
    ),
  ]);
  app.show({
    name: "games",
    variant: page,
    state: "playing",
    top: [backButton(app), undoButton(app)],
    body: [
      html("h2", {}, SCOREKEEPER_TEXT.correct),
      html("p", "soft", CORRECTIONS_TEXT.how),
      pages.length > 1 && pageMenu(app, pages, page),
      ...lists,
    ],
    foot: [button(SCOREKEEPER_TEXT.done, "resume", () => app.go([app.sheetName]), "primary")],
    hidesTabs: true,
    saves: true,
  });
}

function groupGames(sheet: ScoreSheet): Group[] {
  const groups = new Map<number, Game[]>();
  for (const [index, game] of sheet.games.entries()) {
    const number = hasHeats(sheet) ? game.heat : index + 1;
    const games = groups.get(number) ?? [];
    games.push(game);
    groups.set(number, games);
  }
  const all = [...groups].map(([number, games]) => ({ number, games }));
  return all.sort((a, b) => b.number - a.number);
}

function paginate(groups: Group[]) {
  const pages: Group[][] = [[]];
  let gamesOnPage = 0;
  for (const group of groups) {
    if (gamesOnPage > 0 && gamesOnPage + group.games.length > GAMES_PER_PAGE) {
      pages.push([]);
      gamesOnPage = 0;
    }
    pages[pages.length - 1].push(group);
    gamesOnPage += group.games.length;
  }
  return pages;
}

function groupWord({ sheet, sheetName }: Scorekeeper) {
  if (sheetName === "match") return CORRECTIONS_TEXT.round;
  return hasHeats(sheet) ? CORRECTIONS_TEXT.heat : CORRECTIONS_TEXT.game;
}

function pageMenu(app: Scorekeeper, pages: Group[][], shown: number) {
  const word = groupWord(app);
  const options = pages.map((groups, page) => {
    const label = CORRECTIONS_TEXT.range(word, groups[groups.length - 1].number, groups[0].number);
    return html("option", { selected: page === shown }, label);
  });
  const menu = html("select", { name: "page" }, ...options);
  menu.addEventListener("change", () => {
    app.closeScreen(`games ${menu.selectedIndex}`);
    app.shell.root.querySelector("select")?.focus();
  });
  return labelled(CORRECTIONS_TEXT.show, menu);
}

function correctableRow(app: Scorekeeper, game: Game, number: number, names: string[]) {
  const { sheet } = app;
  const isMatch = app.sheetName === "match";
  const onReport = (winner: number | null) => {
    if (!isMatch) return reportWin(app, game, winner);
    // Pressing the same winner changes nothing, except in a match for points, where it lets the
    // players count the cards again.
    if (game.result?.winner !== winner || sheet.rules.kind === "points")
      reportRound(app, winner, game);
  };
  const label: [string, number] = hasHeats(sheet)
    ? [OVERVIEW_TEXT.table, game.table]
    : [groupWord(app), number];
  return gameRow(app, game, { label, names, onReport, allowsDraw: isMatch });
}
