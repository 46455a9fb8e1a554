// Writing the backup file and reading a chosen one. Python decides what is in it.

import { html } from "../../lib/dom.ts";
import { Failure, InputError } from "../../lib/failure.ts";
import { python } from "../../lib/python/client.ts";
import { today } from "../../lib/site.ts";
import { devicePlayers } from "../../lib/storage/device.ts";
import { lists } from "../../lib/storage/lists.ts";
import { myId } from "../../lib/storage/players.ts";
import { BACKUP_TEXT, PROGRESS_TEXT } from "./text.ts";

/** A huge file is not read whole. The limit is above the largest backup that Python accepts. */
const MOST_BYTES_READ = 2 ** 20;
/** The browser does not say when a download has started, so the blob URL is kept for this long. */
const DOWNLOAD_URL_MS = 60_000;

export interface ChosenFile {
  text: string;
  /** The size of the whole file, in bytes. */
  size: number;
}

export async function readChosenFile(file: File): Promise<ChosenFile> {
  return { text: await file.slice(0, MOST_BYTES_READ).text(), size: file.size };
}

/** What restoring the file would do to the device as it is now. */
export function restorePlan(file: ChosenFile) {
  python.clearFailure();
  const device = { players: devicePlayers(), me: myId(), lists: lists() };
  return python.call("backup_read", { ...file, ...device });
}

/** @returns a sentence for the player, about what the file holds or why there is none */
export async function downloadBackup() {
  try {
    python.clearFailure();
    const players = devicePlayers();
    const text = await python.call("backup_write", { players, lists: lists() });
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    html("a", { href, download: `speedskolen-${today()}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_MS);
    return BACKUP_TEXT.exported(players.length);
  } catch (error) {
    return failureMessage(error);
  }
}

export function failureMessage(error: unknown) {
  const hasMessage = error instanceof InputError || error instanceof Failure;
  return `${hasMessage ? error.message : BACKUP_TEXT.failed} ${PROGRESS_TEXT.unchanged}`;
}
