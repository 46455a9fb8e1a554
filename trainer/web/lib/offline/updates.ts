// Tells a visitor whose offline copy has fallen behind: the server has a new release, or the site
// is no longer at this address.

import { button, html } from "../dom.ts";
import { siteUrl } from "../site.ts";
import { showBar } from "../top-bar.ts";
import { deleteCopy, reachesState, registration, serviceWorkers } from "./copy.ts";
import { askServer, takeNewRelease } from "./release.ts";
import { OFFLINE_TEXT } from "./text.ts";

let toldVisitor = false;

/** Call this once for a page. */
export async function watchForUpdates() {
  await serviceWorkers()?.ready;
  const found = await registration();
  if (!found) return;
  const offerWhenInstalled = () =>
    found.installing && reachesState(found.installing, "installed").then(offerNewRelease);
  found.addEventListener("updatefound", offerWhenInstalled);
  offerWhenInstalled();
  if (found.waiting) offerNewRelease();
  // The controller changes when another tab has taken the new release.
  serviceWorkers()?.addEventListener("controllerchange", offerNewRelease);
  tellIfMoved();
  // The browser checks for a new service worker only when a page opens, and an app on the home
  // screen stays open for days.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) found.update().catch(tellIfMoved);
  });
}

async function offerNewRelease() {
  if ((await askServer()) !== "outdated" || toldVisitor) return;
  toldVisitor = true;
  const update = button(OFFLINE_TEXT.update, "update", () => {
    update.disabled = true;
    takeNewRelease();
  });
  showBar(OFFLINE_TEXT.newRelease, update, OFFLINE_TEXT.later);
}

/**
 * Progress is stored by origin, so after a move only the offline copy can still read it. The
 * visitor is therefore led to the backup first, and the copy is deleted only by a press on that
 * page.
 */
async function tellIfMoved() {
  if (!(await siteHasMoved()) || toldVisitor) return;
  toldVisitor = true;
  const { moved, later } = OFFLINE_TEXT;
  if (location.href.startsWith(siteUrl("fremgang/"))) {
    showBar(moved.takeBackup, button(moved.leave, "leave-copy", leaveCopy), later);
  } else {
    const link = { class: "button", href: siteUrl("fremgang/#kopi"), "data-action": "backup" };
    showBar(moved.news, html("a", link, moved.toBackup), later);
  }
}

/**
 * A browser keeps a service worker for good when its script is missing or redirected
 * (w3c/ServiceWorker#204), so we ask for the script ourselves. Neither being offline nor a server
 * error counts as a move.
 */
async function siteHasMoved() {
  const asking = fetch(siteUrl("sw.js"), { method: "HEAD", cache: "no-store", redirect: "manual" });
  const response = await asking.catch(() => undefined);
  if (!response) return false;
  const replacedByPage = response.ok && response.headers.get("Content-Type")?.includes("html");
  const missing = response.status === 404 || response.status === 410;
  return response.type === "opaqueredirect" || missing || Boolean(replacedByPage);
}

/** Without the copy, the browser gets whatever the server now has, such as its redirect. */
async function leaveCopy() {
  await deleteCopy();
  location.assign(siteUrl(""));
}
