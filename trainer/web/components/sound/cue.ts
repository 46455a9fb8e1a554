// Plays a sound, with a light vibration where the device has one, if the player's settings allow.

import { audio } from "../../lib/audio.ts";
import { painted } from "../../lib/dom.ts";
import { setting } from "../../lib/storage/settings.ts";
import { type SoundName, scheduleSound } from "./sounds.ts";

/** Vibration patterns: alternating milliseconds on and off. */
const VIBRATIONS: Partial<Record<SoundName, number[]>> = {
  card: [10],
  slap: [90],
  wrong: [20, 60, 20],
  early: [20, 60, 20],
  win: [20, 70, 20, 70, 50],
};

/** A desktop browser may have `vibrate`, but no motor. */
export const canVibrate = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * The sound follows the next paint, so that making it never delays what a press shows.
 * @param step how many notes up the scale to play it, for a tone that rises through a run
 */
export async function cue(name: SoundName, step = 0) {
  await painted();
  // A browser holds back sounds from before the first press, and would then play them all at once.
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  if (setting("sound")) scheduleSound(audio("ambient"), name, step);
  const vibration = VIBRATIONS[name];
  if (vibration && setting("vibration") && canVibrate()) navigator.vibrate(vibration);
}

/** @param position the card's position in a run, from 1. Each card after the first adds a higher tone. */
export function cueCardInRun(position: number, cardSound: SoundName = "card") {
  cue(cardSound);
  if (position > 1) cue("run", position - 2);
}
