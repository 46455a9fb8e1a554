// The devices in tests/devices/, which were recorded in Chromium from the released code.
//
// On each, Ola has answered three questions and won two rounds, has turned the sound on, and is
// paused at 1–0 in a best of three. Kari has answered one question, and Ada has won a game in a
// tournament. The first release had no players, and saved nothing unless the visitor had agreed.

import { readFileSync } from "node:fs";
import type { Items, SimulatedDevice } from "./device.ts";

export interface Recording {
  now?: number;
  database: Items | null;
  localStorage: Items;
  sessionStorage?: Items;
}

export const recording = (name: string): Recording =>
  JSON.parse(readFileSync(new URL(`../../devices/${name}.json`, import.meta.url), "utf8"));

/** Give the device the recording's localStorage, database and date. */
export async function putBack(device: SimulatedDevice, { now, database, localStorage }: Recording) {
  device.disk = { ...localStorage };
  device.now = now ?? device.now;
  if (database) await putDatabase(device, database);
}

export function putDatabase(device: SimulatedDevice, database: Items) {
  const request = device.indexedDB.open("speedskolen");
  request.onupgradeneeded = () => {
    const table = request.result.createObjectStore("speedskolen");
    for (const [key, text] of Object.entries(database)) table.put(text, key);
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}
