// Takes each result to Python to be counted, and to the device if the player has said yes.
// Until the runtime is there, results wait on the device in an inbox, one line each.

import { painted } from "../page/dom.js";
import { engine, Failure, Problem } from "../runtime/engine.js";
import { today } from "../page/site.js";
import { outOfSight, sight } from "./lock.js";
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
  #outbox = new parcels.Outbox();
  /** How many of this page's lines are in `progress`. */
  #counted = 0;
  #usesDevice = false;
  #queue = Promise.resolve();

  constructor() {
    super();
    engine.addEventListener("change", () => engine.ready && this.sync());
    sight.addEventListener("leave", () => this.#handOver());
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
    this.#add({ lines: [JSON.stringify({ ...entry, day: today() })] });
    this.#queue = this.#queue.then(painted).then(() => {
      this.used = true;
      this.dispatchEvent(new Event("change"));
    });
    return this.sync();
  }

  /** @param {Partial<Settings>} changes */
  remember(changes) {
    Object.assign(this.settings, changes);
    this.#add({ settings: changes });
    return this.sync();
  }

  /** The player says yes to saving. */
  agree() {
    this.#add({ agreed: true });
    return this.sync();
  }

  sync() {
    return this.#inTurn(async () => {
      if (this.#usesDevice) await this.#save();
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
        this.#outbox.remove(this.#outbox.parcel);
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

  /** @param {Parameters<parcels.Outbox["add"]>[0]} more */
  #add(more) {
    this.#outbox.add(more);
    if (outOfSight()) this.#handOver();
  }

  #handOver() {
    const allowed = this.stored || this.#outbox.parcel.agreed;
    if (allowed && this.fault !== "unreadable") this.#outbox.handOver();
  }

  async #save() {
    let [own, left] = [this.#outbox.parcel, parcels.collect()];
    const agreed = [own, ...left.values()].some((parcel) => parcel.agreed);
    /** @param {store.Saved} saved */
    const merge = (saved) => {
      [own, left] = [this.#outbox.parcel, parcels.collect()]; // The turn may have been long in coming.
      return this.#merge(saved, own, left.values());
    };
    try {
      const saving = await store.update(merge, agreed);
      parcels.discard(left.keys());
      if (saving) this.#outbox.remove(own);
      else if (this.stored) [this.progress, this.#counted] = [null, 0]; // Another tab has erased it.
      this.saving = this.stored = saving;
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
      const text = summaryReads ? all.join("\n") : (saved.progress ?? "");
      this.unreadable = { text, reason: error.message };
      throw error;
    });
    if (progress === null) {
      if (all.length >= FULL_INBOX) engine.preload();
      return lines.length ? { ...changes, inbox: all.join("\n") } : changes;
    }
    this.progress = progress;
    this.#counted = parcels.endOf(own);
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
    const latest = { ...saved, ...changes };
    for (const [name, value] of Object.entries(this.settings)) {
      if (typeof latest[name] === typeof value)
        Object.assign(this.settings, { [name]: latest[name] });
    }
    return Object.keys(changes).length ? { settings: writeVersion1(this.settings) } : {};
  }

  async #countInMemory() {
    const [lines, end] = [
      this.#outbox.linesFrom(this.#counted),
      parcels.endOf(this.#outbox.parcel),
    ];
    const progress = lines.length ? await this.#fold(this.progress, lines) : null;
    if (progress === null) return;
    [this.progress, this.#counted] = [progress, end];
    this.#outbox.keepFrom(end - MOST_UNSAVED);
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
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    this.fault = error instanceof Problem ? "unreadable" : full ? "full" : "blocked";
  }
}

export const journal = new Journal();
