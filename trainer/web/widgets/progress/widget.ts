// The progress page, `fremgang/`: the player's report, and below it the players, backup and saving.

import { waitForPython } from "../../components/loading.ts";
import { savingNotice } from "../../components/saving-notice.ts";
import { Shell } from "../../components/shell.ts";
import { type Child, html } from "../../lib/dom.ts";
import { python } from "../../lib/python/client.ts";
import { today } from "../../lib/site.ts";
import { players } from "../../lib/storage/players.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";
import { setting } from "../../lib/storage/settings.ts";
import { store } from "../../lib/storage/store.ts";
import { backupSection } from "./backup-section.ts";
import { folds } from "./folds.ts";
import { emptyHeadline, reportHeadline, unreadableHeadline } from "./headline.ts";
import { playersSection } from "./players-section.ts";
import { savingSection } from "./saving-section.ts";
import type { PersistentSection } from "./section.ts";
import { PROGRESS_TEXT } from "./text.ts";

/** What the page shows above its sections. The shell shows loading and errors. */
type ProgressScreen =
  | { kind: "empty" }
  | { kind: "unreadable"; reason: string }
  | { kind: "report"; report: Py.ProgressReport };

export function mount(root: HTMLElement) {
  python.preload();
  progressStore.follow();
  const page = new ProgressPage(new Shell(root));
  for (const source of [store, progressStore])
    source.addEventListener("change", () => page.refreshIfChanged());
  return page.refresh();
}

/** Everything that the page is drawn from, as one string, so that a change is easy to detect. */
function currentInputs() {
  const { empty, progress, skipped, unreadable } = progressStore;
  const device = [store.status, store.keys().length > 0, players().length];
  return JSON.stringify([empty, progress, skipped, unreadable, setting("soloMs"), today(), device]);
}

class ProgressPage {
  #shell: Shell;
  #sections: PersistentSection[];
  /** The titles of the folds that the player has opened, which stay open through a redraw. */
  #openFolds = new Set<string>();
  #inputs = "";
  #latestRefresh = 0;
  #hasBeenDrawn = false;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#sections = [playersSection(shell), backupSection(shell), savingSection(shell)];
  }

  refreshIfChanged() {
    if (currentInputs() !== this.#inputs) this.refresh();
  }

  refresh() {
    return this.#shell.run(async () => {
      this.#inputs = currentInputs();
      const thisRefresh = ++this.#latestRefresh;
      const screen = await this.#loadScreen();
      // A refresh that began while this one waited for Python has newer figures.
      if (thisRefresh === this.#latestRefresh) this.#draw(screen);
    });
  }

  async #loadScreen(): Promise<ProgressScreen> {
    if (progressStore.empty) return { kind: "empty" };
    await waitForPython(this.#shell);
    await progressStore.settled();
    const { progress, unreadable } = progressStore;
    if (unreadable) return { kind: "unreadable", reason: unreadable };
    const report = await python.call("progress_report", { progress, today: today() });
    return report.empty ? { kind: "empty" } : { kind: "report", report };
  }

  #draw(screen: ProgressScreen) {
    const { skipped } = progressStore;
    this.#shell.show(
      "ready",
      "report",
      store.status !== "saving" && screen.kind !== "unreadable" && savingNotice(this.#shell),
      skipped > 0 && html("div", "notice", PROGRESS_TEXT.skipped(skipped)),
      ...this.#screenParts(screen),
      ...this.#sections.map(({ element }) => element),
    );
    for (const section of this.#sections) section.afterDraw();
    // Scroll to the URL's fragment, because its section did not exist when the browser looked for
    // it.
    if (!this.#hasBeenDrawn) document.getElementById(location.hash.slice(1))?.scrollIntoView();
    this.#hasBeenDrawn = true;
  }

  #screenParts(screen: ProgressScreen): Child[] {
    switch (screen.kind) {
      case "empty":
        return [emptyHeadline()];
      case "unreadable":
        return [unreadableHeadline(screen.reason)];
      case "report":
        return [reportHeadline(screen.report), folds(this.#shell, screen.report, this.#openFolds)];
    }
  }
}
