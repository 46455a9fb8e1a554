// Plans the rest of a tournament. pairings.ts chooses who meets whom, schedule.ts sorts those games
// into heats, and this file decides how many of the missed games a latecomer gets.
//
// A plan depends on who is present and who has met, and never on who has won, so reporting a result
// cannot change it.

import { choosePairings, gamesOwed } from "./pairings.ts";
import { gamesInHeat, type Heat, schedule, tableCount } from "./schedule.ts";
import { presentIds, type ScoreSheet } from "./score-sheet.ts";

/**
 * A latecomer gets as many games as can be fitted in without most of the others waiting through two
 * heats. The search starts from all the missed games, and tries fewer until the plan is good enough.
 * @param fillsCurrentHeat whether the current heat may get games at its free tables
 * @returns the games to add to the current heat, and then each later heat
 */
export function planHeats(sheet: ScoreSheet, fillsCurrentHeat: boolean): Heat[] {
  const owed = gamesOwed(sheet);
  const owedCounts = Object.values(owed).sort((a, b) => a - b);
  const medianOwed = owedCounts[Math.floor(owedCounts.length / 2)];
  const latecomers = presentIds(sheet).filter((id) => owed[id] > medianOwed + 1);
  const planWith = (latecomerGames: number) => {
    const wanted = { ...owed };
    for (const id of latecomers) wanted[id] = Math.min(owed[id], latecomerGames);
    return schedule(sheet, choosePairings(sheet, wanted), fillsCurrentHeat);
  };

  const withoutCatchingUp = planWith(0);
  if (!latecomers.length) return withoutCatchingUp;
  const allowedIdleHeats = Math.max(countIdleHeats(sheet, withoutCatchingUp), 1);
  let latecomerGames = Math.max(...owedCounts);
  while (latecomerGames > 0) {
    const heats = planWith(latecomerGames);
    const excessIdleHeats = countIdleHeats(sheet, heats) - allowedIdleHeats;
    if (excessIdleHeats <= 0) return heats;
    // One game fewer saves about one heat. Closing half of the gap at a time keeps a large class
    // quick to plan, and does not overshoot.
    latecomerGames -= Math.max(Math.floor(excessIdleHeats / 2), 1);
  }
  return withoutCatchingUp;
}

/** In an idle heat most of the players wait, although there is a free table. */
function countIdleHeats(sheet: ScoreSheet, [addedToCurrent, ...laterHeats]: Heat[]) {
  const people = presentIds(sheet).length;
  const tables = tableCount(sheet);
  const gamesByHeat = [
    gamesInHeat(sheet).length + addedToCurrent.length,
    ...laterHeats.map((heat) => heat.length),
  ];
  const mostAreWaiting = (games: number) => 2 * games < people / 2;
  return gamesByHeat.filter((games) => games < tables && mostAreWaiting(games)).length;
}
