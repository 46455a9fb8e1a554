// The unfinished games, sets and tournaments that the second release (`eba0984`) stored, each for
// one tab.

import { stateKey, stateText } from "../saved-state.ts";
import type { Writes } from "../store.ts";
import type { Conversion } from "./migrate.ts";
import { findOld } from "./old-items.ts";
import { matchWrites, type OldMatch, type OldRound } from "./old-match.ts";
import { type SessionV1, sessionFromVersion1 } from "./scorekeeper-session.ts";

/** The name that a match is saved under, by the page that it was played on. */
const MATCH_PAGES = { spill: "match", "dagens-okt": "match-daily", laer: "match-lesson" };
const UNSORTED_HAND = [0, 1, 2, 3, 4];

interface OldSet {
  value: { day: string; tally: { misses: object[] } };
}

/** The page's calls to Python, of which the first started the round. */
interface OldCallLog {
  value: { calls: [name: string, round: OldRound][]; counted: boolean };
}

export function convertTabStates(): Conversion[] {
  return [convertScorekeeperSession(), convertDailySets(), convertMatches()];
}

const textOf = (value: unknown) => stateText(JSON.stringify({ value }));

function convertScorekeeperSession(): Conversion {
  const sources = findOld<{ value: SessionV1 }>(/^speedskolen\.table$/);
  const writes: Writes = {};
  for (const { data } of sources)
    writes[stateKey("all", "evening", 2)] = textOf(sessionFromVersion1(data.value));
  return { writes, sources };
}

function convertDailySets(): Conversion {
  const sources = findOld<OldSet>(/^speedskolen\.daily-set(\.\d+)?$/);
  const writes: Writes = {};
  for (const { parts, data } of sources) {
    const [playerId] = parts;
    const { day, tally } = data.value;
    // A question from another release is worded again by Python before it is asked.
    const misses = tally.misses.map((question) => ({ ...question, release: "earlier" }));
    writes[stateKey(playerId, `daily-set:${day}`, 1)] = textOf({ ...tally, misses });
  }
  return { writes, sources };
}

function convertMatches(): Conversion {
  const pages = Object.keys(MATCH_PAGES).join("|");
  const sources = findOld<OldCallLog>(RegExp(`^speedskolen\\.game:.*/(${pages})/(\\.\\d+)?$`));
  const writes: Writes = {};
  for (const { parts, data } of sources.filter(({ data }) => !data.value.counted)) {
    const [page, playerId] = parts as [keyof typeof MATCH_PAGES, string];
    const [[, round]] = data.value.calls;
    Object.assign(writes, matchWrites(playerId, MATCH_PAGES[page], unplayedMatch(round)));
  }
  return { writes, sources };
}

/**
 * The log has only the player's presses, which give the same round only against that release's
 * bots. The match keeps its score and its deal, and the round starts from its first card.
 */
function unplayedMatch({ params, today, seed, earlier = [], names = [] }: OldRound): OldMatch {
  const start = [params, today, seed, earlier, names, 0];
  const notes = { orders: [UNSORTED_HAND, UNSORTED_HAND] };
  const record = { version: 1, start, helps: [false, false], notes, time: 0, events: [] };
  return {
    record: JSON.stringify(record),
    round: { params, today, seed, earlier, names },
    table: { people: params.spillere === "2" ? 2 : 1 },
    begun: true,
  };
}
