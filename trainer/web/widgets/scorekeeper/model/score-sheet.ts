// The score sheet of a match, a tournament or Ligretto. Only a log of what has happened is stored,
// and the sheet is worked out from that log, so undoing a press is dropping it from the log.

export type MatchKind = "rounds" | "points";
/** About five games each, everyone against everyone, or the winner stays on. */
export type TournamentKind = "some" | "all" | "stays";

export interface Rules {
  kind: MatchKind | TournamentKind | "ligretto";
  /** The N in best of N, the points to reach, or with "some" the games for each player. */
  amount: number;
  decks: number;
  /**
   * With "stays": whether a winner takes a card from the challenger for each win in a row. The
   * value is undefined until the players have accepted or declined that rule.
   */
  headStart?: boolean;
}

/** A number for each person's id. */
export type PerPerson = Record<number, number>;

export interface Result {
  /** Null for a draw, and in Ligretto. */
  winner: number | null;
  points?: PerPerson;
  /** The cards that were counted: those left in Speed, and the middle and the stack in Ligretto. */
  cards?: Record<number, number[]>;
}

/** Two people's ids, or only one if the opponent is to be chosen when the game is called. */
export type Pairing = number[];

/**
 * The names of the types and keys are a stored format, which docs/dev/formats.md describes.
 * "extras" sets the head start, "heat" begins the next heat, and "anew" starts over.
 */
export type LogEntry =
  | { type: "person"; id: number; name: string }
  | { type: "leave"; id: number }
  | { type: "rules"; rules: Partial<Rules> }
  | { type: "game"; id: number; people: number[]; table?: number }
  | { type: "result"; id: number; result: Result }
  | { type: "strike"; id: number }
  | { type: "extras"; extras: PerPerson }
  | { type: "plan"; heats: Pairing[][] }
  | { type: "heat" | "end" | "anew" };

/** A log has one list of entries for each press of a button, so undo drops the last list. */
export type Log = LogEntry[][];

export interface Person {
  /** The id is also the person's index in `ScoreSheet.people`. */
  id: number;
  name: string;
  present: boolean;
  /** The position in the log at which the person joined or last lost, which orders the queue. */
  waitingSince: number;
}

/** A game is open until it has a result or is struck, which means crossed out as not played. */
export interface Game {
  id: number;
  people: number[];
  table: number;
  /** The last heat in which the game was open. */
  heat: number;
  headStart: PerPerson;
  result?: Result;
  struck?: boolean;
}

export interface ScoreSheet {
  rules: Rules;
  /** Everyone who has ever been on this sheet. */
  people: Person[];
  /** The games since the last "Ny kamp" or "Ny turnering". */
  games: Game[];
  earlierGames: Game[];
  /**
   * The number of the current heat. A heat is a group of games that are played at the same time.
   */
  heat: number;
  /** The heats that were planned to follow `afterHeat`. A change that upsets the plan removes it. */
  plan?: { afterHeat: number; heats: Pairing[][] };
  /** The cards that each person takes (+) or gives (-) before the next round. */
  headStart: PerPerson;
  ended: boolean;
  nextGameId: number;
}

export function sheetFromLog(log: Log): ScoreSheet {
  const sheet: ScoreSheet = {
    rules: { kind: "rounds", amount: 1, decks: 1 },
    people: [],
    games: [],
    earlierGames: [],
    heat: 1,
    headStart: {},
    ended: false,
    nextGameId: 0,
  };
  const gamesById: Game[] = [];
  let position = 0;
  for (const press of log) for (const entry of press) apply(sheet, entry, position++, gamesById);
  return sheet;
}

function apply(sheet: ScoreSheet, entry: LogEntry, position: number, gamesById: Game[]) {
  switch (entry.type) {
    case "person":
      return joinOrRename(sheet, entry.id, entry.name, position);
    case "leave":
      sheet.people[entry.id].present = false;
      return callOff(sheet, (game) => game.people.includes(entry.id));
    case "rules":
      Object.assign(sheet.rules, entry.rules);
      return callOff(sheet, (game) => game.table > sheet.rules.decks);
    case "game": {
      const { id, people, table = 1 } = entry;
      gamesById[id] = { id, people, table, heat: sheet.heat, headStart: sheet.headStart };
      sheet.games.push(gamesById[id]);
      sheet.nextGameId = id + 1;
      return;
    }
    case "result":
      return settle(sheet, gamesById[entry.id], entry.result, position);
    case "strike":
      return settle(sheet, gamesById[entry.id], undefined, position);
    case "extras":
      sheet.headStart = entry.extras;
      return;
    case "plan":
      sheet.plan = { afterHeat: sheet.heat, heats: entry.heats };
      return;
    case "heat":
      return beginHeat(sheet);
    case "end":
      sheet.ended = true;
      return callOff(sheet, () => true);
    case "anew":
      return beginAnew(sheet, position);
  }
}

function joinOrRename(sheet: ScoreSheet, id: number, name: string, position: number) {
  if (sheet.people[id]?.present) {
    sheet.people[id].name = name;
    return;
  }
  sheet.people[id] = { id, name, present: true, waitingSince: position };
  sheet.plan = undefined;
}

/** Remove the open games that can no longer be played, and the plan that counted on them. */
function callOff(sheet: ScoreSheet, isAffected: (game: Game) => boolean) {
  sheet.games = sheet.games.filter((game) => !(isOpen(game) && isAffected(game)));
  sheet.plan = undefined;
}

/** @param result undefined strikes the game */
function settle(sheet: ScoreSheet, game: Game, result: Result | undefined, position: number) {
  // Only the first report moves a loser to the back of the queue. A correction moves nobody.
  if (isOpen(game)) {
    for (const id of game.people)
      if (id !== result?.winner) sheet.people[id].waitingSince = position;
  }
  game.result = result;
  game.struck = !result;
}

/** An unfinished game carries over into the new heat. The plan needed its table, and is dropped. */
function beginHeat(sheet: ScoreSheet) {
  sheet.heat += 1;
  for (const game of sheet.games.filter(isOpen)) {
    game.heat = sheet.heat;
    sheet.plan = undefined;
  }
}

function beginAnew(sheet: ScoreSheet, position: number) {
  sheet.earlierGames.push(...sheet.games);
  sheet.games = [];
  sheet.heat = 1;
  sheet.ended = false;
  sheet.plan = undefined;
  delete sheet.rules.headStart;
  for (const person of sheet.people) person.waitingSince = position;
}

export const isOpen = (game: Game) => !game.result && !game.struck;

export const presentPeople = (sheet: ScoreSheet) => sheet.people.filter(({ present }) => present);

export const presentIds = (sheet: ScoreSheet) => presentPeople(sheet).map(({ id }) => id);

export const playedGames = (sheet: ScoreSheet) => sheet.games.filter(({ result }) => result);

/** The entries for a round that everyone present has played together. */
export const roundEntries = (sheet: ScoreSheet, result: Result): LogEntry[] => [
  { type: "game", id: sheet.nextGameId, people: presentIds(sheet) },
  { type: "result", id: sheet.nextGameId, result },
];

/** The entry that sets these rules, or none if the sheet already has them. */
export function rulesEntries(sheet: ScoreSheet, rules: Partial<Rules>): LogEntry[] {
  const names = Object.keys(rules) as (keyof Rules)[];
  const differ = names.some((name) => sheet.rules[name] !== rules[name]);
  return differ ? [{ type: "rules", rules }] : [];
}
