// How the lobby and the match leave their own screens. `PlayFlow` implements this and hands it to
// both, so that neither knows of the other.
//
//   openLobby ──▶ opening ──▶ lobby ◀──▶ menu
//                               │ Start
//                               ▼
//                           starting ──deal──▶ match ◀── resume, bringBack
//
// `openLobby` leads back from any state, and `fail` leads from any state to "error".

import type { LabelledAction } from "../../components/shell.ts";
import type { SavedMatch } from "./saved-match.ts";

export type PlayState =
  /** The lobby's data is on its way. */
  | { name: "opening" }
  | { name: "lobby" }
  /** One step from the lobby: the friend's menu, the other games, the choices or an introduction. */
  | { name: "menu" }
  /** Start has been pressed, and the deal waits for the runtime. */
  | { name: "starting" }
  /** The board, a pause, a result or a review. `back` is what the browser's Back button does. */
  | { name: "match"; back: () => unknown }
  | { name: "error" };

export interface LobbyOptions {
  /** The address's anchor, which may name one of the lobby's menus. */
  anchor?: string;
  /** Whether the player has just beaten the link's opponent, and so should meet the next. */
  afterWin?: boolean;
  /** Why Start was refused. */
  problem?: string;
}

export interface Navigation {
  /** The action that brings back the match that was given up last, if there is one. */
  readonly undo: LabelledAction | undefined;
  /**
   * Note which state the widget is in. This draws nothing.
   * @returns a test of whether this is still the state, for code that has awaited something
   */
  enter(state: PlayState): () => boolean;
  /** Close any match, and show the lobby for a link, or the widget's `home` if it has one. */
  openLobby(link: Params, options?: LobbyOptions): Promise<void>;
  /** As `openLobby`, for the current link. */
  reopenLobby(): Promise<void>;
  /** Deal a round that new-round.ts has set up. */
  deal(match: SavedMatch): Promise<void>;
  /** Show the latest state of a saved match: paused, or its result. */
  resume(match: SavedMatch): Promise<void>;
  /** Resume a match that the player has given up. */
  bringBack(match: SavedMatch): Promise<void>;
  /** Close any match, and show the error with "Prøv igjen". */
  fail(error: unknown, retry: () => unknown): void;
  /**
   * Add a history entry, so that the browser's Back button stays within the widget. Browsers only
   * allow this after a press.
   */
  addBackStep(): void;
  /** Update the address and the heading to match the lobby or the match that is shown. */
  setLink(link: Params): void;
}
