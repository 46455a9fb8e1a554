// The lobby: the opponent and Start. The other games and the choices are a press away.

import { fan } from "../../../cards/cards.ts";
import { fittedText } from "../../../components/fit-words.ts";
import { iconButton } from "../../../components/icons.ts";
import { rungElement } from "../../../components/opponent/ladder.ts";
import { portrait } from "../../../components/opponent/portrait.ts";
import { OPPONENT_TEXT } from "../../../components/opponent/text.ts";
import { savingNotice } from "../../../components/saving-notice.ts";
import type { LabelledAction, Shell } from "../../../components/shell.ts";
import { soundButton } from "../../../components/sound/button.ts";
import { button, html, setChildren, setText } from "../../../lib/dom.ts";
import { setting } from "../../../lib/storage/settings.ts";
import { headingForLink } from "../heading.ts";
import type { SavedMatch } from "../saved-match.ts";
import { PLAY_TEXT } from "../text.ts";
import type { LobbyActions, MakeLobbyExtras } from "./actions.ts";
import { resumeButton } from "./buttons.ts";
import { showChoices } from "./choices.ts";
import type { LobbyData } from "./data.ts";
import { nameFields } from "./name-fields.ts";
import { showOtherGames } from "./other-games.ts";
import { LOBBY_TEXT } from "./text.ts";
import { isDescribedBy, replacedMatch } from "./waiting.ts";

interface LobbyScreenOptions {
  makeExtras: MakeLobbyExtras;
  lastResult?: SavedMatch;
  /** Brings back the match that was given up last. */
  undo?: LabelledAction;
  /** Why Start was refused. */
  problem?: string;
}

export function showLobby(
  shell: Shell,
  data: LobbyData,
  options: LobbyScreenOptions,
  actions: LobbyActions,
) {
  new LobbyScreen(data, options, actions).show(shell);
}

/**
 * Show only a Start button, in an iframe whose link has no prebuilt lobby. An iframe fetches the
 * runtime only after a press.
 */
export function showStartOnly(shell: Shell, start: () => unknown) {
  const startButton = button(PLAY_TEXT.start, "start", start, "primary");
  shell.show("ready", "panel", fan(), html("h2", {}, headingForLink()), startButton);
}

/**
 * Choosing an opponent or typing a name redraws only the affected elements, so that the focus
 * stays.
 */
class LobbyScreen {
  #data: LobbyData;
  #options: LobbyScreenOptions;
  #actions: LobbyActions;
  /** The latest change of opponent. Start waits for it, so as to play the one that was chosen. */
  #choosing: Promise<unknown> | undefined;
  #header = html("div", "lobby-header");
  #goal = html("div", "goal");
  #facts = html("small", "facts");
  #mainButtons = html("div", "main-buttons");
  #otherMatches = html("div", "other-matches");
  #opponentButtonHolder = html("div", "main-buttons");
  #startButton: HTMLElement;
  /** Takes the place of Start as the main button, for a player who is new to the game. */
  #introButton: HTMLElement | undefined;
  #resumeButtons: HTMLElement[];
  #undoButton: HTMLElement | undefined;

  constructor(data: LobbyData, options: LobbyScreenOptions, actions: LobbyActions) {
    this.#data = data;
    this.#options = options;
    this.#actions = actions;
    const replaces = Boolean(replacedMatch(data));
    const start = async () => {
      await this.#choosing;
      return actions.start(this.#link);
    };
    this.#startButton = button(
      replaces ? LOBBY_TEXT.startInstead : PLAY_TEXT.start,
      "start",
      start,
    );
    if (data.lobby.has_intro && isNewToGame(data) && !replaces)
      this.#introButton = button(LOBBY_TEXT.showMe, "intro", () => actions.introduce(this.#link));
    this.#resumeButtons = data.waiting.map((match) => resumeButton(match, actions));
    const { undo } = options;
    this.#undoButton = undo && button(undo.label, "undo", undo.go, "quiet");
  }

