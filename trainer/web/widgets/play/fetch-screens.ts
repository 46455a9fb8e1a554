// The lobby comes with the page. The code for all later screens is fetched after it has been drawn.

import { notImported } from "../../lib/download.ts";
import type { MakeLayout } from "./board.ts";
import type { FetchReward, MakeResultExtras } from "./games/extras.ts";

/** What a game's `layout.ts` exports. */
interface GameModule {
  layout: MakeLayout;
  resultExtras?: MakeResultExtras;
  fetchReward?: FetchReward;
}

/** The screens that all games share, with one game's own parts. */
export type GameScreens = typeof import("./screens.ts") & GameModule;

export const fetchSharedScreens = () => import("./screens.ts").catch(notImported);

export async function fetchScreens(game: string): Promise<GameScreens> {
  const own: Promise<GameModule> = import(`./games/${game}/layout.ts`).catch(notImported);
  const [shared, gameModule] = await Promise.all([fetchSharedScreens(), own]);
  return { ...shared, ...gameModule };
}
