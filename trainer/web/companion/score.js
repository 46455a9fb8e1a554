// Adding up a match from its rounds. A test holds this against the engine's `Score`.

/**
 * @typedef {object} Round
 * @property {number | null} winner null for a draw
 * @property {number[]} left each player's cards, if they were counted
 * @property {number[]} extras the head start for the round after it
 *
 * @typedef {object} Match
 * @property {boolean} points
 * @property {number} amount the points to reach, or the N in best of N
 * @property {number[]} extras the cards that each player has taken (+) or given (-) in round one
 * @property {Round[]} rounds
 */

/** @param {Match} match */
export function score({ points, amount, extras, rounds }) {
  const totals = extras.map(() => 0);
  for (const { winner, left } of rounds) {
    if (winner !== null) totals[winner] += points ? left.reduce((a, b) => a + b) : 1;
  }
  const target = points ? amount : (amount + 1) / 2;
  const first = totals.indexOf(Math.max(...totals));
  return { totals, target, winner: totals[first] >= target ? first : null };
}

/**
 * What holds the head start for the coming round.
 * @param {Match} match
 */
export const coming = (match) => match.rounds.at(-1) ?? match;

/**
 * Python's suggestion, between the winner and whoever has won least today and can spare a card.
 * @param {Match[]} matches
 * @param {number} winner
 * @param {number[]} left
 * @param {Py.TableSeating} seating
 */
export function suggest(matches, winner, left, seating) {
  const extras = [...coming(matches[matches.length - 1]).extras];
  const winners = matches.flatMap((match) => match.rounds.map((round) => round.winner));
  const wins = extras.map((_, seat) => winners.filter((each) => each === seat).length);
  /** @param {number} seat */
  const moved = (seat) => seating.after_win[`${extras[winner]},${extras[seat]}`];
  const [giver] = [...extras.keys()]
    .filter((seat) => seat !== winner && moved(seat))
    .sort((a, b) => wins[a] - wins[b] || left[b] - left[a] || extras[b] - extras[a]);
  if (giver !== undefined) [extras[winner], extras[giver]] = moved(giver);
  return extras;
}

/**
 * A head start as who takes how many cards from whom.
 * @param {number[]} extras
 * @returns {{taker: number, from: {giver: number, cards: number}[]}[]}
 */
export function handovers(extras) {
  const spare = extras.map((extra) => Math.max(-extra, 0));
  return extras.flatMap((wanted, taker) => {
    const from = [];
    for (const giver of spare.keys()) {
      const cards = Math.min(wanted, spare[giver]);
      if (cards <= 0) continue;
      from.push({ giver, cards });
      spare[giver] -= cards;
      wanted -= cards;
    }
    return from.length ? [{ taker, from }] : [];
  });
}
