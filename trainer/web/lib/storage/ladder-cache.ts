// A copy of the player's stars, for screens that are drawn before the runtime has arrived. The
// progress store keeps it up to date, and the progress is never computed from this copy.

import { myId } from "./players.ts";
import { isAnswer, type ResultLog, readLog } from "./result-log.ts";
import { store } from "./store.ts";

/** Raise this when `Py.LobbyLadder` changes, so that older copies are no longer used. */
const LADDERS_VERSION = 1;

type Ladders = Py.Calls["ladder_open"]["gives"];

export interface CachedLadder {
  /** For each level in Speed: which of its stars are earned. A missing level has none. */
  stars: boolean[][];
  /** The level to beat next in Speed, or 0 when all are beaten. */
  next: number;
  /** Python's whole reply, for the lobby. `sources` is what `ladderSources` gave for it. */
  lobby?: { version: number; sources: string; ladders: Ladders };
}

export const ladderKey = (playerId: string) => `${playerId}:ladder`;

export const cachedLadder = () => store.read<CachedLadder>(ladderKey(myId()));

/**
 * The keys of the log entries that stars can come from, which is all but the drills' answers. The
 * cached ladders are out of date when this string changes.
 */
export function ladderSources({ checkpointKey, results }: ResultLog = readLog(myId())): string {
  const keys = results.map(({ key }) => key);
  const otherThanAnswers = keys.filter((key) => !isAnswer(store.text(key)));
  return [checkpointKey, ...otherThanAnswers].filter(Boolean).join(" ");
}

export const mayHaveStars = () => ladderSources() !== "";

/** Each game's ladder, unless the log has results that the copy was not made from. */
export function currentLadders(): Ladders | undefined {
  const copy = cachedLadder()?.lobby;
  const isCurrent = copy?.version === LADDERS_VERSION && copy.sources === ladderSources();
  return isCurrent ? copy.ladders : undefined;
}

/** @param sources from `ladderSources`, for the log that the ladders were worked out from */
export function cacheLadders(ladders: Ladders, sources: string) {
  const { rungs } = ladders.speed;
  const cached: CachedLadder = {
    stars: rungs.map((rung) => rung.stars),
    next: rungs.find((rung) => rung.next)?.level ?? 0,
    lobby: { version: LADDERS_VERSION, sources, ladders },
  };
  const text = JSON.stringify(cached);
  const key = ladderKey(myId());
  if (text !== store.text(key)) store.tryWrite({ [key]: text });
}
