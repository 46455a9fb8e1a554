// Changes to the whole device: its players, a backup, erasing, and the switch for saving. `restore`
// and `savePlayers` are atomic: when one returns false, it has changed nothing.

import { ladderKey } from "./ladder-cache.ts";
import { listWrites } from "./lists.ts";
import { deleteOldData } from "./old-data.ts";
import { CHOSEN_PLAYER_KEY, newPlayerId, type Player, players, playerWrites } from "./players.ts";
import {
  checkpointKey,
  entriesOf,
  logsCanJoin,
  nextSerial,
  readCheckpoint,
  readLog,
} from "./result-log.ts";
import { statesNaming } from "./saved-state.ts";
import { chosenSettings, settingKey, settingWrites } from "./settings.ts";
import { storageArea, store } from "./store.ts";

/** Every player with their settings and progress, as a backup needs them. */
export function devicePlayers(): Py.DevicePlayer[] {
  return players().map((player) => {
    const log = readLog(player.id);
    const { progress, lines } = readCheckpoint(log.checkpointKey);
    const settings = chosenSettings(player.id);
    return { ...player, settings, progress, entries: [...lines, ...entriesOf(log.results)] };
  });
}

/** Put a backup's players and lists on the device. A player without an id is added. */
export function restore(backup: Pick<Py.Restoring, "players" | "lists">): boolean {
  const writes = { ...playerWrites(players()), ...listWrites(backup.lists) };
  const obsolete: string[] = [];
  for (const [index, player] of backup.players.entries()) {
    const { name, settings, progress, entries } = player;
    const id = player.id ?? newPlayerId(index);
    writes[checkpointKey(id, nextSerial(id))] = JSON.stringify({ progress, lines: entries });
    Object.assign(writes, playerWrites([{ id, name }]), settingWrites(id, settings ?? {}));
    obsolete.push(ladderKey(id), ...readLog(id).all.map(({ key }) => key));
    // The oldest backups have no settings, and leave the player's as they are.
    if (settings) obsolete.push(...store.keys(settingKey(id, "")));
  }
  return store.tryWrite(writes, obsolete);
}

/** Add or rename these players. */
export const savePlayers = (changed: Player[]) =>
  store.tryWrite(playerWrites([...players(), ...changed]));

/**
 * Remove the player's own data, and also every typed seat name and saved match of any player that
 * has this player's name in it.
 */
export function removePlayer({ id, name }: Player) {
  const isTheirName = (other: string) =>
    name !== "" && other.trim().toLowerCase() === name.toLowerCase();
  const seatNameKeys = players()
    .flatMap((player) => [settingKey(player.id, "player1"), settingKey(player.id, "player2")])
    .filter((key) => isTheirName(String(store.read(key) ?? "")));
  store.remove([...store.keys(`${id}:`), ...seatNameKeys, ...statesNaming(isTheirName)]);
}

/** Erase all data, but leave saving on or off as it is. */
export function eraseAll() {
  deleteOldData();
  storageArea("sessionStorage")?.removeItem(CHOSEN_PLAYER_KEY);
  store.remove(store.keys());
}

/**
 * Erase everything, and from now on keep new data only for as long as its tab lasts.
 * @returns false if the switch could not be stored. The data is erased either way.
 */
export function turnSavingOff(): boolean {
  // Erasing comes first, because a full device has no room to store the switch's position.
  eraseAll();
  return store.setSwitch("off");
}

/** @returns false if this tab's data cannot move to the device. It then stays in the tab. */
export function turnSavingOn(): boolean {
  store.setSwitch("on");
  store.moveTabToDevice(logsCanJoin);
  return store.enabled;
}
