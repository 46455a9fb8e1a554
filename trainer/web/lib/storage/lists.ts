// Saved class lists. They are shared by all players on the device.

import { store, type Writes } from "./store.ts";

/** The limit is the number of lists that a backup may hold. */
export const MAX_LISTS = 100;
const KEY_PREFIX = "all:list:";

export interface SavedList {
  name: string;
  people: string[];
}

type StoredList = SavedList & { savedAt: number };

/** Names that differ only in letter case are the same list. */
const listKey = (name: string) => KEY_PREFIX + name.toLowerCase();

function storedLists(): StoredList[] {
  const all = store.keys(KEY_PREFIX).flatMap((key) => store.read<StoredList>(key) ?? []);
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

/** @returns all lists, the most recently saved first */
export const lists = (): SavedList[] => storedLists().map(({ name, people }) => ({ name, people }));

/** The texts to store for these lists, with times that sort them first and in the given order. */
export function listWrites(newLists: SavedList[]): Writes {
  const latest = Math.max(Date.now(), storedLists()[0]?.savedAt ?? 0) + newLists.length;
  return Object.fromEntries(
    newLists.map(({ name, people }, index) => [
      listKey(name),
      JSON.stringify({ name, people, savedAt: latest - index }),
    ]),
  );
}

/**
 * Save a list, in place of any with the same name.
 * @returns false if the store would not take it, or if there are `MAX_LISTS` others
 */
export function saveList(name: string, people: string[]): boolean {
  const others = store.keys(KEY_PREFIX).filter((key) => key !== listKey(name));
  return others.length < MAX_LISTS && store.tryWrite(listWrites([{ name, people }]));
}

export const removeList = (name: string) => store.remove([listKey(name)]);
