// The strings that the site keeps on the device. The database exists only after the player's yes.
//
// IndexedDB, because Chromium gives each tab its own copy of localStorage and updates the others
// later: a tab can read an old value there even while it holds the lock.

const NAME = "speedskolen";
const KEYS = /** @type {const} */ (["progress", "inbox", "settings", "receipts"]);

/** @typedef {Partial<Record<typeof KEYS[number], string>>} Saved */

// Safari has kept the locks of a page in its back/forward cache (WebKit bug 283528), which would
// stop every other page. So a page that is left lets go, and drops the change that it was making.
let visit = new AbortController();
addEventListener("pagehide", () => visit.abort(new Left()));
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) visit = new AbortController();
});

/** The page was left before its turn was over. */
export class Left extends Error {}

/**
 * Read, change and write with no other tab in between.
 * @param {(saved: Saved) => Promise<Saved>} change gives the strings to write
 * @param {boolean} create whether the player has just said yes
 * @returns {Promise<boolean>} false if there is no database
 */
export function update(change, create) {
  return locked(async (signal) => {
    const database = await open(create);
    if (!database) return false;
    try {
      const changes = Object.entries(await change(await read(database)));
      signal.throwIfAborted();
      if (changes.length) await write(database, changes);
      return true;
    } finally {
      database.close();
    }
  });
}

export function erase() {
  return locked(() => settled(indexedDB.deleteDatabase(NAME)));
}

/**
 * Browsers have Web Locks only on https and localhost.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function locked(work) {
  const { signal } = visit;
  const untilLeft = () =>
    new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      signal.throwIfAborted();
      work(signal).then(resolve, reject);
    });
  return navigator.locks ? navigator.locks.request(NAME, { signal }, untilLeft) : untilLeft();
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
