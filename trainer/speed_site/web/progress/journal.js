// Takes each result to Python to be counted, and to the device if the player has said yes.
// Until the runtime is there, results wait on the device in an inbox, one line each.

import { painted } from "../dom.js";
import { engine, Failure, Problem } from "../runtime/engine.js";
import { today } from "../site.js";
import * as store from "./store.js";

const SETTINGS_VERSION = 1;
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
  /** @type {string[]} lines that are not on the device */
  #unsaved = [];
  /** How many of those are in `progress`. */
  #counted = 0;
  #settingsChanged = false;
  #usesDevice = false;
  #queue = Promise.resolve();

  constructor() {
    super();
    engine.addEventListener("change", () => engine.ready && this.sync());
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
    this.#queue = this.#queue.then(painted).then(() => {
      this.used = true;
      this.#unsaved.push(JSON.stringify({ ...entry, day: today() }));
      this.dispatchEvent(new Event("change"));
    });
    return this.sync();
  }

  /** @param {Partial<Settings>} changes */
  remember(changes) {
    Object.assign(this.settings, changes);
    this.#settingsChanged = true;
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
        this.#unsaved = [];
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

  /** @param {boolean} agreed */
  async #save(agreed) {
    const lines = [...this.#unsaved];
    try {
      const saving = await store.update((saved) => this.#merge(saved, lines), agreed);
      if (saving) this.#unsaved.splice(0, lines.length);
      else if (this.saving) this.progress = null; // Another tab has erased it.
      if (saving || this.saving) this.#counted = 0;
      this.saving = saving;
      this.fault = null;
    } catch (error) {
      this.#blame(error);
    }
  }

  /**
   * @param {store.Saved} saved
   * @param {string[]} lines
   * @returns {Promise<store.Saved>}
   */
  async #merge(saved, lines) {
    this.stored = true;
    const changes = this.#mergeSettings(saved.settings);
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
    this.#counted = lines.length;
    return all.length ? { ...changes, progress, inbox: "" } : changes;
  }

  /**
   * Settings that are damaged or from another version are left as they are.
   * @param {string | undefined} text
   * @returns {store.Saved}
   */
  #mergeSettings(text = `{"version":${SETTINGS_VERSION}}`) {
    let saved;
    try {
      saved = JSON.parse(text);
    } catch {
      return {};
    }
    if (saved?.version !== SETTINGS_VERSION) return {};
    if (this.#settingsChanged) {
      this.#settingsChanged = false;
      return { settings: JSON.stringify({ version: SETTINGS_VERSION, ...this.settings }) };
    }
    for (const [name, value] of Object.entries(this.settings)) {
      if (typeof saved[name] === typeof value)
        Object.assign(this.settings, { [name]: saved[name] });
    }
    return {};
  }

  async #countInMemory() {
    const lines = this.#unsaved.slice(this.#counted);
    const progress = lines.length ? await this.#fold(this.progress, lines) : null;
    if (progress === null) return;
    this.progress = progress;
    const dropped = this.#unsaved.splice(0, this.#unsaved.length - MOST_UNSAVED);
    this.#counted += lines.length - dropped.length;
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
