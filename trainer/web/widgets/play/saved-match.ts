// A player's saved matches. Each has its own key, so that starting one destroys no other.

import { painted } from "../../lib/dom.ts";
import { SavedState, type StateResults } from "../../lib/storage/saved-state.ts";
import type { Settings } from "../../lib/storage/settings.ts";

const VERSION = 2;

/** All that a round is started from. `names` is empty unless two people play. */
export interface RoundSetup {
  params: Params;
  today: string;
  seed: number;
  /** The earlier rounds that count towards the score. */
  earlier: Py.GameResult["earlier"];
  names: string[];
}

export interface SavedMatch {
  /** The same for all of a match's rounds. */
  id: number;
  round: RoundSetup;
  /** Python's record of the round, for `game_restore`. It is empty until the round is dealt. */
  record: string;
  /** The presses that Python had not answered when the page was left. */
  pressed?: Py.GamePressed[];
  /** The card faces and the hints that the match is played with. */
  options: Pick<Settings, "real" | "hints">;
  /** The friend that the match is played for, if it is to be sent as a challenge. */
  sendTo?: Py.Recipient;
  /** Python's words for the lobby's list. A match from an earlier release has none. */
  summary?: Py.MatchSummary;
  /** The match that the player gave up for this one. */
  replacedId?: number;
  /** Whether a person has made a move, or a round has been scored. */
  begun?: boolean;
  /** Whether the round has ended, and its result has been saved with it. */
  counted?: boolean;
  /** What that result earned when it was counted. */
  reward?: Py.Reward | null;
  /** Whether the match has ended, with no score to carry into another round. */
  over?: boolean;
  /**
   * Whether the player has given the match up. That can be undone until another game is finished.
   */
  dismissed?: boolean;
}

export class SavedMatches {
  #prefix: string;
  #changed: () => unknown;
  /** The match on this tab's screen. Changes from other tabs are noticed only for this match. */
  #shown: { id: number; state: SavedState<SavedMatch>; watch: AbortController } | undefined;
  /** The match that is to be saved after the next frame. */
  #pendingSave: SavedMatch | undefined;

  /**
   * @param name keeps one widget's matches apart from another's
   * @param changed is called when another tab has changed the match on the screen
   */
  constructor(name: string, changed: () => unknown) {
    this.#prefix = `${name}:`;
    this.#changed = changed;
  }

  /** The matches that have not been given up, the last one played first. */
  all() {
    return this.#stored().filter(({ dismissed }) => !dismissed);
  }

  /** The matches that have something left to play. */
  waiting() {
    return this.all().filter(({ over }) => !over);
  }

  /**
   * The matches that were given up and can be brought back. A match in which nothing has happened
   * comes last.
   */
  dismissed() {
    const matches = this.#stored().filter(({ dismissed, over }) => dismissed && !over);
    return matches.sort((a, b) => Number(b.begun ?? false) - Number(a.begun ?? false));
  }

  /**
   * Make a match the one on the screen, which `save` then writes to.
   * @returns its latest state from any tab, unless it is new or has been given up
   */
  open(id: number): SavedMatch | undefined {
    this.close();
    const watch = new AbortController();
    const state = this.#state(id, { changed: this.#changed, signal: watch.signal });
    this.#shown = { id, state, watch };
    const match = state.value;
    return match?.dismissed ? undefined : match;
  }

  close() {
    this.#flush();
    this.#shown?.watch.abort();
    this.#shown = undefined;
  }

  /** @returns false, having saved nothing, if another tab has a newer copy */
  save(match: SavedMatch, results?: StateResults): boolean {
    this.#pendingSave = undefined;
    return this.#shown?.id === match.id && this.#shown.state.save(match, results);
  }

  /** For use during play, so that the card that was just laid is painted first. */
  saveAfterPaint(match: SavedMatch) {
    this.#pendingSave = match;
    if (document.hidden) this.#flush();
    else painted().then(() => this.#flush());
  }

  setDismissed(id: number, dismissed: boolean) {
    const state = this.#closedState(id);
    const match = state.value;
    if (match) state.save({ ...match, dismissed });
  }

  /** A new round takes the place of the last result. */
  eraseFinished() {
    this.#eraseWhere(({ over }) => over);
  }

  eraseDismissed() {
    this.#eraseWhere(({ dismissed }) => dismissed);
  }

  /** Erase every match between two people. */
  eraseNamed() {
    this.#eraseWhere(({ round }) => round.names.length > 0);
  }

  #eraseWhere(shouldErase: (match: SavedMatch) => boolean | undefined) {
    for (const { id } of this.#stored().filter(shouldErase)) this.#closedState(id).erase();
  }

  #stored(): SavedMatch[] {
    this.#flush();
    const names = SavedState.names(this.#prefix, VERSION);
    const matches = names.map(
      (name) => new SavedState<SavedMatch>(name, { version: VERSION }).value,
    );
    return matches.flatMap((match) => (match?.round ? match : []));
  }

  /**
   * The state of a match that is about to be dismissed, restored or erased. If that match is the
   * one on the screen, it is closed first.
   */
  #closedState(id: number) {
    if (this.#shown?.id === id) this.close();
    return this.#state(id);
  }

  #state(id: number, watch?: { changed: () => unknown; signal: AbortSignal }) {
    const namesIn = (match: SavedMatch) => match.round.names;
    return new SavedState(this.#prefix + id, { version: VERSION, namesIn, ...watch });
  }

  #flush() {
    if (this.#pendingSave) this.save(this.#pendingSave);
  }
}
