// What the match gives the result screen.

import type { LabelledAction } from "../../../components/shell.ts";
import type { MakeResultExtras, ResultContext } from "../games/extras.ts";

export interface ResultActions extends Pick<ResultContext, "play" | "stepAway" | "fail"> {
  again: () => unknown;
  menu: () => unknown;
  /** Erases the names and scores of a match between two people. */
  erase?: () => unknown;
}

/** What the page knows of the round, beside Python's result. */
export interface EndedRound {
  /** The board as it ended, which fades out behind the result. Absent when the result is shown again. */
  board?: Element;
  opponent?: Py.Opponent;
  /** Absent for a round that was not played for stars. It resolves to nothing if Python fails. */
  reward?: Promise<Py.Reward | null | undefined>;
  /** The friend that the round was played for, if it is to be sent as a challenge. */
  sendTo?: Py.Recipient;
  /**
   * In the lesson and "Dagens økt": the button that returns to that widget, in place of playing
   * another round.
   */
  home?: LabelledAction;
  makeExtras?: MakeResultExtras;
}
