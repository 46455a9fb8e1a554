// Fetching the files that a page needs after it has loaded, and deciding what to do when one fails.

import { Failure, isSandboxed } from "./failure.ts";
import { askServer, takeNewRelease } from "./offline/release.ts";
import { assetUrl } from "./site.ts";
import { sleep, withinTime } from "./timers.ts";

/** The pause before each new try. */
const RETRY_DELAYS_MS = [500, 1000, 2000];
/** The files that `download` fetches are small, so one that takes this long has stalled. */
const STALLED_MS = 20_000;

/** True once only a reload can help: the server has another release, or an import has failed. */
let mustReload = false;
/** Addresses that have failed. A retry bypasses the HTTP cache, which may hold a damaged copy. */
const failedUrls = new Set<string>();

/**
 * Call this when a download has failed. It resolves when it is time to try again, and rejects with
 * a `Failure` that names the cause when it is time to give up.
 * @param retriesSoFar 0 after the first failure
 */
export async function waitBeforeRetry(retriesSoFar: number) {
  if (isSandboxed()) throw new Failure("sandboxed");
  const cause = await askServer();
  mustReload ||= cause === "outdated";
  if (cause === "outdated" || !navigator.onLine || retriesSoFar >= RETRY_DELAYS_MS.length)
    throw new Failure(cause);
  await sleep(RETRY_DELAYS_MS[retriesSoFar]);
}

/**
 * Fetch a small file, with a few tries.
 * @param read turns the response into its content, and throws if the file is damaged
 */
export async function download<Content>(
  url: string,
  read: (response: Response) => Promise<Content>,
): Promise<Content> {
  const fetchOnce = async () => {
    const response = await fetch(url, { cache: failedUrls.has(url) ? "reload" : "default" });
    if (!response.ok) throw new Error(`${url}: status ${response.status}`);
    return read(response);
  };
  for (let retries = 0; ; retries += 1) {
    try {
      return await withinTime(STALLED_MS, fetchOnce());
    } catch {
      failedUrls.add(url);
      await waitBeforeRetry(retries);
    }
  }
}

/** Fetch JSON that Python wrote at build time. */
export function fetchPrebuilt<Content>(name: string): Promise<Content> {
  return download(assetUrl(name), (response) => response.json());
}

/** The `catch` for an `import()`. A browser remembers a failed import until the page is reloaded. */
export async function notImported(): Promise<never> {
  mustReload = true;
  throw new Failure(await askServer());
}

/** Call this when the player asks to try again. It returns true if the page is being reloaded. */
export function reloadIfNeeded() {
  if (mustReload) takeNewRelease();
  return mustReload;
}
