// Converts a match as the third release (`ec0c369`) stored it to a `SavedMatch`.

import { stateKey, stateText } from "../saved-state.ts";
import type { Writes } from "../store.ts";

export interface OldRound {
  params: Params;
  today: string;
  seed: number;
  earlier?: unknown[];
  names?: string[];
}

export interface OldMatch {
  record: string;
  round: OldRound;
  table: { people: number };
  rematch?: boolean;
  begun?: boolean;
  over?: boolean;
  dismissed?: boolean;
}

const MATCH_VERSION = 2;
/** Where the names are in a record's `start`, which is Python's `RoundStart` as an array. */
const NAMES_IN_START = 4;

/**
 * A match now has a key of its own, its options beside its record, and names only for two people.
 * @param name what the widget saves its matches under
 */
export function matchWrites(
  playerId: string,
  name: string,
  old: OldMatch,
  touched?: number,
): Writes {
  const { table, round, rematch, ...unchanged } = old;
  const names = table.people === 2 ? (round.names ?? []) : [];
  const record = JSON.parse(old.record);
  record.start[NAMES_IN_START] = names;
  const [real, hints] = record.helps;
  const value = {
    ...unchanged,
    id: round.seed,
    record: JSON.stringify(record),
    round: { earlier: [], ...round, names },
    options: { real, hints },
    sendTo: rematch ? { name: "" } : undefined,
  };
  const key = stateKey(playerId, `${name}:${round.seed}`, MATCH_VERSION);
  return { [key]: stateText(JSON.stringify({ value, names }), touched) };
}
