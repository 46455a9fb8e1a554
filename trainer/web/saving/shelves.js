// The places that can be written to at once, from the most lasting to the least.

import { EMBEDDED } from "../page/tab.js";

/** @typedef {Record<string, string>} Shelf */

/**
 * In an embedded frame, and where storage is blocked, a shelf lasts only as long as the page.
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {Shelf}
 */
function open(name) {
  try {
    return (!EMBEDDED && window[name]) || {};
  } catch {
    return {};
  }
}

export const device = open("localStorage");
export const tab = open("sessionStorage");
/** @type {Shelf} */
export const memory = {};
export const SHELVES = [device, tab, memory];

/**
 * Move things to a shelf, in order. From the first that it has no room for, they stay behind.
 * @param {{key: string, shelf: Shelf}[]} things
 * @param {Shelf} to
 */
export function move(things, to) {
  try {
    for (const { key, shelf } of things) {
      to[key] = shelf[key];
      delete shelf[key];
    }
  } catch {
    // They are still read from where they are.
  }
}

/** Other sites can share the address, so only our own keys go. */
export function clear() {
  for (const shelf of SHELVES) {
    for (const key of Object.keys(shelf)) if (/^speedskolen[-.]/.test(key)) delete shelf[key];
  }
}

/** @param {object} data */
export const write = (data) => JSON.stringify({ version: 1, ...data });

/**
 * @param {string | undefined} text
 * @returns {any} undefined if it is missing, damaged or from another version
 */
export function read(text) {
  try {
    const data = JSON.parse(text ?? "null");
    return data?.version === 1 ? data : undefined;
  } catch {
    return undefined;
  }
}
