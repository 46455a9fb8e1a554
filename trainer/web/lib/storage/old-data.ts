// Finds and deletes what earlier releases stored. Only the code in migrations/ interprets that
// data.

import { storageArea } from "./store.ts";

export const OLD_DATABASE = "speedskolen";
/** The pattern leaves out `speedskolen.player` and `speedskolen.saving`, which are still in use. */
const OLD_KEY = /^speedskolen(-\d|\.(?!player$|saving$))/;

export interface OldKey {
  key: string;
  area: Storage;
}

/** @returns the old keys, those in localStorage first */
export function oldKeys(): OldKey[] {
  const areas = [storageArea("localStorage"), storageArea("sessionStorage")];
  return areas.flatMap((area) =>
    area ? Object.keys(area).flatMap((key) => (OLD_KEY.test(key) ? { key, area } : [])) : [],
  );
}

/** Firefox cannot list its databases before version 126, and then only opening one can tell. */
export async function mayHaveOldDatabase() {
  try {
    const databases = await indexedDB.databases?.();
    return databases?.some(({ name }) => name === OLD_DATABASE) ?? true;
  } catch {
    return false;
  }
}

export function deleteOldData() {
  for (const { key, area } of oldKeys()) area.removeItem(key);
  if (storageArea("localStorage")) indexedDB.deleteDatabase(OLD_DATABASE);
}
