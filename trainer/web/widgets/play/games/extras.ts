// What a game may add to the shared result. Only Speed adds anything.

import type { Shell } from "../../../components/shell.ts";
import type { Child } from "../../../lib/dom.ts";

/** What a game's own buttons on the result can do. */
export interface ResultContext {
  shell: Shell;
  /**
   * Whether another round may be offered. False in the middle of a match, in the lesson and in
   * "Dagens økt".
   */
  mayOfferRounds: boolean;
  /** The friend that the round was played for, if it is to be sent as a challenge. */
  sendTo?: Py.Recipient;
  play: (link: Params, options?: { sendTo?: Py.Recipient }) => unknown;
  /** Prepare to show another screen. Returns the function that leads back to the result. */
  stepAway: () => () => void;
  fail: (error: unknown) => void;
  /**
   * Show other content in place of the buttons. `makeContent` gets a function that restores the
   * buttons.
   */
  replaceButtons: (makeContent: (back: () => void) => Promise<Child[]>) => Promise<void>;
  /** Pop up a new heading, with fresh confetti and the sound of a win. */
  celebrate: (heading: string) => void;
}

export interface ResultExtras {
  /** Shown in place of the opponent and the advice. */
  comparison?: HTMLElement;
  /** Shown in place of the result's advice. */
  advice?: Child[];
  /** Takes the place of "Spill igjen" as the main button. */
  mainButton?: Child;
  /** Buttons that come before the suggested opponent. */
  urgentButtons?: Child[];
  otherButtons?: Child[];
}

/**
 * Ask Python what a round has earned. Returns nothing for a round that was not played for stars.
 * @param progressBefore the player's progress, without this round
 */
export type FetchReward = (
  result: Py.GameResult,
  progressBefore: string | null,
) => Promise<Py.Reward> | undefined;

export type MakeResultExtras = (result: Py.GameResult, context: ResultContext) => ResultExtras;
