// Stored progress to start a test from, and the backup's buttons on `fremgang/`.

import { readFileSync } from "node:fs";
import { Device, type Page } from "./page.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`../../trainer/${name}`, import.meta.url), "utf8").trim();

/** One player without a name, with 40 answers. */
export const PROGRESS_V1 = fixture("progress-v1.json");
/** Kari, Ola and a class list. */
export const BACKUP_V3 = fixture("progress-v3.json");

/** A device whose first player has this summary, and these entries that are not in it. */
export function deviceWithProgress(progress: string | null = PROGRESS_V1, entries: string[] = []) {
  const checkpoint = JSON.stringify({ progress, lines: entries });
  return Object.assign(new Device(), { disk: { "speedskolen:2::checkpoint:0": checkpoint } });
}

export async function chooseFile(page: Page, content: string | Uint8Array) {
  const picker = page.find("input[type=file]");
  const files = [new File([content], "f.json")];
  Object.defineProperty(picker, "files", { value: files, configurable: true });
  picker.dispatchEvent(new page.window.Event("change") as unknown as Event);
  await page.wait();
}

export async function downloadBackup(page: Page) {
  await page.press("export");
  return JSON.parse(`${await page.downloads.pop()}`);
}
