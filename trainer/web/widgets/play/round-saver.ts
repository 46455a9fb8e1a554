// Saves the round that is on the screen: after each move, and once with its result.

import { progressStore } from "../../lib/storage/progress-store.ts";
import { changeSettings } from "../../lib/storage/settings.ts";
import type { FetchReward } from "./games/extras.ts";
import { currentOptions } from "./new-round.ts";
import type { SavedMatch, SavedMatches } from "./saved-match.ts";

export class RoundSaver {
  /** The match as this tab last saw it. Re-reading storage would hide a conflict with another tab. */
  match: SavedMatch;
  /** The stars and the personal best that the round has earned, in a game that gives them. */
  reward: Promise<Py.Reward | null | undefined> | undefined;
  #savedMatches: SavedMatches;
  #closed = false;

  constructor(savedMatches: SavedMatches, match: SavedMatch) {
    this.#savedMatches = savedMatches;
    this.match = match;
    this.reward = match.reward ? Promise.resolve(match.reward) : undefined;
  }

  /** Call this when the round leaves the screen, so that no late reply writes over the next one. */
  close() {
    this.#closed = true;
  }

  /** A screen has a record only if something has happened since the last one. */
  saveScreen({ summary, record, events, people, totals, state }: Py.Screen) {
    if (summary) this.#update({ summary });
    if (!record || this.match.counted) return;
    const personMoved = events.some(({ seat }) => seat !== null && seat < people);
    const hasScore = Boolean(totals?.some((total) => total > 0));
    const begun = this.match.begun || personMoved || hasScore;
    this.#update({ begun, record, pressed: undefined });
    if (state === "playing") this.#savedMatches.saveAfterPaint(this.match);
    else this.#savedMatches.save(this.match);
  }

  saveUnanswered(pressed: SavedMatch["pressed"]) {
    this.#save({ pressed });
  }

  /** The player can change the card faces and the hints in a pause. */
  saveChangedOptions() {
    const { record, options: before } = this.match;
    const options = currentOptions();
    if (record && (before.real !== options.real || before.hints !== options.hints))
      this.#save({ options });
  }

  /** Write the result's entry and the finished round together, so that a reload counts it once. */
  saveResult(result: Py.GameResult, fetchReward?: FetchReward) {
    const { entry, level, earlier, goes_on } = result;
    const progressBefore = progressStore.progress;
    this.#update({ counted: true, over: !earlier.length });
    const eventId = `${this.match.id}-${this.match.round.earlier.length}`;
    const entries = entry ? [entry] : [];
    if (!this.#savedMatches.save(this.match, { entries, eventId })) return;
    if (!goes_on) this.#savedMatches.eraseDismissed();
    if (level) changeSettings({ level: `${level}` });

    // If Python has failed, the notice on the result says so.
    this.reward = fetchReward?.(result, progressBefore)?.catch(() => undefined);
    this.reward?.then((reward) => this.#closed || this.#save({ reward }));
  }

  #update(changes: Partial<SavedMatch>) {
    this.match = { ...this.match, ...changes };
  }

  #save(changes: Partial<SavedMatch>) {
    this.#update(changes);
    this.#savedMatches.save(this.match);
  }
}
