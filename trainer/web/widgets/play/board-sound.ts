// Chooses the sound for each event on the board.

import { cue, cueCardInRun } from "../../components/sound/cue.ts";
import { SOUNDS, type SoundName } from "../../components/sound/sounds.ts";

/** A card that a person lays this soon after their last one continues their run. */
const RUN_GAP_MS = 2000;

const isSound = (name: string): name is SoundName => name in SOUNDS;

export class BoardSound {
  /**
   * Each person's current run of quickly laid cards. A bot has none, since the rising tone is a
   * reward.
   */
  readonly #runs: { length: number; lastCardAt: number }[];

  constructor(people: number) {
    this.#runs = Array.from({ length: people }, () => ({ length: 0, lastCardAt: 0 }));
  }

  playEvent(kind: string, seat: number | null) {
    const cardSound = seat ? "opponentCard" : "card";
    if (kind === "lay") cueCardInRun(this.#extendRun(seat), cardSound);
    else if (kind === "swap") cue(cardSound);
    else if (isSound(kind)) cue(kind);
    if (kind === "wrong" && seat !== null && this.#runs[seat]) this.#runs[seat].length = 0;
  }

  playResult({ celebrates, winner }: Py.GameResult) {
    if (celebrates) cue("win");
    else cue(winner === "draw" ? "tie" : "loss");
  }

  /** @returns the new card's position in its run */
  #extendRun(seat: number | null) {
    const run = seat === null ? undefined : this.#runs[seat];
    if (!run) return 1;
    const time = performance.now();
    run.length = time - run.lastCardAt <= RUN_GAP_MS ? run.length + 1 : 1;
    run.lastCardAt = time;
    return run.length;
  }
}
