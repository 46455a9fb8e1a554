// Earlier releases kept each player's settings under one key. The second release had the player's
// name among them, and the third had a list of players beside them.

import { type CachedLadder, ladderKey } from "../ladder-cache.ts";
import { type Player, playerWrites } from "../players.ts";
import { settingWrites } from "../settings.ts";
import type { Writes } from "../store.ts";
import type { Conversion } from "./migrate.ts";
import { findOld } from "./old-items.ts";

interface OldSettings extends Record<string, unknown> {
  name?: string;
  removed?: boolean;
  /** The level to beat next. */
  next?: string;
}

export function convertSettings(): Conversion {
  const items = findOld<OldSettings>(/^speedskolen\.settings(\.\d+)?$/);
  const playerLists = findOld<{ touched: number; players: Player[] }>(/^speedskolen\.players$/);
  const newestList = playerLists.sort((a, b) => a.data.touched - b.data.touched).at(-1);
  const writes: Writes = {};
  const named: Player[] = [];
  for (const { parts, data } of items) {
    const [id] = parts;
    const { version, name, removed, next, soundOffered, ...settings } = data;
    if (removed) continue;
    if (name) named.push({ id, name });
    if (next) writes[ladderKey(id)] = JSON.stringify(ladderWithoutStars(Number(next)));
    Object.assign(writes, settingWrites(id, settings));
  }
  Object.assign(writes, playerWrites(newestList?.data.players ?? named));
  return { writes, sources: [...items, ...playerLists] };
}

/** The stars are filled in when the progress is first counted. */
const ladderWithoutStars = (next: number): CachedLadder => ({ stars: [], next });
