// The line to Python during a match: it stamps input, keeps the one timer, and pauses when hidden.

import { engine } from "../runtime/engine.js";
import { freshSeed, now, today } from "../page/site.js";

/** A timer this late means that the device slept, which does not always hide the tab first. */
const ASLEEP_MS = 5000;

export class Session {
  /** @type {[string, object][]} all that was sent but the ticks, which never change an outcome */
  #sent = [];
  #lastTime = 0;
  #timer = 0;
  #playing = false;
  /** Goes up when a match is left, so that a reply on its way is dropped. */
  #turn = 0;
  #unanswered = 0;
  /** @type {number | null} */
  #wake = null;

  /**
   * @param {(screen: GameScreen) => void} draw
   * @param {(error: unknown) => void} fail
   */
  constructor(draw, fail) {
    this.draw = draw;
    this.fail = fail;
    document.addEventListener("visibilitychange", () => this.#pauseIfHidden());
  }

  /** @param {Params} params */
  start(params) {
    this.stop();
    this.#sent = [];
    return this.send("game_start", { params, today: today(), seed: freshSeed() });
  }

  stop() {
    clearTimeout(this.#timer);
    this.#playing = false;
    this.#turn += 1;
  }

  /**
   * @param {string} call
   * @param {object} [args]
   */
  send(call, args, time = now()) {
    const stamped = { ...args, now: time };
    if (call !== "game_tick") this.#sent.push([call, stamped]);
    this.#lastTime = time;
    return this.#deliver([[call, stamped]]);
  }

  /**
   * Whether the last screen is still how things stand, so that what it foresees will come true.
   * @param {number} time
   */
  current(time) {
    return this.#playing && !this.#unanswered && time < (this.#wake ?? Infinity);
  }

  /** Play the match so far into a new worker, and leave it paused where the old one stopped. */
  restore() {
    this.#sent.push(["game_pause", { now: this.#lastTime }]);
    return this.#deliver(this.#sent);
  }

  /** @param {[string, object][]} calls */
  async #deliver(calls) {
    const turn = this.#turn;
    this.#unanswered += 1;
    try {
      const replies = Promise.all(calls.map(([call, args]) => engine.call(call, args)));
      const screens = await replies.finally(() => this.#unanswered--);
      if (turn === this.#turn) this.#receive(screens[screens.length - 1]);
    } catch (error) {
      if (turn !== this.#turn) return;
      this.stop();
      this.fail(error);
    }
  }

  /** @param {GameScreen} screen */
  #receive(screen) {
    const { wake } = screen;
    this.#wake = wake;
    clearTimeout(this.#timer);
    this.#playing = screen.state === "playing";
    if (wake !== null) {
      const tick = () =>
        now() - wake > ASLEEP_MS ? this.send("game_pause", {}, wake) : this.send("game_tick");
      this.#timer = setTimeout(tick, wake - now());
    }
    this.draw(screen);
    this.#pauseIfHidden();
  }

  #pauseIfHidden() {
    if (!document.hidden || !this.#playing) return;
    clearTimeout(this.#timer);
    this.#playing = false;
    this.send("game_pause");
  }
}
