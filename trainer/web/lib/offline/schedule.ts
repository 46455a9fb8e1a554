// Decides when the offline copy is saved, and when the runtime is fetched ahead of need.
// docs/dev/publishing.md has the table of what happens when.

import { pageConfig, siteUrl } from "../site.ts";
import {
  checkCopy,
  hasWholeCopy,
  isWholeCopyPending,
  noteWholeCopyWanted,
  savePages,
  saveWholeCopy,
  serviceWorkers,
} from "./copy.ts";

/** Saving the offline copy waits this long, so that a page that needs Python can start it first. */
const HEAD_START_MS = 500;

let fetchingRuntime = false;
let pythonIsStarting = false;

/**
 * Save the whole copy once Python has started, when the runtime can be taken from the HTTP cache.
 * If the visitor leaves before that, the next page carries on.
 */
export async function saveCopyAfter(pythonStarted: Promise<unknown>) {
  pythonIsStarting = true;
  if (self.runsPyodide && !hasWholeCopy()) noteWholeCopyWanted();
  await pythonStarted.then(saveWholeCopy, () => {}); // The client reports a failed start.
  pythonIsStarting = false;
}

/**
 * Call this once for a page. It watches the widgets from outside, through their public `data-`
 * attributes.
 */
export function scheduleCopy() {
  onFirstAnswer(savePagesThenRuntime);
  onPointerOverGameLink(fetchRuntime);
  setTimeout(finishCopy, HEAD_START_MS);
  addEventListener("online", () => {
    fetchingRuntime = false;
    finishCopy();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) finishCopy();
  });
}

function onFirstAnswer(callback: () => unknown) {
  const check = () => {
    if (!document.querySelector("[data-verdict]")) return;
    observer.disconnect();
    callback();
  };
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-verdict"] });
  check();
}

function onPointerOverGameLink(callback: () => unknown) {
  const gamePath = new URL(siteUrl("spill/")).pathname;
  for (const link of document.querySelectorAll("a")) {
    if (link.pathname !== gamePath) continue;
    // Not `pointerover`, which also comes when a page opens under a resting mouse.
    link.addEventListener("pointermove", callback);
    link.addEventListener("pointerdown", callback);
  }
}

/** Save whatever an earlier page left undone, or another site on this origin has cleared. */
async function finishCopy() {
  if (pythonIsStarting) return;
  const onHomeScreen = matchMedia("(display-mode: standalone)").matches;
  if (onHomeScreen) saveWholeCopy();
  else if (await isWholeCopyPending()) savePagesThenRuntime();
  else checkCopy();
}

/**
 * The pages come first because they are small, and because their service worker keeps the runtime's
 * download going when the visitor moves to another page.
 */
async function savePagesThenRuntime() {
  noteWholeCopyWanted();
  const workers = serviceWorkers();
  if ((await savePages()) && !workers?.controller)
    await new Promise((resolve) => workers?.addEventListener("controllerchange", resolve));
  fetchRuntime();
}

/** Fetch the runtime into the HTTP cache, where the game and the offline copy will find it. */
async function fetchRuntime() {
  const unwanted = navigator.connection?.saveData || !self.runsPyodide;
  if (unwanted || fetchingRuntime || pythonIsStarting || hasWholeCopy()) return;
  fetchingRuntime = true;
  const { script, wasm, stdlib } = pageConfig().runtime;
  const files = [script, wasm, stdlib].map(async ({ path }) => (await fetch(siteUrl(path))).blob());
  // A failure is ignored here. A later page tries again, and so does the game, which shows the
  // error.
  await Promise.all(files).then(saveWholeCopy, () => {});
}
