// The IndexedDB database in which the first three releases kept the progress, if saving was on.

import { OLD_DATABASE } from "../old-data.ts";

/** A page in Safari's back-forward cache can block the database for ever (w3c/IndexedDB#381). */
const READ_TIMEOUT_MS = 3000;

/**
 * The database's texts. A key is "progress", "inbox", "receipts" or "settings", followed by a
 * player's id.
 */
export type Database = Record<string, string | undefined>;

/** @returns null if there is no database, and undefined if it cannot be read just now */
export function readDatabase(): Promise<Database | null | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, READ_TIMEOUT_MS));
  return Promise.race([readAll().catch(() => undefined), timeout]);
}

export const deleteDatabase = () => resultOf(indexedDB.deleteDatabase(OLD_DATABASE));

async function readAll(): Promise<Database | null> {
  // Opening is the only sure test: WebKit can list no databases when it has some (Dexie.js#2296).
  const request = indexedDB.open(OLD_DATABASE);
  let absent = false;
  request.onupgradeneeded = () => {
    absent = true;
    request.transaction?.abort();
  };
  const database = await resultOf(request).catch((error) =>
    absent ? null : Promise.reject(error),
  );
  if (!database) return null;
  const table = database.transaction(OLD_DATABASE).objectStore(OLD_DATABASE);
  database.close();
  const [keys, texts] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });
}
