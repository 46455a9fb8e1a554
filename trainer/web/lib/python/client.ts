// The page's connection to Python. It starts the one worker on demand, calls it with JSON, and
// turns every way in which that can go wrong into a `Failure`.

import { reloadIfNeeded, waitBeforeRetry } from "../download.ts";
import { Failure, InputError, isSandboxed } from "../failure.ts";
import { hasWholeCopy, serviceWorkers } from "../offline/copy.ts";
import { saveCopyAfter } from "../offline/schedule.ts";
import { pageConfig } from "../site.ts";
import type { StatusMessage } from "./messages.ts";
import { spawnWorker } from "./spawn.ts";

/** A slow connection keeps delivering bytes. Only one that is silent for this long has failed. */
const SILENT_DOWNLOAD_S = 60;
/**
 * A call takes milliseconds. A browser can end a worker without any event, so a call that is
 * unanswered for this long means that the worker is gone.
 */
const UNANSWERED_CALL_S = 6;
/** A start from a snapshot downloads nothing, and takes a second or two. */
const RESTORING_S = 20;

/** A promise that waits for the worker: for the reply to `request`, or else for it to be ready. */
interface Waiter {
  request?: string;
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
}

/** Sends a `change` event when `ready`, `loaded` or `failure` changes. */
export class PythonClient extends EventTarget {
  ready = false;
  /** Every call rejects with this until `clearFailure` is called. */
  failure: Failure | null = null;
  /** How many bytes of the runtime have arrived. */
  loaded = 0;
  #worker: Worker | undefined;
  #started: Promise<unknown> | undefined;
  /** The pending promises, in the order in which the worker will answer them. */
  #waiters: Waiter[] = [];
  #watchdog = 0;
  #downloadRetries = 0;
  #bypassCache = false;
  #skipSnapshot = false;
  /** Whether the worker started from a snapshot, and has yet to answer its first call. */
  #snapshotUnproven = false;

  /** The runtime's size in bytes, as it is sent. */
  get total() {
    const { script, wasm, stdlib, app } = pageConfig().runtime;
    return script.weight + wasm.weight + stdlib.weight + app.weight;
  }

