// On an iPhone or an iPad, a site on the home screen has a storage of its own, which starts empty.
// Only Safari has `navigator.standalone`. Elsewhere an installed site shares the browser's storage.

import { html } from "../dom.ts";
import { siteUrl } from "../site.ts";
import { showBar } from "../top-bar.ts";
import { registration, serviceWorkers } from "./copy.ts";
import { OFFLINE_TEXT } from "./text.ts";

/** At the first start from the home screen, point to where a backup can be restored. */
export async function offerBackup() {
  const href = siteUrl("fremgang/#kopi");
  if (!navigator.standalone || !serviceWorkers() || location.href === href) return;
  // Every start from the home screen registers the service worker, so only the first finds none.
  const isFirstStart = !(await registration());
  if (!isFirstStart) return;
  const { ask, toBackup, no } = OFFLINE_TEXT.homeScreen;
  showBar(ask, html("a", { class: "button", href, "data-action": "backup" }, toBackup), no);
}
