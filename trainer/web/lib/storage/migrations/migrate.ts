// Moves what earlier releases stored into the store. This folder is loaded only when such data is
// found. Any tab may run it at any time, and again after a failure.
// The first, second and third release are `2c43b8a`, `eba0984` and `ec0c369`.
//
// Old data is deleted only after the new has been written, and what cannot be read stays.

import { listWrites } from "../lists.ts";
import { oldKeys } from "../old-data.ts";
import { storageArea, store, switchPosition, type Writes } from "../store.ts";
import { type Database, deleteDatabase, readDatabase } from "./database.ts";
import { convertDeviceStates } from "./device-states.ts";
import { findOld, type OldItem } from "./old-items.ts";
import { importBatches, importDatabase, RECEIPTS_KEY, type Receipts } from "./progress.ts";
import { convertSettings } from "./settings.ts";
import { convertTabStates } from "./tab-states.ts";

/**
 * Browsers write localStorage to disk some seconds late. Until they surely have, the database is
 * the only copy that would outlive a crash.
 */
const KEEP_DATABASE_MS = 60_000;

/** New texts, and the old items that they replace. */
export interface Conversion {
  writes: Writes;
  sources: OldItem<unknown>[];
}

export async function migrate() {
  const database = await readDatabase();
  migrateSavingChoice(database);
  // The settings come first, because the players are among them.
  commit(convertSettings(), { overwrite: false });
  // The database records which results have been counted. While it cannot be read, importing a
  // pending result might count that result a second time.
  if (database !== undefined) importProgress(database);
  commit(convertLists(), { overwrite: false });
  commit(convertStates(), { overwrite: false });
}

function importProgress(database: Database | null) {
  if (database && !commit(importDatabase(database), { overwrite: true })) return;
  commit(importBatches(), { overwrite: true });
  if (database) deleteDatabaseLater();
}

/** Earlier releases asked before they saved. The visitor's answer now sets the saving switch. */
function migrateSavingChoice(database: Database | null | undefined) {
  const refusals = oldKeys().filter(({ key }) => key === "speedskolen.declined");
  const hadEnabledSaving = database || storageArea("localStorage")?.getItem("speedskolen.settings");
  const hadAnswered = hadEnabledSaving || refusals.length > 0;
  if (!switchPosition() && hadAnswered) store.setSwitch(hadEnabledSaving ? "on" : "off");
  if (switchPosition()) for (const { key, area } of refusals) area.removeItem(key);
}

/** If two releases have left the same state, the later release's is kept. */
function convertStates(): Conversion {
  const conversions = [...convertTabStates(), convertDeviceStates()];
  return {
    writes: Object.assign({}, ...conversions.map(({ writes }) => writes)),
    sources: conversions.flatMap(({ sources }) => sources),
  };
}

function convertLists(): Conversion {
  const sources = findOld<{ lists: Py.ClassList[] }>(/^speedskolen\.lists$/);
  return { writes: listWrites(sources.flatMap(({ data }) => data.lists)), sources };
}

/** Write the new texts, and then delete the old items. Returns false if there was no room. */
function commit({ writes, sources }: Conversion, { overwrite }: { overwrite: boolean }) {
  const wanted = Object.entries(writes).filter(([key]) => overwrite || !store.text(key));
  if (!store.tryWrite(Object.fromEntries(wanted))) return false;
  for (const { key, area } of sources) area.removeItem(key);
  return true;
}

/** If this page is left first, the next page that finds the database deletes it. */
function deleteDatabaseLater() {
  const importedAt = store.read<Receipts>(RECEIPTS_KEY)?.databaseImportedAt;
  if (!importedAt || !store.enabled) return;
  const remove = async () => {
    await deleteDatabase();
    const receipts = store.read<Receipts>(RECEIPTS_KEY);
    if (receipts) store.write({ [RECEIPTS_KEY]: JSON.stringify({ pages: receipts.pages }) });
  };
  const wait = Math.min(importedAt + KEEP_DATABASE_MS - Date.now(), KEEP_DATABASE_MS);
  // A deletion that fails is tried again by the next page.
  setTimeout(() => remove().catch(() => {}), wait);
}
