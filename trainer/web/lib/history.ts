// Lets the browser's Back button step up through a widget's screens.
//
// A widget says where it is as a path of steps from its first screen, and the browser's history
// gets one entry for each step. Browsers skip entries that were added without a press, so make a
// path longer only in answer to one.

import { restoreLinkParams } from "./site.ts";

/** What a history entry holds for a widget. */
interface HistoryEntry {
  /** How many entries lie between this one and the widget's first. */
  depth: number;
  /** The path to show when the browser comes back to this entry. */
  path: string[];
}

interface HistoryOptions {
  /** The widget's key in `history.state`. */
  name: string;
  /** In an iframe the history belongs to the page around it, so the path stays in memory. */
  framed: boolean;
  /** Called when the visitor has pressed Back or Forward, after `path` has changed. */
  onNavigate: (direction: "back" | "forward") => void;
}

/**
 * A step is normally a screen's name. Any other value is a temporary step, such as a function that
 * draws a form: Back closes it, but neither Forward nor a reload brings it back.
 */
export class ScreenHistory<Step = string> {
  /** The path that this history entry had before a reload. A new visit has none. */
  readonly restoredPath: string[] | undefined;
  #path: (Step | string)[];
  #options: HistoryOptions;
  /** The depth of the current entry. After `replace`, the path may be longer than this. */
  #depth: number;
  /** Whether the browser has yet to carry out our own `history.go`. */
  #goingBack = false;

  constructor(options: HistoryOptions) {
    this.#options = options;
    const entry = options.framed ? undefined : this.#currentEntry();
    this.restoredPath = entry?.path;
    this.#path = entry?.path ?? [];
    this.#depth = entry?.depth ?? 0;
    if (!options.framed) addEventListener("popstate", () => this.#onPopState());
  }

  /** The steps from the first screen to the one that is shown. */
  get path(): readonly (Step | string)[] {
    return this.#path;
  }

  /** The path up to its first temporary step. */
  get savedPath(): string[] {
    const names: string[] = [];
    for (const step of this.#path) {
      if (typeof step !== "string") break;
      names.push(step);
    }
    return names;
  }

  /**
   * Move to a path, and add history entries or go back through them until there is one for each
   * step.
   */
  go(path: readonly (Step | string)[]) {
    this.#path = [...path];
    if (!this.#options.framed && !this.#goingBack) this.#matchEntriesToPath();
  }

  /** Move to a path without adding entries, for a change that no press asked for. */
  replace(path: readonly (Step | string)[]) {
    this.#path = [...path];
    if (!this.#options.framed && !this.#goingBack) this.#rewriteEntry(this.savedPath);
  }

  #onPopState() {
    const entry = this.#currentEntry();
    const depthBefore = this.#depth;
    this.#depth = entry?.depth ?? depthBefore;
    restoreLinkParams();
    if (this.#goingBack) return this.#matchEntriesToPath();
    // A link to a heading adds an entry that is not ours, and so does the search.
    if (!entry) return this.#rewriteEntry(this.savedPath);
    if (entry.depth === depthBefore) return;
    const back = entry.depth < depthBefore;
    this.#path = back ? this.#path.slice(0, entry.depth) : entry.path;
    this.#options.onNavigate(back ? "back" : "forward");
  }

  #matchEntriesToPath() {
    const wantedDepth = this.#path.length;
    this.#rewriteEntry(this.savedPath.slice(0, this.#depth));
    while (this.#depth < wantedDepth) {
      this.#depth += 1;
      history.pushState(this.#stateWith(this.savedPath.slice(0, this.#depth)), "");
    }
    this.#goingBack = wantedDepth < this.#depth;
    if (this.#goingBack) history.go(wantedDepth - this.#depth);
  }

  #currentEntry(): HistoryEntry | undefined {
    const entry: Partial<HistoryEntry> | undefined = history.state?.[this.#options.name];
    // An earlier release may have left a state of another shape in this tab.
    return entry?.path && entry.depth !== undefined
      ? { depth: entry.depth, path: entry.path }
      : undefined;
  }

  #rewriteEntry(path: string[]) {
    history.replaceState({ ...history.state, ...this.#stateWith(path) }, "");
  }

  #stateWith(path: string[]) {
    const entry: HistoryEntry = { depth: this.#depth, path };
    return { [this.#options.name]: entry };
  }
}
