// Gathers what the lobby shows. All of the data comes from Python: until the runtime has arrived,
// each part is a reply that the build or an earlier visit has stored. A part that is not stored
// waits for Python.

import { python } from "../../../lib/python/client.ts";
import { today } from "../../../lib/site.ts";
import { currentLadders, mayHaveStars } from "../../../lib/storage/ladder-cache.ts";
import { progressStore } from "../../../lib/storage/progress-store.ts";
import { setting } from "../../../lib/storage/settings.ts";
import type { SavedMatch } from "../saved-match.ts";
import { emptyLadders, prebuiltLobby } from "./prebuilt.ts";

export interface WaitingMatch {
  saved: SavedMatch;
  summary: Py.MatchSummary;
}

export interface LobbyData {
  lobby: Py.Lobby;
  rungs: Py.Rung[];
  /** The unfinished matches, the most recently played first. */
  waiting: WaitingMatch[];
}

interface ReadOptions {
  /** Move on from the link's opponent, if the player has beaten it. */
  afterWin?: boolean;
  /** Called before each call that may have to wait for the runtime. */
  beforePython?: () => Promise<void>;
}

export async function readLobby(
  link: Params,
  savedMatches: SavedMatch[],
  { afterWin, beforePython }: ReadOptions = {},
): Promise<LobbyData> {
  async function storedOrLive<Reply>(
    stored: () => Promise<Reply | undefined> | Reply | undefined,
    live: () => Promise<Reply>,
  ): Promise<Reply> {
    const reply = python.ready ? undefined : await stored();
    if (reply) return reply;
    await beforePython?.();
    return live();
  }
  const lobbyFor = (params: Params, level?: number) =>
    storedOrLive(
      () => prebuiltLobby(params, level),
      () => python.call("game_open", { params, today: today(), level }),
    );

  const { game, level, level_links } = await lobbyFor(link);
  const { rungs, opens_on } = (await storedOrLive(storedLadders, liveLadders))[game];
  const nextOpponentLink = afterWin && level_links?.[opens_on[level]];
  const linkToOpen = nextOpponentLink || link;
  const lobby = await lobbyFor(linkToOpen, opens_on[Number(setting("level"))]);

  const waiting: WaitingMatch[] = [];
  for (const saved of savedMatches) {
    if (!saved.summary) await beforePython?.();
    const summary = saved.summary ?? (await python.call("game_summary", { record: saved.record }));
    waiting.push({ saved, summary });
  }
  return { lobby, rungs, waiting };
}

const storedLadders = () => (mayHaveStars() ? currentLadders() : emptyLadders());

async function liveLadders() {
  await python.start();
  await progressStore.settled();
  return python.call("ladder_open", { progress: progressStore.progress });
}
