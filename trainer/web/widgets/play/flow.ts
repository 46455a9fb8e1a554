// Joins the play widget's two halves: `LobbyFlow` has the screens before the deal, and `Match` those
// after it. navigation.ts describes the states. The lesson and the daily session use this class too.

import type { Shell } from "../../components/shell.ts";
import { ScreenHistory } from "../../lib/history.ts";
import { linkParams, setLinkParams } from "../../lib/site.ts";
import { speedLobbyExtras } from "./games/speed/lobby.ts";
import { showHeading } from "./heading.ts";
import { LobbyFlow } from "./lobby/flow.ts";
import { isSameLink } from "./lobby/waiting.ts";
import { Match, type MatchOptions } from "./match.ts";
import type { LobbyOptions, Navigation, PlayState } from "./navigation.ts";
import { type SavedMatch, SavedMatches } from "./saved-match.ts";
import { PLAY_TEXT } from "./text.ts";

interface PlayOptions extends MatchOptions {
  /**
   * The name that the widget's matches are saved under. If this is set, the widget does not change
   * the page's address.
   */
  savedAs?: string;
}

export class PlayFlow implements Navigation {
  readonly shell: Shell;
  readonly saved: SavedMatches;
  #options: PlayOptions;
  #match: Match;
  #lobby: LobbyFlow;
  #history: ScreenHistory;
  #state: PlayState = { name: "opening" };
  /** The link of the lobby or the match that is shown. */
  #link: Params = linkParams();

  constructor(shell: Shell, options: PlayOptions = {}) {
    const followOtherTab = () => this.#match.current && this.resume(this.#match.current);
    this.shell = shell;
    this.saved = new SavedMatches(options.savedAs ?? "match", followOtherTab);
    this.#options = options;
    this.#match = new Match(shell, this.saved, this, options);
    this.#lobby = new LobbyFlow(shell, this.saved, this, speedLobbyExtras);
    this.#history = new ScreenHistory({
      name: "game",
      framed: shell.placement === "embed",
      onNavigate: (direction) => direction === "back" && this.#goBack(),
    });
  }

  /** Whether the player has pressed on from the lobby. A reload does not change this. */
  get pastLobby() {
    return this.#history.path.length > 0;
  }

  /** The match that is being shown, if any. */
  get currentMatch() {
    return this.#match.current;
  }

  /** Deal without showing the lobby, in place of any waiting match of the same kind. */
  start(link: Params) {
    this.#leave({ name: "starting" });
    return this.#lobby.startDirectly(link);
  }

  get undo() {
    const [dismissed] = this.saved.dismissed();
    return dismissed && { label: PLAY_TEXT.undo, go: () => this.bringBack(dismissed) };
  }

  enter(state: PlayState) {
    this.#state = state;
    return () => this.#state === state;
  }

  async openLobby(link: Params, options?: LobbyOptions) {
    this.#leave({ name: "opening" });
    if (this.#options.home) await this.#options.home.go();
    else await this.#lobby.open(link, options);
  }

  reopenLobby() {
    return this.openLobby(this.#link);
  }

  deal(match: SavedMatch) {
    return this.#match.deal(match);
  }

  resume({ id }: SavedMatch): Promise<void> {
    const latest = this.saved.open(id);
    return latest ? this.#match.resume(latest) : this.reopenLobby();
  }

  bringBack(match: SavedMatch) {
    this.enter({ name: "starting" });
    this.addBackStep();
    this.saved.setDismissed(match.id, false);
    return this.resume(match);
  }

  fail(error: unknown, retry: () => unknown) {
    const failedMatch = this.#match.current;
    const startAfresh = () => {
      if (failedMatch) this.saved.setDismissed(failedMatch.id, true);
      return this.openLobby({});
    };
    this.#leave({ name: "error" });
    this.shell.fail(error, retry, { label: PLAY_TEXT.startAfresh, go: startAfresh });
  }

  addBackStep() {
    this.#history.go(["match"]);
  }

  setLink(link: Params) {
    this.#link = link;
    // Writing an unchanged address would drop its anchor.
    if (this.#options.savedAs || isSameLink(link, linkParams())) return;
    setLinkParams(link);
    showHeading();
  }

  #goBack() {
    const state = this.#state;
    if (state.name === "match") state.back();
    else if (state.name === "menu" || state.name === "starting") this.reopenLobby();
  }

  /** Close the match, and go back past the history entry that `addBackStep` added. */
  #leave(next: PlayState) {
    this.enter(next);
    this.#history.go([]);
    this.#match.leave();
  }
}
