// What the lobby's screens can ask `LobbyFlow` to do, and what a game can add to those screens.

import type { Shell } from "../../../components/shell.ts";
import type { Child } from "../../../lib/dom.ts";
import type { SavedMatch } from "../saved-match.ts";
import type { LobbyData } from "./data.ts";

export type StartOptions = Pick<SavedMatch, "sendTo">;

export interface LobbyActions {
  shell: Shell;
  /** Show the lobby for a link. */
  open: (link: Params) => unknown;
  /** Call this before showing a menu, so that Back leads to the lobby. */
  enterMenu: () => unknown;
  start: (link: Params, options?: StartOptions) => unknown;
  /** Returns the lobby for another opponent, and leaves it to the screen to draw the change. */
  chooseOpponent: (link: Params) => Promise<LobbyData>;
  /** Show the lobby with these choices. Returns the reason if they are refused. */
  choose: (link: Params, choices: Py.Choices) => Promise<string | undefined>;
  introduce: (link: Params) => unknown;
  resume: (match: SavedMatch) => unknown;
}

/** What a game adds to the lobby. Only Speed adds anything. */
export interface LobbyExtras {
  /** One more way in which the match differs from the default, listed first. */
  fact?: string;
  /** A button beside the text that says how to earn the next star. */
  goalButton?: (rung: Py.Rung) => Child;
  /** A button under Start, which leads to another kind of opponent. */
  opponentButton?: () => HTMLElement | undefined;
  /** The game's own fields in "Flere valg". */
  choiceFields?: () => ChoiceFields;
  /** The menus that an address opens directly, as `spill/#venn` does. */
  menusByAnchor?: Record<string, (() => void) | undefined>;
}

export type MakeLobbyExtras = (data: LobbyData, actions: LobbyActions) => LobbyExtras;

export interface ChoiceFields {
  fields: HTMLElement[];
  /** The fields' values, which are sent to Python with the shared choices. */
  values: () => object;
}
