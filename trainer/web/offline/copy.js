// The offline copy: the pages alone, or the whole site with the runtime. One service worker makes
// both, and its address tells it which. The browser then keeps that copy up to date by itself.

import { config, siteUrl } from "../page/site.js";

const PAGES = siteUrl("sw.js?pages");
const WHOLE = siteUrl("sw.js");

/** Missing in a frame of ours, over plain http, and where storage is blocked. */
export const workers = (() => {
  try {
    const wanted = config.offline && !document.documentElement.matches(".embed");
    return wanted ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
})();

export const hasWholeCopy = () => workers?.controller?.scriptURL === WHOLE;

/** The site's own. Another site on the same host may have one that covers ours too. */
export async function registration() {
  const found = await workers?.getRegistration().catch(() => undefined);
  return found?.scope === siteUrl("") ? found : undefined;
}

/** Keep every page, drill and picture. Resolves to whether they are kept. */
export async function keepPages() {
  const found = await registration();
  return found ? installed(found) : keep(PAGES);
}

/** Keep the runtime as well. Resolves to whether all is kept. */
export const keepWhole = () => keep(WHOLE);

/** @param {string} script */
async function keep(script) {
  // A private window or a full disk refuses. The site then works, but only online.
  const made = await workers?.register(script).catch(() => undefined);
  return made ? installed(made) : false;
}

/** @param {ServiceWorkerRegistration} made */
function installed({ installing, waiting, active }) {
  const newest = installing ?? waiting ?? active;
  return newest ? reaches(newest, "installed", "activating", "activated") : false;
}

/**
 * Resolves to false if the worker is given up first.
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState[]} states
 */
export async function reaches(worker, ...states) {
  while (![...states, "redundant"].includes(worker.state))
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  return worker.state !== "redundant";
}
