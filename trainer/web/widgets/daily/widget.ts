// The daily session, "Dagens økt". One widget shows the plan and each of its three steps in turn,
// and Python says which steps are done. Saved steps carry their date, so a new day starts afresh.

import { waitForPython } from "../../components/loading.ts";
import { type LabelledAction, Shell, withDeck } from "../../components/shell.ts";
import { button, type Child } from "../../lib/dom.ts";
import { python } from "../../lib/python/client.ts";
import { today } from "../../lib/site.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";
import type { Entry } from "../../lib/storage/result-log.ts";
import { SavedState } from "../../lib/storage/saved-state.ts";
import { missesOf, SprintState } from "../drill/saved-sprint.ts";
import { askList, replayButton, showSummary } from "../drill/series.ts";
import { askSet, type Tally } from "../drill/set.ts";
import { type SessionStep, Sprint } from "../drill/sprint.ts";
import { supplyFor } from "../drill/supply.ts";
import { SPRINT_TEXT } from "../drill/text.ts";
import { PlayFlow } from "../play/flow.ts";
import type { SavedMatch } from "../play/saved-match.ts";
import { showPlan } from "./plan.ts";
import { DAILY_TEXT } from "./text.ts";

/** The root's `data-speed` on each screen. A step uses the value of the widget that it embeds. */
const DATA_SPEED = { plan: "daily", set: "drill", sprint: "drill", round: "game" };

interface DailyScreen {
  name: keyof typeof DATA_SPEED;
  /** Stops the screen's timers and listeners when it is left. */
  abortController: AbortController;
}

export function mount(root: HTMLElement) {
  progressStore.follow();
  const shell = new Shell(root);
  const session = new DailySession(shell);
  withDeck(shell, () => session.open());
}

