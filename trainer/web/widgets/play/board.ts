// The board in any game. It draws the screens that Python sends, and reports what is pressed. The
// game's layout supplies the zones of cards and listens for the presses.

import { keyOf, READ_KEY } from "../../cards/keys.ts";
import { CardRenderer, isSameSpot, type Spot, type Zone } from "../../cards/renderer.ts";
import { soundButton } from "../../components/sound/button.ts";
import { cue } from "../../components/sound/cue.ts";
import { button, type Child, html, setAttributes, setChildren } from "../../lib/dom.ts";
import type { EngineChannel } from "../../lib/python/channel.ts";
import { setting } from "../../lib/storage/settings.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { BoardSound } from "./board-sound.ts";
import { BOARD_TEXT } from "./board-text.ts";
import { Race, type Racer } from "./race.ts";
import { Seat } from "./seat.ts";
import { Status } from "./status.ts";
import { resetZoom } from "./zoom.ts";

export type Press = Omit<Py.Calls["game_press"]["takes"], "now">;

/** What a board needs from its owner, which is a match or an introduction. */
export interface BoardActions {
  /** Whether the last screen's predictions still hold. */
  predictionsHold: () => boolean;
  press: (press: Press) => unknown;
  /** Send a call that only one game has. Each is answered with a new screen. */
  send: EngineChannel<"game">["send"];
  pause: () => unknown;
  /** Have a screen reader describe the whole board. */
  read: () => unknown;
  /** Have a screen reader say this. */
  say: (text: string) => void;
}

/** What a game's `layout.ts` makes of a board. */
export interface Layout {
  /** The zones, by their names in Python's scenes. */
  zones: Record<string, Zone>;
  /** The game's own elements, in reading order between the two players' bars. */
  parts: Child[];
  /** Explains the game's keys to a screen reader. */
  keyHelp: string;
  /** Set if every card can always be moved, so that a hint would point at them all. */
  noHints?: boolean;
  /** Add the listeners. Called once, when the zones have their slots. */
  listen(): void;
  /** Draw whatever the zones do not. */
  draw?(state: Py.BoardState): void;
  /** Draw the keys that the game's adapter has added to a screen. */
  update?(screen: Py.Screen): void;
  /** Who the race bars compare the player with, if not the other seat. */
  rival?(screen: Py.Screen): Racer | undefined;
}

export type MakeLayout = (board: Board) => Layout;

export class Board {
  screen: Py.Screen;
  readonly actions: BoardActions;
  readonly element: HTMLElement;
  readonly seats: Seat[];
  readonly layout: Layout;
  readonly renderer: CardRenderer;
  /** What each key does, by the name that `keyOf` gives it. */
  readonly keys = new Map<string, (time: number) => unknown>();
  /** There is one status and one race for each person, since two sit on opposite sides. */
  readonly #statuses: Status[];
  readonly #races: Race[];
  readonly #sound: BoardSound;
  #spokenStatus = "";
  /** Whether the next screen's first event has already been shown from a prediction. */
  #firstEventShown = false;

