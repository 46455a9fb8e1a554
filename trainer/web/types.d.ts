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
  earlyWorker?: Worker;
}

// What the service worker finds in its scope.
declare const RELEASE: {
  workbox: string;
  hashed: string[];
  files: { url: string; revision: string | null }[];
};
interface InstallEvent extends Event {
  addRoutes?(routes: object[]): Promise<void>;
}
declare function importScripts(url: string): void;
declare const workbox: {
  setConfig(config: { modulePathPrefix: string; debug: boolean }): void;
  core: { clientsClaim(): void; cacheNames: { precache: string } };
  precaching: { precacheAndRoute(files: typeof RELEASE.files, options: object): void };
};
