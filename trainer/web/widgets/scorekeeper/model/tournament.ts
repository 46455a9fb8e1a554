// Decides which games start next: from the plan if the tournament has heats, and otherwise from the
// queue. To call a game is to put it on the screen with its table.

import { opponentsMet } from "./pairings.ts";
import { planHeats } from "./plan.ts";
import { gamesInHeat } from "./schedule.ts";
import {
  isOpen,
  type Log,
  type LogEntry,
  type Pairing,
  playedGames,
  presentPeople,
  type ScoreSheet,
  sheetFromLog,
} from "./score-sheet.ts";
import { standings } from "./scores.ts";

interface Call {
  people: number[];
  table: number;
}

export const hasHeats = ({ rules }: ScoreSheet) => rules.kind === "some" || rules.kind === "all";

/** The log with one more press: its entries, and the games and the plan that they lead to. */
export function withPress(log: Log, entries: LogEntry[]): Log {
  const sheet = sheetFromLog([...log, entries]);
  return [...log, [...entries, ...consequences(sheet, entries)]];
}

/** The entries that must follow a change to a tournament: newly called games, and a new plan. */
function consequences(sheet: ScoreSheet, entries: LogEntry[]): LogEntry[] {
  if (sheet.ended) return [];
  if (sheet.rules.kind === "stays") return gameEntries(sheet, callFromQueue(sheet));
  if (!hasHeats(sheet)) return [];
  const isHeatEmpty = gamesInHeat(sheet).length === 0;
  if (!sheet.plan) {
    // The current heat gains games only when the teacher asks for more tables or the next heat.
    const asksForGames = entries.some(({ type }) => type === "heat" || type === "rules");
    return replan(sheet, isHeatEmpty || asksForGames);
  }
  if (!isHeatEmpty) return [];
  const planned = sheet.plan.heats[sheet.heat - sheet.plan.afterHeat - 1] ?? [];
  return gameEntries(sheet, callPlanned(sheet, planned, laterHeats(sheet)));
}

/** The entries for a new plan, and for the games that it adds to the current heat. */
export function replan(sheet: ScoreSheet, fillsCurrentHeat: boolean): LogEntry[] {
  const [added, ...heats] = planHeats(sheet, fillsCurrentHeat);
  return [...gameEntries(sheet, callPlanned(sheet, added, heats)), { type: "plan", heats }];
}

/** The heats after the current one. If an earlier release stored no plan, one is computed here. */
export function laterHeats(sheet: ScoreSheet): Pairing[][] {
  if (sheet.ended || !hasHeats(sheet)) return [];
  if (!sheet.plan) return planHeats(sheet, false).slice(1);
  return sheet.plan.heats.slice(sheet.heat - sheet.plan.afterHeat);
}

const gameEntries = (sheet: ScoreSheet, calls: Call[]): LogEntry[] =>
  calls.map((call, index) => ({ type: "game", id: sheet.nextGameId + index, ...call }));

function freeTables(sheet: ScoreSheet, taken: Call[]) {
  const count = Math.min(sheet.rules.decks, sheet.people.length);
  const tables = Array.from({ length: count }, (_, index) => index + 1);
  return tables.filter((table) => !taken.some((game) => game.table === table));
}

function callPlanned(sheet: ScoreSheet, pairings: Pairing[], later: Pairing[][]): Call[] {
  const current = gamesInHeat(sheet);
  const tables = freeTables(sheet, current);
  const busy = new Set([...current.flatMap(({ people }) => people), ...pairings.flat()]);
  const calls: Call[] = [];
  for (const [id, opponent = chooseOpponent(sheet, id, busy, later.flat())] of pairings) {
    if (opponent === undefined) continue;
    busy.add(opponent);
    calls.push({ people: [id, opponent], table: tables[calls.length] });
  }
  return calls;
}

/**
 * Choose an opponent for a pairing that has only one person. The opponent gets one game more than
 * the others, so whoever has won least is chosen: their extra game is the least likely to change
 * the podium.
 */
function chooseOpponent(sheet: ScoreSheet, id: number, busy: Set<number>, later: Pairing[]) {
  const met = opponentsMet(sheet);
  const canPlay = (other: number) => {
    const planned = later.filter((pairing) => pairing.includes(other));
    const meets = met[id].has(other) || planned.some((pairing) => pairing.includes(id));
    const hasExtraGame = met[other].size + planned.length > sheet.rules.amount;
    return !busy.has(other) && !meets && !hasExtraGame;
  };
  const weakestFirst = standings(sheet).reverse();
  return weakestFirst.find((other) => other.present && canPlay(other.id))?.id;
}

/**
 * The ids of those who are waiting, in order, when the winner stays on. Only a loss moves someone
 * to the back, so a winner is first in the queue.
 */
export function queue(sheet: ScoreSheet) {
  const playing = sheet.games.filter(isOpen).flatMap(({ people }) => people);
  return presentPeople(sheet)
    .filter(({ id }) => !playing.includes(id))
    .sort((a, b) => a.waitingSince - b.waitingSince)
    .map(({ id }) => id);
}

function callFromQueue(sheet: ScoreSheet): Call[] {
  const waiting = queue(sheet);
  const tables = freeTables(sheet, sheet.games.filter(isOpen));
  // With three or more players, one is always left in the queue. Otherwise the same pairs would
  // meet again and again.
  const leftWaiting = presentPeople(sheet).length > 2 ? 1 : 0;
  const calls: Call[] = [];
  while (tables.length && waiting.length >= 2 + leftWaiting) {
    const [first, second] = waiting.splice(0, 2);
    // A winner keeps the table, and the same side of the screen.
    const previous = sheet.games.filter(({ people }) => people.includes(first)).at(-1);
    const table = tables.find((free) => free === previous?.table) ?? tables[0];
    tables.splice(tables.indexOf(table), 1);
    calls.push({
      people: previous?.people[1] === first ? [second, first] : [first, second],
      table,
    });
  }
  return calls;
}

/** Each person's wins since their last loss, by id. */
export function winStreaks(sheet: ScoreSheet) {
  const streaks = sheet.people.map(() => 0);
  for (const { people, result } of playedGames(sheet))
    for (const id of people) streaks[id] = id === result?.winner ? streaks[id] + 1 : 0;
  return streaks;
}
