// The build puts RELEASE in front of this file. There is no skipWaiting, on purpose: a new release
// takes over only when every page of the old one is closed, so never in the middle of a round.

importScripts(`${RELEASE.workbox}workbox-sw.js`);
workbox.setConfig({ modulePathPrefix: RELEASE.workbox, debug: false });
workbox.core.clientsClaim();
workbox.precaching.precacheAndRoute(RELEASE.files, { ignoreURLParametersMatching: [/.*/] });

// A file in a folder that is named after its contents is stored under its own address. A browser
// with static routes takes those straight from the cache, without asking this worker.
addEventListener("install", (/** @type {InstallEvent} */ event) => {
  const source = { cacheName: workbox.core.cacheNames.precache };
  const routes = RELEASE.hashed.map((folder) => ({
    condition: { urlPattern: `./${folder}*` },
    source,
  }));
  event.addRoutes?.(routes).catch(() => {}); // Then Workbox answers for them too.
});