  get #link() {
    return this.#data.lobby.link;
  }

  get #extras() {
    return this.#options.makeExtras(this.#data, this.#actions);
  }

  show(shell: Shell) {
    const { lobby, waiting } = this.#data;
    const { problem } = this.#options;
    const isTwoPlayer = lobby.people === 2;
    const redraw = () => this.#draw();
    redraw();
    const hasExtraButtons = this.#introButton || this.#undoButton || waiting.length > 0;
    shell.show(
      "ready",
      hasExtraButtons ? "panel lobby extra-buttons" : "panel lobby",
      html(
        "div",
        "half",
        shell.placement === "embed" && html("small", "frame-heading", headingForLink()),
        this.#header,
        this.#ladder(),
        isTwoPlayer && nameFields(lobby, redraw, () => shell.primary?.click()),
      ),
      html(
        "div",
        "half lobby-buttons",
        !isTwoPlayer && !this.#introButton && this.#goal,
        problem && html("p", { class: "highlight", role: "alert" }, problem),
        this.#mainButtons,
        this.#otherMatches,
        this.#opponentButtonHolder,
        this.#toolbar(),
        savingNotice(shell),
      ),
    );
  }

  #draw() {
    const { lobby, rungs, waiting } = this.#data;
    const extras = this.#extras;
    const words = html(
      "div",
      {},
      html("h2", {}, fittedText(lobby.title)),
      html("p", "lobby-note", lobby.note),
    );
    setChildren(this.#header, lobby.people === 2 ? fan() : portrait(lobby.level), words);
    const rung = rungs[lobby.level - 1];
    setChildren(this.#goal, html("p", {}, lobby.no_stars || rung.goal), extras.goalButton?.(rung));
    setText(this.#facts, [extras.fact, ...lobby.facts].filter(Boolean).join(" · "));

    // The main button does what the heading says, which may be to resume a match.
    const describedIndex = waiting.findIndex((match) => isDescribedBy(match, lobby));
    const main = this.#resumeButtons[describedIndex] ?? this.#introButton ?? this.#startButton;
    for (const each of [this.#introButton, this.#startButton, ...this.#resumeButtons])
      each?.classList.toggle("primary", each === main);
    const secondaryStart = main !== this.#startButton && this.#startButton;
    // A resume button already describes its match, so the line of facts is left out beside it.
    setChildren(this.#mainButtons, main, secondaryStart, describedIndex < 0 && this.#facts);
    const otherResumeButtons = this.#resumeButtons.filter((each) => each !== main);
    setChildren(this.#otherMatches, ...otherResumeButtons, this.#undoButton);
    setChildren(this.#opponentButtonHolder, extras.opponentButton?.());
  }

  #ladder() {
    const { lobby, rungs } = this.#data;
    const links = lobby.level_links;
    if (!links) return;
    const choose = async (level: number) => {
      this.#data = await this.#actions.chooseOpponent(links[level]);
      this.#draw();
    };
    const radios = rungs.map((rung) =>
      opponentRadio(rung, rung.level === lobby.level, () => {
        this.#choosing = choose(rung.level);
      }),
    );
    return html(
      "fieldset",
      "ladder",
      html("legend", "visually-hidden", LOBBY_TEXT.opponent),
      ...radios,
    );
  }

  #toolbar() {
    const { lobby } = this.#data;
    const { lastResult } = this.#options;
    const actions = this.#actions;
    const openChoices = () => showChoices(this.#data.lobby, this.#extras.choiceFields?.(), actions);
    return html(
      "div",
      "toolbar",
      lobby.fixed_deal
        ? iconButton(LOBBY_TEXT.ordinaryDeal, "ordinary", () =>
            actions.open(this.#data.lobby.other_deal),
          )
        : iconButton(LOBBY_TEXT.otherGames, "games", () =>
            showOtherGames(this.#data.lobby, actions),
          ),
      lobby.has_intro &&
        !this.#introButton &&
        iconButton(LOBBY_TEXT.howTo, "intro", () => actions.introduce(this.#link)),
      lobby.choices && iconButton(LOBBY_TEXT.choices, "settings", openChoices),
      lastResult && iconButton(LOBBY_TEXT.lastResult, "resume", () => actions.resume(lastResult)),
      soundButton({ labelled: true }),
    );
  }
}

function isNewToGame({ lobby, rungs }: LobbyData) {
  return !setting("introduced").includes(lobby.game) && !rungs.some((rung) => rung.stars[0]);
}

function opponentRadio(rung: Py.Rung, checked: boolean, choose: () => void) {
  const description = html("span", { id: `rung-${rung.level}`, hidden: true }, rung.said);
  const input = html("input", {
    type: "radio",
    name: "level",
    value: rung.level,
    checked,
    "aria-label": OPPONENT_TEXT.levelName(rung),
    "aria-describedby": description.id,
  });
  input.addEventListener("change", choose);
  return rungElement(html("label", {}, description, input), rung);
}
