// The sprint. Python keeps the time and the score, and this shows them.

import { animate, fan } from "../table/cards.js";
import { button, h, set, write } from "../page/dom.js";
import { journal } from "../saving/journal.js";
import { notice } from "../saving/notice.js";
import { engine } from "../runtime/engine.js";
import { freshSeed, now } from "../page/site.js";
import { T } from "../text.js";
import { QuestionScreen } from "./question.js";
import { askList } from "./series.js";

/**
 * @param {import("../widget/shell.js").Shell} shell
 * @param {Params} params
 * @param {boolean} timed
 * @param {AbortSignal} chosen aborted when the player goes to another drill
 */
export function sprint(shell, params, timed, chosen) {
  /** @type {(call: string, args?: object) => Promise<void>} */
  const send = async (call, args) => {
    try {
      const screen = await engine.call(call, { ...args, now: now() });
      if (!chosen.aborted) draw(screen);
    } catch (error) {
      if (!chosen.aborted) shell.fail(error, intro);
    }
  };
  const start = async () => {
    await journal.settled();
    send("sprint_start", { params, progress: journal.progress, seed: freshSeed() });
  };
  const intro = () => {
    const text = h("p", {}, timed ? T.sprint.intro : T.sprint.untimed);
    const go = button(T.start, "start", start, "primary");
    shell.show("ready", "panel", fan(), h("h2", {}, T.sprint.title), text, go);
  };

  const clock = h("b", { role: "timer" });
  const [points, run] = [h("b"), h("span")];
  const glow = h("span", "glow");
  const pause = button(T.pause, "pause", () => send("sprint_pause"), "quiet");
  const asker = new QuestionScreen(shell, h("div", "sprint-bar", clock, points, run, pause, glow));
  /** The number of the question on the screen, and what Python has said comes after it. */
  let shown = { answered: -1, next: /** @type {SprintScreen["next"]} */ (null) };

  /** @type {(screen: SprintScreen) => void} */
  const draw = (screen) => {
    if (screen.state === "playing") return play(screen);
    if (screen.state === "paused") {
      const resume = button(T.resume, "resume", () => send("sprint_resume"), "primary");
      return shell.show("paused", "panel", h("h2", {}, T.pause), resume);
    }
    // A last answer and the last tick can both report the end.
    if (shell.root.dataset.state === "finished") return;
    if (screen.result.entry) journal.record(screen.result.entry);
    shell.deafUntil = now() + 800;
    finish(screen.result);
  };

  /** @type {(screen: SprintScreen) => void} */
  const play = ({ question, standing, next, left_ms }) => {
    if (standing.answered > shown.answered || !clock.isConnected) ask(question, standing);
    if (standing.answered < shown.answered) return;
    shown.next = next;
    if (next) shell.afterPaint(() => asker.prepare(next.question));
    if (left_ms !== null) countDown(now() + left_ms);
  };

  /** @type {(question: Question, standing: Standing) => void} */
  const ask = (question, { score, streak, answered, questions, last }) => {
    shown = { answered, next: null };
    if (questions) write(clock, T.sprint.number(answered + 1, questions));
    write(points, T.sprint.score(score));
    write(run, T.drill.streak(streak));
    if (last) shell.say(last.text);
    asker.ask(question, onAnswer, last);
    const untilNext = { signal: shell.signal, once: true };
    document.addEventListener("visibilitychange", () => send("sprint_pause"), untilNext);
  };

  /** @param {Answer} answer */
  const onAnswer = ({ given, right }) => {
    send("sprint_answer", { given });
    if (shown.next) ask(shown.next.question, shown.next[right ? "right" : "wrong"]);
    shell.afterPaint(() => {
      set(glow, { "data-right": right });
      animate(glow, { opacity: [1, 0] }, right ? 300 : 700);
    });
  };

  let timer = 0;
  /** @param {number} ends */
  const countDown = (ends) => {
    const left = ends - now();
    clearTimeout(timer);
    if (!clock.isConnected) return;
    write(clock, T.sprint.left(Math.max(left, 0)));
    if (left > 0) timer = setTimeout(countDown, left % 1000 || 1000, ends);
    else send("sprint_tick");
  };

  /** @param {SprintScreen["result"]} result */
  const finish = (result) => {
    const practise = () => askList(shell, result.practice, () => finish(result));
    shell.show(
      "finished",
      "panel sudden",
      h("h2", "big", result.title),
      h("p", {}, result.text),
      result.note && h("p", "highlight", result.note),
      button(T.sprint.again, "again", start, "primary"),
      result.practice.length > 0 && button(T.sprint.practise, "practise", practise),
      notice(shell),
    );
    shell.say(`${result.title}. ${result.text} ${result.note}`);
  };

  intro();
}
