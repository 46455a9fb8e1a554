// Sorts the games that are to be played into heats, so that nobody has two games in one heat. Index
// 0 of a schedule is the current heat, and lists only the games to add to it.

import { type Pairing, type PerPerson, presentIds, type ScoreSheet } from "./score-sheet.ts";

export type Heat = Pairing[];

interface FreeTables {
  count: number;
  /** The people who are already playing at the heat's other tables. */
  busy: number[];
}

type FreeTablesIn = (heatIndex: number) => FreeTables;

export const gamesInHeat = (sheet: ScoreSheet) =>
  sheet.games.filter(({ heat }) => heat === sheet.heat);

/** How many games can be played at once. */
export const tableCount = (sheet: ScoreSheet) =>
  Math.min(sheet.rules.decks, Math.floor(presentIds(sheet).length / 2));

/**
 * @param pairings a pairing with one person is a game whose opponent is chosen when its heat comes
 * @param fillsCurrentHeat whether the current heat may get games at its free tables
 */
export function schedule(
  sheet: ScoreSheet,
  pairings: Pairing[],
  fillsCurrentHeat: boolean,
): Heat[] {
  const tables = tableCount(sheet);
  // When everyone meets everyone, pairings.ts lists the games in an order that needs the fewest
  // heats. That holds until somebody joins or leaves.
  const isUntouchedRoundRobin = sheet.rules.kind === "all" && !sheet.games.length;
  if (isUntouchedRoundRobin && fillsCurrentHeat) return cutIntoHeats(pairings, tables);

  const onBoard = gamesInHeat(sheet).map(({ people }) => people);
  const freeTablesIn: FreeTablesIn = (heatIndex) => {
    if (heatIndex > 0) return { count: tables, busy: [] };
    return { count: fillsCurrentHeat ? tables - onBoard.length : 0, busy: onBoard.flat() };
  };
  const heats = schedulePairs(sheet, pairings, freeTablesIn);
  const withoutOpponent = pairings.filter(({ length }) => length === 1).flat();
  for (const id of withoutOpponent) addAsLateAsPossible(heats, id, freeTablesIn);
  return heats;
}

function cutIntoHeats(pairings: Pairing[], tables: number) {
  const length = Math.ceil(pairings.length / tables);
  return Array.from({ length }, (_, heat) => pairings.slice(heat * tables, (heat + 1) * tables));
}

/**
 * Fill one heat after another. Those with most games left are seated first, and among them those
 * who have rested longest.
 */
function schedulePairs(sheet: ScoreSheet, pairings: Pairing[], freeTablesIn: FreeTablesIn) {
  // These three are indexed by a person's id.
  const opponentsLeft = sheet.people.map(() => new Set<number>());
  const gamesLeft = sheet.people.map(() => 0);
  const lastHeatPlayed = sheet.people.map(() => 0);
  for (const { people, heat } of sheet.games) for (const id of people) lastHeatPlayed[id] = heat;
  for (const id of pairings.flat()) gamesLeft[id] += 1;
  for (const [a, b] of pairings.filter(({ length }) => length === 2)) {
    opponentsLeft[a].add(b);
    opponentsLeft[b].add(a);
  }

  const ids = presentIds(sheet);
  const heats: Heat[] = [];
  do {
    const { count, busy } = freeTablesIn(heats.length);
    const byUrgency = ids
      .filter((id) => !busy.includes(id))
      .sort((a, b) => gamesLeft[b] - gamesLeft[a] || lastHeatPlayed[a] - lastHeatPlayed[b]);
    const heat = fillTables(byUrgency, opponentsLeft, count);
    for (const [a, b] of heat) {
      opponentsLeft[a].delete(b);
      opponentsLeft[b].delete(a);
    }
    for (const id of heat.flat()) {
      gamesLeft[id] -= 1;
      lastHeatPlayed[id] = sheet.heat + heats.length;
    }
    heats.push(heat);
  } while (opponentsLeft.some(({ size }) => size > 0));
  return heats;
}

/** Give people an opponent in the given order, until the tables are full. */
function fillTables(order: number[], opponentsLeft: Set<number>[], tables: number): Heat {
  const opponentOf: PerPerson = {};
  const isSeated = (id: number) => id in opponentOf;

  // Someone whose opponents are all seated takes one of them from a player who can find another.
  // This is the search for an augmenting path in a graph matching.
  const findOpponent = (id: number, visited: Set<number>): boolean => {
    visited.add(id);
    const candidates = order.filter((other) => opponentsLeft[id].has(other) && !visited.has(other));
    const canBeFreed = (other: number) => {
      if (visited.has(other)) return false;
      visited.add(other);
      return findOpponent(opponentOf[other], visited);
    };
    const opponent = candidates.find((other) => !isSeated(other)) ?? candidates.find(canBeFreed);
    if (opponent === undefined) return false;
    opponentOf[id] = opponent;
    opponentOf[opponent] = id;
    return true;
  };

  let games = 0;
  for (const id of order) {
    if (games < tables && !isSeated(id) && findOpponent(id, new Set())) games += 1;
  }
  return Object.entries(opponentOf)
    .map(([id, opponent]) => [Number(id), opponent])
    .filter(([id, opponent]) => id < opponent); // Each game is listed from both sides.
}

/** A game without an opponent comes late, when the standings show who has won least. */
function addAsLateAsPossible(heats: Heat[], id: number, freeTablesIn: FreeTablesIn) {
  for (let index = heats.length - 1; index >= 0; index--) {
    const { count, busy } = freeTablesIn(index);
    const isPlaying = busy.includes(id) || heats[index].some((game) => game.includes(id));
    if (heats[index].length < count && !isPlaying) {
      heats[index].push([id]);
      return;
    }
  }
  heats.push([[id]]);
}
