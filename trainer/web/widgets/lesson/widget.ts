// The lesson: a few steps that Python worked out at build time, and then a real round with help.

import { portrait } from "../../components/opponent/portrait.ts";
import { Shell, withDeck } from "../../components/shell.ts";
import { button, html } from "../../lib/dom.ts";
import { fetchPrebuilt } from "../../lib/download.ts";
import { python } from "../../lib/python/client.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";
import { SavedState } from "../../lib/storage/saved-state.ts";
import { PlayFlow } from "../play/flow.ts";
import { addPointingHand, type PointingTarget } from "./pointing-hand.ts";
import { StepScreen } from "./step.ts";
import { LESSON_TEXT } from "./text.ts";

/**
 * How long the player must be idle before the pointing hand appears. The pause is longest in a
 * step, so that a child who can read gets to find the card first.
 */
const PAUSE_MS = { step: 4000, button: 2000, round: 2000 };

type LessonScreen =
  | { name: "step"; step: StepScreen }
  /** The screen between the last step and the round. */
  | { name: "invitation" }
  /** The play widget's screens. `playableSlot` holds a card that can be laid on its board. */
  | { name: "round"; playableSlot?: Element };

export function mount(root: HTMLElement) {
  progressStore.follow();
  const shell = new Shell(root);
  let lesson: Lesson | undefined;
  withDeck(shell, async () => {
    lesson ??= new Lesson(shell, await fetchPrebuilt("lesson.json"));
    lesson.open();
    python.preload();
  });
}

class Lesson {
  readonly #shell: Shell;
  readonly #content: Py.Lesson;
  readonly #play: PlayFlow;
  readonly #saved: SavedState<{ step: number }> = new SavedState("lesson-step", {
    version: 1,
    changed: () => this.#screen.name === "round" || this.#showSavedStep(),
  });
  #screen: LessonScreen = { name: "invitation" };

  constructor(shell: Shell, content: Py.Lesson) {
    this.#shell = shell;
    this.#content = content;
    this.#play = new PlayFlow(shell, {
      savedAs: "match-lesson",
      watch: ({ renderer }, { scene }) => {
        const move = scene.moves.at(0);
        this.#screen = { name: "round", playableSlot: move && renderer.slot(move.source) };
      },
    });
    addPointingHand(shell.root, () => this.#pointingTarget());
  }

  /** A reload in the round goes back to the round, and a new visit opens the lesson. */
  open() {
    const [latest] = this.#play.saved.all();
    const wasInRound = this.#play.pastLobby && latest;
    return wasInRound ? this.#enterRound(() => this.#play.resume(latest)) : this.#showSavedStep();
  }

  /** During the round, the root's `data-speed` is "game", as in the play widget. */
  #enter(screen: LessonScreen) {
    this.#screen = screen;
    this.#shell.root.dataset.speed = screen.name === "round" ? "game" : "lesson";
  }

  #showSavedStep() {
    this.#showStep(this.#saved.value?.step ?? 0);
  }

  #goTo(index: number) {
    this.#saved.save({ step: index });
    this.#shell.say(this.#showStep(index));
  }

  /** @returns the screen in words, for a screen reader */
  #showStep(index: number): string {
    if (index >= this.#content.steps.length) return this.#showInvitation();
    const previous = button(LESSON_TEXT.previous, "back", () => this.#goTo(index - 1), "quiet");
    const step = new StepScreen(this.#shell, this.#content, index, {
      solved: () => this.#saved.save({ step: index + 1 }),
      next: () => this.#goTo(index + 1),
      backButton: index > 0 ? previous : this.#resumeButton("quiet"),
    });
    this.#enter({ name: "step", step });
    return step.spoken;
  }

  #showInvitation() {
    const { teacher, help, link } = this.#content;
    const { goal, noTurns } = LESSON_TEXT;
    const resumeButton = this.#resumeButton();
    const start = () => this.#enterRound(() => this.#play.start(link));
    const speaker = html("div", "speaker", portrait(teacher, "pleased"), html("p", "bubble", help));
    this.#enter({ name: "invitation" });
    this.#shell.show(
      "finished",
      "panel",
      html("div", "half", speaker, html("h2", {}, goal), html("p", {}, noTurns)),
      html(
        "div",
        "half",
        button(resumeButton ? LESSON_TEXT.newRound : LESSON_TEXT.play, "start", start, "primary"),
        resumeButton,
        button(LESSON_TEXT.restart, "again", () => this.#goTo(0), "quiet"),
      ),
    );
    return `${help} ${goal} ${noTurns}`;
  }

  /** A button for the lesson's unfinished round, if there is one. */
  #resumeButton(kind?: string) {
    const [waiting] = this.#play.saved.waiting();
    const resume = () => {
      this.#play.addBackStep();
      return this.#enterRound(() => this.#play.resume(waiting));
    };
    return waiting && button(LESSON_TEXT.resume, "resume", resume, kind);
  }

  async #enterRound(showRound: () => unknown) {
    this.#enter({ name: "round" });
    await showRound();
    // The step is kept until a round has been dealt, since a child may leave during the download.
    if (this.#play.saved.waiting().length && this.#saved.value) this.#saved.erase();
  }

  /**
   * The pointing hand is shown in the steps and in the round with help, but not in other rounds.
   */
  #pointingTarget(): PointingTarget | undefined {
    const screen = this.#screen;
    const { primary } = this.#shell;
    if (screen.name === "round" && !this.#isRoundWithHelp()) return;
    if (primary) return { element: primary, pauseMs: PAUSE_MS.button };
    if (screen.name === "invitation") return;
    const slot = screen.name === "step" ? screen.step.playableSlot : screen.playableSlot;
    return slot?.isConnected ? { element: slot, pauseMs: PAUSE_MS[screen.name] } : undefined;
  }

  #isRoundWithHelp() {
    const params = this.#play.currentMatch?.round.params;
    return Object.entries(this.#content.link).every(([name, value]) => params?.[name] === value);
  }
}
