// What the player has chosen: the tab's before the yes, and the device's after it.
// It is read without waiting, so a page can draw itself right the first time.

import { device, memory, move, read, SHELVES, tab, write } from "./shelves.js";

/** A stored value counts only if it has the type of its default. */
export const DEFAULTS = {
  level: "1",
  hints: false,
  sound: false,
  soundOffered: false,
  vibration: true,
  lines: true,
  nudge: true,
  real: false,
  auto: false,
  /** The games whose introduction has been seen. */
  introduced: "",
  player1: "",
  player2: "",
  /** Of the players at a real table, one a line. */
  names: "",
  soloMs: 0,
};
const KEY = "speedskolen.settings";

/** Whether the player has said yes. The database has the last word, and each save asks it. */
export const agreed = () => KEY in device;

export const home = () => (agreed() ? device : tab);

const chosen = () => Object.assign({}, ...SHELVES.map((shelf) => read(shelf[KEY])));

export function current() {
  const fitting = Object.entries(chosen()).filter(
    ([name, value]) => value !== null && typeof value === typeof Reflect.get(DEFAULTS, name),
  );
  return { ...DEFAULTS, ...Object.fromEntries(fitting) };
}

/** @param {Partial<Settings>} changes */
export const change = (changes) => keep({ ...chosen(), ...changes }, home());

/** @param {object[]} older settings to go under those that are chosen */
export const moveToDevice = (...older) => keep(Object.assign({}, ...older, chosen()), device);

export const dropFromDevice = () => delete device[KEY];

/**
 * Settings that are damaged or from another version are left as they are.
 * @param {object} all
 * @param {import("./shelves.js").Shelf} shelf
 */
function keep(all, shelf) {
  delete tab[KEY];
  memory[KEY] = write(all);
  if (!(KEY in shelf) || read(shelf[KEY])) move([{ key: KEY, shelf: memory }], shelf);
}
