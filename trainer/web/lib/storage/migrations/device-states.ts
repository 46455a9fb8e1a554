// The unfinished games, sets and tournaments that the third release (`ec0c369`) stored under
// "speedskolen.work:".

import { type Entry, entryWrites } from "../result-log.ts";
import { stateKey, stateText } from "../saved-state.ts";
import type { Writes } from "../store.ts";
import type { Conversion } from "./migrate.ts";
import { findOld } from "./old-items.ts";
import { matchWrites, type OldMatch } from "./old-match.ts";

/** The pattern's groups are the player's id, the state's name and its version. */
const OLD_KEY = /^speedskolen\.work:([^:]*):(.*):(\d+)$/;

interface OldState<Value> {
  touched: number;
  open?: { value: Value };
  /** What the player had given up, and could bring back. */
  ended?: { value: Value };
}

/**
 * One day's results in "Dagens økt", which were stored separately for players who had not enabled
 * saving.
 */
interface OldDailyRows {
  steps: [day: string, name: string, score: number][];
  deals: [day: string, level: number, left: number, otherLeft: number, ms: number, plain: number][];
}

export function convertDeviceStates(): Conversion {
  const sources = findOld<OldState<unknown>>(OLD_KEY);
  // Where the tab and the device both have a copy, the newer one is written last.
  sources.sort((a, b) => a.data.touched - b.data.touched);
  const converted = sources.map(({ parts, data }) => convertState(parts, data));
  return { writes: Object.assign({}, ...converted), sources };
}

function convertState([playerId, name, version]: string[], old: OldState<unknown>): Writes {
  if (name.startsWith("match")) return convertMatches(playerId, name, old as OldState<OldMatch>);
  if (name.startsWith("daily:")) {
    const rows = (old as OldState<OldDailyRows>).open?.value;
    return rows ? entryWrites(playerId, dailyEntries(rows), name) : {};
  }
  const content = JSON.stringify({ value: old.open?.value, ended: old.ended?.value });
  return { [stateKey(playerId, name, Number(version))]: stateText(content, old.touched) };
}

function convertMatches(playerId: string, name: string, old: OldState<OldMatch>): Writes {
  const waiting = old.open?.value;
  const dismissed = old.ended?.value && { ...old.ended.value, dismissed: true };
  return {
    ...(waiting && matchWrites(playerId, name, waiting, old.touched)),
    ...(dismissed && matchWrites(playerId, name, dismissed, old.touched)),
  };
}

/** Only the first of a day's steps and deals counts, so the progress may have these already. */
function dailyEntries({ steps, deals }: OldDailyRows): Entry[] {
  const stepEntries = steps.map(([day, name, score]) => ({ type: "step", day, name, score }));
  const dealEntries = deals.map(([day, level, left, otherLeft, ms, plain]) => {
    const seed = Number(day.replaceAll("-", ""));
    const deal = { seed, daily: true, level, left: [left, otherLeft], ms, plain: plain === 1 };
    return { type: "round", day, level: null, result: "drawn", misses: [], deal };
  });
  return [...stepEntries, ...dealEntries].map((entry) => ({ version: 2, ...entry }));
}
