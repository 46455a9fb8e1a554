// Who sits where in a tournament, worked out from its log, so that undoing is dropping an entry.

/**
 * @typedef {object} Tournament
 * @property {boolean} everyone against everyone, or else the winner stays on
 * @property {number} decks
 * @property {(number | null)[]} log each winner as pressed, and null for "next heat"
 *
 * @typedef {{pair: number[], winner?: number, streak?: number}} Game
 */

/**
 * Python's pairings are in an order that can be cut into heats of any size up to half the players.
 * @param {Tournament} tournament
 * @param {number} players
 * @param {Py.Companion["pairings"]} pairings
 */
export function everyoneMeets({ decks, log }, players, pairings) {
  const size = Math.min(decks, Math.floor(players / 2));
  /** @type {Game[]} */
  const games = pairings[players].map((pair) => ({ pair }));
  const heats = Array.from({ length: Math.ceil(games.length / size) }, (_, heat) =>
    games.slice(heat * size, (heat + 1) * size),
  );
  let now = 0;
  for (const winner of log) {
    if (winner === null) now++;
    else for (const game of heats[now]) if (game.pair.includes(winner)) game.winner = winner;
  }
  return { heats, now, games };
}

/**
 * The loser goes to the back of the queue. Someone always waits, or nobody would change places.
 * @param {Tournament} tournament
 * @param {number} players
 */
export function winnerStays({ decks, log }, players) {
  const queue = [...Array(players).keys()];
  const length = Math.min(decks, Math.floor((players - 1) / 2));
  /** @type {Game[]} where `winner` is who stayed */
  const tables = Array.from({ length }, () => ({ pair: queue.splice(0, 2) }));
  /** @type {Game[]} */
  const games = [];
  let latest;
  for (const winner of /** @type {number[]} */ (log)) {
    const table = tables.findIndex(({ pair }) => pair.includes(winner));
    const { pair, winner: stayed, streak = 0 } = tables[table];
    const [newcomer] = queue.splice(0, 1);
    games.push({ pair, winner });
    queue.push(pair[0] === winner ? pair[1] : pair[0]);
    tables[table] = {
      pair: pair.map((player) => (player === winner ? winner : newcomer)),
      winner,
      streak: stayed === winner ? streak + 1 : 1,
    };
    latest = { table, newcomer };
  }
  return { tables, queue, games, latest };
}

/**
 * Most wins first. Equal wins share a place.
 * @param {Game[]} games
 * @param {number} players
 */
export function standings(games, players) {
  const rows = Array.from({ length: players }, (_, player) => ({ player, wins: 0, played: 0 }));
  for (const { pair, winner } of games) {
    if (winner === undefined) continue;
    rows[winner].wins++;
    for (const player of pair) rows[player].played++;
  }
  rows.sort((a, b) => b.wins - a.wins);
  return rows.map((row) => ({
    ...row,
    place: rows.findIndex(({ wins }) => wins === row.wins) + 1,
  }));
}
