// Notices when the page's own scripts or stylesheets fail to arrive. The build puts this script in
// the head of every page, so it runs even when nothing else does. Keep it small.
//
// A reload mends both a bad connection and a cached page whose release is gone from the server, so
// the guard tries that first. If the server cannot be reached, a reload would replace a readable
// page with the browser's error page, so the guard shows a message and waits for the network.

import { Failure, type FailureKind, isSandboxed, linkOutOfFrame } from "./lib/failure.ts";
import { askServer, takeNewRelease } from "./lib/offline/release.ts";
import { sleep } from "./lib/timers.ts";

const MOST_RELOADS = 2;
const MOST_SERVER_CHECKS = 3;
const RETRY_DELAY_MS = 1000;
/** A connection that goes silent reports no error for minutes. */
const STALLED_MS = 15_000;
/** main.ts reports a widget that could not start as an `error` event on the widget's root. */
const ESSENTIALS = "link[rel=stylesheet], script[src$='/main.js'], [data-speed]";
/** main.ts sets `data-started` when a widget's code has arrived. */
const WAITING_WIDGETS = ".speed:not([data-started], .speed *), .demo:not([data-started])";

let recovering = false;
let stylesMissing = false;

addEventListener("error", onError, { capture: true });
document.addEventListener("readystatechange", recoverIfCutShort);
setTimeout(() => {
  showFailure("network", waitingWidgets());
  recoverIfCutShort(); // Chromium sends no event when the page's own download breaks off.
}, STALLED_MS);

/** Every page ends with a module script, so a page without one has not arrived whole. */
function recoverIfCutShort() {
  if (!document.querySelector("script[type=module]")) recover();
}

function onError({ target, error }: ErrorEvent) {
  if (!(target instanceof HTMLElement && target.matches(ESSENTIALS))) return;
  stylesMissing ||= target instanceof HTMLLinkElement;
  if (error) showFailure("unexpected", [target]);
  else recover();
}

async function recover() {
  if (recovering) return;
  recovering = true;
  const cause = await findCause();
  // The count is kept in the history entry, which outlives a reload and needs no storage.
  const reloads: number = history.state?.reloads ?? 0;
  if ((cause === "outdated" || cause === "download") && reloads < MOST_RELOADS) {
    history.replaceState({ ...history.state, reloads: reloads + 1 }, "");
    if (cause === "download") await sleep(RETRY_DELAY_MS);
    return takeNewRelease();
  }
  const widgets = waitingWidgets();
  showFailure(cause, widgets);
  // Without styles, the header alone fills the first screen and pushes the widget out of sight.
  if (stylesMissing || !widgets.length)
    showFailure(cause, [document.body ?? document.documentElement]);
  addEventListener("online", takeNewRelease);
}

async function findCause(): Promise<FailureKind> {
  if (isSandboxed()) {
    await sleep(RETRY_DELAY_MS); // The widgets are further down, and may not be parsed yet.
    return "sandboxed";
  }
  for (let checks = 1; ; checks += 1) {
    const cause = await askServer();
    if (cause !== "network" || checks === MOST_SERVER_CHECKS) return cause;
    await sleep(RETRY_DELAY_MS);
  }
}

function waitingWidgets() {
  return [...document.querySelectorAll<HTMLElement>(WAITING_WIDGETS)];
}

function showFailure(kind: FailureKind, holders: HTMLElement[]) {
  for (const holder of holders) {
    // A browser that is too old may have failed on something that our scripts use.
    const tooOld = !self.runsPyodide && (kind === "download" || kind === "unexpected");
    const { message } = new Failure(tooOld ? "unsupported" : kind);
    const panel = document.createElement("div");
    panel.className = "view panel load-failure";
    panel.setAttribute("role", "alert");
    panel.append(
      Object.assign(document.createElement("p"), { textContent: message }),
      kind === "sandboxed" ? linkOutOfFrame() : retryButton(),
    );
    holder.querySelector(":scope > .load-failure")?.remove();
    holder.prepend(panel);
    if (holder.matches("[data-speed]")) holder.dataset.state = "error";
  }
}

function retryButton() {
  const retry = document.createElement("button");
  retry.textContent = "Prøv igjen";
  retry.className = "button primary";
  retry.dataset.action = "retry";
  retry.onclick = takeNewRelease;
  return retry;
}
