// The sessions were taken from the released page, and what is expected is what that page showed.

import { expect, test } from "vitest";
import { sessionFromVersion1 } from "../../../../../trainer/web/lib/storage/migrations/scorekeeper-session.ts";
import { gamesInHeat } from "../../../../../trainer/web/widgets/scorekeeper/model/schedule.ts";
import {
  isOpen,
  type Log,
  type ScoreSheet,
  sheetFromLog,
} from "../../../../../trainer/web/widgets/scorekeeper/model/score-sheet.ts";
import {
  matchScore,
  standings,
} from "../../../../../trainer/web/widgets/scorekeeper/model/scores.ts";
import type { Session } from "../../../../../trainer/web/widgets/scorekeeper/model/session.ts";
import {
  laterHeats,
  queue,
} from "../../../../../trainer/web/widgets/scorekeeper/model/tournament.ts";
import SESSIONS from "./sessions-v1.json";

const opened = (name: keyof typeof SESSIONS): Session =>
  JSON.parse(JSON.stringify(sessionFromVersion1(SESSIONS[name].value)));
const scores = (log: Log) =>
  matchScore(sheetFromLog(log)).rows.map(({ name, score }) => `${name} ${score}`);
const named = (sheet: ScoreSheet, ids: number[]) =>
  ids.map((id) => sheet.people[id].name).join("-");
const records = (sheet: ScoreSheet) =>
  standings(sheet).map(({ name, wins, played }) => `${name} ${wins}/${played}`);

test("a match opens with its score, its head start and all that can be undone", () => {
  const { match } = opened("pair").logs;
  expect([scores(match), sheetFromLog(match).headStart]).toEqual([
    ["Ada 0", "Bo 1"],
    { 0: -2, 1: 2 },
  ]);
  expect(scores(match.slice(0, -3))).toEqual(["Ada 2", "Bo 0"]);
  const four = opened("four").logs.match;
  expect(scores(four)).toEqual(["Ada 22", "Spiller 2 0", "Cato 6", "Spiller 4 0"]);
  expect(sheetFromLog(four).rules).toEqual({ kind: "points", amount: 40, decks: 2 });
  expect(sheetFromLog(four).headStart).toEqual({ 0: 2, 1: 0, 2: 0, 3: -2 });
});

test("where the winner stays on, the tables and the queue are the same", () => {
  const sheet = sheetFromLog(opened("stays").logs.tournament);
  const tables = sheet.games.filter(isOpen).sort((a, b) => a.table - b.table);
  expect(tables.map(({ people }) => named(sheet, people))).toEqual(["Ada-Cato", "Frida-Dina"]);
  expect(named(sheet, queue(sheet))).toBe("Even-Bo");
});

test("everyone against everyone has the same heat and standings, and the other 15 games to come", () => {
  const sheet = sheetFromLog(opened("everyone").logs.tournament);
  const onTheBoard = gamesInHeat(sheet).map(({ people }) => named(sheet, people));
  expect([sheet.heat, onTheBoard]).toEqual([3, ["Even-Bo", "Frida-Dina"]]);
  expect([laterHeats(sheet).length, laterHeats(sheet).flat().length]).toEqual([8, 15]);
  expect(records(sheet).sort()).toEqual([
    "Ada 0/1",
    "Bo 1/1",
    "Cato 1/1",
    "Dina 1/2",
    "Even 1/1",
    "Frida 0/2",
    "Spiller 7 0/0",
  ]);
});

test("a finished tournament is still finished", () => {
  const sheet = sheetFromLog(opened("finished").logs.tournament);
  expect([sheet.ended, records(sheet)]).toEqual([true, ["Bo 2/2", "Cato 1/2", "Ada 0/2"]]);
});

test("Ligretto, the stopwatch and the screen are where they were", () => {
  const { logs, place } = opened("ligretto");
  expect([scores(logs.ligretto), place]).toEqual([["Ada 15", "Bo 4", "Cato -16"], ["ligretto"]]);
  expect(scores(logs.match)).toEqual(["Spiller 1 1", "Spiller 2 0"]);
  expect(opened("stopwatch")).toMatchObject({ started: 1798583823908, place: ["solo"] });
  expect(opened("dealing").place).toEqual(["match", "deal 2"]);
  expect(opened("signup").place).toEqual(["signup 20"]);
});
