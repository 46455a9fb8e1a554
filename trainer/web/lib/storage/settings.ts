// A player's settings. Each has a key of its own, which exists only once it has been chosen, so two
// tabs never undo each other's choices, and a later release can change a default.

import { myId } from "./players.ts";
import { store, type Writes } from "./store.ts";

const DEFAULTS = {
  /** The opponent that the player last chose. */
  level: "1",
  hints: false,
  /** Sound is on, except in an iframe, where the visitor did not come for our game. */
  get sound(): boolean {
    return store.status !== "frame";
  },
  vibration: true,
  /** Whether the animals make remarks. */
  lines: true,
  /** Whether a player who hesitates gets a nudge. */
  nudge: true,
  /** Whether the cards have the classic faces. */
  real: false,
  /** Whether a drill moves on by itself after a right answer. */
  auto: false,
  /** The games whose introduction has been seen, with spaces between. */
  introduced: "",
  /** The names that two players on one screen have typed. */
  player1: "",
  player2: "",
  /** The names that an earlier release's scorekeeper remembered, one a line. */
  names: "",
  /** The best time with the stopwatch. */
  soloMs: 0,
};

export type Settings = typeof DEFAULTS;

let overrides: Partial<Settings> = {};

export const settingKey = (playerId: string, name: string) => `${playerId}:setting:${name}`;

/** A stored value counts only if it has the type of its default. */
export function setting<Name extends keyof Settings>(name: Name): Settings[Name] {
  const value = overrides[name] ?? store.read(settingKey(myId(), name));
  return typeof value === typeof DEFAULTS[name] ? (value as Settings[Name]) : DEFAULTS[name];
}

export const isChosen = (name: keyof Settings) =>
  store.text(settingKey(myId(), name)) !== undefined;

export function changeSettings(changes: Partial<Settings>) {
  for (const name of Object.keys(changes)) delete overrides[name as keyof Settings];
  store.write(settingWrites(myId(), changes));
}

/** Make these settings count as never chosen. */
export const resetSettings = (names: (keyof Settings)[]) =>
  store.remove(names.map((name) => settingKey(myId(), name)));

/** Use these values on this page without saving them, until the next call or the player's change. */
export function overrideSettings(values: Partial<Settings>) {
  overrides = { ...values };
  store.dispatchEvent(new Event("change"));
}

/** Every setting that a player has chosen, including any that only a later release knows. */
export function chosenSettings(playerId: string): Record<string, unknown> {
  const prefix = settingKey(playerId, "");
  const keys = store.keys(prefix).sort();
  return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), store.read(key)]));
}

export function settingWrites(playerId: string, settings: object): Writes {
  const entries = Object.entries(settings);
  return Object.fromEntries(
    entries.map(([name, value]) => [settingKey(playerId, name), JSON.stringify(value)]),
  );
}
