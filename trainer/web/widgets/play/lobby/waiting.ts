// How the player's saved matches relate to a link and to its lobby.

import { today } from "../../../lib/site.ts";
import { isSamePair, seatNames } from "../names.ts";
import type { SavedMatch } from "../saved-match.ts";
import type { LobbyData, WaitingMatch } from "./data.ts";

/** The waiting match that Start would take the place of. */
export const replacedMatch = ({ lobby, waiting }: LobbyData) =>
  waiting.find(({ summary }) => summary.kind === lobby.kind);

/**
 * An address without parameters names no game, so it shows the lobby of the ordinary unfinished
 * match, if there is one. The main button then resumes that match instead of replacing it.
 */
export function linkOfWaitingMatch(link: Params, data: LobbyData) {
  return isSameLink(link, {}) ? replacedMatch(data)?.summary.link : undefined;
}

/** Whether a waiting match is the very one that the lobby's heading, choices and names describe. */
export function isDescribedBy({ saved, summary }: WaitingMatch, lobby: Py.Lobby) {
  if (!summary.link || hasOutdatedLink(summary)) return false;
  const samePeople = lobby.people === 1 || isSamePair(saved.round.names, seatNames());
  return samePeople && isSameLink(summary.link, lobby.link);
}

/**
 * The match that an address resumes, in place of showing the lobby.
 * @param isReload a reload shows a round's result again, but a new visit does not
 */
export function matchAtAddress(matches: SavedMatch[], link: Params, isReload: boolean) {
  const match = matches.find(({ round }) => isSameLink(round.params, link));
  if (!match || isReload) return match;
  // Without a summary, the lobby asks Python for one and offers the match.
  const linkStillHolds = match.summary
    ? !hasOutdatedLink(match.summary)
    : match.round.today === today();
  return linkStillHolds && !match.counted ? match : undefined;
}

export function isSameLink(first: Params, second: Params) {
  const asText = (link: Params) => JSON.stringify(Object.entries(link).sort());
  return asText(first) === asText(second);
}

/** The link to the deal of the day gives different cards on the next day. */
const hasOutdatedLink = ({ link_date }: Py.MatchSummary) =>
  link_date !== null && link_date !== today();
