// The service worker that holds the offline copy. The build defines RELEASE, the list of files.
// Registered as `sw.js` it saves all of them, and with a query it saves all but the runtime.

import { cacheNames, clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import type { CopyStatus } from "./copy.ts";

const { pages, runtime, codeFolder, runtimeFolder } = RELEASE;
const savesRuntime = !location.search;
const filesToSave = savesRuntime ? [...runtime, ...pages] : pages;
/** Every file of this release, saved or not. What the cache holds beyond these is outdated. */
const releasePrecache = precacheOf([...pages, ...runtime]);
/** The files that this service worker saves. */
const savedPrecache = savesRuntime ? releasePrecache : precacheOf(pages);

/** The runtime's files that are being downloaded, by address. */
const runtimeDownloads = new Map<string, Promise<Response>>();
/** The refetching of cleared files, shared by all pages that ask while it lasts. */
let refetching: Promise<unknown> | undefined;

addEventListener("install", (event) => {
  addStaticRoutes(event);
  event.waitUntil(install(event));
});
addEventListener("activate", (event) => releasePrecache.activate(event));
// A page sends "check" (copy.ts), or "take over" when the visitor wants a new release (release.ts).
addEventListener("message", (message) => {
  const event = message as MessageEvent & ExtendableEvent;
  event.waitUntil(event.data === "check" ? check(event, event.ports[0]) : skipWaiting());
});
clientsClaim();

registerRoute(
  ({ url }) =>
    url.href.includes(runtimeFolder) && Boolean(releasePrecache.getCacheKeyForURL(url.href)),
  ({ request, event }) => serveRuntimeFile(request, event),
);
registerRoute(
  new PrecacheRoute(savedPrecache, {
    ignoreURLParametersMatching: [/.*/],
    urlManipulation: ({ url }) => [new URL(url.pathname.replace(/\/index\.html$/, "/"), url)],
  }),
);
registerRoute(
  ({ request }) => request.mode === "navigate",
  ({ request, url }) => serveUnlistedPage(request, url),
);
// Workbox fails when a page has been cleared from the cache and the server's has changed since.
setCatchHandler(({ request }) => fetch(request));

function precacheOf(files: ReleaseFile[]) {
  const controller = new PrecacheController();
  controller.addToCacheList(files);
  return controller;
}

/** A browser that has static routes serves these addresses without waking the service worker. */
function addStaticRoutes(event: InstallEvent) {
  // The files in these folders have no revision, so they are stored under their own addresses.
  const folders = savesRuntime ? [codeFolder, runtimeFolder] : [codeFolder];
  const source = { cacheName: cacheNames.precache };
  const fromCache = folders.map((folder) => ({
    condition: { urlPattern: `./${folder}*` },
    source,
  }));
  // A page fetches release.json just as a new worker takes over, and waking the old worker for that
  // request would delay the takeover.
  const fromNetwork = { condition: { urlPattern: "./release.json" }, source: "network" };
  // If the browser refuses the routes, these requests reach the service worker like any other.
  event.addRoutes?.([...fromCache, fromNetwork]).catch(() => {});
}

async function install(event: InstallEvent) {
  // A `PrecacheController` fetches one file at a time, which is slow, so each file gets its own.
  await Promise.all(filesToSave.map((file) => precacheOf([file]).install(event)));
  // Taking over deletes other releases' code, so it must wait while a page may be running that.
  if (!(await holdsCodeOfAnotherRelease())) skipWaiting();
}

async function holdsCodeOfAnotherRelease() {
  const others = (await cachedUrls()).filter((url) => !releasePrecache.getCacheKeyForURL(url));
  return others.some((url) => url.includes(codeFolder) || url.includes(runtimeFolder));
}

async function cachedUrls() {
  const cache = await caches.open(cacheNames.precache);
  return (await cache.keys()).map(({ url }) => url);
}

async function missingFiles() {
  const cached = new Set(await cachedUrls());
  return filesToSave.filter(({ url }) => !cached.has(releasePrecache.getCacheKeyForURL(url) ?? ""));
}

/** Fetch again whatever has been cleared from the cache, and tell the page what is saved. */
async function check(event: ExtendableEvent, page: MessagePort) {
  const tell = (status: CopyStatus) => page.postMessage(status);
  let missing = await missingFiles();
  if (missing.length) {
    tell("saving");
    refetching ??= Promise.allSettled(missing.map((file) => refetch(file, event)));
    await refetching;
    refetching = undefined;
    missing = await missingFiles();
  }
  if (savesRuntime && !missing.length) tell("ready");
  else tell(missing.every((file) => runtime.includes(file)) ? "pages" : "none");
}

/** Workbox stores a file that it lacks, if the server's copy still has the right hash. */
function refetch({ url, revision, integrity }: ReleaseFile, event: ExtendableEvent) {
  const request = new Request(url, { cache: revision ? "reload" : "default" });
  const params = { cacheKey: releasePrecache.getCacheKeyForURL(url), integrity };
  return releasePrecache.strategy.handle({ event, request, params });
}

/**
 * A download of the runtime outlives the page that began it, and the next page joins it. Workbox
 * would hold a missing file back until it had checked all of it, so the page would see no progress.
 */
async function serveRuntimeFile({ url, cache }: Request, event: ExtendableEvent) {
  const copy = await releasePrecache.matchPrecache(url);
  if (copy) return copy;
  let download = runtimeDownloads.get(url);
  if (!download || cache === "reload") {
    download = fetch(url, { cache });
    runtimeDownloads.set(url, download);
    const finished = download.then((response) => response.clone().blob());
    event.waitUntil(finished.finally(() => runtimeDownloads.delete(url)));
  }
  return (await download).clone();
}

/** Do as a web server does: add the slash to a folder's address, or else show our 404 page. */
async function serveUnlistedPage(request: Request, url: URL) {
  const folder = `${url.origin}${url.pathname}/`;
  if (savedPrecache.getCacheKeyForURL(folder)) return Response.redirect(folder + url.search);
  return fetch(request).catch(async () => {
    const page = await savedPrecache.matchPrecache("404.html");
    return new Response(page?.body, { status: 404, headers: page?.headers });
  });
}
