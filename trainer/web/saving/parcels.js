// Results on their way to the database, and how they get there exactly once.
//
// A page can be closed at any moment, so each result is put on a shelf at once, as a parcel that
// any tab may take in. The same parcel can be seen twice, so the database keeps receipts: how many
// lines it has had from each page. That is why a page's parcels only ever move in order.

import { freshSeed } from "../page/site.js";
import { me } from "./players.js";
import { home } from "./settings.js";
import { device, memory, move, read, SHELVES, write } from "./shelves.js";

const KEY = /^speedskolen-\d+-\d+(\.\d+)?$/;
const YES = "speedskolen-0-0";
const RECEIPTS_KEPT = 200;

/**
 * @typedef {object} Parcel
 * @property {string} key
 * @property {import("./shelves.js").Shelf} shelf
 * @property {number} page a number for the page load that it is from
 * @property {number} first how many lines that page had before these
 * @property {string[]} lines
 * @property {object} [settings]
 * @property {boolean} [agreed]
 */

let page = 0;
let sent = 0;

/** @param {string} line */
export function send(line) {
  page ||= Date.now() * 1000 + (freshSeed() % 1000); // So that pages sort by age.
  memory[`speedskolen-${page}-${sent}${me}`] = write({ page, first: sent++, lines: [line] });
  moveTo(home());
}

/** As page 0 the yes goes first, so no other tab sees the results without it. */
export function sendYes() {
  memory[YES] = write({ page: 0, first: 0, lines: [], agreed: true });
  moveTo(device);
}

/** @param {import("./shelves.js").Shelf} shelf */
export const moveTo = (shelf) => move(everyones(SHELVES.slice(SHELVES.indexOf(shelf) + 1)), shelf);

/** One player's, and the yes, which is for all. */
export const collect = (id = me) =>
  everyones().filter(({ key }) => key === YES || (KEY.exec(key)?.[1] ?? "") === id);

/**
 * The oldest first. One that is damaged or from another version stays where it is.
 * @returns {Parcel[]}
 */
export function everyones(shelves = SHELVES) {
  return shelves
    .flatMap((shelf) => Object.keys(shelf).map((key) => ({ key, shelf })))
    .filter(({ key }) => KEY.test(key))
    .map(({ key, shelf }) => ({ ...read(shelf[key]), key, shelf }))
    .filter(
      ({ page, first, lines }) => [page, first].every(Number.isInteger) && Array.isArray(lines),
    )
    .sort((a, b) => a.page - b.page || a.first - b.first);
}

/** @param {Parcel[]} parcels */
export function discard(parcels) {
  for (const { key, shelf } of parcels) delete shelf[key];
}

/**
 * The inbox and the receipts, with what is new in some parcels. Empty if nothing is.
 * @param {Parcel[]} parcels
 * @param {import("./store.js").Saved} saved
 * @returns {import("./store.js").Saved}
 */
export function unpack(parcels, { inbox, receipts }) {
  /** @type {any[]} */
  const rows = [read(receipts)?.pages].flat().filter(Array.isArray);
  /** @type {Map<number, number>} the latest page last */
  const received = new Map(rows);
  const news = parcels.flatMap(({ page, first, lines }) => {
    const fresh = lines.slice(Math.max((received.get(page) ?? 0) - first, 0));
    if (fresh.length) {
      received.delete(page);
      received.set(page, first + lines.length);
    }
    return fresh;
  });
  if (!news.length) return {};
  const pages = [...received].slice(-Math.max(RECEIPTS_KEPT, parcels.length));
  return { inbox: [inbox, ...news].filter(Boolean).join("\n"), receipts: write({ pages }) };
}
