// The page's one worker: started on demand, called with JSON, and watched for failure.

import { config, siteUrl } from "../page/site.js";
import { R } from "./text.js";

/** A slow link keeps delivering bytes. Only one that has gone silent for this long has failed. */
const SILENT_S = 60;
/** A call takes milliseconds, and a worker that the browser has ended tells nobody. */
const UNANSWERED_S = 6;

/** Python found fault with a link or a file. The message is for the player. */
export class Problem extends Error {}

/** The runtime could not be loaded, or has stopped. The message is for the player. */
export class Failure extends Error {
  /** @param {FailureKind} kind */
  constructor(kind) {
    super(R.failure[kind]);
    this.kind = kind;
  }
}

/** @typedef {"network" | "download" | "start" | "crash" | "outdated" | "unsupported"} FailureKind */

/** @typedef {{resolve: (value: any) => void, reject: (error: Error) => void}} Waiting */

class Engine extends EventTarget {
  ready = false;
  /** @type {Failure | null} stands until `forgive` */
  failure = null;
  loaded = 0;
  total = 0;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #started;
  /** @type {Waiting[]} the worker answers in order */
  #waiting = [];
  #watchdog = 0;
  #distrustCache = false;

  constructor() {
    super();
    const { script, wasm, stdlib, app } = config.runtime;
    this.total = script.weight + wasm.weight + stdlib.weight + app.weight;
  }

  start() {
    this.#started ??= new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#spawn();
    });
    return this.#started;
  }

  /** Start in the background. A failure is there in `failure` for whoever comes to need it. */
  preload() {
    this.start().catch(() => {});
  }

  /** Let the next call try again. */
  forgive() {
    if (!this.failure) return;
    this.failure = null;
    this.#started = undefined;
    this.#changed();
  }

  /**
   * @template {keyof Py.Calls} Name
   * @param {Name} call a method of `speed_trainer.api.Session`
   * @param {Py.Calls[Name]["takes"]} args
   * @returns {Promise<Py.Calls[Name]["gives"]>}
   */
  async call(call, args) {
    if (!this.ready) await this.start();
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ resolve, reject }) === 1) this.#watch();
      this.#worker?.postMessage(JSON.stringify({ call, ...args }));
    });
  }

  #spawn() {
    if (typeof WebAssembly !== "object") return this.#fail("unsupported");
    const onDevice = hasOfflineCopy() && !this.#distrustCache;
    if (onDevice) this.loaded = this.total;
    this.#worker =
      self.earlyWorker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    delete self.earlyWorker;
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail();
    };
    this.#worker.postMessage({
      root: siteUrl(""),
      runtime: config.runtime,
      reload: this.#distrustCache,
      onDevice,
      keep:
        config.offline &&
        "serviceWorker" in navigator &&
        !document.documentElement.matches(".embed"),
    });
    this.#watch();
  }

  /** @param {string | {loaded?: number, ready?: true, failed?: string}} data */
  #receive(data) {
    if (typeof data === "string") {
      const { value, problem } = JSON.parse(data);
      const waiting = this.#waiting.shift();
      if (problem) waiting?.reject(new Problem(problem));
      else waiting?.resolve(value);
    } else if (data.failed) {
      console.warn(data.failed);
      return this.#fail();
    } else {
      this.loaded = Math.max(this.loaded, data.loaded ?? this.total);
      if (data.ready) {
        this.ready = true;
        this.#distrustCache = false;
        this.#waiting.shift()?.resolve(undefined);
      }
      this.#changed();
    }
    this.#watch();
  }

  /** Counts seconds that the page was awake, so a phone that slept does not look like a failure. */
  #watch() {
    clearInterval(this.#watchdog);
    if (!this.#waiting.length) return;
    let left = this.ready ? UNANSWERED_S : SILENT_S;
    this.#watchdog = setInterval(() => --left || this.#fail(), 1000);
  }

  /** @param {FailureKind} kind */
  #fail(kind = this.ready ? "crash" : "network") {
    const failure = new Failure(kind);
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#distrustCache = !this.ready;
    this.ready = false;
    this.loaded = 0;
    this.failure = failure;
    for (const { reject } of this.#waiting.splice(0)) reject(failure);
    this.#started = Promise.reject(failure);
    this.#started.catch(() => {});
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

function hasOfflineCopy() {
  try {
    return navigator.serviceWorker.controller?.scriptURL === siteUrl("sw.js");
  } catch {
    return false; // Plain http, or blocked storage.
  }
}

export const engine = new Engine();

/**
 * Fetch JSON that Python made at build time.
 * @param {string} name
 */
export async function fetchDealt(name) {
  try {
    const response = await fetch(new URL(`../${name}`, import.meta.url));
    return await response.json();
  } catch {
    throw new Failure("network");
  }
}
