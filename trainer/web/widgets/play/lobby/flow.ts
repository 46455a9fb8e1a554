// The screens before the deal: the lobby, its menus, and the wait between Start and the first card.

import type { Shell } from "../../../components/shell.ts";
import { painted } from "../../../lib/dom.ts";
import { InputError } from "../../../lib/failure.ts";
import { python } from "../../../lib/python/client.ts";
import { today } from "../../../lib/site.ts";
import { ladderSources } from "../../../lib/storage/ladder-cache.ts";
import { changeSettings, setting } from "../../../lib/storage/settings.ts";
import { store } from "../../../lib/storage/store.ts";
import { sleep } from "../../../lib/timers.ts";
import { fetchScreens } from "../fetch-screens.ts";
import { seatNames } from "../names.ts";
import type { LobbyOptions, Navigation } from "../navigation.ts";
import { newMatch } from "../new-round.ts";
import type { SavedMatch, SavedMatches } from "../saved-match.ts";
import type { LobbyActions, MakeLobbyExtras, StartOptions } from "./actions.ts";
import { type LobbyData, readLobby } from "./data.ts";
import { showLobby } from "./screen.ts";
import { linkOfWaitingMatch, replacedMatch } from "./waiting.ts";
import { waitWithWarmUp } from "./warm-up.ts";

/** After Start the lobby stays for this long, so that a short wait shows no loading screen. */
const SHORT_WAIT_MS = 600;

export class LobbyFlow {
  #shell: Shell;
  #saved: SavedMatches;
  #navigation: Navigation;
  #makeExtras: MakeLobbyExtras;

  constructor(
    shell: Shell,
    saved: SavedMatches,
    navigation: Navigation,
    makeExtras: MakeLobbyExtras,
  ) {
    this.#shell = shell;
    this.#saved = saved;
    this.#navigation = navigation;
    this.#makeExtras = makeExtras;
  }

  async open(link: Params, options: LobbyOptions = {}) {
    const shell = this.#shell;
    const isCurrent = this.#navigation.enter({ name: "opening" });
    let pressedStart = false;
    const beforePython = async () => {
      if (isCurrent() && !python.ready) pressedStart = await waitWithWarmUp(shell);
    };
    try {
      if (shell.placement !== "embed") python.preload();
      const read = (each: Params) =>
        readLobby(each, this.#saved.waiting(), { ...options, beforePython });
      const linked = await read(link);
      const waitingLink = linkOfWaitingMatch(link, linked);
      const data = waitingLink ? await read(waitingLink) : linked;
      if (!isCurrent()) return;
      if (python.failure) throw python.failure;
      this.#navigation.setLink(options.afterWin ? data.lobby.link : link);
      if (pressedStart && !replacedMatch(data)) await this.#deal(data);
      else this.#show(data, options);
    } catch (error) {
      if (isCurrent())
        this.#navigation.fail(error, () => this.#navigation.openLobby(link, options));
    }
  }

  /** Start from a button outside the lobby. The loading screen then has no Back button. */
  startDirectly(link: Params) {
    return this.#start(link, {}, () => waitWithWarmUp(this.#shell));
  }

  #show(data: LobbyData, { anchor, problem }: LobbyOptions) {
    const navigation = this.#navigation;
    const isCurrent = navigation.enter({ name: "lobby" });
    const actions = this.#actions(data.lobby);
    const makeExtras = this.#makeExtras;
    const anchoredMenu = anchor && makeExtras(data, actions).menusByAnchor?.[anchor];
    if (anchoredMenu) anchoredMenu();
    else {
      const lastResult = this.#saved.all().find(({ over }) => over);
      showLobby(
        this.#shell,
        data,
        { makeExtras, lastResult, undo: navigation.undo, problem },
        actions,
      );
      this.#keepUpToDate(isCurrent);
    }
    painted()
      .then(() => fetchScreens(data.lobby.game))
      .catch(() => {}); // Start fetches them again, and reports a failure.
  }

