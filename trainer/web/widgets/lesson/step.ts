// One step of the lesson: the teacher gives a task, and the player lays cards until it is done.

import { portrait, redraw } from "../../components/opponent/portrait.ts";
import type { Shell } from "../../components/shell.ts";
import { soundButton } from "../../components/sound/button.ts";
import { cue } from "../../components/sound/cue.ts";
import { button, type Child, html, setChildren, setText } from "../../lib/dom.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { DrillBoard } from "../drill/board.ts";
import { canLay, FLIP, followMoveGraph } from "../drill/move-graph.ts";
import { LESSON_TEXT } from "./text.ts";

interface StepActions {
  /** Called as soon as the task is done, before the player presses "Neste". */
  solved: () => void;
  next: () => unknown;
  /** The first button in the row, shown until the task is done. */
  backButton: Child;
}

export class StepScreen {
  readonly #shell: Shell;
  readonly #teacher: number;
  readonly #actions: StepActions;
  readonly #board = new DrillBoard("lay");
  readonly #portrait: Element;
  readonly #bubble = html("h2", "bubble");
  readonly #feedback = html("div", "feedback");
  readonly #buttons = html("div", "actions");
  readonly #flip: () => void;
  /** Where the player is in the step's move graph. */
  #node: Py.GraphNode;

  /** The constructor also shows the screen. */
  constructor(shell: Shell, { teacher, steps }: Py.Lesson, index: number, actions: StepActions) {
    const { task, move_graph } = steps[index];
    this.#shell = shell;
    this.#teacher = teacher;
    this.#actions = actions;
    this.#portrait = portrait(teacher);
    this.#node = move_graph[0];
    this.#board.deal(this.#node.scene);
    this.#flip = followMoveGraph(this.#board, move_graph, {
      moved: (node) => this.#onMoved(node),
      refused: (reason) => this.#onRefused(reason),
    }).flip;

    setText(this.#bubble, task);
    this.#showButtons();
    // The screen that leads to the round counts as a step too.
    const counter = stepCounter(index + 1, steps.length + 1);
    const head = html(
      "div",
      "drill-head",
      counter,
      html("div", "speaker", this.#portrait, this.#bubble),
    );
    const side = html("div", "drill-side", this.#feedback, this.#buttons);
    shell.show("playing", "drill lesson", head, this.#board.element, side);
    shell.onKey = (event) => this.#board.pressKey(event);
  }

  /** The slot of a card that can be laid now. */
  get playableSlot() {
    return this.#board.zones.hand0.slots.find((slot) => canLay(this.#node, slot.dataset.card));
  }

  /** The task and the cards, for a screen reader. */
  get spoken() {
    return `${this.#bubble.textContent} ${this.#board.spoken}`;
  }

  #onMoved(node: Py.GraphNode) {
    const { end } = node;
    const hadFocus = this.#buttons.contains(document.activeElement);
    this.#node = node;
    this.#shell.showVerdict(end ? "right" : null);
    redraw(this.#portrait, this.#teacher, end ? "pleased" : "calm");
    setChildren(this.#feedback);
    this.#showButtons();
    this.#shell.say(end?.text ?? this.#board.spoken);
    if (end || hadFocus) this.#shell.focus();
    if (!end) return;
    setText(this.#bubble, end.text);
    cue("right");
    this.#actions.solved();
  }

  #onRefused(reason: string) {
    this.#shell.showVerdict("wrong");
    redraw(this.#portrait, this.#teacher, "thinking");
    setChildren(this.#feedback, html("p", "verdict", html("b", {}, reason)));
    this.#shell.say(reason);
  }

  #showButtons() {
    const { next, backButton } = this.#actions;
    const { end, presses } = this.#node;
    if (end) return setChildren(this.#buttons, button(COMMON_TEXT.next, "next", next, "primary"));
    return setChildren(
      this.#buttons,
      backButton,
      FLIP in presses && button(LESSON_TEXT.flip, "flip", this.#flip, "primary"),
      button(LESSON_TEXT.skip, "skip", next, "quiet"),
    );
  }
}

function stepCounter(number: number, total: number) {
  const text = LESSON_TEXT.step(number, total);
  const bar = html("progress", { value: number, max: total, "aria-label": text });
  return html("div", "step-counter", bar, html("small", {}, text), soundButton());
}
