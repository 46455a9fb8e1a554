// A browser tab without a browser: the built pages and the real page code run in happy-dom, on
// Vitest's fake timers, and CPython answers them. Nothing is laid out, drawn or heard.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import vm from "node:vm";
import { GlobalWindow } from "happy-dom";
import { inject } from "vitest";
import { type Items, SimulatedDevice, SimulatedTab } from "./device.ts";
import { SimulatedHistory } from "./history.ts";
import { SimulatedWorker } from "./python.ts";

export const SITE = "https://kort.example/";
const FRAME_MS = 16;
const WINDOW_SETTINGS = {
  disableCSSFileLoading: true,
  disableJavaScriptFileLoading: true,
  device: { prefersReducedMotion: "reduce" },
};

const runPageCode = vm.compileFunction(`with (window) { ${inject("pageScript")} }`, ["window"]);

const readSite = (url: string) =>
  readFileSync(
    join(inject("siteFolder"), new URL(url).pathname.replace(/\/$/, "/index.html")),
    "utf8",
  );

/** happy-dom is slow to parse the cards' drawings, and the page code reads only their names. */
const withoutDrawings = (html: string) =>
  html.replace(/(<symbol[^>]*>).*?<\/symbol>/gs, "$1</symbol>");

export class Device extends SimulatedDevice {
  /** Whether the browser refuses all storage. */
  blocked = false;
  /** While this is set, the workers neither start nor answer. */
  pythonIsSilent = false;
  /** Changes each page as a publisher's settings would. */
  editPage = (html: string) => html;
  /** What the pages have thrown or reported. */
  errors: unknown[] = [];
  #randomState = 1;

  /** A seeded stand-in for `crypto.getRandomValues`. */
  randomValues = (values: Uint32Array) =>
    values.map(() => {
      this.#randomState = (this.#randomState * 48_271) % 2_147_483_647;
      return this.#randomState;
    });
}

export class Tab extends SimulatedTab<Device> {
  window!: GlobalWindow;
  /** The text of each file that the tab's pages have offered for download. */
  downloads: Promise<string>[] = [];
  /** The frequency of each tone that the tab's pages have played. */
  tones: number[] = [];
  readonly history = new SimulatedHistory({
    onAddressChange: () => this.window.happyDOM.setURL(this.history.url),
    onPopState: () => this.#dispatch("popstate"),
    onOtherPage: () => this.#load("back_forward"),
  });
  /** Aborts when the page is left, which stops its timers and its worker. */
  #page: AbortController | undefined;

  constructor(device = new Device(), session?: Items) {
    super(device, session);
  }

  navigate(address: string) {
    this.history.visit(new URL(address, SITE).href);
    this.#load("navigate");
  }

  refresh() {
    this.#load("reload");
  }

  close() {
    this.#unload();
    super.close();
  }

  setHidden(hidden: boolean) {
    const { document, Event } = this.window;
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }

  #dispatch(type: string) {
    this.window.dispatchEvent(new this.window.Event(type));
  }

  #unload() {
    const page = this.#page;
    if (!page) return;
    this.#dispatch("pagehide");
    page.abort();
  }

  async #load(navigationType: NavigationTimingType) {
    this.#unload();
    await Promise.resolve(); // What the old page saves on "pagehide" is saved in a microtask.
    const { url } = this.history;
    this.#page = new AbortController();
    this.window = new GlobalWindow({ url, settings: WINDOW_SETTINGS });
    if (url === "about:blank") return;
    this.window.document.write(this.device.editPage(withoutDrawings(readSite(url))));
    this.#replaceBrowserApis(navigationType, this.#page.signal);
    runPageCode(this.window);
  }

  #replaceBrowserApis(navigationType: NavigationTimingType, signal: AbortSignal) {
    const { device, window } = this;
    const storage = this.storageForNewPage(() => this.#dispatch("storage"), device.blocked);
    const apis = {
      ...timersUntil(signal),
      ...silentAudio(this.tones),
      history: this.history,
      indexedDB: device.indexedDB,
      crypto: { getRandomValues: device.randomValues },
      Date: Object.assign(class extends Date {}, { now: () => device.now + performance.now() }),
      performance: {
        now: () => performance.now(),
        getEntriesByType: () => [{ toJSON: () => ({ type: navigationType }) }],
      },
      fetch: async (url: string) => {
        const text = readSite(url);
        return { ok: true, text: async () => text, json: async () => JSON.parse(text) };
      },
      runsPyodide: true,
      Worker: class extends SimulatedWorker {
        constructor() {
          super(() => device.pythonIsSilent);
          signal.addEventListener("abort", () => this.terminate());
        }
      },
      reportError: (error: unknown) => device.errors.push(error),
    };
    Object.defineProperties(window, Object.getOwnPropertyDescriptors(apis));
    Object.defineProperties(window, Object.getOwnPropertyDescriptors(storage));
    window.addEventListener("error", (event) => device.errors.push(Reflect.get(event, "error")));
    window.location.reload = () => void setTimeout(() => signal.aborted || this.refresh());
    window.URL.createObjectURL = (file) => `#${this.downloads.push(file.text())}`;
    // Only the countdown plays a sound before the browser has seen a press.
    Object.assign(window.navigator, { userActivation: { hasBeenActive: false } });
  }
}

/** Vitest's fake timers, for a page that runs no callback after it has been left. */
function timersUntil(signal: AbortSignal) {
  const unlessLeft = (callback: (time: number) => void) => () =>
    signal.aborted || callback(performance.now());
  return {
    setTimeout: (callback: () => void, ms?: number) => setTimeout(unlessLeft(callback), ms),
    setInterval: (callback: () => void, ms?: number) => setInterval(unlessLeft(callback), ms),
    requestAnimationFrame: (callback: () => void) => setTimeout(unlessLeft(callback), FRAME_MS),
    clearTimeout,
    clearInterval,
    cancelAnimationFrame: clearTimeout,
  };
}

/** As much of Web Audio as the scorekeeper's countdown uses. */
function silentAudio(tones: number[]) {
  class AudioNode {
    gain = { setTargetAtTime() {} };
    connect = (next: unknown) => next;
    start() {}
    stop() {}
  }
  return {
    AudioContext: class {
      async resume() {}
      async close() {}
    },
    GainNode: AudioNode,
    OscillatorNode: class extends AudioNode {
      constructor(_context: unknown, { frequency }: { frequency: number }) {
        super();
        tones.push(frequency);
      }
    },
  };
}
