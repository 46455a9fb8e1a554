// The one store for all that the site saves. It holds strings by key, and is synchronous.
//
// Only its backing storage varies: localStorage while saving is on, sessionStorage while it is off,
// and none in an embedded frame or where the browser blocks storage. Whatever the backing does not
// take stays in the page's memory, so the rest of the code reads back what it wrote in every case.

import { pageConfig } from "../site.ts";

/** The number is the version of the layout in docs/dev/formats.md. */
const PREFIX = "speedskolen:2:";
/**
 * This localStorage key holds "on" or "off" once the visitor has used the saving switch on
 * `fremgang/`.
 */
const SWITCH_KEY = "speedskolen.saving";

/** Strings to write, by key. A function named `…Writes` returns these, and stores nothing itself. */
export type Writes = Record<string, string>;

/** Only "saving" means that what is written outlasts the tab. */
export type StoreStatus = "saving" | "off" | "frame" | "blocked" | "full";

/** Fires "change" after a write in this tab, and when another tab may have written. */
class Store extends EventTarget {
  #backing: Storage | null | undefined;
  /** Writes that the backing has not taken. They are tried again with every later write. */
  #unsaved = new Map<string, string>();

  get status(): StoreStatus {
    if (isEmbedPage()) return "frame";
    if (!this.#area) return "blocked";
    if (this.#unsaved.size) return "full";
    return this.enabled ? "saving" : "off";
  }

  /** Whether saving is on for this tab. */
  get enabled() {
    return this.#area !== null && this.#area === storageArea("localStorage");
  }

  get #area() {
    if (this.#backing === undefined) this.#backing = chooseBacking();
    return this.#backing;
  }

  keys(prefix = ""): string[] {
    const all = new Set([...keysIn(this.#area), ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  text(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.#area?.getItem(PREFIX + key) ?? undefined;
  }

  /** @returns the key's JSON value, or undefined if it is missing or damaged */
  read<T>(key: string): T | undefined {
    return parseJson(this.text(key));
  }

  /** Save the texts together. If that fails, the page goes on with them and `status` says why. */
  write(writes: Writes) {
    if (this.tryWrite(writes)) return;
    for (const [key, text] of Object.entries(writes)) this.#unsaved.set(key, text);
    this.#announce();
  }

  /**
   * Save the texts and then remove the `obsolete` keys, or change nothing at all.
   * @returns whether the backing took them
   */
  tryWrite(writes: Writes, obsolete: string[] = []): boolean {
    const all = { ...Object.fromEntries(this.#unsaved), ...writes };
    if (!this.#area || !writeAllOrNone(this.#area, all)) return false;
    this.#unsaved.clear();
    this.remove(obsolete.filter((key) => !(key in writes)));
    return true;
  }

  remove(keys: string[]) {
    for (const key of keys) {
      this.#unsaved.delete(key);
      this.#area?.removeItem(PREFIX + key);
    }
    this.#announce();
  }

  /** Call this when another tab may have written, freed space, or turned saving on or off. */
  refresh() {
    this.#backing = chooseBacking();
    // Turning saving off erases localStorage, but a tab that had not yet noticed may have written
    // there afterwards.
    const device = switchPosition() === "off" ? storageArea("localStorage") : null;
    for (const key of keysIn(device)) device?.removeItem(PREFIX + key);
    this.write({}); // An empty write retries the unsaved writes, and fires "change".
  }

  /**
   * Turn saving on or off for every tab. This moves no data.
   * @returns false if the browser would not store the choice
   */
  setSwitch(position: "on" | "off"): boolean {
    try {
      localStorage.setItem(SWITCH_KEY, position);
    } catch {
      return false;
    }
    this.refresh();
    return true;
  }

  /**
   * If saving has been turned on, move what this tab stored while it was off to the device.
   * @param canJoin decides from the two sets of keys. A key that both have keeps the device's text.
   */
  moveTabToDevice(canJoin: (tabKeys: string[], deviceKeys: string[]) => boolean) {
    const [tab, device] = [storageArea("sessionStorage"), storageArea("localStorage")];
    if (!tab || !device || this.#area !== tab || switchPosition() !== "on") return;
    const [tabKeys, deviceKeys] = [this.keys(), keysIn(device)];
    const newKeys = tabKeys.filter((key) => !deviceKeys.includes(key));
    const writes = Object.fromEntries(newKeys.map((key) => [key, this.text(key) ?? ""]));
    if (!canJoin(tabKeys, deviceKeys) || !writeAllOrNone(device, writes)) return;
    this.#backing = device;
    this.#unsaved.clear();
    for (const key of tabKeys) tab.removeItem(PREFIX + key);
    this.#announce();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}

export const store = new Store();

/** @returns null in a frame, and where the browser blocks the area */
export function storageArea(name: "localStorage" | "sessionStorage"): Storage | null {
  try {
    return isEmbedPage() ? null : window[name];
  } catch {
    return null;
  }
}

export function parseJson<T>(text: string | null | undefined): T | undefined {
  try {
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export const switchPosition = () => storageArea("localStorage")?.getItem(SWITCH_KEY);

const isEmbedPage = () => document.documentElement.matches(".embed");

function chooseBacking(): Storage | null {
  const [device, tab] = [storageArea("localStorage"), storageArea("sessionStorage")];
  if (!device) return null;
  // A tab that stored data while saving was off keeps using sessionStorage until that data has
  // moved to localStorage.
  if (keysIn(tab).length) return tab;
  const position = switchPosition();
  if (position) return position === "on" ? device : tab;
  // A visitor who refused saving in an earlier release keeps it off until the migrations have run.
  if (device.getItem("speedskolen.declined")) return tab;
  // A publisher who changes the default must not hide what visitors have saved already.
  return pageConfig().saving || keysIn(device).length ? device : tab;
}

/** Other sites can share the origin, so only keys with our prefix count. */
function keysIn(area: Storage | null): string[] {
  const ours = Object.keys(area ?? {}).filter((key) => key.startsWith(PREFIX));
  return ours.map((key) => key.slice(PREFIX.length));
}

function writeAllOrNone(area: Storage, writes: Writes): boolean {
  const overwritten: [key: string, oldText: string | null][] = [];
  try {
    for (const [key, text] of Object.entries(writes)) {
      const oldText = area.getItem(PREFIX + key);
      area.setItem(PREFIX + key, text);
      overwritten.unshift([PREFIX + key, oldText]);
    }
    return true;
  } catch {
    for (const [key, oldText] of overwritten) {
      if (oldText === null) area.removeItem(key);
      else area.setItem(key, oldText);
    }
    return false;
  }
}
