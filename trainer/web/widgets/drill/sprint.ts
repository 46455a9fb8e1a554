// The sprint. Python keeps the time and the score, and this module shows them and saves them.

import { fan } from "../../cards/cards.ts";
import { waitForPython } from "../../components/loading.ts";
import { portrait } from "../../components/opponent/portrait.ts";
import { savingNotice } from "../../components/saving-notice.ts";
import type { LabelledAction, Shell } from "../../components/shell.ts";
import { soundButton } from "../../components/sound/button.ts";
import { cue } from "../../components/sound/cue.ts";
import { button, html, painted, setText } from "../../lib/dom.ts";
import { InputError } from "../../lib/failure.ts";
import { EngineChannel } from "../../lib/python/channel.ts";
import { python } from "../../lib/python/client.ts";
import { cameBack, freshSeed, now } from "../../lib/site.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";
import type { Entry } from "../../lib/storage/result-log.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { type Answer, QuestionScreen } from "./question.ts";
import { missesOf, type SavedSprint, SprintState } from "./saved-sprint.ts";
import { askList } from "./series.ts";
import { SprintBar } from "./sprint-bar.ts";
import { SPRINT_TEXT } from "./text.ts";

/** Enter is ignored for this long after the end, because it was meant for the last question. */
const IGNORE_ENTER_MS = 800;

/** A step of the daily session, and what follows it. */
export interface SessionStep extends LabelledAction {
  /** The entry that counts the step as done. */
  entryFor: (score: number) => Entry;
}

interface SprintOptions extends Pick<Py.OpenedDrill, "link" | "timed"> {
  /** The name that the sprint is saved under. */
  savedAs: string;
  /** Aborts when the player goes to another drill. */
  signal: AbortSignal;
  sessionStep?: SessionStep;
}

interface Asking {
  name: "asking";
  standing: Py.SprintStanding;
  /** The question after this one, once Python has sent it. */
  upcoming: Py.Upcoming | null;
}

/** The screen is "waiting" while a sprint is being started or restored, and after a failure. */
type SprintScreen = { name: "waiting" | "offer" | "paused" | "result" } | Asking;

export class Sprint {
  readonly #shell: Shell;
  readonly #options: SprintOptions;
  readonly #state: SprintState;
  readonly #channel: EngineChannel<"sprint">;
  readonly #bar = new SprintBar(() => this.#channel.pause());
  readonly #questionScreen: QuestionScreen;
  #screen: SprintScreen = { name: "waiting" };
  /** The sprint as this tab last saw it. Re-reading it would hide a conflict with another tab. */
  #saved: SavedSprint | undefined;
  /** Whether starting this sprint replaced an unfinished one, which undo can bring back. */
  #canUndo = false;

