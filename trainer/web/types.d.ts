// The page's own types. What crosses from Python is in `Py`, which scripts/contract.py writes.

type Params = Record<string, string>;
type Slot = string | null;
/** A line for progress/entries.py. The page fills in the blanks and reads nothing. */
type Entry = Record<string, unknown>;
type Question = Py.Calls["drill_next"]["gives"];
type Download = Py.Download;
type Runtime = Py.Runtime & { lock: import("pyodide").Lockfile };

type Settings = typeof import("./saving/settings.js").DEFAULTS;

interface Window {
  /** theme/partials/speed-early.html */
  runsPyodide?: boolean;
  /** runtime/early.js: a worker that it has started, and what that has said so far */
  early?: { worker: Worker; said: Event[] };
}
interface Navigator {
  connection?: { saveData: boolean };
}

// What the service worker finds in its scope.
type Listed = { url: string; revision: string | null; integrity: string };
declare const RELEASE: {
  workbox: string;
  code: string;
  python: string;
  pages: Listed[];
  runtime: Listed[];
};
interface InstallEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
  addRoutes?(routes: object[]): Promise<void>;
}
interface WindowEventMap {
  install: InstallEvent;
}
interface Precache {
  addToCacheList(files: Listed[]): void;
  install(event: Event): Promise<unknown>;
  activate(event: Event): Promise<unknown>;
  getCacheKeyForURL(url: string): string | undefined;
  matchPrecache(url: string): Promise<Response | undefined>;
}
type Routed = { request: Request; url: URL; event: InstallEvent };
declare function importScripts(url: string): void;
declare function skipWaiting(): Promise<void>;
declare const workbox: {
  setConfig(config: { modulePathPrefix: string; debug: boolean }): void;
  core: { clientsClaim(): void; cacheNames: { precache: string } };
  precaching: {
    PrecacheController: new () => Precache;
    PrecacheRoute: new (
      list: Precache,
      options: { ignoreURLParametersMatching: RegExp[]; urlManipulation(asked: Routed): URL[] },
    ) => object;
  };
  routing: {
    registerRoute(route: object): void;
    registerRoute(
      match: (asked: Routed) => boolean,
      answer: (asked: Routed) => Promise<Response>,
    ): void;
  };
};
