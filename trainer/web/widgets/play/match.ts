// The screens of a match: it passes Python's replies to the board, the pause and the result, and
// says what their buttons do. `RoundSaver` does the saving.

import { waitForPython } from "../../components/loading.ts";
import type { LabelledAction, Shell } from "../../components/shell.ts";
import { EngineChannel } from "../../lib/python/channel.ts";
import { python } from "../../lib/python/client.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";
import { overrideSettings, setting } from "../../lib/storage/settings.ts";
import { store } from "../../lib/storage/store.ts";
import type { Board } from "./board.ts";
import { fetchScreens, type GameScreens } from "./fetch-screens.ts";
import { forgetNames } from "./names.ts";
import type { Navigation } from "./navigation.ts";
import { followingMatch, playedAgain } from "./new-round.ts";
import type { PauseActions } from "./pause.ts";
import type { ResultActions } from "./result/actions.ts";
import { RoundSaver } from "./round-saver.ts";
import type { SavedMatch, SavedMatches } from "./saved-match.ts";
import { PLAY_TEXT } from "./text.ts";

/** Options for another widget that plays a round, such as the lesson. */
export interface MatchOptions {
  /** Where leaving a round leads, in place of the lobby. */
  home?: LabelledAction;
  /** Called after each change to the board. */
  watch?: (board: Board, screen: Py.Screen) => void;
}

/** The settings in the order of the fields in Python's `PlayerSettings`. */
const settingsForPython = (): [boolean, boolean] => [setting("real"), setting("hints")];

export class Match {
  #shell: Shell;
  #savedMatches: SavedMatches;
  #navigation: Navigation;
  #options: MatchOptions;
  #channel: EngineChannel<"game">;
  /** Set while a round is being shown. Each deal and each resume makes a new one. */
  #saver: RoundSaver | undefined;
  /** The code for the screens of the game that was last played. */
  #fetched: { game: string; screens: GameScreens } | undefined;
  #board: Board | undefined;

