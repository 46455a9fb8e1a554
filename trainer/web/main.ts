// Finds the widgets on a page and starts them. A widget's code is fetched only where it is used.

import { askWho, showWho } from "./components/players/picker.ts";
import { logError } from "./lib/errors.ts";
import { ignoreDoubleTaps } from "./lib/input/double-tap.ts";
import { clickOnRelease } from "./lib/input/press.ts";
import { mustChoosePlayer } from "./lib/storage/players.ts";
import { startStorage } from "./lib/storage/start.ts";

interface WidgetModule {
  mount: (root: HTMLElement) => unknown;
}

/** Each widget's code, by `data-speed`. speed_site/figures/widgets.py has the same list. */
const WIDGETS: Record<string, () => Promise<WidgetModule>> = {
  daily: () => import("./widgets/daily/widget.ts"),
  drill: () => import("./widgets/drill/widget.ts"),
  demo: () => import("./widgets/demo/widget.ts"),
  game: () => import("./widgets/play/widget.ts"),
  home: () => import("./widgets/home/widget.ts"),
  lesson: () => import("./widgets/lesson/widget.ts"),
  progress: () => import("./widgets/progress/widget.ts"),
  snippet: () => import("./widgets/snippet/widget.ts"),
  table: () => import("./widgets/scorekeeper/widget.ts"),
};
/** The widgets that count a player's results, and so must know who is playing. */
const PERSONAL_WIDGETS = ["daily", "drill", "game", "lesson", "progress"];

clickOnRelease();
ignoreDoubleTaps();
for (const root of document.querySelectorAll<HTMLElement>("[data-speed]")) {
  start(root, root.dataset.speed ?? "").catch((bug) => {
    logError(bug);
    reportToLoadGuard(root, bug);
  });
}

async function start(root: HTMLElement, name: string) {
  await startStorage();
  if (PERSONAL_WIDGETS.includes(name)) {
    if (mustChoosePlayer()) {
      markStarted(root);
      return askWho(root);
    }
    showWho();
  }
  const widget = await WIDGETS[name]().catch(() => undefined);
  if (!widget) return reportToLoadGuard(root);
  markStarted(root);
  await widget.mount(root);
}

/**
 * Tell load-guard.ts that the widget has started, and remove the failure message that the guard may
 * have shown on a very slow connection.
 */
function markStarted(root: HTMLElement) {
  root.toggleAttribute("data-started", true);
  root.querySelector(".load-failure")?.remove();
}

/**
 * Have load-guard.ts reload the page, or show a message with "Prøv igjen".
 * @param error what the widget threw. Without one, its code did not arrive.
 */
function reportToLoadGuard(root: HTMLElement, error?: unknown) {
  root.removeAttribute("data-started");
  root.dispatchEvent(new ErrorEvent("error", { error }));
}
