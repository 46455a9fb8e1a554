// The progress of this page's player, which Python works out from the result log.

import { Failure, InputError } from "../failure.ts";
import { python } from "../python/client.ts";
import { cacheLadders, ladderSources } from "./ladder-cache.ts";
import { myId } from "./players.ts";
import {
  type Checkpoint,
  checkpointKey,
  type Entry,
  entriesOf,
  entryWrites,
  isAnswer,
  type LoggedResult,
  readCheckpoint,
  readLog,
} from "./result-log.ts";
import { store } from "./store.ts";

/**
 * A new checkpoint leaves this many results in the log. The checkpoint could miss another tab's
 * result only if this many newer results were written before that one reached this tab, and a write
 * reaches other tabs within milliseconds.
 */
const RECENT_RESULTS = 20;
/** A log this long is worth fetching the runtime for, even on a reading page. */
const LONG_LOG = 200;

/** A summary, and the stored keys that went into it. */
interface Counted extends Checkpoint {
  keys: string[];
}

/** Fires "change" when the progress has been counted anew. */
class ProgressStore extends EventTarget {
  /** Python's reason, if the stored progress cannot be read. Nothing is then written over it. */
  unreadable = "";
  #counted: Counted | undefined;
  #queue = Promise.resolve();
  #following = false;

  /** Python's summary as it was last counted. Await `settled` first. */
  get progress() {
    return this.#counted?.progress ?? null;
  }

  /** How many results Python could not read. They stay in the store. */
  get skipped() {
    return this.#counted?.lines.length ?? 0;
  }

  /** Whether the player has no results at all, which is known without Python. */
  get empty() {
    return readLog(myId()).all.length === 0;
  }

  /** Save results by themselves. To save results together with a state, use `SavedState.save`. */
  add(...entries: Entry[]) {
    store.write(entryWrites(myId(), entries));
  }

  /** From now on, count whenever the runtime has arrived or any tab has saved something. */
  follow() {
    if (this.#following) return;
    this.#following = true;
    for (const source of [store, python]) source.addEventListener("change", () => this.settled());
    this.settled();
  }

  /** Resolves when `progress` has every result so far, or at once if the runtime is not there. */
  settled() {
    this.#queue = this.#queue.then(() => this.#update()).catch(reportError);
    return this.#queue;
  }

  async #update() {
    if (!python.ready) {
      if (readLog(myId()).results.length >= LONG_LOG) python.preload();
      return;
    }
    const [countedBefore, reasonBefore] = [this.#counted, this.unreadable];
    try {
      await this.#compact();
      await this.#count();
      this.unreadable = "";
    } catch (error) {
      // The screens show a failed runtime, and the results wait in the log meanwhile.
      if (error instanceof Failure) return;
      if (!(error instanceof InputError)) throw error;
      [this.#counted, this.unreadable] = [undefined, error.message];
    }
    if (this.#counted !== countedBefore || this.unreadable !== reasonBefore)
      this.dispatchEvent(new Event("change"));
  }

  /** Count only the results that are new since the last time, so that an answer's cost is flat. */
  async #count() {
    const log = readLog(myId());
    const keys = [log.checkpointKey ?? "", ...log.results.map(({ key }) => key)];
    const before = this.#counted;
    // The last summary can be added to only if the log still begins with what went into it.
    const logOnlyGrew = before?.keys.every((key, index) => key === keys[index]);
    const base = logOnlyGrew ? before : undefined;
    if (base?.keys.length === keys.length) return;

    const resultsInBase = base ? base.keys.length - 1 : 0; // The first key is the checkpoint's.
    const newResults = log.results.slice(resultsInBase);
    const onlyAnswers = entriesOf(newResults).every(isAnswer);
    const sources = ladderSources(log);
    const summary = await addUp(base ?? readCheckpoint(log.checkpointKey), newResults);
    this.#counted = { ...summary, keys };
    // A drill's answers earn no stars, so the ladders need not be fetched again after each one.
    if (base && onlyAnswers) return;
    const ladders = await python.call("ladder_open", { progress: summary.progress });
    if (!this.empty) cacheLadders(ladders, sources);
  }

  /** Replace the old part of the log by a new checkpoint. */
  async #compact() {
    const log = readLog(myId());
    const canWrite = store.status === "saving" || store.status === "off";
    if (log.results.length < 2 * RECENT_RESULTS || !canWrite) return;
    const lastSerial = log.results[log.results.length - RECENT_RESULTS - 1].serial;
    const included = log.results.filter(({ serial }) => serial <= lastSerial);
    const checkpoint = await addUp(readCheckpoint(log.checkpointKey), included);

    // While Python was counting, another tab may have compacted, restored or erased the log.
    const latest = readLog(myId());
    const stillIncluded = latest.results.filter(({ serial }) => serial <= lastSerial);
    if (latest.checkpointKey !== log.checkpointKey || stillIncluded.length !== included.length)
      return;
    const events = new Set(included.map(({ eventId }) => eventId));
    const obsolete = latest.all.filter(
      (old) => old.serial <= lastSerial || events.has(old.eventId),
    );
    store.tryWrite(
      { [checkpointKey(myId(), lastSerial)]: JSON.stringify(checkpoint) },
      obsolete.map(({ key }) => key),
    );
  }
}

async function addUp(start: Checkpoint, results: LoggedResult[]): Promise<Checkpoint> {
  const entries = [...start.lines, ...entriesOf(results)];
  const counted = await python.call("progress_count", { progress: start.progress, entries });
  return { progress: counted.progress, lines: counted.skipped };
}

export const progressStore = new ProgressStore();
