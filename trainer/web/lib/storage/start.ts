// What a page does with the store before anything is read from it.

import { logError } from "../errors.ts";
import { mayHaveOldDatabase, oldKeys } from "./old-data.ts";
import { pagePlayerIsOutdated } from "./players.ts";
import { logsCanJoin } from "./result-log.ts";
import { deleteExpiredStates } from "./saved-state.ts";
import { store } from "./store.ts";

let started: Promise<void> | undefined;

/** Resolves when the store can be read. It stores nothing for a visitor who has nothing stored. */
export function startStorage(): Promise<void> {
  started ??= start();
  return started;
}

async function start() {
  if (store.status === "frame" || store.status === "blocked") return;
  if (oldKeys().length) await migrate();
  // The first release left nothing but a database. Looking for one is slow, so no screen waits.
  else mayHaveOldDatabase().then((found) => (found ? migrate() : undefined));

  store.addEventListener("change", () => pagePlayerIsOutdated() && location.reload());
  catchUp();
  deleteExpiredStates();
  addEventListener("storage", () => store.refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}

/**
 * Pick up other tabs' changes when this tab is shown. A "storage" event is too early for moving
 * data: the event for turning saving on arrives before those for the data that the other tab moved.
 */
function catchUp() {
  store.refresh();
  store.moveTabToDevice(logsCanJoin);
}

/** If the code cannot be fetched, the old data stays where it is until the next page. */
async function migrate() {
  const migrations = await import("./migrations/migrate.ts").catch(() => undefined);
  await migrations?.migrate().catch(logError);
}
