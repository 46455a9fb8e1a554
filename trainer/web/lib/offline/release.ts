// Whether the server still has this page's release, and how the page gets the new one.

import { pageConfig, siteUrl } from "../site.ts";
import { withinTime } from "../timers.ts";
import { reachesState, registration } from "./copy.ts";

const NO_ANSWER_MS = 10_000;

/**
 * Ask the server which release it has, to find out why a download failed: "network" if the server
 * does not answer, "outdated" if it has another release, and otherwise "download".
 */
export async function askServer(): Promise<"network" | "outdated" | "download"> {
  const ours = pageConfig().release;
  const asking = fetch(siteUrl("release.json"), { cache: "no-store" }).then((response) =>
    response.json().catch(() => ours),
  );
  return withinTime(NO_ANSWER_MS, asking).then(
    (latest) => (latest === ours ? "download" : "outdated"),
    () => "network",
  );
}

/**
 * Reload the page, with the newest release. A plain reload would load the old release from the
 * offline copy again.
 */
export async function takeNewRelease() {
  const found = await registration();
  // Without a network the update fails, and the page reloads from the offline copy.
  if (!found?.waiting) await found?.update().catch(() => {});
  const next = found?.installing ?? found?.waiting;
  if (next) {
    next.postMessage("take over");
    await reachesState(next, "activated");
  }
  location.reload();
}
