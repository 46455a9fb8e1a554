// Takes each result to Python to be counted, and to the device if the player has said yes.
// Until the runtime is there, results wait on the device in an inbox, one line each.

import { painted } from "../dom.js";
import { engine, Failure, Problem } from "../runtime/engine.js";
import { freshSeed, today } from "../site.js";
import * as parcels from "./parcels.js";
import * as store from "./store.js";
import { readVersion1, writeVersion1 } from "./versioned.js";

/** An inbox this long is worth fetching the runtime for, even on a reading page. */
const FULL_INBOX = 200;
const MOST_UNSAVED = 5000;

class Journal extends EventTarget {
  /** @type {string | null} Python's summary, with this page's results in it */
  progress = null;
  /** @type {Settings} */
  settings = { level: "1", hints: false, sound: false, nudge: true };
  saving = false;
  /** Whether anything is on the device. */
  stored = false;
  /** @type {"blocked" | "full" | "unreadable" | null} */
  fault = null;
  /** What could not be read, and Python's word on why. */
  unreadable = { text: "", reason: "" };
  /** Whether this page has had a result. */
  used = false;
  /** @type {parcels.Parcel} what is not on the device. It is replaced, never changed in place. */
  #unsaved = { page: freshSeed(), first: 0, lines: [], settings: {} };
  /** How many of its lines are in `progress`. */
  #counted = 0;
  #usesDevice = false;
  #queue = Promise.resolve();

  constructor() {
    super();
    engine.addEventListener("change", () => engine.ready && this.sync());
    // A phone can end a hidden page without a word, and not every browser hides one that it leaves.
    document.addEventListener("visibilitychange", () => document.hidden && this.#leaveParcel());
    addEventListener("pagehide", () => this.#leaveParcel());
    addEventListener("pageshow", ({ persisted }) => persisted && this.sync());
    setTimeout(today); // The first date takes a slow phone several frames: not after a press.
  }

  /** An embedded widget never calls this, and so never touches storage. */
  useDevice() {
    this.#usesDevice = true;
    return this.sync();
  }

  get canSave() {
    return this.#usesDevice;
  }

  /** @param {Entry} entry is counted and saved once the player has seen how it went */
  record(entry) {
    const lines = [...this.#unsaved.lines, JSON.stringify({ ...entry, day: today() })];
    this.#unsaved = { ...this.#unsaved, lines };
    this.#queue = this.#queue.then(painted).then(() => {
      this.used = true;
      this.dispatchEvent(new Event("change"));
    });
    return this.sync();
  }

  /** @param {Partial<Settings>} changes */
  remember(changes) {
    Object.assign(this.settings, changes);
    this.#unsaved = { ...this.#unsaved, settings: { ...this.#unsaved.settings, ...changes } };
    return this.sync();
  }

  /** @param {boolean} [agreed] the player has just said yes to saving */
  sync(agreed = false) {
    return this.#inTurn(async () => {
      if (this.#usesDevice) await this.#save(agreed);
      await this.#countInMemory();
    });
  }

  /** Resolves when every result so far has been dealt with. */
  settled() {
    return this.#queue;
  }

