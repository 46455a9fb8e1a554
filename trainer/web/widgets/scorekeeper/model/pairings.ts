// Who is still to meet whom in a tournament with heats. schedule.ts decides when they meet.

import { type Pairing, type PerPerson, presentIds, type ScoreSheet } from "./score-sheet.ts";

/** A prime above the maximum number of players. Multiplying ids modulo a prime permutes them. */
const SHUFFLE_PRIME = 67;

/**
 * Every pair of seats once, by the circle method. If the list is cut into pieces of any length up
 * to half the number of seats, nobody is in a piece twice.
 */
function circle(seats: number) {
  const ring = seats % 2 ? seats : seats - 1;
  const pairs: Pairing[] = [];
  for (let turn = 0; turn < ring; turn++) {
    if (ring < seats) pairs.push([turn, ring]);
    for (let step = 1; step < ring / 2; step++)
      pairs.push([(turn + step) % ring, (turn - step + ring) % ring]);
  }
  // The seats are renumbered as they first appear, so play opens with 0 against 1 and 2 against 3.
  const order = [...new Set(pairs.flat())];
  return pairs.map((pair) => pair.map((seat) => order.indexOf(seat)));
}

/** Whom each person has met, by id. A struck game counts, so that it is not scheduled again. */
export function opponentsMet(sheet: ScoreSheet) {
  const met = sheet.people.map(() => new Set<number>());
  for (const { people } of sheet.games) {
    met[people[0]].add(people[1]);
    met[people[1]].add(people[0]);
  }
  return met;
}

/** How many more games the tournament's kind promises each person who is present. */
export function gamesOwed(sheet: ScoreSheet): PerPerson {
  const ids = presentIds(sheet);
  const met = opponentsMet(sheet);
  const owed = (id: number) => {
    const unmet = ids.filter((other) => other !== id && !met[id].has(other)).length;
    if (sheet.rules.kind === "all") return unmet;
    return Math.max(Math.min(unmet, sheet.rules.amount - met[id].size), 0);
  };
  return Object.fromEntries(ids.map((id) => [id, owed(id)]));
}

/** Pairings that give each person the `wanted` number of games, with no pair meeting twice. */
export function choosePairings(sheet: ScoreSheet, wanted: PerPerson): Pairing[] {
  const ids = seatingOrder(sheet);
  const chosen = new PairList(opponentsMet(sheet), wanted);
  for (const [first, second] of circle(ids.length)) {
    const [a, b] = [ids[first], ids[second]];
    if (chosen.gamesNeeded[a] > 0 && chosen.gamesNeeded[b] > 0 && chosen.canMeet(a, b))
      chosen.add(a, b);
  }
  if (sheet.rules.kind === "all") return chosen.pairs;
  for (const a of ids) for (const b of ids) chosen.splitPairsFor(a, b);
  // An odd number of players, or a very late arrival, can leave someone needing a game that nobody
  // else needs. That game's opponent is chosen when its heat starts.
  const withoutOpponent = ids.flatMap((id) =>
    Array.from({ length: chosen.gamesNeeded[id] }, () => [id]),
  );
  return [...chosen.pairs, ...withoutOpponent];
}

/**
 * The players in list order for a first tournament, and shuffled later, so that the pairs differ.
 */
function seatingOrder(sheet: ScoreSheet) {
  const factor = 1 + (sheet.earlierGames.length % (SHUFFLE_PRIME - 1));
  const seat = (id: number) => (id * factor) % SHUFFLE_PRIME;
  return presentIds(sheet).sort((a, b) => seat(a) - seat(b));
}

class PairList {
  readonly pairs: Pairing[] = [];
  /** How many games each person still needs. */
  readonly gamesNeeded: PerPerson;
  #met: Set<number>[];

  constructor(met: Set<number>[], wanted: PerPerson) {
    this.#met = met;
    this.gamesNeeded = { ...wanted };
  }

  canMeet(a: number, b: number) {
    return a !== b && !this.#met[a].has(b);
  }

  add(a: number, b: number) {
    this.pairs.push([a, b]);
    this.#met[a].add(b);
    this.#met[b].add(a);
    this.gamesNeeded[a] -= 1;
    this.gamesNeeded[b] -= 1;
  }

  /**
   * Find games for two people who need one but cannot meet, or for one person (a === b) who needs
   * two, by splitting an existing pair: c against d becomes a against c and b against d.
   */
  splitPairsFor(a: number, b: number) {
    const needed = this.gamesNeeded;
    const bothNeedGames = () => (a === b ? needed[a] > 1 : needed[a] > 0 && needed[b] > 0);
    while (bothNeedGames()) {
      const pair = this.pairs.find(([c, d]) => this.canMeet(a, c) && this.canMeet(b, d));
      if (!pair) return;
      this.#remove(pair);
      this.add(a, pair[0]);
      this.add(b, pair[1]);
    }
  }

  #remove(pair: Pairing) {
    const [a, b] = pair;
    this.pairs.splice(this.pairs.indexOf(pair), 1);
    this.#met[a].delete(b);
    this.#met[b].delete(a);
    this.gamesNeeded[a] += 1;
    this.gamesNeeded[b] += 1;
  }
}
