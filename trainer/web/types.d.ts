// The page's own types. What crosses from Python is in `Py`, which scripts/contract.py writes.

/** A link's parameters. */
type Params = Record<string, string>;
/** The card in a slot, such as "7H", or null if the slot is empty. */
type CardOrEmpty = string | null;
type Question = Py.Calls["drill_next"]["gives"];
type Download = Py.Download;
type Runtime = Py.Runtime & { lock: import("pyodide").Lockfile };

interface Window {
  /** Whether the browser has what Pyodide needs. theme/partials/speed-early.html sets this. */
  runsPyodide?: boolean;
  /** A worker that early-start.ts has started, and what it has sent before the client took over. */
  earlyStart?: { worker: Worker; missedEvents: Event[] };
}
interface Navigator {
  connection?: { saveData: boolean };
  /** Only in Safari. */
  audioSession?: { type: string };
  /** Only in Safari: whether the site was started from the home screen */
  standalone?: boolean;
}

// The service worker's globals. The build defines `RELEASE`, and the browser provides the rest.
interface ReleaseFile {
  url: string;
  /** Null for a file in a folder that is named after its contents. */
  revision: string | null;
  integrity: string;
}
declare const RELEASE: {
  codeFolder: string;
  runtimeFolder: string;
  pages: ReleaseFile[];
  runtime: ReleaseFile[];
};
interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface InstallEvent extends ExtendableEvent {
  addRoutes?(routes: object[]): Promise<void>;
}
interface WindowEventMap {
  install: InstallEvent;
  activate: ExtendableEvent;
}
declare function skipWaiting(): Promise<void>;
