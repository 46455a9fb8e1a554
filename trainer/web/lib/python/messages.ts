// The messages between the page (client.ts) and the worker (worker.ts). Besides these, a call to
// Python and its reply are JSON strings, and the replies come in the order of the calls.

/** The page's first message to a worker. */
export interface StartMessage {
  /** The site's address. */
  root: string;
  runtime: Runtime;
  /** Bypass the HTTP cache, which may hold a damaged file. */
  bypassCache: boolean;
  /** Start from a snapshot of Python's memory, if the device has one. */
  restoreSnapshot: boolean;
  /** Save a snapshot after an ordinary start. */
  saveSnapshot: boolean;
  /** The page's `navigator.maxTouchPoints`. ipad.ts says why. */
  touchPoints: number;
}

/** What a worker reports about itself. */
export type StatusMessage =
  /** The number of bytes that have been downloaded so far. */
  | { loaded: number }
  /** A snapshot was found, and Python is being started from it. */
  | { restoring: true }
  | { ready: true }
  /** `failed` is for the console. `fetching` says that a file did not arrive whole. */
  | { failed: string; fetching: boolean };