  /**
   * Put a file's progress in place of the device's, or with null erase everything.
   * @param {string | null} progress
   */
  async replace(progress) {
    let done = false;
    await this.#inTurn(async () => {
      try {
        if (progress === null) await store.erase();
        else await store.update(async () => ({ progress, inbox: "" }), true);
        parcels.discard();
        this.#drop(this.#unsaved.lines.length);
        this.#counted = 0;
        this.progress = progress;
        this.saving = this.stored = progress !== null;
        this.fault = null;
        done = true;
      } catch (error) {
        this.#blame(error);
      }
    });
    return done;
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#queue = this.#queue
      .then(work)
      .catch(reportError)
      .then(() => void this.dispatchEvent(new Event("change")));
    return this.#queue;
  }

  #leaveParcel() {
    const { lines, settings } = this.#unsaved;
    if (this.saving && (lines.length || Object.keys(settings).length)) parcels.leave(this.#unsaved);
  }

  /** @param {number} count how many of the oldest unsaved lines */
  #drop(count) {
    const { first, lines } = this.#unsaved;
    this.#unsaved = { ...this.#unsaved, first: first + count, lines: lines.slice(count) };
  }

  /** @param {boolean} agreed */
  async #save(agreed) {
    const [own, left] = [this.#unsaved, parcels.collect()];
    try {
      const saving = await store.update((saved) => this.#merge(saved, own, left.values()), agreed);
      parcels.discard(left.keys());
      if (saving) this.#drop(own.lines.length);
      else if (this.saving) this.progress = null; // Another tab has erased it.
      if (saving && this.#unsaved.settings === own.settings)
        this.#unsaved = { ...this.#unsaved, settings: {} };
      if (saving || this.saving) this.#counted = 0;
      this.saving = saving;
      this.fault = null;
    } catch (error) {
      this.#blame(error);
    }
  }

  /**
   * @param {store.Saved} saved
   * @param {parcels.Parcel} own
   * @param {Iterable<parcels.Parcel>} left
   * @returns {Promise<store.Saved>}
   */
  async #merge(saved, own, left) {
    this.stored = true;
    const { lines, settings, receipts } = parcels.unpack([...left, own], saved.receipts);
    const changes = {
      ...this.#mergeSettings(saved.settings, settings),
      ...(lines.length && { receipts }),
    };
    const all = [...(saved.inbox ?? "").split("\n").filter(Boolean), ...lines];
    const progress = await this.#fold(saved.progress ?? null, all).catch(async (error) => {
      const summaryReads = await this.#fold(saved.progress ?? null, []).catch(() => false);
      const text = (summaryReads ? saved.inbox : saved.progress) ?? "";
      this.unreadable = { text, reason: error.message };
      throw error;
    });
    if (progress === null) {
      if (all.length >= FULL_INBOX) engine.preload();
      return lines.length ? { ...changes, inbox: all.join("\n") } : changes;
    }
    this.progress = progress;
    this.#counted = own.lines.length;
    return all.length ? { ...changes, progress, inbox: "" } : changes;
  }

  /**
   * Settings that are damaged or from another version are left as they are.
   * @param {string | undefined} text
   * @param {Partial<Settings>} changes
   * @returns {store.Saved}
   */
  #mergeSettings(text, changes) {
    const saved = text === undefined ? {} : readVersion1(text);
    if (!saved) return {};
    const latest = { ...saved, ...changes, ...this.#unsaved.settings };
    for (const [name, value] of Object.entries(this.settings)) {
      if (typeof latest[name] === typeof value)
        Object.assign(this.settings, { [name]: latest[name] });
    }
    return Object.keys(changes).length ? { settings: writeVersion1(this.settings) } : {};
  }

  async #countInMemory() {
    const lines = this.#unsaved.lines.slice(this.#counted);
    const progress = lines.length ? await this.#fold(this.progress, lines) : null;
    if (progress === null) return;
    this.progress = progress;
    const excess = Math.max(this.#unsaved.lines.length - MOST_UNSAVED, 0);
    this.#drop(excess);
    this.#counted += lines.length - excess;
  }

  /**
   * @param {string | null} progress
   * @param {string[]} lines
   * @returns {Promise<string | null>} null while there is no runtime to count them
   */
  async #fold(progress, lines) {
    try {
      return engine.ready ? await engine.call("progress_fold", { progress, lines }) : null;
    } catch (error) {
      if (error instanceof Failure) return null;
      throw error;
    }
  }

  /** @param {unknown} error */
  #blame(error) {
    if (error instanceof store.Left) return;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    this.fault = error instanceof Problem ? "unreadable" : full ? "full" : "blocked";
  }
}

export const journal = new Journal();
