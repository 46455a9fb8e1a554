// A simulated device, and the storage of its browser's tabs.
//
// As in Chromium, each tab has its own copy of localStorage, which hears of other tabs' writes
// later and in order.

import { IDBFactory } from "fake-indexeddb";

export type Items = Record<string, string>;

export class SimulatedDevice {
  /** What `Date.now` gives in the device's pages. */
  now = Date.UTC(2026, 4, 17, 12);
  /** localStorage as it is on the disk. */
  disk: Items = {};
  indexedDB = new IDBFactory();
  tabs: SimulatedTab[] = [];
  /** How many characters localStorage can hold. */
  quota = Infinity;
  /** Whether other tabs hear of a write only when the test calls `hear`. */
  lagging = false;

  /** Leave room for only this many more characters. */
  fill(room = 0) {
    this.quota = sizeOf(this.disk) + room;
  }
}

export class SimulatedTab<Device extends SimulatedDevice = SimulatedDevice> {
  device: Device;
  session: Items;
  /** This tab's copy of localStorage. */
  #copy: Items;
  /** Every tab's writes that this one has not been told of, its own among them. */
  #news: { key: string; text: string | undefined; from: SimulatedTab }[] = [];
  /** Sends the "storage" event to the tab's current page. */
  #notifyPage = () => {};

  constructor(device: Device, session: Items = {}) {
    this.device = device;
    this.session = session;
    this.#copy = { ...device.disk };
    device.tabs.push(this);
  }

  close() {
    this.device.tabs = this.device.tabs.filter((tab) => tab !== this);
  }

  /** Take in up to `count` of the writes that are on their way. */
  hear(count = Infinity) {
    for (let heard = 0; heard < count; heard++) {
      const write = this.#news.shift();
      if (!write) return;
      // A write that this tab has made since then will win on the disk, so the older is ignored.
      const overwritten = this.#news.some(({ key, from }) => key === write.key && from === this);
      if (write.from === this || overwritten) continue;
      assign(this.#copy, write.key, write.text);
      this.#notifyPage();
    }
  }

  /**
   * The two storage areas for a new page in this tab. The page before it can no longer write.
   * @param blocked whether the browser refuses access, as it does when all cookies are blocked
   */
  protected storageForNewPage(onStorageEvent: () => void, blocked = false) {
    this.#notifyPage = onStorageEvent;
    const isCurrent = () => this.#notifyPage === onStorageEvent && this.device.tabs.includes(this);
    const local = storageArea(this.#copy, (key, text) => isCurrent() && this.#write(key, text));
    const session = storageArea(this.session, (key, text) => assign(this.session, key, text));
    const allowed = <Area>(area: Area) => {
      if (blocked) throw new DOMException("blocked", "SecurityError");
      return area;
    };
    return {
      get localStorage() {
        return allowed(local);
      },
      get sessionStorage() {
        return allowed(session);
      },
    };
  }

  #write(key: string, text: string | undefined) {
    const { device } = this;
    const growth = text === undefined ? 0 : (key + text).length - sizeOf(device.disk, [key]);
    if (growth > 0 && device.quota < Infinity && sizeOf(device.disk) + growth > device.quota)
      throw new DOMException("full", "QuotaExceededError");
    assign(this.#copy, key, text);
    assign(device.disk, key, text);
    for (const tab of device.tabs) tab.#news.push({ key, text, from: this });
    if (!device.lagging) for (const tab of device.tabs) queueMicrotask(() => tab.hear());
  }
}

const sizeOf = (items: Items, keys = Object.keys(items)) =>
  keys.reduce((sum, key) => sum + (key in items ? (key + items[key]).length : 0), 0);

function assign(items: Items, key: string, text: string | undefined) {
  if (text === undefined) delete items[key];
  else items[key] = text;
}

function storageArea(items: Items, write: (key: string, text: string | undefined) => unknown) {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem: write,
    removeItem: (key: string) => write(key, undefined),
  };
  return new Proxy(items, { get: (_, name) => Reflect.get(methods, name) });
}