  #actions({ game }: Py.Lobby): LobbyActions {
    const navigation = this.#navigation;
    const enterMenu = () => {
      navigation.addBackStep();
      return navigation.enter({ name: "menu" });
    };
    const open = (link: Params) => navigation.openLobby(link);
    return {
      shell: this.#shell,
      open,
      enterMenu,
      start: (link, options = {}) => {
        navigation.addBackStep();
        return this.#start(link, options, (isCurrent) => this.#waitAfterPress(isCurrent));
      },
      chooseOpponent: async (link) => {
        const data = await readLobby(link, this.#saved.waiting());
        navigation.setLink(link);
        return data;
      },
      choose: (link, choices) =>
        this.#askPython(
          () => python.call("game_choose", { params: link, today: today(), choices }),
          open,
        ),
      introduce: (link) => this.#introduce(game, link),
      resume: (match: SavedMatch) => {
        navigation.addBackStep();
        return navigation.resume(match);
      },
    };
  }

  /** Show the lobby anew when another tab changes what it shows, and the error if the runtime fails. */
  #keepUpToDate(isCurrent: () => boolean) {
    const navigation = this.#navigation;
    const { signal } = this.#shell;
    const fingerprint = () => {
      const matches = this.#saved.all().map(({ id, over, summary }) => [id, over, summary?.detail]);
      return JSON.stringify([matches.sort(), ladderSources()]);
    };
    const shownFingerprint = fingerprint();
    const check = () => {
      if (!isCurrent() || document.hidden) return;
      if (python.failure) navigation.fail(python.failure, () => navigation.reopenLobby());
      else if (fingerprint() !== shownFingerprint) navigation.reopenLobby();
    };
    store.addEventListener("change", check, { signal });
    python.addEventListener("change", () => python.failure && check(), { signal });
  }

  async #waitAfterPress(isCurrent: () => boolean) {
    await Promise.race([python.start(), sleep(SHORT_WAIT_MS)]);
    if (isCurrent()) await waitWithWarmUp(this.#shell, () => this.#navigation.reopenLobby());
  }

  /** Deal as soon as `wait` is over, unless the player has gone somewhere else by then. */
  async #start(
    link: Params,
    options: StartOptions,
    wait: (isCurrent: () => boolean) => Promise<unknown>,
  ) {
    const navigation = this.#navigation;
    const isCurrent = navigation.enter({ name: "starting" });
    try {
      await wait(isCurrent);
      if (!isCurrent()) return;
      const data = await readLobby(link, this.#saved.waiting());
      const problem = await problemWithNames(data.lobby);
      if (!isCurrent()) return;
      await (problem ? navigation.openLobby(link, { problem }) : this.#deal(data, options));
    } catch (error) {
      if (isCurrent()) navigation.fail(error, () => this.#start(link, options, wait));
    }
  }

  /** A player has one waiting match of each kind, so the new match takes that one's place. */
  #deal(data: LobbyData, options?: StartOptions) {
    const replacedId = replacedMatch(data)?.saved.id;
    if (replacedId !== undefined) this.#saved.setDismissed(replacedId, true);
    const names = data.lobby.people === 2 ? seatNames() : [];
    return this.#navigation.deal(newMatch(data.lobby.link, { ...options, names, replacedId }));
  }

  async #introduce(game: string, link: Params) {
    const navigation = this.#navigation;
    navigation.addBackStep();
    const ask = () =>
      Promise.all([
        python.call("game_intro", { params: link, today: today() }),
        fetchScreens(game),
      ]);
    await this.#askPython(ask, ([intro, { showIntro, layout }]) => {
      const introduced = setting("introduced");
      if (!introduced.includes(game))
        changeSettings({ introduced: `${introduced} ${game}`.trim() });
      document.documentElement.classList.add("in-match");
      const start = () => this.#start(link, {}, () => python.start());
      showIntro(this.#shell, intro, { start, back: () => navigation.reopenLobby() }, layout);
    });
  }

  /**
   * Wait for the runtime and ask Python, for a press in the lobby or a menu that needs its answer.
   * @returns Python's reason, if it refuses what the player has filled in
   */
  async #askPython<Reply>(ask: () => Promise<Reply>, use: (reply: Reply) => unknown) {
    const navigation = this.#navigation;
    const isCurrent = navigation.enter({ name: "menu" });
    try {
      await this.#waitAfterPress(isCurrent);
      const reply = await ask();
      if (isCurrent()) await use(reply);
    } catch (error) {
      if (!isCurrent()) return;
      if (error instanceof InputError) return error.message;
      navigation.fail(error, () => navigation.reopenLobby());
    }
  }
}

/** Python's reason, if two players on one screen have typed names that cannot be used. */
async function problemWithNames({ link, people }: Py.Lobby) {
  if (people === 1) return;
  try {
    await python.call("game_open", { params: link, today: today(), names: seatNames() });
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
