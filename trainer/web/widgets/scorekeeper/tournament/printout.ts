// A tournament on paper. The printout is an element next to the widget, visible only in print.

import { button, html, table } from "../../../lib/dom.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { SCOREKEEPER_TEXT } from "../app/text.ts";
import {
  type Game,
  isOpen,
  playedGames,
  presentPeople,
  type ScoreSheet,
  type TournamentKind,
} from "../model/score-sheet.ts";
import { standings } from "../model/scores.ts";
import { hasHeats, laterHeats, queue } from "../model/tournament.ts";
import { OVERVIEW_TEXT, PRINT_TEXT, SIGNUP_TEXT, STANDINGS_TEXT } from "./text.ts";

type PrintedGame = Pick<Game, "people" | "table" | "result">;

export function printButton(app: Scorekeeper, kind: string) {
  const press = () => {
    preparePrintout(app);
    print();
  };
  return button(PRINT_TEXT.print, "print", press, kind);
}

export function preparePrintout({ sheetName, sheet, shell }: Scorekeeper) {
  shell.root.parentElement?.querySelector(".printout")?.remove();
  if (sheetName !== "tournament") return;
  const heats = allHeats(sheet);
  const hasSeveralTables = hasHeats(sheet) && heats.some((games) => games.length > 1);
  let instructions = `${PRINT_TEXT.circleWinner} ${hasSeveralTables ? PRINT_TEXT.tableNumbers : ""}`;
  let blocks = heats.flat().map((game, index) => gameLine(sheet, game, `${index + 1}.`));
  if (hasSeveralTables) blocks = heats.map((games, index) => heatBlock(sheet, games, index + 1));
  else if (!hasHeats(sheet) && !sheet.ended) {
    instructions = PRINT_TEXT.stays;
    blocks = queueBlocks(sheet);
  }
  shell.root.after(
    html(
      "div",
      "printout",
      html("h2", {}, title(sheet)),
      html("p", {}, sheet.ended ? "" : `${instructions} `, STANDINGS_TEXT.ties),
      html("div", "heats", printedStandings(sheet), ...blocks),
    ),
  );
}

function title(sheet: ScoreSheet) {
  const champions = standings(sheet).filter(({ place, wins }) => place === 1 && wins > 0);
  if (sheet.ended && champions.length)
    return STANDINGS_TEXT.champions(champions.map(({ name }) => name));
  const kind = SIGNUP_TEXT.kinds(sheet.rules.amount)[sheet.rules.kind as TournamentKind];
  return `${kind}: ${SCOREKEEPER_TEXT.players(presentPeople(sheet).length)}`;
}

/** Before the first result the table is left empty, to be filled in by hand. */
function printedStandings(sheet: ScoreSheet) {
  const hasResults = playedGames(sheet).length > 0;
  const rows = standings(sheet).map(({ place, name, wins, played }) =>
    hasResults ? [`${place}. ${name}`, String(wins), String(played)] : [name, "", ""],
  );
  return table(STANDINGS_TEXT.columns, rows);
}

/** The heats that have been called, and then those that are planned. */
function allHeats(sheet: ScoreSheet): PrintedGame[][] {
  const called = Array.from({ length: sheet.heat }, (_, index) =>
    sheet.games.filter(({ heat, struck }) => heat === index + 1 && !struck),
  );
  const planned = laterHeats(sheet).map((pairings) =>
    pairings.map((people, index) => ({ people, table: index + 1 })),
  );
  return [...called, ...planned];
}

const block = (heading: string, lines: HTMLElement[]) =>
  html("section", {}, html("h3", {}, heading), ...lines);

function heatBlock(sheet: ScoreSheet, games: PrintedGame[], number: number) {
  const lines = games.map((game) => gameLine(sheet, game, String(game.table)));
  return block(OVERVIEW_TEXT.heat(number), lines);
}

function queueBlocks(sheet: ScoreSheet) {
  const tables = sheet.games
    .filter(isOpen)
    .map((game) => block(`${OVERVIEW_TEXT.table} ${game.table}`, [gameLine(sheet, game, "")]));
  const waiting = queue(sheet).map((id, index) =>
    html("p", {}, html("small", {}, `${index + 1}.`), html("span", {}, sheet.people[id].name)),
  );
  return [...tables, block(OVERVIEW_TEXT.queue, waiting)];
}

function gameLine(sheet: ScoreSheet, { people, result }: PrintedGame, label: string): HTMLElement {
  const names = people.map((id) =>
    html("span", { "data-won": id === result?.winner }, sheet.people[id].name),
  );
  const undecided = people.length === 1 && html("span", {}, PRINT_TEXT.undecided);
  return html("p", {}, html("small", {}, label), ...names, undecided);
}
