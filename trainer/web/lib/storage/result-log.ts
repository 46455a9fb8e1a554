// A player's progress as it is stored: a checkpoint, and a log of the results that came after it.
//
// Chromium gives each tab its own copy of localStorage and updates the others a moment later, so a
// total that tabs read, add to and write back would lose results. Here no key is ever rewritten.
// Each result has its own key with a serial number, and a checkpoint is named after the last serial
// that it includes. The progress is the newest checkpoint plus the results after it, so whichever
// tab works it out counts every result once.

import { freshSeed, today } from "../site.ts";
import { parseJson, store, type Writes } from "./store.ts";

/** One answer, sprint or round, as Python describes it. The page adds the day, and what was answered. */
export type Entry = Record<string, unknown>;

export interface Checkpoint {
  /** Python's summary. Null before the first result has been counted. */
  progress: string | null;
  /**
   * The JSON of the entries that are not in the summary, because Python could not read them. The
   * name `lines` is part of the stored format.
   */
  lines: string[];
}

export interface LoggedResult {
  key: string;
  serial: number;
  /** Results with the same id are one event that two tabs have reported. */
  eventId: string;
}

export interface ResultLog {
  checkpointKey: string | undefined;
  /** The results after the checkpoint, the oldest first, with each event once. */
  results: LoggedResult[];
  /** Every checkpoint and result of the player. */
  all: LoggedResult[];
}

const LOG_KEY = /^[^:]*:(checkpoint|result):(\d+):?(.*)$/;

export const checkpointKey = (playerId: string, serial: number) =>
  `${playerId}:checkpoint:${serial}`;

export function readLog(playerId: string): ResultLog {
  const all = parseKeys(store.keys(`${playerId}:`));
  const checkpoint = all.filter(isCheckpoint).at(-1);
  const later = all.filter(({ serial }) => serial > (checkpoint?.serial ?? 0));
  const firstByEvent = new Map<string, LoggedResult>();
  for (const result of later)
    if (!firstByEvent.has(result.eventId)) firstByEvent.set(result.eventId, result);
  return { checkpointKey: checkpoint?.key, results: [...firstByEvent.values()], all };
}

/** A damaged checkpoint is handed to Python as it is, which then says that it cannot be read. */
export function readCheckpoint(key: string | undefined): Checkpoint {
  const text = key && store.text(key);
  if (text === undefined) return { progress: null, lines: [] };
  const checkpoint = parseJson<Checkpoint>(text);
  return Array.isArray(checkpoint?.lines) ? checkpoint : { progress: text, lines: [] };
}

/** Whether an entry's JSON is that of a drill's answer. Parsing a whole log would be slow. */
export const isAnswer = (entryJson = "") => entryJson.includes('"type":"answer"');

/** Each result's entry as JSON, which is how Python takes it. */
export const entriesOf = (results: LoggedResult[]) =>
  results.flatMap(({ key }) => store.text(key) ?? []);

/** A serial is the current time, or the log's last serial plus one if that is higher. */
export const nextSerial = (playerId: string) =>
  Math.max(Date.now(), (readLog(playerId).all.at(-1)?.serial ?? 0) + 1);

/** The texts that append these entries to a player's log. */
export function resultWrites(
  playerId: string,
  results: { eventId: string; json: string }[],
): Writes {
  const first = results.length ? nextSerial(playerId) : 0;
  return Object.fromEntries(
    results.map(({ eventId, json }, index) => [
      `${playerId}:result:${first + index}:${eventId}`,
      json,
    ]),
  );
}

/** @param eventId pass an id if another tab could report the same event */
export function entryWrites(playerId: string, entries: Entry[], eventId?: string): Writes {
  const results = entries.map((entry, index) => ({
    eventId: `${eventId ?? freshSeed()}-${index}`,
    json: JSON.stringify({ day: today(), ...entry }),
  }));
  return resultWrites(playerId, results);
}

/**
 * Whether two sets of keys can be put together without a checkpoint from one of them hiding what
 * the other holds for the same player.
 */
export function logsCanJoin(ours: string[], theirs: string[]) {
  const hides = (keys: string[], otherKeys: string[]) =>
    parseKeys(keys)
      .filter(isCheckpoint)
      .some((checkpoint) => parseKeys(otherKeys).some((other) => isHiddenBy(checkpoint, other)));
  return !hides(ours, theirs) && !hides(theirs, ours);
}

function isHiddenBy(checkpoint: LoggedResult, other: LoggedResult) {
  const samePlayer = checkpoint.key.split(":")[0] === other.key.split(":")[0];
  return samePlayer && other.serial <= checkpoint.serial;
}

const isCheckpoint = ({ key }: LoggedResult) => LOG_KEY.exec(key)?.[1] === "checkpoint";

/** @returns the checkpoints and results among the keys, in an order that every tab agrees on */
function parseKeys(keys: string[]): LoggedResult[] {
  const parsed = keys.sort().flatMap((key) => {
    const match = LOG_KEY.exec(key);
    return match ? { key, serial: Number(match[2]), eventId: match[3] } : [];
  });
  return parsed.sort((a, b) => a.serial - b.serial);
}
