// A simulated browser for the storage code. Each page runs the real modules afresh, against the
// storage of its tab and its device. Python is replaced by a function that lists the entries' ids.

import { fileURLToPath } from "node:url";
import vm from "node:vm";
import { build, type Plugin } from "esbuild";
import { type Items, SimulatedDevice, SimulatedTab } from "../../simulation/device.ts";

type Storage = typeof import("../../../../trainer/web/lib/storage/store.ts") &
  typeof import("../../../../trainer/web/lib/storage/device.ts") &
  typeof import("../../../../trainer/web/lib/storage/ladder-cache.ts") &
  typeof import("../../../../trainer/web/lib/storage/lists.ts") &
  typeof import("../../../../trainer/web/lib/storage/players.ts") &
  typeof import("../../../../trainer/web/lib/storage/progress-store.ts") &
  typeof import("../../../../trainer/web/lib/storage/saved-state.ts") &
  typeof import("../../../../trainer/web/lib/storage/settings.ts") &
  typeof import("../../../../trainer/web/lib/storage/start.ts");

export type Page = Storage & { tab: Tab; reloads: number; timers: (() => unknown)[] };

interface PageOptions {
  runtime?: boolean;
  framed?: boolean;
  blocked?: boolean;
  /** The publisher's default for the switch. */
  saving?: boolean;
}

const PYTHON = `
  export class Failure extends Error {}
  export class InputError extends Error {}
  export const python = Object.assign(new EventTarget(), {
    ready: options.runtime ?? true,
    preload() {},
    async call(name, { progress, entries }) {
      if (name === "ladder_open") return { speed: { rungs: [{ level: 1, stars: [true], next: true }] } };
      await pythonCalled(entries.length);
      if (progress !== null && !progress.startsWith("[")) throw new InputError("skadet");
      const readable = entries.filter((line) => line.endsWith("}"));
      const ids = [...JSON.parse(progress ?? "[]"), ...readable.map((line) => JSON.parse(line).id)];
      return { progress: JSON.stringify(ids), skipped: entries.filter((line) => !line.endsWith("}")) };
    },
  });`;
const SITE = `
  export const pageConfig = () => ({ saving: options.saving ?? true });
  export const today = () => new Date(Date.now()).toISOString().slice(0, 10);
  export const assetUrl = () => "";
  export const freshSeed = () => nextSeed();`;
const standIns: Plugin = {
  name: "stand-ins",
  setup({ onLoad }) {
    onLoad({ filter: /(python.client|lib.failure)\.ts$/ }, ({ path }) => ({
      contents: path.endsWith("client.ts") ? PYTHON : 'export * from "./python/client.ts";',
    }));
    onLoad({ filter: /lib.site\.ts$/ }, () => ({ contents: SITE }));
  },
};
const MODULES = "store device ladder-cache lists players progress-store saved-state settings start";
const { outputFiles } = await build({
  stdin: {
    contents: MODULES.replace(/\S+/g, 'export * from "./$&.ts";'),
    resolveDir: fileURLToPath(new URL("../../../../trainer/web/lib/storage", import.meta.url)),
  },
  bundle: true,
  write: false,
  globalName: "storage",
  plugins: [standIns],
});
const runModules = vm.compileFunction(`with (page) { ${outputFiles[0].text}; return storage; }`, [
  "page",
]);

/** Wait until every page has done what it can without a timer. */
export const idle = () => new Promise((resolve) => setImmediate(resolve));

export class Device extends SimulatedDevice {
  linesCounted = 0;
  /** Python does not answer until this has settled. */
  pythonDelay: Promise<unknown> | undefined;
  #seed = 0;

  newTab(session?: Items) {
    return new Tab(this, session);
  }

  open(options?: PageOptions) {
    return this.newTab().open(options);
  }

  nextSeed = () => this.#seed++;
}

export class Tab extends SimulatedTab<Device> {
  /** Replace the tab's page by a new one. */
  async open(options: PageOptions = {}): Promise<Page> {
    const { device } = this;
    const events = new EventTarget();
    const page = { tab: this as Tab, reloads: 0, timers: [] as (() => unknown)[] };
    const onStorageEvent = () => events.dispatchEvent(new Event("storage"));
    const window = this.storageForNewPage(onStorageEvent, options.blocked);
    const globals = Object.assign(Object.create(window), {
      window,
      options,
      indexedDB: device.indexedDB,
      document: {
        hidden: false,
        addEventListener() {},
        documentElement: { matches: () => options.framed },
      },
      location: { reload: () => page.reloads++ },
      Date: Object.assign(class extends Date {}, { now: () => device.now }),
      addEventListener: events.addEventListener.bind(events),
      setTimeout: (work: () => unknown) => page.timers.push(work),
      reportError: (error: unknown) => void Promise.reject(error),
      nextSeed: device.nextSeed,
      pythonCalled: (lines: number) => {
        device.linesCounted += lines;
        return device.pythonDelay;
      },
    });
    const storage: Storage = runModules(globals);
    await storage.startStorage();
    return Object.assign(page, storage);
  }
}

/** The ids of the entries in the page's progress, in the order that they were counted. */
export async function counted(page: Page): Promise<number[]> {
  await page.progressStore.settled();
  return JSON.parse(page.progressStore.progress ?? "[]");
}

/** Record entries with the ids from `first` on, and count each before the next. */
export async function answer(page: Page, count: number, first = 0) {
  for (let id = first; id < first + count; id++) {
    page.progressStore.add({ type: "answer", id });
    await page.progressStore.settled();
  }
}

export const range = (count: number, first = 0) =>
  Array.from({ length: count }, (_, index) => first + index);
