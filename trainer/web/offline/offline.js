// Keeps the site for use without a network, once the runtime is on the device anyway.

import { config, siteUrl } from "../page/site.js";
import { engine } from "../runtime/engine.js";

/** Waiting for the runtime lets the offline copy take it from the HTTP cache. */
export function keepOffline() {
  if (!config.offline) return;
  engine.addEventListener("change", async () => {
    try {
      if (engine.ready) await navigator.serviceWorker.register(siteUrl("sw.js"));
    } catch {
      // Plain http, a private window or blocked storage: the site works, but only online.
    }
  });
}
