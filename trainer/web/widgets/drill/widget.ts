// The drill widget: finds out what the link asks for, and starts it.

import { fan } from "../../cards/cards.ts";
import { waitForPython } from "../../components/loading.ts";
import { Shell, withDeck } from "../../components/shell.ts";
import { button, setText } from "../../lib/dom.ts";
import { python } from "../../lib/python/client.ts";
import { linkParams, setLinkParams, today } from "../../lib/site.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";
import type { Entry } from "../../lib/storage/result-log.ts";
import { SavedState } from "../../lib/storage/saved-state.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { DrillMenu } from "./menu.ts";
import { type SavedSet, setToResume } from "./saved-set.ts";
import { askInTurn } from "./series.ts";
import type { Tally } from "./set.ts";
import { Sprint } from "./sprint.ts";
import { prebuiltDrillFor, supplyFor } from "./supply.ts";
import { DRILL_TEXT } from "./text.ts";

/** Within a drill, `QuestionScreen` and `Sprint` have states of their own. */
type DrillScreen =
  /** No drill has been opened. In an iframe, a drill that needs Python waits here for Start. */
  | { name: "unopened" }
  /** Aborting stops the drill's timers and listeners when another drill is chosen. */
  | { name: "drill"; abortController: AbortController };

export function mount(root: HTMLElement) {
  const shell = new Shell(root);
  const widget = new DrillWidget(shell);
  progressStore.follow();
  withDeck(shell, () => widget.openLink());
}

class DrillWidget {
  readonly #shell: Shell;
  readonly #menu: DrillMenu | undefined;
  readonly #builtTitle = document.title;
  #screen: DrillScreen = { name: "unopened" };

  constructor(shell: Shell) {
    this.#shell = shell;
    const form = document.querySelector<HTMLFormElement>("form.drill-menu");
    const focusDrill = () => shell.focusScreen();
    if (form)
      this.#menu = new DrillMenu(form, { choose: (link) => this.#choose(link), focusDrill });
  }

  async openLink() {
    const shell = this.#shell;
    const params = linkParams(
      shell.placement === "inline" ? shell.root.dataset.link : location.search,
    );
    const waitsForPress = shell.placement === "embed" && this.#screen.name === "unopened";
    if (waitsForPress && !prebuiltDrillFor(params)) {
      const start = () => this.#open(params, { startPressed: true });
      return shell.show(
        "ready",
        "panel",
        fan(),
        button(COMMON_TEXT.start, "start", start, "primary"),
      );
    }
    await this.#open(params);
    // Fetch the runtime after the first question, so that they do not compete on a slow connection.
    if (shell.placement === "page") python.preload();
  }

  #choose(params: Params) {
    setLinkParams(params);
    return this.#open(params);
  }

  async #open(params: Params, { startPressed = false } = {}) {
    const shell = this.#shell;
    if (this.#screen.name === "drill") this.#screen.abortController.abort();
    this.#screen = { name: "drill", abortController: new AbortController() };
    const { signal } = this.#screen.abortController;
    try {
      const drill = await this.#readLink(params);
      if (signal.aborted) return;
      this.#menu?.show(drill);
      if (shell.placement !== "inline") this.#showHeading(drill);
      const savedAs = `${shell.placement}?${new URLSearchParams(drill.link)}`;
      if (drill.sprint) {
        const sprint = new Sprint(shell, { link: params, timed: drill.timed, savedAs, signal });
        await sprint.open({ startPressed });
      } else await this.#askSets(drill, savedAs, signal);
    } catch (error) {
      const afresh = { label: DRILL_TEXT.startAfresh, go: () => this.#choose({}) };
      if (!signal.aborted) shell.fail(error, () => this.#open(params), afresh);
    }
  }

  async #readLink(params: Params): Promise<Py.OpenedDrill> {
    const prebuilt = prebuiltDrillFor(params);
    if (prebuilt) return prebuilt.opened;
    await waitForPython(this.#shell);
    return python.call("drill_open", { params });
  }

  #askSets({ link, first, own_cards }: Py.OpenedDrill, savedAs: string, signal: AbortSignal) {
    const changed = () => this.#open(link);
    const state = new SavedState<SavedSet>(`set:${savedAs}`, { version: 1, changed, signal });
    let addressHasQuestion = Boolean(first) && this.#shell.placement !== "inline";
    const save = (tally: Tally, entries: Entry[]) => {
      // The link's own question has been answered, so a reload must not ask it again.
      if (addressHasQuestion) setLinkParams(link);
      addressHasQuestion = false;
      return state.save({ ...tally, touched: today() }, { entries });
    };
    return askInTurn(this.#shell, supplyFor(link), {
      signal,
      isOtherGame: own_cards,
      first: first ?? undefined,
      begun: setToResume(state.value, Boolean(first)),
      save,
    });
  }

  /** The page's HTML has Speed's title and heading, but the drill may be from another game. */
  #showHeading({ heading, own_cards }: Py.OpenedDrill) {
    const pageName = /^[^·]*/;
    document.title = own_cards
      ? this.#builtTitle.replace(pageName, `${heading} `)
      : this.#builtTitle;
    const h1 = document.querySelector(".page-tool > h1");
    if (h1) setText(h1, heading);
  }
}
