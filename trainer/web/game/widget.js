// The game widget: moves between loading, the lobby, the round, the result and the review.

import { fan } from "../table/cards.js";
import { button, h } from "../page/dom.js";
import { askList } from "../drill/series.js";
import { waitForEngine } from "../runtime/loading.js";
import { journal } from "../saving/journal.js";
import { engine } from "../runtime/engine.js";
import { keepOffline } from "../offline/offline.js";
import { Shell } from "../widget/shell.js";
import { linkParams, setLinkParams, today } from "../page/site.js";
import { T } from "../text.js";
import { BackButton } from "./back.js";
import { Board } from "./board.js";
import { options, showLobby } from "./lobby.js";
import { showResult } from "./result.js";
import { showReview } from "../review/review.js";
import { Session } from "./session.js";
import { waitWithWarmUp } from "./warm-up.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const game = new Game(new Shell(root), true);
  if (game.shell.place === "embed") {
    const start = button(T.game.start, "start", () => game.open(linkParams(), true), "primary");
    return game.shell.show("ready", "panel", fan(), h("h2", {}, T.game.title), start);
  }
  journal.useDevice();
  keepOffline();
  game.open(linkParams());
}

export class Game {
  /** @type {Params} */
  #params = {};
  /** @type {Board | null} */
  #board = null;
  /** Whether this round's end has been counted. */
  #counted = false;
  /** @type {BackButton | undefined} */
  #backButton;
  #session = new Session(
    (screen) => this.#draw(screen),
    (error) => this.#fail(error, () => this.#restore()),
  );

  /**
   * @param {Shell} shell
   * @param {boolean} ownsLink whether the page's link follows the choices
   */
  constructor(shell, ownsLink) {
    this.shell = shell;
    this.ownsLink = ownsLink;
    // An iframe shares its history with the page around it, which is not ours to add to.
    if (shell.place === "embed") return;
    this.#backButton = new BackButton(
      () => this.#stepBack(),
      () => this.#follow(this.#params),
    );
  }

  /**
   * @param {Params} params
   * @param {boolean} [straightIn] start without showing the lobby
   */
  async open(params, straightIn = false) {
    this.#leave();
    try {
      const [pressedStart] = await Promise.all([waitWithWarmUp(this.shell), journal.settled()]);
      const known = "niva" in params || "utfordring" in params || journal.settings.level === "1";
      const lobby = await this.#choose(
        known ? params : { ...params, niva: journal.settings.level },
      );
      if (straightIn || pressedStart) return this.#play(this.#params);
      showLobby(this.shell, lobby, this.#params, {
        start: () => this.#play(this.#params),
        change: (changed) => this.#choose(changed),
        reopen: (changed = {}) => this.open(changed),
      });
    } catch (error) {
      this.#fail(error, () => this.open(params, straightIn));
    }
  }

  /**
   * @param {Params} params
   * @returns {Promise<Lobby>}
   */
  async #choose(params) {
    const lobby = await engine.call("game_open", { params, today: today() });
    this.#follow(params);
    return lobby;
  }

  /** @param {Params} params */
  #follow(params) {
    this.#params = params;
    if (this.ownsLink) setLinkParams(params);
  }

  /** @param {Params} params */
  #play(params) {
    this.#follow(params);
    this.#session.start(params);
  }

  /** One step out: a round pauses, a review goes to the result, and from there to the lobby. */
  #stepBack() {
    const { root } = this.shell;
    const way = root.querySelector("[data-action=pause], [data-action=back], [data-action=menu]");
    if (way instanceof HTMLElement && way.dataset.action !== "menu") this.#backButton?.hold();
    if (way instanceof HTMLElement) way.click();
  }

  #leave() {
    this.#backButton?.release();
    this.#session.stop();
    this.#board = null;
    document.documentElement.classList.remove("in-match", "in-play");
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  #fail(error, retry) {
    this.#leave();
    this.shell.fail(error, retry, { label: T.game.fresh, go: () => this.open({ niva: "1" }) });
  }

  async #restore() {
    try {
      await waitForEngine(this.shell);
      await this.#session.restore();
    } catch (error) {
      this.#fail(error, () => this.#restore());
    }
  }

  /**
   * Ask Python about the match without changing it.
   * @template T
   * @param {string} call
   * @param {(reply: T) => void} then
   */
  #ask(call, then) {
    engine.call(call).then(then, (error) => this.#fail(error, () => this.#restore()));
  }

  /** @param {GameScreen} screen */
  #draw(screen) {
    document.documentElement.classList.toggle("in-match", true);
    document.documentElement.classList.toggle("in-play", screen.state === "playing");
    this.#backButton?.hold();
    if (screen.result) return this.#finish(screen, screen.result);
    this.#counted = false;
    if (screen.state === "paused") return this.#showPause();
    this.#board ??= this.#showBoard(screen);
    this.#board.update(screen);
  }

  /** @param {GameScreen} screen */
  #showBoard(screen) {
    const { shell } = this;
    const say = (/** @type {string} */ text) => shell.say(text);
    const read = () => this.#ask("game_read", say);
    const board = new Board(screen, this.#session, { say, read });
    shell.show("playing", "table", board.element);
    shell.onKey = (event) => board.onKey(event);
    shell.focus();
    if (shell.place !== "embed") shell.root.scrollIntoView({ block: "nearest" });
    if (screen.calm) say(T.game.keys);
    if (screen.calm) read();
    return board;
  }

  #showPause() {
    const resume = () => this.#session.send("game_resume");
    this.#board = null;
    this.shell.show(
      "paused",
      "panel",
      h(
        "div",
        "half",
        h("h2", "big", T.pause),
        h("p", {}, T.game.paused),
        button(T.resume, "resume", resume, "primary"),
      ),
      h(
        "div",
        "half",
        h("div", "choices", ...options()),
        button(T.quit, "menu", () => this.open(this.#params), "quiet"),
      ),
    );
    this.shell.onKey = ({ key, repeat }) => key === "Escape" && !repeat && Boolean(resume());
    this.shell.focus();
  }

  /**
   * @param {GameScreen} screen
   * @param {GameResult} result
   */
  #finish(screen, result) {
    const board = this.#board;
    this.#board = null;
    // A press that was on its way reports the end a second time.
    if (this.#counted && this.shell.root.dataset.state === "finished") return;
    if (!this.#counted) {
      if (result.entry) journal.record(result.entry);
      journal.remember({ level: result.params.niva });
    }
    this.#counted = true;
    this.#showResult(result, board?.element);
    board?.update(screen);
    this.shell.say([result.title, result.text, result.verdict].filter(Boolean).join(" "));
  }

  /**
   * @param {GameResult} result
   * @param {Element} [board]
   */
  #showResult(result, board) {
    const { shell } = this;
    const back = () => this.#showResult(result);
    /** @param {Review} review */
    const showIt = (review) => {
      const leave = h(
        "div",
        "strip",
        h("b", {}, T.review.practise),
        button(T.quit, "back", back, "quiet"),
      );
      const practise = () => askList(shell.nestDrill("mistakes", leave), review.practice, back);
      showReview(shell, review, { back, practise });
    };
    const on = {
      again: () => (result.goes_on ? this.#session.send("game_next") : this.#play(result.params)),
      play: (/** @type {Params} */ params) => this.#play(params),
      review: () => this.#ask("game_review", showIt),
      menu: () => this.open(result.params),
    };
    showResult(shell, result, on, board);
  }
}
