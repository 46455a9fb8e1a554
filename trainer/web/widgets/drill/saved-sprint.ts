// A sprint as it is saved, from its first question until the next sprint starts.

import { python } from "../../lib/python/client.ts";
import { now } from "../../lib/site.ts";
import { SavedState } from "../../lib/storage/saved-state.ts";

export interface SavedSprint {
  /** Identifies the sprint, so that its result counts once. Earlier releases saved no id. */
  id?: number;
  /** Python's record, for `sprint_restore`. */
  record: string;
  /** The answers that Python had not replied to when the page was left. */
  pressed?: Py.SprintPressed[];
  /** Whether the sprint has ended and its result has been saved. */
  counted?: boolean;
}

export class SprintState extends SavedState<SavedSprint> {
  constructor(name: string, options?: { changed: () => unknown; signal: AbortSignal }) {
    super(`sprint:${name}`, { version: 1, ...options });
  }

  get unfinished() {
    const { value } = this;
    return Boolean(value && !value.counted);
  }
}

/**
 * The questions that were missed in a finished sprint. Do not call this while a sprint is running,
 * because restoring the saved sprint replaces the one that Python holds.
 */
export async function missesOf(saved: SavedSprint | undefined): Promise<Question[]> {
  if (!saved?.counted) return [];
  // An unreadable sprint gives no misses and no error, so that a new sprint can still be started.
  const restored = python.call("sprint_restore", { record: saved.record, now: now() });
  const screen = await restored.catch(() => undefined);
  return screen?.state === "finished" ? screen.result.practice : [];
}
