// How a tournament stands, and its podium.

import { widestWordStyle } from "../../../components/fit-words.ts";
import { button, html, setAttributes, table } from "../../../lib/dom.ts";
import {
  backButton,
  buttonRow,
  correctButton,
  menuButton,
  screenButton,
  undoButton,
} from "../app/controls.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { SCOREKEEPER_TEXT } from "../app/text.ts";
import { letterCount, shortNames } from "../model/names.ts";
import type { ScoreSheet } from "../model/score-sheet.ts";
import { type Standing, standings } from "../model/scores.ts";
import { printButton } from "./printout.ts";
import { SIGNUP_TEXT, STANDINGS_TEXT } from "./text.ts";

/** The most people that a projector shows in one column of the standings, and in two. */
const MOST_PEOPLE = [14, 36];

/** @param names the names to show, by id */
export function standingsTable(sheet: ScoreSheet, names: string[]) {
  const rows = standings(sheet);
  const cells = rows.map(({ id, place, wins, played }) => [
    `${place}. ${names[id]}`,
    String(wins),
    String(played),
  ]);
  const list = table(STANDINGS_TEXT.columns, cells);
  for (const [index, row] of [...list.querySelectorAll("tbody > tr")].entries()) {
    const { present, place, wins } = rows[index];
    const title = !present && STANDINGS_TEXT.gone;
    setAttributes(row, { "data-leader": wins > 0 && place === 1, "data-away": !present, title });
  }
  const columns = 1 + MOST_PEOPLE.filter((most) => rows.length > most).length;
  const letters = Math.max(...rows.map(({ id }) => letterCount(names[id])));
  const style = `--columns: ${columns}; --rows: ${Math.ceil(rows.length / columns)}; --letters: ${letters}`;
  const heading = html(
    "h3",
    {},
    `${STANDINGS_TEXT.title} `,
    html("small", {}, STANDINGS_TEXT.unit),
  );
  return html("div", { class: "standings", style }, heading, list);
}

export function showStandings(app: Scorekeeper) {
  const { sheet } = app;
  const end = () => app.append([{ type: "end" }]).closeScreen();
  const closeLabel = sheet.ended ? SCOREKEEPER_TEXT.done : SCOREKEEPER_TEXT.resume;
  const fullNames = sheet.people.map(({ name }) => name);
  app.show({
    name: "standings",
    state: sheet.ended ? "finished" : "playing",
    top: [backButton(app), undoButton(app), printButton(app, "quiet")],
    body: [
      html("h2", {}, STANDINGS_TEXT.title),
      standingsTable(sheet, fullNames),
      html("small", {}, STANDINGS_TEXT.ties),
      buttonRow(
        correctButton(app),
        !sheet.ended && screenButton(app, SIGNUP_TEXT.settings, "settings", "signup"),
        !sheet.ended && button(STANDINGS_TEXT.end, "finish", end, "quiet"),
      ),
    ],
    foot: [button(closeLabel, "resume", () => app.closeScreen(), "primary")],
    saves: true,
  });
}

export function showPodium(app: Scorekeeper) {
  const { sheet } = app;
  const names = shortNames(sheet);
  const medallists = standings(sheet).filter(({ wins, place }) => wins > 0 && place <= 3);
  const inPlace = (place: number) => medallists.filter((row) => row.place === place);
  const steps = [1, 2, 3].map(inPlace).filter((rows) => rows.length > 0);
  const champions = inPlace(1).map(({ name }) => name);
  const title = champions.length ? STANDINGS_TEXT.champions(champions) : STANDINGS_TEXT.over;
  const widestWord = widestWordStyle(...medallists.map(({ id }) => names[id]));
  const counts = `--medallists: ${medallists.length}; ${widestWord}`;
  const close = button(SCOREKEEPER_TEXT.done, "home", () => app.go([]), "primary");
  app.show({
    name: "podium",
    state: "finished",
    top: [
      menuButton(app),
      undoButton(app),
      screenButton(app, STANDINGS_TEXT.title, "standings", "standings"),
      buttonRow(screenButton(app, SIGNUP_TEXT.again, "again", "signup"), correctButton(app)),
    ],
    body: [
      html(
        "div",
        { class: "ceremony", style: counts },
        html("h2", {}, title),
        html("ol", "podium", ...steps.map((rows) => podiumStep(rows, names))),
        html("small", {}, STANDINGS_TEXT.ties),
        buttonRow(screenButton(app, STANDINGS_TEXT.erase, "erase", "erase-tournament")),
      ),
      standingsTable(sheet, names),
    ],
    foot: [html("div", "pair", printButton(app, ""), close)],
    saves: true,
  });
}

/** Each name has a plate of its own, so that two who share a place read as two. */
function podiumStep(rows: Standing[], names: string[]) {
  const [{ place, wins }] = rows;
  return html(
    "li",
    { "data-rank": place, style: `--people: ${rows.length}` },
    html("ul", "medallists", ...rows.map(({ id }) => html("li", {}, names[id]))),
    html(
      "div",
      "step",
      html("b", {}, STANDINGS_TEXT.medals[place - 1]),
      SCOREKEEPER_TEXT.wins(wins),
    ),
  );
}