  constructor(screen: Py.Screen, makeLayout: MakeLayout, actions: BoardActions) {
    const { game, people, calm } = screen;
    // Clearing `count` makes the first `update` play the countdown's first sound.
    this.screen = { ...screen, count: null };
    this.actions = actions;
    this.element = html("div", { class: "board", "data-game": game, "data-people": people });
    this.seats = [0, 1].map((seat) => new Seat(seat, screen));
    this.#statuses = Array.from({ length: people }, (_, seat) => new Status(seat));
    this.#races = Array.from({ length: people }, (_, seat) => new Race(seat));
    this.#sound = new BoardSound(people);

    const [near, far] = this.seats;
    const readButton = this.barButton(BOARD_TEXT.read, "read", READ_KEY, actions.read);
    if (calm && people === 1) near.tools.append(readButton);
    this.layout = makeLayout(this);
    far.tools.append(soundButton());
    const pauseSeat = people === 1 ? far : near;
    pauseSeat.tools.append(this.barButton(COMMON_TEXT.pause, "pause", "Escape", actions.pause));

    this.renderer = new CardRenderer(this.layout.zones);
    this.renderer.deal(screen.scene);
    this.layout.listen();
    const perPerson = this.#statuses.flatMap(({ element }, seat) => [
      element,
      this.#races[seat].element,
    ]);
    const sharedParts = [far.glow, near.glow, far.bar, far.opponent?.element, ...perPerson];
    setChildren(this.element, ...sharedParts, ...this.layout.parts, near.bar);
    resetZoom();
  }

  /** A small button for a seat's bar. Its key works whether or not the button is shown. */
  barButton(label: string, action: string, key: string, onPress: () => unknown) {
    const element = button(label, action, onPress, "quiet");
    setAttributes(element, { "data-key": key.replace("Escape", "Esc") });
    this.keys.set(key.toUpperCase(), onPress);
    return element;
  }

  /** @returns whether the board has a use for the key */
  onKey(event: KeyboardEvent) {
    const handler = this.keys.get(keyOf(event));
    if (!event.repeat) handler?.(event.timeStamp);
    return Boolean(handler);
  }

  /**
   * Report a press. If Python has predicted its outcome, that is shown at once.
   * @param details `seen` is the `event_count` of the screen that the finger came down on
   * @returns Python's answer, if the press has to wait for it
   */
  press(source: Spot, details: Partial<Press> = {}): unknown {
    const { seat = 0, card = "", target = null, seen = this.screen.event_count } = details;
    const canPredict = this.actions.predictionsHold() && seen === this.screen.event_count;
    const prediction = canPredict && this.#predictionFor(source, target);
    const answered = this.actions.press({ seat, card, source, target, seen });
    if (!prediction) return answered;
    this.renderer.showPredicted(prediction.movement);
    this.#announce({ ...prediction, seat });
    this.#firstEventShown = true;
  }

  /** Draw the cards and the counts. */
  draw(state: Py.BoardState) {
    this.renderer.show(state.scene);
    for (const event of state.events.slice(this.#firstEventShown ? 1 : 0)) this.#announce(event);
    this.#firstEventShown = false;
    for (const [index, seat] of this.seats.entries()) seat.update(state.seats[index]);
    setAttributes(this.element, { "data-phase": state.phase });
    this.layout.draw?.(state);
  }

  /** Draw a whole screen of a match. */
  update(screen: Py.Screen) {
    const before = this.screen;
    this.screen = screen;
    if (screen.status !== before.status) for (const status of this.#statuses) status.clearNote();
    for (const { spoken } of screen.events) if (screen.narrated && spoken) this.actions.say(spoken);
    this.draw(screen);
    this.layout.update?.(screen);
    if (screen.opponent) this.seats[1].opponent?.update(screen.opponent);
    this.#showRace(screen);
    this.#callOutLastCards(before, screen);
    this.#showHints(screen);
    this.#showStatus(screen);
    if (screen.count && screen.count !== before.count) cue("count");
    if (screen.result) this.#sound.playResult(screen.result);
  }

  /**
   * Python keys its predictions as "hand0,2>piles,1" for a drag, and as "hand0,2>" for a tap. A drag
   * to the pile that a tap would have chosen has the tap's prediction.
   */
  #predictionFor(source: Spot, target: Spot | null): Py.Prediction | undefined {
    const { predictions } = this.screen;
    const tap = predictions[`${source}>`];
    const likeTap = !target || isSameSpot(tap?.movement.target, target);
    return likeTap ? tap : predictions[`${source}>${target}`];
  }

  /**
   * Show an event's note and play its sound. A note about a person's own press is shown only on
   * their side.
   */
  #announce({ kind, note, seat }: Omit<Py.ScreenEvent, "spoken">) {
    const own = seat === null ? undefined : this.#statuses[seat];
    for (const status of this.#statuses) {
      if (note && (!own || status === own)) status.showNote(note, kind);
      else if (kind === "lay" || kind === "flip") status.topsChanged();
    }
    this.#sound.playEvent(kind, seat);
  }

  #showRace(screen: Py.Screen) {
    const racers: Racer[] = screen.seats.map(({ left, final_stretch }, seat) => ({
      name: screen.names[seat],
      left,
      aboutToFinish: Boolean(final_stretch),
    }));
    const rival = this.layout.rival?.(screen);
    for (const [seat, race] of this.#races.entries()) {
      const own = { ...racers[seat], name: BOARD_TEXT.you };
      race.update(own, rival ?? racers[1 - seat], screen.race_length);
    }
  }

  /** Show a note when a player is about to finish. The bot's note goes on the person's side. */
  #callOutLastCards(before: Py.Screen, screen: Py.Screen) {
    for (const [seat, { final_stretch }] of screen.seats.entries()) {
      if (!final_stretch || final_stretch === before.seats[seat].final_stretch) continue;
      const own = this.#statuses[seat];
      if (own) cue("final");
      (own ?? this.#statuses[0]).showNote(final_stretch, own ? "own-final" : "other-final");
    }
  }

  #showHints({ scene, seats }: Py.Screen) {
    const [hints, nudge] = [setting("hints"), setting("nudge")];
    const hasHesitatedLong = (zone: string) => seats[seatOf(zone)].nudge > 1;
    const needsHint = ([zone]: Spot) => hints || (nudge && hasHesitatedLong(zone));
    const sources = this.layout.noHints ? [] : scene.moves.map((move) => move.source);
    this.renderer.hint(sources.filter(needsHint));
  }

  #showStatus({ status, reminder, count }: Py.Screen) {
    const text = (setting("nudge") && reminder) || status;
    for (const each of this.#statuses) each.show(text, count);
    if (text && text !== this.#spokenStatus) this.actions.say(text);
    this.#spokenStatus = text;
  }
}

/** A zone's name ends in its seat. A shared zone counts as the first player's. */
const seatOf = (zone: string) => (zone.endsWith("1") ? 1 : 0);
