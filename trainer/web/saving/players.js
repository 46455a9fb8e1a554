// Who shares the device, and whose page this is.
//
// A player is a key of settings, and their id ends every key that is theirs. The first player's id
// is empty, so what was saved before there were several is theirs as it lies. A page is one
// player's for as long as it lives, which is why no result can go to another.

import { read, SHELVES, tab, write } from "./shelves.js";

export const SETTINGS = "speedskolen.settings";
const OTHERS = /^speedskolen\.settings(\.\d+)$/;
const CHOSEN = "speedskolen.player";

/** @typedef {{id: string, name: string}} Player */

/** @param {string} id */
export const settingsOf = (id) =>
  Object.assign({}, ...SHELVES.map((shelf) => read(shelf[SETTINGS + id])));

/** The first player's key also says that there is a yes, so it outlasts them. */
export const ids = () =>
  [
    ...new Set(["", ...SHELVES.flatMap(Object.keys).map((key) => OTHERS.exec(key)?.[1] ?? "")]),
  ].sort();

/** So that players sort by age. */
export const newId = () => `.${Date.now()}`;

/** @returns {Player[]} never none */
export function players() {
  return ids()
    .filter((id, _, all) => all.length === 1 || !settingsOf(id).removed)
    .map((id) => {
      const { name } = settingsOf(id);
      return { id, name: typeof name === "string" ? name : "" };
    });
}

/** @param {string} id */
export const player = (id) => players().find((each) => each.id === id);

const chosen = () => player(read(tab[CHOSEN])?.id);
const current = () => chosen() ?? players()[0];

export const me = current().id;

/** Whether there are several, and this tab has not been told who plays. */
export const undecided = () => !chosen() && players().length > 1;

/** @param {string} id who this tab's next page is for */
export function choose(id) {
  tab[CHOSEN] = write({ id });
}

/** @param {string} id */
export function switchTo(id) {
  choose(id);
  location.reload();
}

// Back must not bring the last player's page to this one.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && current().id !== me) location.reload();
});
