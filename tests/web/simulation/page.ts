// Uses a widget in a simulated tab as a player would: by its public hooks and by what it says.
// Every action waits until the page has finished reacting to it.

import { expect, onTestFinished, vi } from "vitest";
import playSpeed from "../../browser/player.js";
import playRelative from "../../browser/relatives-player.js";
import type { Items } from "./device.ts";
import { idle } from "./python.ts";
import { Device, SITE, Tab } from "./tab.ts";

export { Device };

/** Long enough for a few frames and a move in the history. */
const REACTION_MS = 100;
const LONGEST_COUNTDOWN_MS = 10_000;
const RANKS = "A23456789TJQK";
const TOP_CARD = "[data-zone=pile] [data-card]";

/** Open an address on a device, which is a new one unless it is given. */
export async function visit(address: string, device = new Device(), session?: Items) {
  if (!vi.isFakeTimers()) startClock();
  onTestFinished(() => expect(device.errors).toEqual([]));
  const page = new Page(device, session);
  await page.goto(address);
  return page;
}

function startClock() {
  // The simulated IndexedDB runs its work through `setImmediate`.
  vi.useFakeTimers({
    toFake: [
      "setTimeout",
      "clearTimeout",
      "setInterval",
      "clearInterval",
      "setImmediate",
      "performance",
    ],
  });
  vi.stubGlobal("testClock", { skip: wait }); // For the two players in tests/browser/.
  onTestFinished(() => void vi.useRealTimers());
}

/** Let `ms` pass, one timer at a time, but stop as soon as `done()`. */
async function wait(ms: number, done: () => unknown = () => false) {
  let timeIsUp = false;
  const deadline = setTimeout(() => (timeIsUp = true), ms);
  await idle();
  while (!timeIsUp && !done()) {
    vi.advanceTimersToNextTimer();
    await idle();
  }
  clearTimeout(deadline);
}

export function fits(card: string, top: string) {
  const steps = (RANKS.indexOf(card[0]) - RANKS.indexOf(top[0]) + 13) % 13;
  return card.startsWith("X") || steps === 1 || steps === 12;
}

/** A no-break space counts as a space. */
const plain = (text?: string | null) => (text ?? "").replace(/\s+/g, " ").trim();
const nameOf = (element: Element) =>
  plain(element.getAttribute("aria-label") ?? element.textContent);
const canBeUsed = (element: Element) => !element.closest("[hidden], [inert], :disabled");

export class Page extends Tab {
  get document() {
    return this.window.document as unknown as Document;
  }

  /** The page's first widget. */
  get root() {
    return this.document.querySelector("[data-speed]") as HTMLElement;
  }

  get state() {
    return this.root.dataset.state;
  }

  get winner() {
    return this.root.dataset.winner;
  }

  /** What the widget shows. */
  get text() {
    return plain(this.root.querySelector(".view")?.textContent);
  }

  /** The `data-action` of the screen's main button. */
  get mainAction() {
    return this.find(".primary").dataset.action;
  }

  /** The address, from the site's root. */
  get address() {
    return this.history.url.replace(SITE, "");
  }

  /** All that the tab and the device have stored. */
  get stored() {
    return JSON.stringify([this.device.disk, this.session]);
  }

  all(selector: string) {
    return [...this.root.querySelectorAll<HTMLElement>(selector)];
  }

  has(selector: string) {
    return this.all(selector).length > 0;
  }

  find(selector: string) {
    return this.#first(this.all(selector), selector);
  }

  texts(selector: string) {
    return this.all(selector).map(({ textContent }) => plain(textContent));
  }

  cards(zone: string) {
    return this.all(`[data-zone=${zone}] [data-card]`).map(({ dataset }) => `${dataset.card}`);
  }

  /** The cards in the hand that fit a pile. The rule is restated, to check Python independently. */
  get fitting() {
    return this.cards("hand").filter((card) => this.cards("pile").some((top) => fits(card, top)));
  }

  /** The field whose label has this text in it. */
  field(label: string) {
    const labelsOf = (field: HTMLInputElement) => [field, ...(field.labels ?? [])].map(nameOf);
    const fields = this.all("input, textarea, select") as HTMLInputElement[];
    const labelled = fields.filter((field) => labelsOf(field).join().includes(label));
    return this.#first(labelled.filter(canBeUsed), label);
  }

  wait(ms = REACTION_MS, until?: string) {
    return wait(ms, () => until && this.has(until));
  }

  async goto(address: string) {
    this.navigate(address);
    await wait(REACTION_MS);
  }

  async reload() {
    this.refresh();
    await wait(REACTION_MS);
  }

  async back() {
    this.history.go(-1);
    await wait(REACTION_MS);
  }

