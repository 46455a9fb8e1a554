// The scorekeeper's controller, which holds the session, saves it after each press, and knows which
// screen is shown. Every screen is a function that gets this object, as `app`.

import type { Shell } from "../../../components/shell.ts";
import { button, type Child, html, setAttributes } from "../../../lib/dom.ts";
import { ScreenHistory } from "../../../lib/history.ts";
import { SavedState } from "../../../lib/storage/saved-state.ts";
import {
  type Log,
  type LogEntry,
  presentPeople,
  type ScoreSheet,
  sheetFromLog,
} from "../model/score-sheet.ts";
import {
  emptySession,
  isWorthSaving,
  type Session,
  SHEET_NAMES,
  type SheetName,
} from "../model/session.ts";
import { withPress } from "../model/tournament.ts";
import { parseScreen, type Screen, type ScreenName, type Step } from "./screen.ts";
import { SCOREKEEPER_TEXT } from "./text.ts";
import { type ScreenParts, ScreenView } from "./view.ts";
import { WakeLock } from "./wake-lock.ts";

export type Screens = Record<ScreenName, (app: Scorekeeper, ...numbers: number[]) => void>;

const TABS = ["play", "quarrels", "solo"] as const;
type Tab = (typeof TABS)[number];

export class Scorekeeper {
  readonly shell: Shell;
  /** What Python worked out when the site was built. */
  readonly data: Py.ScorekeeperData;
  session = emptySession();
  /** Whether a session from an earlier release was set aside, because the device had a newer one. */
  hasOtherSession = false;
  /** Shown above the next screen's main button, and on that screen only. */
  message: Child;
  #saved: SavedState<Session>;
  #screens: Screens;
  #history: ScreenHistory<Step>;
  #view: ScreenView;
  #wakeLock = new WakeLock();
  #sheets = new WeakMap<Log, ScoreSheet>();
  /**
   * Returns the data that the screen depends on. Another tab causes a redraw only by changing it.
   */
  #drawnFrom: () => unknown = () => this.session.logs;

