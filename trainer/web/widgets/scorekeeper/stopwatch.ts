// The stopwatch, for one child with a deck. The best time belongs to the chosen player.
//
// The exercise cannot get stuck: every move puts one card down for good, and a hand that is not
// empty always has a move.

import { whoPlays } from "../../components/players/picker.ts";
import { button, html, setText } from "../../lib/dom.ts";
import { changeSettings, setting } from "../../lib/storage/settings.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { backButton, buttonRow } from "./app/controls.ts";
import { countDown } from "./app/countdown.ts";
import type { Scorekeeper } from "./app/scorekeeper.ts";
import type { Step } from "./app/screen.ts";
import { COUNTDOWN_TEXT, SCOREKEEPER_TEXT } from "./app/text.ts";
import { ElapsedTime } from "./model/elapsed-time.ts";
import { STOPWATCH_TEXT } from "./text.ts";

const TICK_MS = 200;
/** The saved start is corrected when the device's date has moved more than this. */
const TOLERANCE_MS = 1000;

/**
 * The running clock, which is kept when the screen is redrawn or left. The clock is replaced if its
 * `started` no longer equals the session's.
 */
let running: { started: number; time: ElapsedTime } | undefined;

export function showStopwatch(app: Scorekeeper) {
  const { started } = app.session;
  if (!started) return showInstructions(app);
  if (running?.started !== started) running = { started, time: new ElapsedTime(started) };
  if (running.time.read(false) >= 0) return showClock(app, running);
  app.save({ started: 0 });
  showInstructions(app.tell(STOPWATCH_TEXT.clockWasSet));
}

/** @param forgottenMs a best time that was just deleted, which undo can restore */
function showInstructions(app: Scorekeeper, forgottenMs = 0) {
  const bestMs = setting("soloMs");
  const swapBest = () => {
    changeSettings({ soloMs: forgottenMs });
    showInstructions(app, bestMs);
  };
  const swapLabel = bestMs ? STOPWATCH_TEXT.forget : SCOREKEEPER_TEXT.undo;
  app.show({
    name: "solo",
    body: [
      html("h2", {}, STOPWATCH_TEXT.title),
      whoPlays(),
      html("ol", "steps", ...app.data.solo.steps.map((step) => html("li", {}, step))),
    ],
    foot: [
      buttonRow(
        bestMs > 0 && html("p", "highlight", STOPWATCH_TEXT.best(bestMs)),
        (bestMs > 0 || forgottenMs > 0) && button(swapLabel, "forget", swapBest, "quiet"),
      ),
      button(STOPWATCH_TEXT.start, "start", () => start(app, app.path), "primary"),
    ],
    saves: bestMs > 0,
  });
}

function start(app: Scorekeeper, from: readonly Step[]) {
  countDown(app, {
    instruction: COUNTDOWN_TEXT.solo,
    finalWord: COUNTDOWN_TEXT.go,
    from,
    onDone: (msSinceZero) => app.save({ started: Math.round(Date.now() - msSinceZero) }),
  });
}

function showClock(app: Scorekeeper, run: NonNullable<typeof running>) {
  const display = html("p", { class: "clock", role: "timer" });
  const tick = () => {
    const ms = run.time.read(document.hidden);
    const seconds = Math.floor(ms / 1000);
    setText(display, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    // A reloaded page computes the time from the saved start, so move the start if the device's
    // date has been changed.
    const started = Math.round(Date.now() - ms);
    if (Math.abs(started - run.started) < TOLERANCE_MS) return;
    run.started = started;
    app.save({ started });
  };
  const cancel = () => {
    app.session.started = 0;
    app.redraw();
  };
  const stopButton = button(STOPWATCH_TEXT.stop, "stop", () => stop(app, run.time), "primary");
  const screen = {
    name: "clock",
    state: "playing" as const,
    top: [backButton(app, COMMON_TEXT.cancel, cancel)],
    body: [display, stopButton],
    hidesTabs: true,
  };
  app.show(screen, () => app.session.started);

  const { signal } = app.shell;
  const timer = setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", tick, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    // Nothing listens for `visibilitychange` after this, so treat the page as hidden from here on.
    run.time.read(true);
  });
  tick();
}

function stop(app: Scorekeeper, time: ElapsedTime) {
  const ms = Math.floor(time.read(false) / 100) * 100;
  const previousBestMs = setting("soloMs");
  const counts = ms >= app.data.solo.fastest_ms;
  const isBest = counts && (!previousBestMs || ms < previousBestMs);
  if (isBest) changeSettings({ soloMs: ms });
  app.session.started = 0;
  app.open(() => showTime(app, { ms, previousBestMs, counts, isBest }));
}

interface FinishedRun {
  ms: number;
  /** Zero if there was no best time before. */
  previousBestMs: number;
  counts: boolean;
  isBest: boolean;
}

function showTime(app: Scorekeeper, run: FinishedRun) {
  const { ms, previousBestMs, isBest } = run;
  const discard = () => {
    changeSettings({ soloMs: previousBestMs });
    app.closeScreen();
  };
  const again = () => start(app, app.path.slice(0, -1));
  app.show({
    name: "time",
    state: "finished",
    top: [
      backButton(app, STOPWATCH_TEXT.rules),
      isBest && button(STOPWATCH_TEXT.discard, "undo", discard, "quiet"),
    ],
    body: [
      html("h2", {}, verdict(run)),
      whoPlays(),
      html("p", { class: "final-time", "data-best": isBest }, COMMON_TEXT.seconds(ms)),
      previousBestMs > 0 && !isBest && html("p", "soft", STOPWATCH_TEXT.best(previousBestMs)),
    ],
    foot: [button(STOPWATCH_TEXT.again, "again", again, "primary")],
    saves: true,
  });
  app.shell.say(COMMON_TEXT.seconds(ms));
}

function verdict({ counts, isBest, previousBestMs }: FinishedRun) {
  if (!counts) return STOPWATCH_TEXT.tooFast;
  if (!isBest) return STOPWATCH_TEXT.done;
  return previousBestMs ? STOPWATCH_TEXT.newBest : STOPWATCH_TEXT.firstBest;
}
