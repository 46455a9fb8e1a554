// The shapes that cross from Python. Each names the function that makes it.

type Params = Record<string, string>;
type Slot = string | null;
/** A line for progress/entries.py. The page fills in the blanks and reads nothing. */
type Entry = Record<string, unknown>;

interface Download {
  path: string;
  size: number;
  weight: number;
}
/** speed_site.assets.Assets.config */
interface Runtime {
  folder: string;
  lock: import("pyodide").Lockfile;
  script: Download;
  wasm: Download;
  stdlib: Download;
  app: Download;
}

/** drills.questions._walk and drills.lesson._walk */
interface Step {
  tops: string[];
  hand?: Slot[];
  other?: string[];
  draw?: number | null;
  reserves?: number[] | null;
  moves?: Record<string, { pile?: number; then: Step }>;
  refusals?: Record<string, string>;
  end?: { right: boolean; text: string };
}

/** drills.questions.question */
interface Question {
  form: "pick" | "pile" | "stuck" | "run";
  prompt: string;
  rule: string;
  tops: string[];
  hand: string[];
  other: string[];
  solution: string[];
  answer: string;
  cards: Record<string, { piles: number[]; why: string }>;
  choices: Record<string, string>;
  walk: Step;
  best: { card: string; pile: number; text: string }[];
  entry: Entry;
}

interface Answer {
  given: string[];
  right: boolean;
  ms: number | null;
}

/** api.Session.drill_open */
interface Practice {
  drill: string;
  same_rank: boolean;
  focus: string[];
  timed: boolean;
  first: Question | null;
}

interface Standing {
  score: number;
  streak: number;
  answered: number;
  questions: number | null;
  last: { right: boolean; text: string } | null;
}
/** drills.sprint.Sprint.screen */
interface SprintScreen {
  state: "playing" | "paused" | "finished";
  left_ms: number | null;
  question: Question;
  standing: Standing;
  next: { question: Question; right: Standing; wrong: Standing } | null;
  result: { title: string; text: string; note: string; practice: Question[]; entry: Entry | null };
}

/** game.setup.Setup.lobby */
interface Lobby {
  title: string;
  note: string;
  facts: string;
  params: Params;
  levels: Record<string, string>;
  presets: Record<string, string>;
  about: Record<string, string>;
  points: number;
}

interface Seat {
  hand: Slot[];
  draw: number;
  left: number;
  fitting: string[];
  foreseen: Record<string, GameEvent | undefined>;
  locked_ms: number;
  nudge: number;
}
interface GameEvent {
  kind: "lay" | "late" | "wrong" | "flip";
  /** Not in one that is only foreseen. */
  said?: string;
  note: string;
  seat: number;
  slot: number;
  card: string;
  pile: number | null;
}

/** game.screen.screen */
interface GameScreen {
  state: "playing" | "paused" | "finished";
  names: string[];
  people: number;
  calm: boolean;
  totals: number[] | null;
  open: boolean;
  tops: Slot[];
  reserves: number[];
  seats: Seat[];
  events: GameEvent[];
  count: number | null;
  status: string;
  wake: number | null;
  result?: GameResult;
}

interface Scoreboard {
  goal: string;
  names: string[];
  rounds: number[][];
  totals: number[];
}
/** game.result.result */
interface GameResult {
  winner: "player" | "bot" | "draw";
  title: string;
  text: string;
  again: string;
  goes_on: boolean;
  params: Params;
  same_deal: Params | null;
  scoreboard: Scoreboard | null;
  entry?: Entry;
  advice?: string;
  verdict?: string;
  suggestion?: { label: string; params: Params };
  share?: { params: Params; text: string };
}

interface Frame {
  ms: number;
  time: string;
  text: string;
  tops: string[];
  hands: Slot[][];
  left: number[];
}
interface Moment {
  title: string;
  text: string;
  card: string;
  frame: number;
}
/** game.review.review */
interface Review {
  names: string[];
  frames: Frame[];
  summary: string;
  players: { pace: string; times: number[]; moments: Moment[] }[];
  practice: Question[];
}

interface RankReport {
  sign: string;
  name: string;
  grade: string;
  time: string;
  accuracy: string;
  link: string;
}
interface DayReport {
  day: string;
  short: string;
  ms: number;
  time: string;
  answers: number;
  right: number;
}
/** progress.report.report */
interface ProgressReport {
  empty: boolean;
  overview: string;
  next: { text: string; label: string; link: string };
  grades: Record<string, string>;
  ranks: RankReport[];
  days: { title: string; rows: DayReport[] }[];
  sprints: { score: number; right: number; day: string }[];
  levels: { level: number; name: string; won: number; lost: number; drawn: number }[];
}

interface Settings {
  level: string;
  hints: boolean;
  sound: boolean;
  nudge: boolean;
}

interface Window {
  /** theme/partials/speed-early.html */
  earlyWorker?: Worker;
}

// What the service worker finds in its scope.
declare const RELEASE: {
  workbox: string;
  hashed: string[];
  files: { url: string; revision: string | null }[];
};
interface InstallEvent extends Event {
  addRoutes?(routes: object[]): Promise<void>;
}
declare function importScripts(url: string): void;
declare const workbox: {
  setConfig(config: { modulePathPrefix: string; debug: boolean }): void;
  core: { clientsClaim(): void; cacheNames: { precache: string } };
  precaching: { precacheAndRoute(files: typeof RELEASE.files, options: object): void };
};
