import { expect, test } from "vitest";
import { gamesInHeat } from "../../../../../trainer/web/widgets/scorekeeper/model/schedule.ts";
import {
  isOpen,
  type Log,
  sheetFromLog,
} from "../../../../../trainer/web/widgets/scorekeeper/model/score-sheet.ts";
import { standings } from "../../../../../trainer/web/widgets/scorekeeper/model/scores.ts";
import {
  laterHeats,
  withPress,
} from "../../../../../trainer/web/widgets/scorekeeper/model/tournament.ts";
import { begin, join, playOn, report } from "./logs.ts";

/** Each heat's pairs, once the tournament has been played to its end. */
function heatsOf(log: Log) {
  const { games, heat } = sheetFromLog(playOn(log));
  return Array.from({ length: heat }, (_, index) =>
    games.filter((game) => game.heat === index + 1).map(({ people }) => people),
  );
}

const heatCount = (log: Log) => sheetFromLog(log).heat + laterHeats(sheetFromLog(log)).length;

test.each([
  [6, 3, 5, 0],
  [7, 1, 18, 4],
  [12, 6, 5, 0],
  [20, 10, 5, 0],
  [27, 6, 12, 3],
  [27, 13, 6, 1],
  [64, 16, 10, 2],
])(
  "%i players with %i decks get five games each in %i heats, and rest at most %i in a row",
  (count, decks, heats, longestRest) => {
    const played = heatsOf(begin(count, { kind: "some", decks }));
    const rows = Array.from({ length: count }, (_, id) =>
      played.map((heat) => (heat.flat().includes(id) ? "x" : "-")).join(""),
    );
    const games = rows.map((row) => row.replaceAll("-", "").length).sort();
    expect(games).toEqual([...Array(count - 1).fill(5), count % 2 ? 6 : 5]);
    const rests = rows.flatMap((row) => row.split("x").slice(0, -1)).map(({ length }) => length);
    expect(played).toHaveLength(heats);
    expect(Math.max(...rests)).toBeLessThanOrEqual(longestRest);
  },
);

test.each([
  [3, 1, 3, 3],
  [7, 3, 21, 7],
  [9, 2, 36, 18],
  [20, 10, 190, 19],
  [20, 6, 190, 32],
])(
  "everyone against everyone for %i with %i decks is %i games in %i heats",
  (count, decks, games, heats) => {
    const played = heatsOf(begin(count, { kind: "all", decks }));
    const pairs = new Set(played.flat().map((pair) => String([...pair].sort())));
    expect([pairs.size, played.length]).toEqual([games, heats]);
  },
);

test("the sixth game of an odd count goes to whoever has won least, of those who can take it", () => {
  const sheet = sheetFromLog(playOn(begin(27, { kind: "some", decks: 13 }), 5));
  const [short, chosen] = gamesInHeat(sheet).at(-1)?.people ?? [];
  const hasMet = (id: number) =>
    sheet.games.some(({ people }) => people.includes(id) && people.includes(short));
  const rows = standings(sheet);
  const others = rows.filter(({ id, played }) => played === 5 && !hasMet(id));
  const row = rows.find(({ id }) => id === chosen);
  expect(row?.played).toBe(5);
  expect(row?.wins).toBeLessThanOrEqual(Math.min(...others.map(({ wins }) => wins)));
});

test("with few decks a latecomer catches up, and the lesson grows by one heat at most", () => {
  const end = sheetFromLog(playOn(join(playOn(begin(27, { kind: "some", decks: 6 }), 4), "Sara")));
  expect(new Set(standings(end).map(({ played }) => played))).toEqual(new Set([5]));
  expect(end.heat).toBeLessThanOrEqual(13);
});

const CLASSES = [8, 9, 20, 26, 27].flatMap((count) =>
  [4, 13].flatMap((decks) => [0, 2, 3, 4, 5].map((heatsPlayed) => ({ count, decks, heatsPlayed }))),
);

test.each(["some", "all"] as const)(
  "after a latecomer in %j, no report changes the heat or the number of heats",
  (kind) => {
    for (const { count, decks, heatsPlayed } of CLASSES.filter(
      ({ count }) => count < (kind === "all" ? 10 : 30),
    )) {
      let log = playOn(begin(count, { kind, decks }), heatsPlayed);
      const onTheBoard = gamesInHeat(sheetFromLog(log)).length;
      log = join(log, "Sara");
      expect(gamesInHeat(sheetFromLog(log))).toHaveLength(onTheBoard);
      const promised = heatCount(log);
      for (;;) {
        const games = gamesInHeat(sheetFromLog(log));
        for (const game of games.filter(isOpen)) log = report(log, game, game.people[game.id % 2]);
        expect([gamesInHeat(sheetFromLog(log)).length, heatCount(log)]).toEqual([
          games.length,
          promised,
        ]);
        if (sheetFromLog(log).heat === promised) break;
        log = withPress(log, [{ type: "heat" }]);
      }
    }
  },
);

test.each([
  ["some", 5],
  ["all", Infinity],
] as const)(
  "catching up in %j costs nobody else a game, and most wait through one heat at most",
  (kind, each) => {
    const late =
      kind === "all"
        ? [
            { count: 20, decks: 10, heatsPlayed: 15 },
            { count: 27, decks: 13, heatsPlayed: 26 },
          ]
        : [];
    for (const { count, decks, heatsPlayed } of [...CLASSES, ...late]) {
      const log = join(playOn(begin(count, { kind, decks }), heatsPlayed), "Sara");
      const heats = heatsOf(log);
      const tables = Math.min(decks, Math.floor((count + 1) / 2));
      const idle = heats.filter(({ length }) => length < tables && 4 * length < count + 1);
      const where = `${count} players, ${decks} decks, after ${heatsPlayed} heats`;
      expect(idle.length, where).toBeLessThanOrEqual(1);
      const gamesOf = (id: number) => heats.flat(2).filter((player) => player === id).length;
      for (let id = 0; id < count; id++)
        expect(gamesOf(id), where).toBeGreaterThanOrEqual(Math.min(each, count - 1));
    }
  },
);

test("a pupil who misses two heats of six still gets four games", () => {
  const end = sheetFromLog(playOn(join(playOn(begin(27, { kind: "some", decks: 13 }), 1), "Sara")));
  expect([end.heat, standings(end).find(({ name }) => name === "Sara")?.played]).toEqual([6, 4]);
});

test("a game that is not reported goes on at its table through the next heat", () => {
  const log = begin(8, { kind: "some", decks: 2 });
  const [quick, slow] = sheetFromLog(log).games;
  const open = sheetFromLog(withPress(report(log, quick, 0), [{ type: "heat" }])).games.filter(
    isOpen,
  );
  expect(open.map(({ id, table }) => [id, table])).toEqual([
    [slow.id, 2],
    [2, 1],
  ]);
});

test("more decks give the heat more tables at once", () => {
  const log = withPress(begin(8, { kind: "some", decks: 1 }), [
    { type: "rules", rules: { decks: 3 } },
  ]);
  expect(sheetFromLog(log).games.map(({ table }) => table)).toEqual([1, 2, 3]);
});
