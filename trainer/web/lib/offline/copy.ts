// The offline copy, as a page sees it. The copy holds either the pages alone or the whole site with
// the runtime. One service worker script makes both, and the query in its address tells it which.
// The browser then keeps that copy up to date by itself.

import { pageConfig, siteUrl } from "../site.ts";
import { deleteSnapshots } from "./snapshot-cache.ts";

const WHOLE_COPY_SCRIPT = "sw.js";
const PAGES_SCRIPT = "sw.js?pages";
/** Earlier releases registered this when the pages were saved and the runtime was still to come. */
const EARLIER_PENDING_SCRIPT = "sw.js?first";

/** What the service worker last found in its cache. */
export type CopyStatus = "none" | "saving" | "pages" | "ready";

let status: CopyStatus = "none";
let onStatus: ((status: CopyStatus) => void) | undefined;

/**
 * The service worker API. Undefined in our pages for iframes, over plain http, and where storage is
 * blocked.
 */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    const wanted = pageConfig().offline && !document.documentElement.matches(".embed");
    return wanted ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/** This site's own registration. Another site on the origin may have one that covers ours too. */
export async function registration() {
  const found = await serviceWorkers()
    ?.getRegistration()
    .catch(() => undefined);
  return found?.scope === siteUrl("") ? found : undefined;
}

/** The listener is called at once, and each time that the cache has been checked. */
export function watchCopyStatus(listener: (status: CopyStatus) => void) {
  onStatus = listener;
  listener(status);
}

/**
 * Whether the offline copy includes the runtime, judging by the service worker's address. Only
 * `checkCopy` can tell that the files are there.
 */
export const hasWholeCopy = () => runsScript(serviceWorkers()?.controller, WHOLE_COPY_SCRIPT);

/** Save every page, drill and picture. Resolves to whether that succeeded. */
export async function savePages() {
  return confirmSaved((await newestWorker()) ?? (await register(PAGES_SCRIPT)));
}

/** Save the runtime as well as the pages. Resolves to whether that succeeded. */
export async function saveWholeCopy() {
  const worker = await newestWorker();
  return confirmSaved(
    runsScript(worker, WHOLE_COPY_SCRIPT) ? worker : await register(WHOLE_COPY_SCRIPT),
  );
}

/** An empty cache with this name tells later pages that the whole copy is to be saved. */
const wantedMarker = () => `speedskolen-wanted ${siteUrl("")}`;

export function noteWholeCopyWanted() {
  // A failure is ignored, because a browser that cannot open a cache cannot save the copy either.
  if (serviceWorkers()) caches.open(wantedMarker()).catch(() => {});
}

/** Whether an earlier page set out to save the whole copy, and did not get that far. */
export async function isWholeCopyPending() {
  const worker = await newestWorker();
  if (!serviceWorkers() || runsScript(worker, WHOLE_COPY_SCRIPT)) return false;
  return (
    runsScript(worker, EARLIER_PENDING_SCRIPT) || caches.has(wantedMarker()).catch(() => false)
  );
}

/**
 * Have the service worker refetch any missing files. Any site on the same origin can clear our
 * cache.
 */
export async function checkCopy() {
  const found = await registration();
  await askWorkerToCheck(found?.active ?? found?.installing);
}

/** Stop using the copy, and delete its files. Progress is stored elsewhere, and stays. */
export async function deleteCopy() {
  await (await registration())?.unregister();
  // Workbox ends its cache's name with the site's address, as `wantedMarker` does.
  const names = (await caches.keys()).filter((name) => name.endsWith(siteUrl("")));
  await Promise.all(names.map((name) => caches.delete(name)));
  await deleteSnapshots(siteUrl(""));
}

/** Wait until a service worker is in one of these states. False if it is discarded first. */
export async function reachesState(worker: ServiceWorker, ...states: ServiceWorkerState[]) {
  while (worker.state !== "redundant" && !states.includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return worker.state !== "redundant";
}

function runsScript(worker: ServiceWorker | null | undefined, script: string) {
  return worker?.scriptURL === siteUrl(script);
}

function newestIn(found?: ServiceWorkerRegistration) {
  return found?.installing ?? found?.waiting ?? found?.active;
}

async function newestWorker() {
  return newestIn(await registration());
}

/**
 * Registering fails in a private window or on a full disk. The site then works, but only online.
 */
async function register(script: string) {
  const registering = serviceWorkers()?.register(siteUrl(script));
  return newestIn(await registering?.catch(() => undefined));
}

async function confirmSaved(worker: ServiceWorker | null | undefined) {
  const saved = await askWorkerToCheck(worker);
  if (!saved) await checkCopy(); // An older service worker may still hold the pages.
  return saved;
}

/** Resolves to whether the service worker has at least all of the pages. */
async function askWorkerToCheck(worker: ServiceWorker | null | undefined): Promise<boolean> {
  if (!worker || !(await reachesState(worker, "installed", "activating", "activated")))
    return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("check", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<CopyStatus>) => {
      status = data;
      onStatus?.(status);
      if (status !== "saving") resolve(status !== "none");
    };
  });
}