class DailySession {
  readonly #shell: Shell;
  readonly #play: PlayFlow;
  readonly #toPlan: LabelledAction = { label: DAILY_TEXT.overview, go: () => this.#showPlan() };
  #screen: DailyScreen = { name: "plan", abortController: new AbortController() };
  /** The day that the plan was made for. */
  #day = today();

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#play = new PlayFlow(shell, { savedAs: "match-daily", home: this.#toPlan });
    // A phone can keep a tab open for days, so check the date whenever the tab is shown again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && today() !== this.#day) this.#returnToPlan();
    });
  }

  /** A reload in today's round goes back to the round. */
  open() {
    const [latest] = this.#play.saved.all();
    const wasInRound = this.#play.pastLobby && latest?.round.today === this.#day;
    return wasInRound ? this.#enterRound(() => this.#play.resume(latest)) : this.#returnToPlan();
  }

  /** @returns a signal that aborts when the screen is left */
  #enter(name: DailyScreen["name"]) {
    this.#screen.abortController.abort();
    this.#screen = { name, abortController: new AbortController() };
    this.#shell.root.dataset.speed = DATA_SPEED[name];
    return this.#screen.abortController.signal;
  }

  /** `PlayFlow` closes any open round, and then calls `home`, which shows the plan. */
  #returnToPlan() {
    return this.#play.openLobby({});
  }

  async #showPlan() {
    const shell = this.#shell;
    const signal = this.#enter("plan");
    this.#day = today();
    try {
      await waitForPython(shell);
      await progressStore.settled();
      const { progress } = progressStore;
      const plan = await python.call("daily_open", { progress, today: this.#day });
      const sprint = new SprintState(this.#sprintName);
      const sprintMisses = await missesOf(sprint.value);
      if (signal.aborted) return;
      const set = this.#setState(signal).value;
      showPlan(shell, plan, {
        begun: {
          set: Boolean(set && set.marks.length < plan.size),
          sprint: sprint.unfinished,
          deal: Boolean(this.#todaysRound),
        },
        startStep: (step) => this.#startStep(plan, step),
        otherButtons: [
          ...this.#missesButtons(plan, set?.misses ?? [], sprintMisses),
          ...this.#otherRoundButtons(),
        ],
      });
    } catch (error) {
      if (!signal.aborted) shell.fail(error, this.#toPlan.go);
    }
  }

  /**
   * Buttons for practising the misses of finished steps. The plan decides what is finished, because
   * restoring a backup can remove a step's result while its set or sprint is still saved.
   */
  #missesButtons({ steps }: Py.Daily, setMisses: Question[], sprintMisses: Question[]): Child[] {
    const isDone = (name: string) => steps.some((step) => step.name === name && step.done);
    const { go, label } = this.#toPlan;
    const replaySprint = () => askList(this.#shell, sprintMisses, go, label);
    const offersSprint = isDone("sprint") && sprintMisses.length > 0;
    const { signal } = this.#screen.abortController;
    return [
      isDone("set") && replayButton(this.#shell, setMisses, this.#toPlan, signal),
      offersSprint && button(SPRINT_TEXT.practiseLast, "practise", replaySprint),
    ];
  }

  /** Buttons for a round from another day, and for one that was quit. */
  #otherRoundButtons(): Child[] {
    const oldRound = this.#play.saved.waiting().find(({ round }) => round.today !== this.#day);
    const { undo } = this.#play;
    return [
      oldRound && button(DAILY_TEXT.oldRound, "resume", () => this.#resumeRound(oldRound), "quiet"),
      undo && button(undo.label, "undo", () => this.#enterRound(undo.go), "quiet"),
    ];
  }

  #startStep(plan: Py.Daily, step: Py.DailyStep): unknown {
    if (today() !== this.#day) return this.#showPlan();
    if (step.name === "deal") return this.#startRound(plan);
    const later = plan.steps.slice(plan.steps.indexOf(step) + 1).find(({ done }) => !done);
    const next = later && { label: later.label, go: () => this.#startStep(plan, later) };
    const entry = { ...plan.entries[step.name], day: this.#day };
    const entryFor = (score: number) => ({ ...entry, score });
    const sessionStep = { ...(next ?? this.#toPlan), entryFor };
    if (step.name === "set") return this.#startSet(plan, sessionStep);
    return this.#startSprint(plan, sessionStep);
  }

  #startSet({ set, size }: Py.Daily, step: SessionStep) {
    const shell = this.#shell;
    const signal = this.#enter("set");
    const state = this.#setState(signal);
    const saved = state.value;
    const begun = saved && saved.marks.length < size ? saved : undefined;
    const save = (tally: Tally, answerEntries: Entry[]) => {
      const score = tally.marks.filter(Boolean).length;
      const stepEntries = tally.marks.length === size ? [step.entryFor(score)] : [];
      return state.save(tally, { entries: [...answerEntries, ...stepEntries] });
    };
    const onDone = ({ marks, misses }: Tally) => {
      const nextButton = button(step.label, "next", step.go, "primary");
      showSummary(shell, marks, nextButton, replayButton(shell, misses, step, signal));
    };
    return askSet(shell, supplyFor(set.link), onDone, { size, movesOn: true, signal, save, begun });
  }

  #startSprint({ sprint: { link, timed } }: Py.Daily, sessionStep: SessionStep) {
    const signal = this.#enter("sprint");
    const savedAs = this.#sprintName;
    const sprint = new Sprint(this.#shell, { link, timed, savedAs, signal, sessionStep });
    return sprint.open({ startPressed: new SprintState(savedAs).unfinished });
  }

  #startRound({ deal }: Py.Daily) {
    const round = this.#todaysRound;
    return round ? this.#resumeRound(round) : this.#enterRound(() => this.#play.start(deal));
  }

  #resumeRound(round: SavedMatch) {
    this.#play.addBackStep();
    return this.#enterRound(() => this.#play.resume(round));
  }

  #enterRound(showRound: () => unknown) {
    this.#enter("round");
    return showRound();
  }

  get #todaysRound() {
    return this.#play.saved.waiting().find(({ round }) => round.today === this.#day);
  }

  get #sprintName() {
    return `daily:${this.#day}`;
  }

  #setState(signal: AbortSignal): SavedState<Tally> {
    const options = { version: 1, changed: this.#toPlan.go, signal };
    return new SavedState(`daily-set:${this.#day}`, options);
  }
}
