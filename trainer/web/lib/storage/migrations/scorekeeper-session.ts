// Turns a scorekeeper's session of version 1, which kept results by seat, into version 2, which is
// a log about people with ids. Each seat's number becomes its id.
//
// Version 1 stored only the presses of a tournament, so its pairings are replayed here. This file
// has its own copy of that release's pairing rules, since today's planner is free to change.

interface RoundV1 {
  winner: number | null;
  /** The cards that each seat had left. Empty unless the match was played for points. */
  left: number[];
  /** The head start for the next round. */
  extras: number[];
}

interface MatchV1 {
  points: boolean;
  amount: number;
  extras: number[];
  rounds: RoundV1[];
}

interface TournamentV1 {
  /** Everyone against everyone, as opposed to the winner staying on. */
  everyone: boolean;
  decks: number;
  /** Each winner's seat as it was reported, and null for "Neste omgang". */
  log: (number | null)[];
}

export interface SessionV1 {
  tab: string;
  screen: string;
  step: number;
  names: string[];
  seating: number;
  matches: MatchV1[];
  playing: boolean;
  tournament: TournamentV1 | null;
  ligretto: { names: string[]; rounds: number[][] } | null;
  started: number;
}

/** The entries of one press. widgets/scorekeeper/model/score-sheet.ts declares them. */
type Press = Record<string, unknown>[];

interface OpenGame {
  id: number;
  people: number[];
  table: number;
}

const DECKS_BY_SEATING = [1, 1, 1, 2];
const LIGRETTO_TARGET = 99;

export function sessionFromVersion1(old: SessionV1) {
  const tournamentOrMatch = old.tournament ? "tournament" : "match";
  const last = old.screen === "ligretto" ? "ligretto" : tournamentOrMatch;
  const paths: Record<string, string[]> = {
    count: [],
    signup: [`signup ${old.names.length}`],
    deal: [last, `deal ${old.step}`],
  };
  const tournamentLog = old.tournament?.everyone ? everyoneLog : winnerStaysLog;
  return {
    logs: {
      match: matchLog(old),
      tournament: old.tournament ? tournamentLog(old.names, old.tournament) : [],
      ligretto: old.ligretto ? ligrettoLog(old.ligretto.names, old.ligretto.rounds) : [],
    },
    last,
    place: [...(paths[old.screen] ?? [last]), ...(old.tab === "play" ? [] : [old.tab])],
    playing: old.playing,
    started: old.started,
  };
}

const setUp = (names: string[], rules: object): Press => [
  { type: "rules", rules },
  ...names.map((name, id) => ({ type: "person", id, name })),
];

const playedRound = (id: number, names: string[], result: object): Press => [
  { type: "game", id, people: [...names.keys()] },
  { type: "result", id, result },
];

const gameEntry = (game: OpenGame) => ({ type: "game", ...game });

function matchLog({ names, matches, seating }: SessionV1) {
  const log: Press[] = [];
  let nextId = 0;
  for (const { points, amount, extras, rounds } of matches) {
    const rules = { kind: points ? "points" : "rounds", amount, decks: DECKS_BY_SEATING[seating] };
    const newPeople = log.length ? [] : names;
    log.push([
      { type: "anew" },
      ...setUp(newPeople, rules),
      { type: "extras", extras: { ...extras } },
    ]);
    for (const round of rounds) {
      log.push([
        ...playedRound(nextId++, names, resultOf(round)),
        { type: "extras", extras: { ...round.extras } },
      ]);
    }
  }
  return log;
}

function resultOf({ winner, left }: RoundV1) {
  if (winner === null || !left.length) return { winner };
  const points = { [winner]: left.reduce((sum, cards) => sum + cards) };
  return { winner, points, cards: { ...left.map((cards) => [cards]) } };
}

function ligrettoLog(names: string[], rounds: number[][]) {
  return [
    setUp(names, { kind: "ligretto", amount: LIGRETTO_TARGET }),
    ...rounds.map((points, id) => playedRound(id, names, { winner: null, points: { ...points } })),
  ];
}

function everyoneLog(names: string[], { decks, log: presses }: TournamentV1) {
  const tables = Math.min(decks, Math.floor(names.length / 2));
  const upcoming = pairsInOrder(names.length).map((people, id) => ({
    id,
    people,
    table: (id % tables) + 1,
  }));
  let heat = upcoming.splice(0, tables);
  const reported = new Set<number>();
  const log = [[...setUp(names, { kind: "all", decks }), ...heat.map(gameEntry)]];
  for (const winner of presses) {
    if (winner === null) {
      // A game that nobody reported was skipped. The game is struck off the schedule, but can still
      // get a result.
      const skipped = heat.filter(({ id }) => !reported.has(id));
      heat = upcoming.splice(0, tables);
      log.push([
        ...skipped.map(({ id }) => ({ type: "strike", id })),
        { type: heat.length ? "heat" : "end" },
        ...heat.map(gameEntry),
      ]);
    } else {
      const [{ id }] = heat.filter(({ people }) => people.includes(winner));
      reported.add(id);
      log.push([{ type: "result", id, result: { winner } }]);
    }
  }
  return log;
}

/** Every pair of seats, by the circle method, with the seats numbered as they first appear. */
function pairsInOrder(seats: number) {
  const ring = seats % 2 ? seats : seats - 1;
  const pairs: number[][] = [];
  for (let turn = 0; turn < ring; turn++) {
    if (ring < seats) pairs.push([turn, ring]);
    for (let step = 1; step < ring / 2; step++)
      pairs.push([(turn + step) % ring, (turn - step + ring) % ring]);
  }
  const order = [...new Set(pairs.flat())];
  return pairs.map((pair) => pair.map((seat) => order.indexOf(seat)));
}

function winnerStaysLog(names: string[], { decks, log: presses }: TournamentV1) {
  const queue = [...names.keys()];
  const tableCount = Math.min(decks, Math.max(Math.floor((names.length - 1) / 2), 1));
  const games: OpenGame[] = [];
  for (let id = 0; id < tableCount; id++)
    games.push({ id, people: queue.splice(0, 2), table: id + 1 });
  let nextId = tableCount;
  const log = [[...setUp(names, { kind: "stays", decks }), ...games.map(gameEntry)]];
  for (const winner of presses.filter((seat) => seat !== null)) {
    const { id, people, table } = games.filter((game) => game.people.includes(winner))[0];
    queue.push(...people.filter((seat) => seat !== winner));
    const [challenger] = queue.splice(0, 1);
    const seated = people.map((seat) => (seat === winner ? winner : challenger));
    games[table - 1] = { id: nextId++, people: seated, table };
    log.push([{ type: "result", id, result: { winner } }, gameEntry(games[table - 1])]);
  }
  return log;
}
