// Three, two, one: big enough to see and loud enough to hear from across the table.

import { soundButton } from "../../../components/sound/button.ts";
import { audio, setSession } from "../../../lib/audio.ts";
import { button, html, setAttributes, setText } from "../../../lib/dom.ts";
import { setting } from "../../../lib/storage/settings.ts";
import { COMMON_TEXT } from "../../../lib/text.ts";
import type { Scorekeeper } from "./scorekeeper.ts";
import type { Step } from "./screen.ts";

interface Countdown {
  /** What the players get ready to do. */
  instruction: string;
  /** Shown in place of zero. */
  finalWord: string;
  /** Called when the countdown was not cancelled, with how long ago zero was. */
  onDone?: (msSinceZero: number) => void;
  /** The path to show after the countdown. The default is the current path. */
  from?: readonly Step[];
}

const COUNTS = ["3", "2", "1"];
const BEAT_MS = 750;
const COUNT_TONE = { hertz: 660, seconds: 0.18 };
const FINAL_TONE = { hertz: 1320, seconds: 0.5 };

export function countDown(app: Scorekeeper, countdown: Countdown) {
  app.go([...(countdown.from ?? app.path), () => showCountdown(app, countdown)]);
}

function showCountdown(app: Scorekeeper, { instruction, finalWord, onDone }: Countdown) {
  const display = html("p", { class: "beat", role: "timer", "aria-live": "assertive" });
  const cancel = button(COMMON_TEXT.cancel, "cancel", () => app.closeScreen(), "quiet");
  const screen = {
    name: "countdown",
    state: "playing" as const,
    body: [display, html("p", "large", instruction)],
    foot: [html("div", "actions", cancel, soundButton())],
    hidesTabs: true,
  };
  // The screen depends on no saved data, so that a change in another tab cannot interrupt it.
  app.show(screen, () => null);

  let timer = 0;
  const finish = (zeroAt: number) => {
    onDone?.(performance.now() - zeroAt);
    app.closeScreen();
  };
  const beat = (index: number) => {
    const isFinal = index === COUNTS.length;
    setText(display, isFinal ? finalWord : COUNTS[index]);
    setAttributes(display, { "data-final": isFinal });
    if (setting("sound")) beep(isFinal ? FINAL_TONE : COUNT_TONE);
    const now = performance.now();
    timer = setTimeout(() => (isFinal ? finish(now) : beat(index + 1)), BEAT_MS);
  };
  app.shell.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    setSession("ambient");
  });
  beat(0);
}

/**
 * A "playback" audio session ignores an iPhone's silent switch. The players have asked to hear the
 * countdown, so only the site's mute button silences it.
 */
function beep({ hertz, seconds }: typeof COUNT_TONE) {
  const context = audio("playback");
  const start = context.currentTime;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const volume = new GainNode(context, { gain: 0.8 });
  volume.gain.setTargetAtTime(0, start + seconds / 2, seconds / 8);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