  constructor(shell: Shell, data: Py.ScorekeeperData, screens: Screens) {
    this.shell = shell;
    this.data = data;
    this.#screens = screens;
    this.#view = new ScreenView(shell);
    this.#history = new ScreenHistory({
      name: "table",
      framed: shell.placement === "embed",
      onNavigate: () => this.#saveAndDraw(),
    });
    this.#saved = new SavedState("evening", {
      version: 2,
      shared: true,
      changed: () => this.#onChangeInOtherTab(),
    });
    this.#load();
  }

  /** The steps from the first screen to the one that is shown. */
  get path() {
    return this.#history.path as readonly Step[];
  }

  /** The path from before a reload, unless the score sheet that it shows has been erased. */
  get restoredPath() {
    const path = this.#history.restoredPath as Screen[] | undefined;
    return path && this.#canShow(path) ? path : undefined;
  }

  /** The sheet that the screen belongs to. */
  get sheetName() {
    return sheetNameOf(this.path) ?? "match";
  }

  get sheet() {
    return this.sheetOf(this.sheetName);
  }

  /**
   * Sheets are cached by their log. That is safe because a change replaces the log with a new
   * array.
   */
  sheetOf(name: SheetName) {
    const log = this.session.logs[name];
    const sheet = this.#sheets.get(log) ?? sheetFromLog(log);
    this.#sheets.set(log, sheet);
    return sheet;
  }

  /** How the cards are dealt on this sheet. A tournament is played in pairs. */
  get seating() {
    const { sheet } = this;
    const players = this.sheetName === "match" ? presentPeople(sheet).length : 2;
    const seatings = this.data.seatings.filter((seating) => seating.players === players);
    return seatings.find(({ decks }) => decks === sheet.rules.decks) ?? seatings[0];
  }

  /** Add entries to a log as one undo step. The caller's next navigation saves the session. */
  append(entries: LogEntry[], name = this.sheetName) {
    const { logs } = this.session;
    if (entries.length) logs[name] = withPress(logs[name], entries);
    return this;
  }

  undo() {
    const { sheet, sheetName, session } = this;
    const log = session.logs[sheetName];
    const undone = log.at(-1) ?? [];
    session.logs[sheetName] = log.slice(0, -1);
    const winner = undone.find((entry) => entry.type === "result")?.result.winner ?? null;
    // Undoing a round's result puts that round back in play. Undoing a correction does not.
    const wasNewRound = undone.some(({ type }) => type === "game");
    if (sheetName === "match" && wasNewRound) session.playing = true;
    const name = winner === null ? "" : sheet.people[winner].name;
    this.tell(name ? SCOREKEEPER_TEXT.undoneWin(name) : SCOREKEEPER_TEXT.undone).redraw();
  }

  save(changes?: Partial<Session>) {
    Object.assign(this.session, changes);
    if (isWorthSaving(this.session) || this.hasOtherSession) this.#saved.save(this.session);
    else this.#saved.erase();
  }

  swapSessions() {
    this.#saved.undo();
    this.#load();
    this.showWithoutSaving([]);
  }

  /** This erases both stored sessions. The caller's next navigation saves the current one again. */
  eraseOtherSession() {
    if (this.#saved.erase()) this.hasOtherSession = false;
  }

  /** Load another tab's changes, and redraw only if they affect the current screen. */
  #onChangeInOtherTab() {
    const before = JSON.stringify(this.#drawnFrom());
    this.#load();
    if (JSON.stringify(this.#drawnFrom()) !== before) this.showWithoutSaving();
  }

  tell(text: string) {
    this.message = html("p", "message", text);
    this.shell.say(text);
    return this;
  }

  /** Show a screen without saving, so that a visitor who only opens the page stores nothing. */
  showWithoutSaving(path = this.#history.savedPath as Screen[]) {
    this.#history.replace(this.#canShow(path) ? path : []);
    this.#draw();
  }

  go(path: readonly Step[]) {
    this.#history.go(path);
    this.#saveAndDraw();
  }

  redraw() {
    this.go(this.path);
  }

  open(step: Step) {
    this.go([...this.path, step]);
  }

  /** Close the screen, or put others in its place. */
  closeScreen(...instead: Step[]) {
    this.go([...this.path.slice(0, -1), ...instead]);
  }

  openTab(tab: Tab) {
    const tabAt = this.path.findIndex((step) => step === "quarrels" || step === "solo");
    const playPath = tabAt < 0 ? this.path : this.path.slice(0, tabAt);
    this.go(tab === "play" ? playPath : [...playPath, tab]);
  }

  show(parts: ScreenParts, drawnFrom: () => unknown = () => this.session.logs) {
    const { message } = this;
    this.message = undefined;
    this.#drawnFrom = drawnFrom;
    this.#view.show(parts, message, !parts.hidesTabs && this.#tabs());
  }

  #load() {
    this.session = this.#saved.value ?? emptySession();
    this.hasOtherSession = this.#saved.ended !== undefined;
  }

  #canShow(path: readonly Step[]) {
    const name = sheetNameOf(path);
    return !name || this.session.logs[name].length > 0;
  }

  #saveAndDraw() {
    if (!this.#canShow(this.path)) this.#history.replace([]);
    const last = sheetNameOf(this.path) ?? this.session.last;
    this.save({ place: this.#history.savedPath, last });
    this.#draw();
  }

  #draw() {
    const { path } = this;
    this.#wakeLock.want(path.length > 0);
    const isInTournament = /^(tournament|signup)/.test(this.#history.savedPath[0]);
    setAttributes(this.shell.root, { "data-wide": isInTournament });
    const step = path.at(-1) ?? "home";
    if (typeof step !== "string") return step();
    const { name, numbers } = parseScreen(step);
    this.#screens[name](this, ...numbers);
  }

  #tabs() {
    const current = TABS.find((tab) => tab !== "play" && this.path.includes(tab)) ?? "play";
    const buttons = TABS.map((tab) => {
      const control = button(
        SCOREKEEPER_TEXT.tabs[tab],
        `tab-${tab}`,
        () => this.openTab(tab),
        "tab",
      );
      setAttributes(control, { "aria-current": tab === current && "true" });
      return control;
    });
    return html("nav", { class: "tabs", "aria-label": SCOREKEEPER_TEXT.tabs.label }, ...buttons);
  }
}

/** The sheet that a path shows. A path that starts with "deal" or "seats" shows the match. */
function sheetNameOf([first]: readonly Step[]): SheetName | undefined {
  if (typeof first !== "string") return undefined;
  const { name } = parseScreen(first);
  if (name === "deal" || name === "seats") return "match";
  return SHEET_NAMES.find((sheet) => sheet === name);
}
