// The strings that the site keeps on the device. The database exists only after the player's yes.
//
// IndexedDB, because Chromium gives each tab its own copy of localStorage and updates the others
// later: a tab can read an old value there even while it holds the lock.

import { locked } from "./lock.js";

const NAME = "speedskolen";
const KEYS = /** @type {const} */ (["progress", "inbox", "settings", "receipts"]);

/** @typedef {Partial<Record<typeof KEYS[number], string>>} Saved */

/**
 * Read, change and write with no other tab in between.
 * @param {(saved: Saved) => Promise<Saved>} change gives the strings to write
 * @param {boolean} create whether the player has just said yes
 * @returns {Promise<boolean>} false if there is no database
 */
export function update(change, create) {
  return locked(NAME, async (lost) => {
    const database = await open(create);
    if (!database) return false;
    try {
      const saved = await read(database);
      lost.throwIfAborted();
      const changes = Object.entries(await change(saved));
      lost.throwIfAborted();
      if (changes.length) await write(database, changes);
      return true;
    } finally {
      database.close();
    }
  });
}

export function erase() {
  return locked(NAME, () => settled(indexedDB.deleteDatabase(NAME)));
}

/** @param {boolean} create */
async function open(create) {
  const request = indexedDB.open(NAME);
  let absent = false;
  request.onupgradeneeded = () => {
    absent = !create;
    if (absent) request.transaction?.abort();
    else request.result.createObjectStore(NAME);
  };
  return settled(request).catch((error) => (absent ? null : Promise.reject(error)));
}

/**
 * @param {IDBDatabase} database
 * @returns {Promise<Saved>}
 */
async function read(database) {
  const store = database.transaction(NAME).objectStore(NAME);
  const values = await Promise.all(KEYS.map((key) => settled(store.get(key))));
  const texts = values.map((value) => (typeof value === "string" ? value : JSON.stringify(value)));
  return Object.fromEntries(KEYS.map((key, index) => [key, texts[index]]));
}

/**
 * @param {IDBDatabase} database
 * @param {[string, string][]} changes
 */
function write(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(NAME, "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    for (const [key, text] of changes) transaction.objectStore(NAME).put(text, key);
  });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });
}
