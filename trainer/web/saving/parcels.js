// Results and settings on their way to the database, and how they get there exactly once.
//
// Saving takes several steps, and a page can be closed between any two. So a page that goes out of
// sight hands what it has over to localStorage, which writes at once, and the next save in any tab
// takes it in. A save may get through unbeknown to its page, so the database keeps receipts.

import { freshSeed } from "../page/site.js";
import { readVersion1, writeVersion1 } from "./versioned.js";

const KEY = /^speedskolen-\d+-\d+$/;
const RECEIPTS_KEPT = 50;

/**
 * @typedef {object} Parcel
 * @property {number} page a random number for the page load that it is from
 * @property {number} first how many lines that page had before these
 * @property {string[]} lines
 * @property {Partial<Settings>} settings those that were changed
 * @property {boolean} agreed whether the player's yes is in it too
 */

/** @param {Parcel} parcel */
export const endOf = ({ first, lines }) => first + lines.length;

/** What this page has that is not on the device. */
export class Outbox {
  /** @type {Parcel} replaced on every change, so that a save can hold on to the one it took */
  parcel = { page: freshSeed(), first: 0, lines: [], settings: {}, agreed: false };
  #handedOver = 0;

  /** @param {Partial<Pick<Parcel, "lines" | "settings" | "agreed">>} more */
  add({ lines = [], settings, agreed = false }) {
    const old = this.parcel;
    this.parcel = {
      ...old,
      lines: [...old.lines, ...lines],
      settings: settings ? { ...old.settings, ...settings } : old.settings,
      agreed: old.agreed || agreed,
    };
  }

  /** @param {number} start a line's number */
  linesFrom(start) {
    return this.parcel.lines.slice(Math.max(start - this.parcel.first, 0));
  }

  /** @param {number} start the number of the oldest line to keep */
  keepFrom(start) {
    const first = Math.max(start, this.parcel.first);
    this.parcel = { ...this.parcel, first, lines: this.linesFrom(start) };
  }

  /** @param {Parcel} taken is on the device now. What has been added since stays. */
  remove(taken) {
    const { settings } = this.parcel;
    this.keepFrom(endOf(taken));
    const changed = settings === taken.settings ? {} : settings;
    this.parcel = { ...this.parcel, settings: changed, agreed: false };
  }

  handOver() {
    const { parcel } = this;
    if (!parcel.lines.length && !Object.keys(parcel.settings).length) return;
    ifAllowed(() => {
      const key = `speedskolen-${parcel.page}-${this.#handedOver++}`;
      localStorage.setItem(key, writeVersion1(parcel));
      this.remove(parcel);
    });
  }
}

/** The parcels that have been handed over, by key. One that is damaged or newer stays there. */
export function collect() {
  /** @type {Map<string, Parcel>} */
  const found = new Map();
  for (const key of keys()) {
    const parcel = readVersion1(localStorage.getItem(key));
    const numbered = [parcel?.page, parcel?.first].every(Number.isInteger);
    if (numbered && Array.isArray(parcel.lines)) found.set(key, parcel);
  }
  return found;
}

/** @param {Iterable<string>} [taken] all of them, if not given */
export function discard(taken = keys()) {
  for (const key of taken) localStorage.removeItem(key);
}

/**
 * What is new in some parcels, and the receipts to store with it.
 * @param {Parcel[]} parcels
 * @param {string | undefined} receipts as stored
 */
export function unpack(parcels, receipts) {
  /** @type {any[]} */
  const rows = [readVersion1(receipts)?.pages].flat().filter(Array.isArray);
  /** @type {Map<number, number>} how many of each page's lines are in, the latest page last */
  const received = new Map(rows);
  const lines = [...parcels]
    .sort((a, b) => a.first - b.first)
    .flatMap((parcel) => {
      const before = Math.max(received.get(parcel.page) ?? 0, parcel.first);
      if (endOf(parcel) <= before) return [];
      received.delete(parcel.page);
      received.set(parcel.page, endOf(parcel));
      return parcel.lines.slice(before - parcel.first);
    });
  return {
    lines,
    /** @type {Partial<Settings>} */
    settings: Object.assign({}, ...parcels.map((parcel) => parcel.settings)),
    receipts: writeVersion1({ pages: [...received].slice(-RECEIPTS_KEPT) }),
  };
}

function keys() {
  const all = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return all.filter((key) => KEY.test(key)).sort();
}

/**
 * Where localStorage is blocked or full, ordinary saving goes on without it.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
