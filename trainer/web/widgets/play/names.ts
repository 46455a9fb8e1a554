// The names of two players on one screen. The names are never in a link.

import { findPlayer, myId, players } from "../../lib/storage/players.ts";
import { changeSettings, isChosen, resetSettings, setting } from "../../lib/storage/settings.ts";
import type { RoundSetup } from "./saved-match.ts";

const SEAT_SETTINGS = ["player1", "player2"] as const;

const comparable = (name: string) => name.trim().toLowerCase();

/**
 * The name in each seat. A seat where nothing has been typed goes to one of the device's named
 * players, beginning with the one who uses this page.
 */
export function seatNames(): string[] {
  const typed = SEAT_SETTINGS.map((seat) => (isChosen(seat) ? setting(seat) : undefined));
  const taken = typed.map((name) => comparable(name ?? ""));
  const playerNames = new Set([findPlayer(myId()), ...players()].map((each) => each?.name ?? ""));
  const free = [...playerNames].filter((name) => name && !taken.includes(comparable(name)));
  return typed.map((name) => name ?? free.shift() ?? "");
}

/** Both names are saved, or the other seat could go to a different player than its field shows. */
export function setSeatName(seat: number, name: string) {
  const names = seatNames();
  names[seat] = name;
  changeSettings({ player1: names[0], player2: names[1] });
}

export const forgetNames = () => resetSettings([...SEAT_SETTINGS]);

/** The lobby's names, replaced by any that two players on one screen have typed. */
export const shownNames = (lobby: Py.Lobby) =>
  lobby.names.map((name, seat) => (lobby.people === 2 && seatNames()[seat].trim()) || name);

/** Whether two lists name the same two people, in either order. */
export const isSamePair = (first: string[], second: string[]) =>
  JSON.stringify(first.map(comparable).sort()) === JSON.stringify(second.map(comparable).sort());

type Seating = Pick<RoundSetup, "names" | "earlier">;

/** If the two have swapped their names in the lobby, they change seats and take their wins along. */
export function reseated({ names, earlier }: Seating, typed: string[]): Seating {
  const swapped = isSamePair(names, typed) && comparable(names[0]) !== comparable(typed[0]);
  if (!swapped) return { names, earlier };
  const otherSeat = (seat: number | null) => (seat === null ? null : 1 - seat);
  return {
    names: typed,
    earlier: earlier.map(([ending, winner, cardsLeft]) => [ending, otherSeat(winner), cardsLeft]),
  };
}
