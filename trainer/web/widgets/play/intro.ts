// A game's introduction: the player makes a few given moves on the real board, with no clock.

import { shake } from "../../cards/motion.ts";
import { isSameSpot } from "../../cards/renderer.ts";
import { portrait } from "../../components/opponent/portrait.ts";
import type { Shell } from "../../components/shell.ts";
import { button, html, setChildren, setText } from "../../lib/dom.ts";
import { Board, type MakeLayout, type Press } from "./board.ts";
import { INTRO_TEXT } from "./board-text.ts";

/** The pause after a move, long enough to see what it did. */
const LOOK_MS = 1400;

interface IntroActions {
  start: () => unknown;
  back: () => unknown;
}

export function showIntro(
  shell: Shell,
  { screen, steps, last }: Py.Intro,
  actions: IntroActions,
  makeLayout: MakeLayout,
) {
  let index = 0;
  let awaitingMove = false;
  const instruction = html("p");
  const footer = html("div", "steps");
  const skip = button(INTRO_TEXT.skip, "start", actions.start, "quiet");
  const board: Board = new Board(screen, makeLayout, {
    predictionsHold: () => false,
    press: judge,
    send: async () => {},
    pause: actions.back,
    read: () => shell.say(board.renderer.spoken),
    say: (text) => shell.say(text),
  });

  function showStep() {
    const step = steps[index];
    setText(instruction, step?.text ?? last);
    shell.say(instruction.textContent);
    if (!step) {
      setChildren(footer, button(INTRO_TEXT.start, "start", actions.start, "primary"));
      return shell.focus();
    }
    setChildren(footer, html("small", {}, INTRO_TEXT.step(index + 1, steps.length)), skip);
    board.renderer.deal(step.before.scene);
    board.draw(step.before);
    const [{ source, target }] = step.before.scene.moves;
    // Where any card could go to any pile, the pile has to be pointed out as well.
    board.renderer.hint(
      board.layout.noHints && target[0] === "piles" ? [source, target] : [source],
    );
    awaitingMove = true;
  }

  function judge({ source, target }: Press) {
    if (!awaitingMove) return;
    const { before, after } = steps[index];
    const [move] = before.scene.moves;
    const wrongTarget = target && !isSameSpot(target, move.target);
    if (wrongTarget || !isSameSpot(source, move.source)) return shake(instruction);
    awaitingMove = false;
    index += 1;
    board.renderer.hint([]);
    board.draw(after);
    for (const { spoken } of after.events) shell.say(spoken);
    const timer = setTimeout(showStep, LOOK_MS);
    shell.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  const coach = html(
    "div",
    "coach",
    screen.opponent && portrait(screen.opponent.level),
    instruction,
  );
  board.seats[1].bar.replaceWith(coach);
  board.seats[0].bar.replaceWith(footer);
  shell.show("ready", "intro", board.element);
  shell.onKey = (event) => board.onKey(event);
  shell.say(board.layout.keyHelp);
  showStep();
  shell.focus();
}
