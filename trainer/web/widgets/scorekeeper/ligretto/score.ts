// Ligretto's score, its players, and the list of rounds to correct.

import { button, html, setAttributes, setText, table } from "../../../lib/dom.ts";
import {
  backButton,
  buttonRow,
  correctButton,
  crossButton,
  menuButton,
  screenButton,
  undoButton,
} from "../app/controls.ts";
import { Draft } from "../app/draft.ts";
import { lifetimeNote, showForm } from "../app/form.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { SCOREKEEPER_TEXT } from "../app/text.ts";
import { MATCH_TEXT } from "../match/text.ts";
import { isPlaceholderName } from "../model/names.ts";
import { rosterEntries } from "../model/roster.ts";
import {
  type Game,
  playedGames,
  presentPeople,
  rulesEntries,
  type ScoreSheet,
} from "../model/score-sheet.ts";
import { matchScore, totals } from "../model/scores.ts";
import { draftFromNames } from "../people/people-draft.ts";
import { PeopleField } from "../people/people-field.ts";
import { LIGRETTO_TEXT } from "./text.ts";

export function showLigretto(app: Scorekeeper) {
  const { sheet } = app;
  const { target, tied, winner } = matchScore(sheet);
  const title = winner
    ? MATCH_TEXT.champion(winner.name)
    : LIGRETTO_TEXT.round(sheet.games.length + 1);
  const newGameButton = (kind: string) =>
    button(LIGRETTO_TEXT.again, "again", () => app.append([{ type: "anew" }]).redraw(), kind);
  const countButton = button(LIGRETTO_TEXT.count, "count", () => app.open("round"), "primary");
  app.show({
    name: "ligretto",
    variant: title,
    state: winner ? "finished" : "playing",
    top: [
      menuButton(app),
      undoButton(app),
      screenButton(app, LIGRETTO_TEXT.players, "settings", "players"),
    ],
    body: [
      html("h2", {}, title),
      html("p", "soft", tied ? MATCH_TEXT.tied : MATCH_TEXT.toPoints(target)),
      scoreTable(sheet),
      sheet.games.length > 0 &&
        buttonRow(correctButton(app, "rounds"), !winner && newGameButton("quiet")),
    ],
    foot: [winner ? newGameButton("primary") : countButton],
    hidesTabs: true,
    saves: true,
  });
}

function scoreTable(sheet: ScoreSheet) {
  const { rows, winner } = matchScore(sheet);
  const lastPoints = playedGames(sheet).at(-1)?.result?.points ?? {};
  const cells = rows.map(({ id, name, score }) => [
    name,
    id in lastPoints ? LIGRETTO_TEXT.signed(lastPoints[id]) : "",
    html("b", { "data-best": id === winner?.id }, LIGRETTO_TEXT.total(score)),
  ]);
  const list = table(LIGRETTO_TEXT.columns, cells);
  for (const [index, { present }] of rows.entries())
    setAttributes(list.querySelectorAll("tbody > tr")[index], { "data-away": !present });
  return list;
}

export function showLigrettoRounds(app: Scorekeeper) {
  const rows = app.sheet.games.map((game, index) => roundRow(app, game, index + 1));
  app.show({
    name: "games",
    top: [backButton(app), undoButton(app)],
    body: [
      html("h2", {}, SCOREKEEPER_TEXT.correct),
      html("p", "soft", LIGRETTO_TEXT.howToCorrect),
      html("div", "menu", ...rows.reverse()),
    ],
    foot: [button(SCOREKEEPER_TEXT.done, "resume", () => app.closeScreen(), "primary")],
    hidesTabs: true,
    saves: true,
  });
}

function roundRow(app: Scorekeeper, { id, people, result, struck }: Game, number: number) {
  const scores = people.map((person) => ({
    name: app.sheet.people[person].name,
    points: result?.points?.[person] ?? 0,
  }));
  const label = struck ? LIGRETTO_TEXT.struckRound(number) : LIGRETTO_TEXT.summary(number, scores);
  const correct = button(
    label,
    "correct",
    () => app.closeScreen(`round ${id}`),
    struck ? "" : "paper",
  );
  const strike = crossButton(LIGRETTO_TEXT.strike(number), "strike", () => {
    app.append([{ type: "strike", id }]).redraw();
  });
  strike.disabled = Boolean(struck);
  return html("div", "with-cross", correct, strike);
}

export function showLigrettoPlayers(app: Scorekeeper) {
  const { players: range, target } = app.data.ligretto;
  const sheet = app.sheetOf("ligretto");
  const hasBegun = sheet.people.length > 0;
  // A first game starts with the names from the match, if it has any.
  const names = presentPeople(hasBegun ? sheet : app.sheetOf("match")).map(({ name }) => name);
  const prefillsNames = hasBegun || !names.every(isPlaceholderName);
  const initial = draftFromNames(prefillsNames ? names : []);
  const draft = new Draft(app, "ligretto:players", initial, hasBegun && names);
  const summary = html("p", { class: "message", role: "status" });
  const people: PeopleField = new PeopleField(app, {
    draft: draft.value,
    known: totals(sheet),
    range,
    defaultCount: names.length || range[0],
    onChange(changed) {
      draft.update(changed);
      setText(summary, people.describeChanges());
    },
  });
  setText(summary, people.describeChanges());
  showForm(app, {
    title: LIGRETTO_TEXT.title,
    sheetName: "ligretto",
    draft,
    fields: [people.element, lifetimeNote()],
    summary,
    onSubmit() {
      const roster = rosterEntries(sheet, people.members());
      const rules = rulesEntries(sheet, { kind: "ligretto", amount: target });
      draft.discard();
      app.append([...rules, ...roster], "ligretto").go(["ligretto"]);
    },
  });
}