  constructor(
    shell: Shell,
    savedMatches: SavedMatches,
    navigation: Navigation,
    options: MatchOptions,
  ) {
    this.#shell = shell;
    this.#savedMatches = savedMatches;
    this.#navigation = navigation;
    this.#options = options;
    this.#channel = new EngineChannel("game", {
      draw: (screen) => this.#receive(screen),
      fail: (error) => this.#fail(error),
      saveUnanswered: (pressed) => this.#saver?.saveUnanswered(pressed),
    });
    store.addEventListener("change", () => this.#saver?.saveChangedOptions());
  }

  /** The match that is being shown, if any. */
  get current() {
    return this.#saver?.match;
  }

  /** @param match from new-round.ts */
  deal(match: SavedMatch) {
    // The lobby stays in view until the board comes. Freezing the lobby stops its saving notice
    // from announcing the first save, which the player would have no time to read.
    this.#shell.freezeScreen();
    this.#savedMatches.eraseFinished();
    this.#savedMatches.open(match.id);
    this.#enter(match);
    this.#navigation.addBackStep();
    return this.#channel.start({ ...match.round, settings: settingsForPython() });
  }

  /**
   * Go on with a saved match, in a new worker or on a new page. The match opens paused or on its
   * result.
   */
  async resume(match: SavedMatch) {
    this.#channel.stop();
    const saver = this.#enter(match);
    await waitForPython(this.#shell).catch(() => {}); // The channel reports a failure.
    // What a round earns is worked out from the progress, which a new page has yet to count.
    await progressStore.settled();
    if (this.#saver === saver) await this.#channel.restore(match);
  }

  leave() {
    this.#channel.stop();
    this.#savedMatches.close();
    this.#saver?.close();
    this.#saver = undefined;
    this.#board = undefined;
    overrideSettings({});
    document.documentElement.classList.remove("in-match", "in-play");
  }

  /** The saver, for code that only runs while a round is being shown. */
  get #activeSaver() {
    if (!this.#saver) throw new Error("No round has the screen");
    return this.#saver;
  }

  /** The screens of the game, for code that only runs after `#receive` has fetched them. */
  get #screens() {
    if (!this.#fetched) throw new Error("The screens have not been fetched");
    return this.#fetched.screens;
  }

  /** Say what the browser's Back button does on the screen that is being shown. */
  #onBack(back: () => unknown) {
    this.#navigation.enter({ name: "match", back });
  }

  #enter(match: SavedMatch) {
    const saver = new RoundSaver(this.#savedMatches, match);
    this.#onBack(() => this.#navigation.reopenLobby());
    this.#saver?.close();
    this.#saver = saver;
    this.#board = undefined;
    overrideSettings(match.options);
    this.#navigation.setLink(match.round.params);
    return saver;
  }

  #fail(error: unknown) {
    const match = this.current;
    if (!match) return; // A late reply, after the player has left the match.
    const retry = () => (match.record ? this.#navigation.resume(match) : this.deal(match));
    this.#navigation.fail(error, retry);
  }

  async #receive(screen: Py.Screen) {
    const { game } = screen;
    const saver = this.#activeSaver;
    saver.saveScreen(screen);
    if (this.#fetched?.game === game) return this.#draw(screen);
    try {
      this.#fetched = { game, screens: await fetchScreens(game) };
      if (this.#saver === saver) this.#draw(screen);
    } catch (error) {
      if (this.#saver === saver) this.#fail(error);
    }
  }

  #draw(screen: Py.Screen) {
    document.documentElement.classList.toggle("in-match", true);
    document.documentElement.classList.toggle("in-play", screen.state === "playing");
    if (screen.result) return this.#finish(screen, screen.result);
    if (screen.state === "paused") return this.#showStopped(screen, "showPause");
    if (screen.wake !== null) this.#channel.wakeAt(screen.wake);
    this.#board ??= this.#showBoard(screen);
    this.#board.update(screen);
    this.#options.watch?.(this.#board, screen);
  }

  #showBoard(screen: Py.Screen) {
    const shell = this.#shell;
    const channel = this.#channel;
    const say = (text: string) => shell.say(text);
    const read = () => python.call("game_read", {}).then(say, (error) => this.#fail(error));
    const board = new this.#screens.Board(screen, this.#screens.layout, {
      predictionsHold: () => channel.predictionsHold,
      press: (press) => channel.send("game_press", press),
      send: (call, args) => channel.send(call, args),
      pause: () => channel.pause(),
      read,
      say,
    });
    shell.show("playing", "", board.element);
    shell.onKey = (event) => board.onKey(event);
    shell.focus();
    this.#onBack(() => channel.pause());
    if (shell.placement !== "embed") shell.root.scrollIntoView({ block: "nearest" });
    if (screen.narrated) say(board.layout.keyHelp);
    if (screen.calm) read();
    return board;
  }

  /** Show the pause or the question before quitting. The latter also comes between two rounds. */
  #showStopped(screen: Py.Screen, which: "showPause" | "askToQuit") {
    const { summary } = screen;
    if (!summary) throw new Error("A stopped match comes with its summary");
    this.#board = undefined;
    this.#onBack(() => this.#showStopped(screen, "askToQuit"));
    this.#screens[which](this.#shell, summary, this.#pauseActions(screen));
  }

  #pauseActions(screen: Py.Screen): PauseActions {
    const { match } = this.#activeSaver;
    return {
      resume: () => {
        this.#navigation.addBackStep();
        if (screen.result) return this.deal(playedAgain(match, screen.result));
        return this.#channel.resume({ settings: settingsForPython() });
      },
      quit: () => {
        this.#savedMatches.setDismissed(match.id, true);
        return this.#navigation.openLobby(match.round.params);
      },
      erase: this.#eraseAction(screen),
      undo: this.#undoAction(),
    };
  }

  /** Brings back the match that was given up for this one, which is then given up in its turn. */
  #undoAction(): LabelledAction | undefined {
    const { id, replacedId } = this.#activeSaver.match;
    const replaced = this.#savedMatches.dismissed().find((match) => match.id === replacedId);
    if (!replaced) return;
    const swap = () => {
      this.#savedMatches.setDismissed(id, true);
      return this.#navigation.bringBack(replaced);
    };
    return { label: PLAY_TEXT.undo, go: swap };
  }

  /** Only a match between two people has names to erase. */
  #eraseAction({ people }: Py.Screen) {
    if (people === 1) return;
    const { round } = this.#activeSaver.match;
    return () => {
      this.#savedMatches.eraseNamed();
      forgetNames();
      return this.#navigation.openLobby(round.params);
    };
  }

  #finish(screen: Py.Screen, result: Py.GameResult) {
    const board = this.#board;
    const { counted } = this.#activeSaver.match;
    this.#board = undefined;
    // The reply to a press that was sent just as the round ended reports the result a second time.
    if (counted && this.#shell.state === "finished") return;
    if (!counted) this.#activeSaver.saveResult(result, this.#screens.fetchReward);
    this.#showResult(screen, result, board?.element);
    board?.update(screen);
    this.#shell.say([result.title, result.text, result.tally].filter(Boolean).join(" "));
  }

  /** @param board the board, if the round has only just ended */
  #showResult(screen: Py.Screen, result: Py.GameResult, board?: Element) {
    const actions = this.#resultActions(screen, result);
    const { home } = this.#options;
    this.#onBack(actions.menu);
    this.#screens.showResult(this.#shell, result, actions, {
      board,
      opponent: screen.opponent,
      reward: this.#activeSaver.reward,
      sendTo: this.#activeSaver.match.sendTo,
      home: home && { label: home.label, go: () => this.#navigation.openLobby(result.params) },
      makeExtras: this.#screens.resultExtras,
    });
  }

  #resultActions(screen: Py.Screen, result: Py.GameResult): ResultActions {
    const { match } = this.#activeSaver;
    const backToResult = () => this.#showResult(screen, result);
    return {
      again: () => this.deal(playedAgain(match, result)),
      play: (link, options) => this.deal(followingMatch(match, result, link, options?.sendTo)),
      stepAway: () => {
        this.#navigation.addBackStep();
        this.#onBack(backToResult);
        return backToResult;
      },
      fail: (error) => this.#fail(error),
      erase: this.#eraseAction(screen),
      menu: () => {
        if (result.goes_on) return this.#showStopped(screen, "askToQuit");
        return this.#navigation.openLobby(result.params, { afterWin: result.winner === "player" });
      },
    };
  }
}