  /** Resolves when Python is ready for calls. */
  async start() {
    if (this.failure) throw this.failure;
    if (!this.#started) {
      this.#downloadRetries = 0;
      this.#started = new Promise((resolve, reject) => this.#waiters.push({ resolve, reject }));
      saveCopyAfter(this.#started);
      this.#spawn();
    }
    await this.#started;
  }

  /** Start in the background. Whoever needs Python later finds any failure in `failure`. */
  preload() {
    this.start().catch(() => {});
  }

  /** Let the next call try again. If only a reload can help, this reloads the page. */
  clearFailure() {
    const reloading = reloadIfNeeded();
    if (!this.failure) return;
    this.failure = null;
    // Callers are kept waiting until the page is replaced, so that they show no second error.
    this.#started = reloading ? new Promise(() => {}) : undefined;
    this.#announceChange();
  }

  /** Call a method of `speed_trainer.api.Api`. It rejects with `Failure` or `InputError`. */
  async call<Name extends keyof Py.Calls>(name: Name, args: Py.Calls[Name]["takes"]) {
    if (!this.ready) await this.start();
    const request = JSON.stringify({ call: name, ...args });
    const reply = new Promise((resolve, reject) =>
      this.#waiters.push({ request, resolve, reject }),
    );
    if (this.#waiters.length === 1) this.#restartWatchdog();
    this.#worker?.postMessage(request);
    return reply as Promise<Py.Calls[Name]["gives"]>;
  }

  #spawn() {
    if (!self.runsPyodide) return this.#fail(new Failure("unsupported"));
    if (isSandboxed()) return this.#fail(new Failure("sandboxed"));
    const onDevice = hasWholeCopy() && !this.#bypassCache;
    this.loaded = onDevice ? this.total : 0;
    const early = self.earlyStart;
    self.earlyStart = undefined;
    const worker =
      early?.worker ??
      spawnWorker({
        bypassCache: this.#bypassCache,
        restoreSnapshot: onDevice && !this.#skipSnapshot,
        saveSnapshot: Boolean(serviceWorkers()),
      });
    this.#listenTo(worker);
    this.#restartWatchdog();
    for (const event of early?.missedEvents ?? [])
      queueMicrotask(() => worker.dispatchEvent(event));
  }

  #listenTo(worker: Worker) {
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<string | StatusMessage>) =>
      typeof data === "string" ? this.#onReply(data) : this.#onStatus(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // An error without a message means that the worker's script never arrived.
      this.#onWorkerLost({ fetching: !event.message });
    };
  }

  #onReply(json: string) {
    const { value, problem }: { value?: unknown; problem?: string } = JSON.parse(json);
    const waiter = this.#waiters.shift();
    this.#snapshotUnproven = false;
    this.#restartWatchdog();
    if (problem) waiter?.reject(new InputError(problem));
    else waiter?.resolve(value);
  }

  #onStatus(status: StatusMessage) {
    if ("failed" in status) {
      console.warn(status.failed);
      return this.#onWorkerLost(status);
    }
    if ("restoring" in status) this.#snapshotUnproven = true;
    if ("loaded" in status) this.loaded = status.loaded;
    if ("ready" in status) {
      this.loaded = this.total;
      this.ready = true;
      this.#bypassCache = false;
      this.#waiters.shift()?.resolve(undefined);
    }
    this.#restartWatchdog();
    this.#announceChange();
  }

  /**
   * The watchdog counts timer ticks and not clock time, so that time during which the phone slept
   * does not count as silence from the worker.
   */
  #restartWatchdog() {
    clearInterval(this.#watchdog);
    if (!this.#waiters.length) return;
    let secondsLeft = this.#timeoutInSeconds();
    this.#watchdog = setInterval(() => {
      secondsLeft -= 1;
      if (secondsLeft > 0) return;
      if (this.loaded < this.total) this.#fail(new Failure("network"));
      else this.#onWorkerLost({ fetching: false });
    }, 1000);
  }

  #timeoutInSeconds() {
    if (this.ready) return UNANSWERED_CALL_S;
    return this.#snapshotUnproven ? RESTORING_S : SILENT_DOWNLOAD_S;
  }

  #onWorkerLost({ fetching }: { fetching: boolean }) {
    this.#terminate();
    this.#skipSnapshot = true;
    if (this.#snapshotUnproven) this.#restartWithoutSnapshot();
    else if (fetching) this.#retryDownload();
    else this.#fail(new Failure(this.ready ? "crash" : "start"));
  }

  /**
   * A worker that has answered no call holds no state, so a new one can replace it without any
   * caller noticing.
   */
  #restartWithoutSnapshot() {
    // The new worker's "ready" message takes the first waiter off the queue, so add a dummy one.
    if (this.ready) this.#waiters.unshift({ resolve() {}, reject() {} });
    this.ready = false;
    this.#snapshotUnproven = false;
    this.#spawnAndResend();
  }

  #retryDownload() {
    const retry = () => {
      this.#downloadRetries += 1;
      // The first retry keeps the files that did arrive. If that fails too, one may be damaged.
      this.#bypassCache ||= this.#downloadRetries > 1;
      this.#spawnAndResend();
    };
    waitBeforeRetry(this.#downloadRetries).then(retry, (failure) => this.#fail(failure));
  }

  #spawnAndResend() {
    this.#spawn();
    for (const { request } of this.#waiters) if (request) this.#worker?.postMessage(request);
  }

  #terminate() {
    clearInterval(this.#watchdog);
    if (!this.#worker) return;
    this.#worker.terminate();
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker = undefined;
  }

  #fail(failure: Failure) {
    this.#terminate();
    this.#bypassCache = !this.ready;
    this.ready = false;
    this.loaded = 0;
    this.failure = failure;
    for (const { reject } of this.#waiters.splice(0)) reject(failure);
    if (failure.mayPassWithNetwork)
      addEventListener("online", () => this.#retryAfter(failure), { once: true });
    this.#announceChange();
  }

  #retryAfter(failure: Failure) {
    if (this.failure !== failure) return;
    this.failure = null;
    this.#started = undefined;
    this.preload();
    this.#announceChange();
  }

  #announceChange() {
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new PythonClient();
