// What the table has told the phone so far, and the frame that every screen is drawn in.

import { button, h, set } from "../page/dom.js";
import { readTab, writeTab } from "../page/tab.js";
import { keepAwake } from "./awake.js";
import { C } from "./text.js";

/**
 * @typedef {object} Evening lasts as long as the tab
 * @property {string} link what the link asked for, so that a reload is told from a new link
 * @property {"play" | "quarrels" | "solo"} tab
 * @property {"count" | "deal" | "match" | "signup" | "tournament" | "ligretto"} screen under the first tab
 * @property {number} step of the deal
 * @property {string[]} names one for each player
 * @property {number} seating an index into Python's
 * @property {import("./score.js").Match[]} matches
 * @property {boolean} playing whether the round has been counted in
 * @property {boolean} suggests a new head start after each round
 * @property {import("./tables.js").Tournament | null} tournament
 * @property {import("./ligretto.js").Sheet | null} ligretto
 * @property {number} started when the stopwatch was, by the date, which runs on in a locked phone
 *
 * @typedef {import("../page/dom.js").Child} Child
 * @typedef {{state?: string, head?: Child[], body: Child[], foot?: Child[], tabs?: boolean}} Parts
 */

const KEY = "table";
const TABS = /** @type {const} */ (["play", "quarrels", "solo"]);

export class Companion {
  /** @type {Evening} */
  evening = {
    link: "",
    tab: "play",
    screen: "count",
    step: 0,
    names: [],
    seating: 0,
    matches: [],
    playing: false,
    suggests: true,
    tournament: null,
    ligretto: null,
    started: 0,
    ...readTab(KEY),
  };
  #shown = "";
  /** @type {Map<string, number>} */
  #scrolled = new Map();

  /**
   * @param {import("../widget/shell.js").Shell} shell
   * @param {Py.Companion} built
   * @param {Record<string, (app: Companion) => void>} screens
   */
  constructor(shell, built, screens) {
    this.shell = shell;
    this.built = built;
    this.screens = screens;
  }

  get seating() {
    return this.built.seatings[this.evening.seating];
  }

  get match() {
    return this.evening.matches[this.evening.matches.length - 1];
  }

  /**
   * Keep the evening as it now is, and show where it stands.
   * @param {Partial<Evening>} [changes]
   */
  go(changes) {
    const { tab, screen } = Object.assign(this.evening, changes);
    writeTab(KEY, this.evening);
    keepAwake(tab !== "play" || screen !== "count");
    this.screens[tab === "play" ? screen : tab](this);
  }

  /**
   * A screen comes back as far down as it was left, and keeps its focus when it is redrawn.
   * @param {string} name
   * @param {Parts} parts
   */
  show(name, { state = "ready", head, body, foot, tabs = true }) {
    const { shell } = this;
    const again = name === this.#shown;
    this.#scrolled.set(this.#shown, shell.root.querySelector(".leaf")?.scrollTop ?? 0);
    const controls = () => [...shell.root.querySelectorAll("button")];
    const focused = controls().findIndex((each) => each.matches(":focus"));
    const action = controls()[focused]?.dataset.action;
    const leaf = h("div", "leaf", h("div", "column", ...body));
    // A keyboard must be able to scroll a screen that has only text.
    set(leaf, { tabindex: leaf.querySelector("button, input") ? null : 0 });
    this.#shown = name;
    shell.show(
      state,
      `companion at-${name.split(" ")[0]}`,
      head && h("div", "top", ...head),
      leaf,
      foot && h("div", "foot", ...foot),
      tabs && this.#tabs(),
    );
    if (name !== "form") leaf.scrollTop = this.#scrolled.get(name) ?? 0;
    if (again && action && controls()[focused]?.dataset.action === action)
      controls()[focused].focus({ preventScroll: true });
    if (!again) shell.say(leaf.querySelector("h2")?.textContent ?? "");
  }

  #tabs() {
    const tabs = TABS.map((tab) => {
      const control = button(C.tabs[tab], `tab-${tab}`, () => this.go({ tab }), "tab");
      set(control, { "aria-current": tab === this.evening.tab && "true" });
      return control;
    });
    return h("nav", { class: "tabs", "aria-label": C.tabs.label }, ...tabs);
  }
}

/**
 * A small way back, or aside, at the top of a screen.
 * @param {string} label
 * @param {() => void} onPress
 */
export const back = (label, onPress) => button(label, "back", onPress, "quiet back");

/**
 * It keeps its place while there is nothing to undo.
 * @param {boolean} possible
 * @param {() => void} undo
 */
export const undoButton = (possible, undo) =>
  Object.assign(button(C.undo, "undo", undo, "quiet"), { disabled: !possible });

/** @param {Child[]} buttons */
export const row = (...buttons) => h("div", "actions", ...buttons);

/** @param {string} markup a picture from our own build, and never anything that was typed */
export const picture = (markup) => Object.assign(h("div", "drawing"), { innerHTML: markup });
