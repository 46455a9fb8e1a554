// Earlier releases wrote results in batches to localStorage or sessionStorage, and counted them into
// the database later. A batch may be left although it has been counted, so the database's key
// "receipts" says how many results from each page load it already has.

import { newPlayerId, players, playerWrites } from "../players.ts";
import { checkpointKey, readLog, resultWrites } from "../result-log.ts";
import { settingWrites } from "../settings.ts";
import { store, type Writes } from "../store.ts";
import type { Database } from "./database.ts";
import type { Conversion } from "./migrate.ts";
import { findOld, parseOld } from "./old-items.ts";

export const RECEIPTS_KEY = "all:migrated";
/**
 * The name of the extra player who gets old progress whose owner already has a newer checkpoint.
 */
const RECOVERED_NAME = "Fra før";

export interface Receipts {
  /** By page load: how many of its results have been imported. */
  pages: Record<string, number>;
  /** Set from when the database has been imported until it has been deleted. */
  databaseImportedAt?: number;
}

interface Batch {
  page: number;
  /** How many results the page had before these. */
  first: number;
  lines: string[];
  /** The first release sent changed settings this way too. */
  settings?: object;
}

const readReceipts = () => store.read<Receipts>(RECEIPTS_KEY) ?? { pages: {} };

/** Each player's progress becomes the checkpoint with serial 0, which every result comes after. */
export function importDatabase(database: Database): Conversion {
  const receipts = readReceipts();
  const isRepeat = receipts.databaseImportedAt !== undefined;
  const writes: Writes = {};
  for (const [index, { id }] of players().entries()) {
    const rows = parseOld<{ pages: unknown }>(database[`receipts${id}`])?.pages;
    for (const [page, count] of Array.isArray(rows) ? rows : [])
      receipts.pages[page] = Math.max(count, receipts.pages[page] ?? 0);

    const progress = database[`progress${id}`] ?? null;
    const lines = (database[`inbox${id}`] ?? "").split("\n").filter(Boolean);
    if (progress === null && !lines.length) continue;
    const checkpoint = JSON.stringify({ progress, lines });
    const currentKey = readLog(id).checkpointKey;
    const importedKey = checkpointKey(id, 0);
    if (isRepeat) {
      // A tab with the old release may have added to the database since the first import.
      if (currentKey === importedKey) writes[importedKey] = checkpoint;
    } else if (currentKey) {
      // Two summaries cannot be added up, so the old one gets a player of its own.
      const recovered = { id: newPlayerId(index), name: `${RECOVERED_NAME} ${index + 1}` };
      Object.assign(writes, playerWrites([...players(), recovered]));
      writes[checkpointKey(recovered.id, 0)] = checkpoint;
    } else writes[importedKey] = checkpoint;
  }
  if (!isRepeat) Object.assign(writes, firstReleaseSettings(database));
  receipts.databaseImportedAt ??= Date.now();
  // The receipts go first, so that no other tab sees the checkpoint and takes it for a newer one.
  return { writes: { [RECEIPTS_KEY]: JSON.stringify(receipts), ...writes }, sources: [] };
}

/** The first release had one player, whose settings were in the database and in batches. */
function firstReleaseSettings(database: Database): Writes {
  const changes = findBatches().map(({ data }) => data.settings);
  const { version, ...settings } = Object.assign({}, parseOld(database.settings), ...changes);
  const writes = Object.entries(settingWrites("", settings));
  return Object.fromEntries(writes.filter(([key]) => !store.text(key)));
}

/** The results that the receipts do not cover are appended to their player's log. */
export function importBatches(): Conversion {
  const receipts = readReceipts();
  const sources = findBatches();
  const writes: Writes = {};
  for (const { id } of players()) {
    const theirs = sources.filter(({ parts }) => parts[0] === id);
    const lines = theirs.flatMap(({ data }) => takeNewLines(data, receipts));
    Object.assign(writes, resultWrites(id, lines));
  }
  if (sources.length) writes[RECEIPTS_KEY] = JSON.stringify(receipts);
  return { writes, sources };
}

/** @param receipts is updated to cover the batch */
function takeNewLines({ page, first, lines }: Batch, receipts: Receipts) {
  const received = receipts.pages[page] ?? 0;
  receipts.pages[page] = Math.max(received, first + lines.length);
  const numbered = lines.map((json, index) => ({ json, eventId: `${page}-${first + index}` }));
  return numbered.slice(Math.max(received - first, 0));
}

/** @returns the batches, the oldest first. `parts[0]` is the player's id. */
function findBatches() {
  const isWhole = ({ page, first, lines }: Batch) =>
    Number.isInteger(page) && Number.isInteger(first) && Array.isArray(lines);
  return findOld<Batch>(/^speedskolen-\d+-\d+(\.\d+)?$/)
    .filter(({ data }) => isWhole(data))
    .sort((a, b) => a.data.page - b.data.page || a.data.first - b.data.first);
}
