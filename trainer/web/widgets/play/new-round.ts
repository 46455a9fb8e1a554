// Sets up the round that is to be dealt: the first of a match, or the one that follows a result.

import { freshSeed, today } from "../../lib/site.ts";
import { setting } from "../../lib/storage/settings.ts";
import { reseated, seatNames } from "./names.ts";
import type { RoundSetup, SavedMatch } from "./saved-match.ts";

/** What a match may be started with, beside its link. */
export type MatchExtras = Partial<
  Pick<RoundSetup, "earlier" | "names"> & Pick<SavedMatch, "id" | "sendTo" | "replacedId">
>;

/** The settings that are saved with a match, because the third star depends on them. */
export const currentOptions = (): SavedMatch["options"] => ({
  real: setting("real"),
  hints: setting("hints"),
});

export function newMatch(link: Params, extras: MatchExtras = {}): SavedMatch {
  const { earlier = [], names = [], id, sendTo, replacedId } = extras;
  const seed = freshSeed();
  const round = { params: link, today: today(), seed, earlier, names };
  return { id: id ?? seed, round, record: "", options: currentOptions(), sendTo, replacedId };
}

/** What "Spill igjen" deals: the match's next round, or a new match if this one is decided. */
export function playedAgain(match: SavedMatch, result: Py.GameResult): SavedMatch {
  // A player who tries again for a better round still means to send it to the same friend.
  if (!result.goes_on) return followingMatch(match, result, result.again_link, match.sendTo);
  const round = { ...match.round, ...seating(match, result.earlier) };
  return { id: match.id, round, record: "", options: currentOptions() };
}

/**
 * Another game with the same people. Two players on one screen keep their tally, and so the match's
 * id.
 */
export function followingMatch(
  match: SavedMatch,
  result: Py.GameResult,
  link: Params,
  sendTo?: Py.Recipient,
): SavedMatch {
  const tally = result.goes_on ? [] : result.earlier;
  const id = tally.length ? match.id : undefined;
  return newMatch(link, { ...seating(match, tally), id, sendTo });
}

const seating = ({ round }: SavedMatch, earlier: RoundSetup["earlier"]) =>
  reseated({ names: round.names, earlier }, seatNames());