  constructor(shell: Shell, options: SprintOptions) {
    const { savedAs, signal } = options;
    this.#shell = shell;
    this.#options = options;
    this.#state = new SprintState(savedAs, { changed: () => this.open(), signal });
    this.#channel = new EngineChannel("sprint", {
      draw: (reply) => this.#receive(reply),
      fail: (error) => this.#fail(error),
      saveUnanswered: (pressed) => this.#saved && this.#state.save({ ...this.#saved, pressed }),
      signal,
    });
    this.#questionScreen = new QuestionScreen(shell, this.#bar.element);
  }

  /**
   * Show the unfinished sprint, or a finished sprint's result after a reload, or else a new start.
   */
  async open({ startPressed = false } = {}) {
    const { value: saved, ended } = this.#state;
    this.#saved = saved;
    this.#canUndo = Boolean(ended && !ended.counted);
    const showsResultAgain = cameBack() && !this.#options.sessionStep;
    if (saved && (!saved.counted || showsResultAgain)) {
      await this.#restore(saved);
      if (startPressed && this.#screen.name === "paused") await this.#channel.resume();
    } else if (startPressed) await this.#start();
    else this.#showOffer();
  }

  /**
   * Start a new sprint. Any unfinished sprint is set aside first, so that undo can bring it back.
   */
  async #start() {
    await progressStore.settled();
    if (this.#options.signal.aborted) return;
    if (this.#saved && !this.#saved.counted) this.#canUndo = this.#state.end();
    this.#saved = undefined;
    this.#screen = { name: "waiting" };
    this.#questionScreen.coach.calmDown();
    await this.#channel.start({ params: this.#options.link, seed: freshSeed() });
  }

  #restore(saved: SavedSprint) {
    this.#screen = { name: "waiting" };
    waitForPython(this.#shell).catch(() => {}); // The channel reports a failure.
    return this.#channel.restore(saved);
  }

  #fail(error: unknown) {
    if (error instanceof InputError) return this.#showOffer(error.message);
    const retry = () => (this.#saved ? this.#restore(this.#saved) : this.#start());
    this.#screen = { name: "waiting" };
    this.#shell.fail(error, retry, { label: SPRINT_TEXT.again, go: () => this.#start() });
  }

  /** Save and show a reply from Python. A reply has a record only if the record has changed. */
  #receive(reply: Py.Calls["sprint_tick"]["gives"]) {
    const before = this.#saved;
    const record = reply.record ?? before?.record ?? "";
    const counted = reply.state === "finished";
    const changed = record !== before?.record || counted !== Boolean(before.counted);
    const saved = { id: before?.id ?? freshSeed(), record, counted };
    if (changed) this.#saved = saved;

    if (reply.state === "playing") {
      if (changed) painted().then(() => this.#saved === saved && this.#state.save(saved));
      return this.#play(reply);
    }
    if (reply.state === "paused") {
      if (changed) this.#state.save(saved);
      return this.#showPause(reply.score);
    }
    // The replies to the last answer and to the last tick can both report the end.
    if (this.#screen.name === "result") return;
    if (!before?.counted) {
      this.#saveResult(saved, reply.result);
      cue(reply.result.score > 0 ? "win" : "tie");
    }
    this.#shell.ignoreEnterUntil = now() + IGNORE_ENTER_MS;
    this.#showResult(reply.result);
  }

  #saveResult(saved: SavedSprint, { entry, score }: Py.SprintSummary) {
    const { sessionStep } = this.#options;
    const entries: Entry[] = entry ? [{ ...entry }] : [];
    if (sessionStep) entries.push(sessionStep.entryFor(score));
    this.#state.save(saved, { entries, eventId: `${saved.id}` });
  }

  /** The screen may be ahead of Python's reply, because an answer shows the next question at once. */
  #play({ question, standing, next, left_ms }: Py.PlayingSprint) {
    let screen = this.#screen;
    if (screen.name !== "asking" || screen.standing.answered < standing.answered)
      screen = this.#ask(question, standing);
    if (next && !screen.upcoming && screen.standing.answered === standing.answered) {
      screen.upcoming = next;
      this.#shell.afterPaint(() => this.#questionScreen.prepare(next.question));
    }
    if (left_ms === null) return;
    this.#bar.showTimeLeft(left_ms);
    const untilNextSecond = left_ms % 1000 || 1000;
    this.#channel.wakeAt(now() + untilNextSecond);
  }

  #ask(question: Question, standing: Py.SprintStanding) {
    const asking: Asking = { name: "asking", standing, upcoming: null };
    this.#screen = asking;
    this.#bar.showStanding(standing);
    if (standing.last) this.#shell.say(standing.last.text);
    this.#questionScreen.ask(question, (answer) => this.#onAnswer(asking, answer), standing.last);
    return asking;
  }

  #onAnswer({ standing, upcoming }: Asking, { given, right, entries }: Answer) {
    this.#channel.send("sprint_press", { given });
    if (upcoming) this.#ask(upcoming.question, right ? upcoming.right : upcoming.wrong);
    painted().then(() => {
      progressStore.add(...entries);
      if (this.#screen.name !== "asking") return;
      this.#bar.flash(right);
      this.#questionScreen.coach.react(right ? standing.streak + 1 : 0);
    });
  }

  /** @param problem is shown in place of the player's high score */
  #showOffer(problem?: string) {
    const { timed } = this.#options;
    const note = html("p", "highlight", problem);
    const startButton = button(COMMON_TEXT.start, "start", () => this.#start(), "primary");
    this.#channel.stop();
    this.#screen = { name: "offer" };
    this.#shell.show(
      "ready",
      "panel",
      fan(),
      html("h2", {}, SPRINT_TEXT.title),
      html("p", {}, timed ? SPRINT_TEXT.intro : SPRINT_TEXT.untimed),
      note,
      startButton,
      savingNotice(this.#shell),
    );
    this.#offerMisses(startButton);
    if (timed && !problem) highScoreText().then((text) => setText(note, text));
  }

  /** The last sprint's misses can be practised until a new sprint is started. */
  async #offerMisses(startButton: Element) {
    const misses = await missesOf(this.#saved);
    const practise = () => askList(this.#shell, misses, () => this.#showOffer());
    if (misses.length)
      startButton.after(button(SPRINT_TEXT.practiseLast, "practise", practise, "quiet"));
  }

  #showPause(score: number) {
    const undo = () => this.#state.undo() && this.open();
    this.#screen = { name: "paused" };
    this.#shell.show(
      "paused",
      "panel",
      html("h2", "big", COMMON_TEXT.pause),
      html("p", "highlight", SPRINT_TEXT.score(score)),
      button(COMMON_TEXT.resume, "resume", () => this.#channel.resume(), "primary"),
      button(SPRINT_TEXT.again, "again", () => this.#start(), "quiet"),
      this.#canUndo && button(SPRINT_TEXT.undo, "undo", undo, "quiet"),
      savingNotice(this.#shell),
    );
  }

  async #showResult(result: Py.SprintSummary) {
    const shell = this.#shell;
    const { sessionStep } = this.#options;
    const { animal, entry, title, text, practice } = result;
    // The note for a sprint with an entry is about the high score. That note is filled in below,
    // once the entry has been counted.
    const note = html("p", "highlight", entry ? "" : result.note);
    const practise = () => askList(shell, practice, () => this.#showResult(result));
    const mainButton = sessionStep
      ? button(sessionStep.label, "next", sessionStep.go, "primary")
      : button(SPRINT_TEXT.again, "again", () => this.#start(), "primary");
    const practiseButton =
      practice.length > 0 && button(SPRINT_TEXT.practise, "practise", practise);
    this.#screen = { name: "result" };
    shell.show(
      "finished",
      "panel summary just-ended",
      html(
        "div",
        "half",
        animal && portrait(animal.level, animal.name ? "pleased" : "calm"),
        html("h2", "big", title),
        animal && html("p", {}, animal.text),
        html("small", {}, text),
        note,
      ),
      html("div", "half", mainButton, practiseButton, savingNotice(shell)),
      soundButton(),
    );
    shell.say(`${title}. ${animal?.text ?? ""} ${text} ${note.textContent}`);
    if (!entry) return;
    const highScore = await highScoreText(result.score);
    setText(note, highScore);
    shell.say(highScore);
  }
}

/** @param score the score of a sprint that was just counted, which may be the new high score */
async function highScoreText(score?: number) {
  await progressStore.settled();
  const { progress } = progressStore;
  // A failure in Python is not shown here, because the saving notice or the Start button reports
  // it.
  return python.call("sprint_high_score", { progress, score }).catch(() => "");
}
