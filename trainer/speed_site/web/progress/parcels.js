// Results and settings on their way to the database, and how they get there exactly once.
//
// Saving takes several steps, and a page can be closed between any two. So a page that goes out of
// sight leaves a parcel in localStorage, which writes at once, and the next save in any tab takes
// it in. The page may live on and save the same lines, so the database keeps a receipt for each page.

import { readVersion1, writeVersion1 } from "./versioned.js";

const KEY = /^speedskolen-\d+-\d+$/;
const RECEIPTS_KEPT = 50;

/**
 * @typedef {object} Parcel
 * @property {number} page a random number for the page that it is from
 * @property {number} first how many lines that page had before these
 * @property {string[]} lines
 * @property {Partial<Settings>} settings those that were changed
 */

let serial = 0;

/**
 * It replaces this page's last one, under a new key: another tab may be about to discard the old.
 * @param {Parcel} parcel
 */
export function leave(parcel) {
  const key = (/** @type {number} */ number) => `speedskolen-${parcel.page}-${number}`;
  ifAllowed(() => {
    localStorage.setItem(key(serial + 1), writeVersion1(parcel));
    localStorage.removeItem(key(serial++));
  });
}

/** The parcels that have been left, by key. One that is damaged or newer stays where it is. */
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
  /** @type {Map<number, number>} how many of each page's lines are in, the latest page last */
  const received = new Map(readVersion1(receipts)?.pages);
  const lines = parcels.flatMap(({ page, first, lines }) => {
    const before = received.get(page) ?? 0;
    if (first + lines.length <= before || !lines.length) return [];
    received.delete(page);
    received.set(page, first + lines.length);
    return lines.slice(Math.max(before - first, 0));
  });
  return {
    lines,
    /** @type {Partial<Settings>} */
    settings: Object.assign({}, ...parcels.map((parcel) => parcel.settings)),
    receipts: writeVersion1({ pages: [...received].slice(-RECEIPTS_KEPT) }),
  };
}

function keys() {
  return ifAllowed(() => Object.keys(localStorage).filter((key) => KEY.test(key))) ?? [];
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