  newTab(address: string) {
    return visit(address, this.device);
  }

  /** Open `fremgang/` in this tab, and return what it says. */
  async progressReport() {
    await this.goto("fremgang/");
    return this.text;
  }

  /** Close the browser, and open an address in a new tab. */
  async reopen(address: string) {
    for (const tab of this.device.tabs) tab.close();
    return this.newTab(address);
  }

  async click(element: HTMLElement) {
    element.click();
    await wait(REACTION_MS);
  }

  /** Press the control with each `data-action` in turn. */
  async press(...actions: string[]) {
    for (const action of actions) {
      const controls = this.all(`[data-action=${action}]`).filter(canBeUsed);
      await this.click(this.#first(controls, action));
    }
  }

  /** Press the button with each name in turn. A second sentence in the name may be left out. */
  async tap(...names: string[]) {
    for (const name of names) {
      const isNamed = (button: Element) => `${nameOf(button)}.`.startsWith(`${name}.`);
      await this.click(this.#first(this.all("button").filter(canBeUsed).filter(isNamed), name));
    }
  }

  tapCard(card: string) {
    return this.click(this.find(`[data-zone=hand] [data-card="${card}"]`));
  }

  async type(field: HTMLInputElement, value: string) {
    field.focus();
    field.value = value;
    for (const type of ["input", "change"])
      field.dispatchEvent(new this.window.Event(type, { bubbles: true }) as unknown as Event);
    await wait(REACTION_MS);
  }

  /** Enter in a field makes a browser click the first submit button of the field's form. */
  pressEnterIn(field: HTMLInputElement) {
    const controls = [...(field.form?.elements ?? [])] as HTMLInputElement[];
    return this.click(
      this.#first(
        controls.filter(({ type }) => type === "submit"),
        "submit",
      ),
    );
  }

  /** Type in fields, by their labels. */
  async fill(texts: Record<string, string>) {
    for (const [label, text] of Object.entries(texts)) await this.type(this.field(label), text);
  }

  async select(label: string, optionText: string) {
    const field = this.field(label);
    const options = [...field.querySelectorAll("option")];
    const wanted = options.filter((option) => nameOf(option) === optionText);
    await this.type(field, this.#first(wanted, optionText).value);
  }

  async check(label: string, checked = true) {
    const field = this.field(label);
    if (field.checked !== checked) await this.click(field);
  }

  async keys(...keys: string[]) {
    for (const key of keys) {
      const code = /^\d$/.test(key) ? `Digit${key}` : key;
      const init = { key, code, bubbles: true, cancelable: true };
      const event = new this.window.KeyboardEvent("keydown", init);
      Object.defineProperty(event, "timeStamp", { value: performance.now() });
      const focused = this.window.document.activeElement;
      if (focused.dispatchEvent(event) && key === "Enter") focused.closest("button")?.click();
      await wait(REACTION_MS);
    }
  }

  /** Use the button beside the page's title. */
  async switchPlayer(name: string) {
    const outsideWidget = (selector: string) => [
      ...this.document.querySelectorAll<HTMLElement>(selector),
    ];
    await this.click(this.#first(outsideWidget("[data-action=switch]"), "switch"));
    const players = outsideWidget("dialog [data-action=player]");
    await this.click(
      this.#first(
        players.filter((player) => nameOf(player) === name),
        name,
      ),
    );
  }

  /** Answer a question of the default drill. */
  async answer(right = true) {
    const { fitting } = this;
    const hand = this.cards("hand");
    const isPicked = (card: string) => fitting.includes(card) === (right || card !== hand[0]);
    for (const card of hand.filter(isPicked)) await this.tapCard(card);
    await this.press("submit");
  }

  /** Press "Start", or another action that deals, and wait for the countdown to end. */
  async start(action = "start") {
    await this.press(action);
    await this.wait(LONGEST_COUNTDOWN_MS, TOP_CARD);
    expect(this.state).toBe("playing");
  }

  /** Play Speed to the end, laying a card once the table has stood still for `patienceMs`. */
  async play(patienceMs = 0) {
    expect(this.state).toBe("playing");
    await playSpeed(this.root, patienceMs);
    await wait(REACTION_MS);
  }

  /** Play one of Speed's relatives, with a press every `paceMs`, to the end or `until` shows. */
  async playRelative(paceMs: number, until = ".never") {
    expect(this.state).toBe("playing");
    await playRelative(this.root, [paceMs, until]);
    await wait(REACTION_MS);
  }

  #first<Found>(found: Found[], wanted: string) {
    if (!found.length) throw new Error(`No "${wanted}" on the screen: ${this.text}`);
    return found[0];
  }
}
