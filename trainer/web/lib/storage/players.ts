// The players who share the device, and which of them this page belongs to.
//
// Every key of a player starts with their id. The first player's id is empty, so a lone player
// needs nothing stored. A page belongs to one player for as long as it lives, so that no result can
// go to another.

import { parseJson, storageArea, store, type Writes } from "./store.ts";

/**
 * This key is in sessionStorage whether saving is on or off, because each tab can have its own
 * player.
 */
export const CHOSEN_PLAYER_KEY = "speedskolen.player";

export interface Player {
  id: string;
  /** Empty for a lone player who has never given one. */
  name: string;
}

let pagePlayerId: string | undefined;

/** @returns at least one player, the oldest first */
export function players(): Player[] {
  const ids = store.keys().flatMap((key) => /^([^:]*):name$/.exec(key)?.[1] ?? []);
  const all = ids.sort().map((id) => ({ id, name: store.read<string>(`${id}:name`) ?? "" }));
  return all.length ? all : [{ id: "", name: "" }];
}

export const findPlayer = (id?: string) => players().find((player) => player.id === id);

export const playerWrites = (all: Player[]): Writes =>
  Object.fromEntries(all.map(({ id, name }) => [`${id}:name`, JSON.stringify(name)]));

/** Ids are times, so that players sort by age. `offset` separates ids that are made together. */
export const newPlayerId = (offset = 0) => `.${Date.now() + offset}`;

/** The id of the player whose page this is. */
export function myId(): string {
  pagePlayerId ??= (chosenPlayer() ?? players()[0]).id;
  return pagePlayerId;
}

/** Whether there are several players, and this tab has not been told which one plays. */
export const mustChoosePlayer = () => !chosenPlayer() && players().length > 1;

/** Choose the player for this tab's later pages. The current page keeps its player. */
export function choosePlayer(id: string) {
  storageArea("sessionStorage")?.setItem(CHOSEN_PLAYER_KEY, JSON.stringify({ version: 1, id }));
}

export function switchPlayer(id: string) {
  choosePlayer(id);
  location.reload();
}

/** Whether this page's player has been removed, or the tab has switched since the page was left. */
export function pagePlayerIsOutdated() {
  if (pagePlayerId === undefined) return false;
  return (chosenPlayer() ?? findPlayer(pagePlayerId))?.id !== pagePlayerId;
}

function chosenPlayer() {
  const text = storageArea("sessionStorage")?.getItem(CHOSEN_PLAYER_KEY);
  return findPlayer(parseJson<{ id: string }>(text)?.id);
}
