// The connection to Python during a match or a sprint. Python has no clock, so the channel adds the
// time to every call, runs the one timer, and pauses when the player looks away.
//
// Each reply describes the next screen. A reply may also have a `record`, which is the text that
// Python needs to restore the match or sprint later.

import { watchAttention } from "../attention.ts";
import { onUncaughtError } from "../errors.ts";
import { now } from "../site.ts";
import { python } from "./client.ts";

/** A timer this late means that the device slept, which does not always hide the tab first. */
const ASLEEP_MS = 5000;

/** The prefix of the calls that a channel makes, as in `game_tick` and `sprint_tick`. */
type Activity = "game" | "sprint";
type CallName<Kind extends Activity> = keyof Py.Calls & `${Kind}_${string}`;
type PythonScreen<Kind extends Activity> = Py.Calls[`${Kind}_tick`]["gives"];
/** Presses that Python has not answered, each with its time since the last record. */
type UnansweredPresses<Kind extends Activity> = Py.Calls[`${Kind}_restore`]["takes"]["pressed"];

interface ChannelOptions<Kind extends Activity> {
  draw: (screen: PythonScreen<Kind>) => unknown;
  /** Called after the channel has stopped, for a failed call or any uncaught error in the page. */
  fail: (error: unknown) => void;
  /**
   * Called if the page is left before Python has answered a press. The player has seen that press
   * count, so it must be saved along with the last record.
   */
  saveUnanswered: (presses: UnansweredPresses<Kind>) => unknown;
  /** Closes the channel for good. */
  signal?: AbortSignal;
}

interface SentCall {
  name: string;
  args: object;
  time: number;
}

export class EngineChannel<Kind extends Activity> {
  #kind: Kind;
  #options: ChannelOptions<Kind>;
  #isOutOfSight: () => boolean;
  /** Aborts when the match or sprint is left, so that a reply on its way is dropped. */
  #lifetime = new AbortController();
  #playing = false;
  #timer = 0;
  #wakeTime = Infinity;
  #unanswered = new Set<SentCall>();
  /** The page's time at the moment that the last record describes. */
  #recordTime = 0;

  constructor(kind: Kind, options: ChannelOptions<Kind>) {
    const { signal } = options;
    this.#kind = kind;
    this.#options = options;
    this.#isOutOfSight = watchAttention(() => this.#pauseIfPlaying(), signal);
    addEventListener("pagehide", () => this.#saveUnansweredPresses(), { signal });
    signal?.addEventListener("abort", () => this.stop());
  }

  /** Whether the last screen still shows how things stand, so that its predictions will hold. */
  get predictionsHold() {
    return this.#playing && this.#unanswered.size === 0 && now() < this.#wakeTime;
  }

  start(args: Omit<Py.Calls[`${Kind}_start`]["takes"], "now">) {
    this.#beginActivity();
    return this.#send(`${this.#kind}_start`, args);
  }

  /** Restore a saved match or sprint, in the paused state. */
  restore({ record, pressed }: { record: string; pressed?: UnansweredPresses<Kind> }) {
    this.#beginActivity();
    return this.#send(`${this.#kind}_restore`, { record, pressed });
  }

  send<Name extends CallName<Kind>>(name: Name, args: Omit<Py.Calls[Name]["takes"], "now">) {
    return this.#send(name, args);
  }

  pause(time = now()) {
    return this.#send(`${this.#kind}_pause`, {}, time);
  }

  resume(args = {}) {
    return this.#send(`${this.#kind}_resume`, args);
  }

  /**
   * Ask Python for a new screen at this time. Call this from `draw`, because each reply cancels the
   * timer.
   */
  wakeAt(time: number) {
    const wake = () => {
      const deviceSlept = now() - time > ASLEEP_MS;
      return deviceSlept ? this.pause(time) : this.#send(`${this.#kind}_tick`, {});
    };
    this.#wakeTime = time;
    this.#timer = setTimeout(wake, time - now());
  }

  stop() {
    clearTimeout(this.#timer);
    this.#playing = false;
    this.#unanswered.clear();
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
  }

  #beginActivity() {
    this.stop();
    // The clock must stop when an error replaces the screen, or the bot would play on behind it.
    onUncaughtError((error) => this.#fail(error), this.#lifetime.signal);
  }

  async #send(name: string, args: object, time = now()) {
    const { signal } = this.#lifetime;
    const call = { name, args, time };
    this.#unanswered.add(call);
    try {
      // TypeScript cannot match a generic call's name to its arguments. The public methods check it.
      const reply = await python.call(name as `${Activity}_tick`, { ...args, now: time });
      if (signal.aborted) return;
      this.#unanswered.delete(call);
      this.#receive(reply, time);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #receive(screen: PythonScreen<Activity>, time: number) {
    // No playing time passes in a pause, so when play resumes the last record still describes the
    // present moment.
    if (screen.record || !this.#playing) this.#recordTime = time;
    clearTimeout(this.#timer);
    this.#wakeTime = Infinity;
    this.#playing = screen.state === "playing";
    this.#options.draw(screen as PythonScreen<Kind>);
    if (this.#isOutOfSight()) this.#pauseIfPlaying();
  }

  #fail(error: unknown) {
    this.stop();
    this.#options.fail(error);
  }

  #pauseIfPlaying() {
    if (!this.#playing) return;
    clearTimeout(this.#timer);
    this.#playing = false;
    this.pause();
  }

  #saveUnansweredPresses() {
    const presses = [...this.#unanswered]
      .filter(({ name }) => name === `${this.#kind}_press`)
      .map(({ args, time }) => ({ ...args, after: time - this.#recordTime }));
    if (presses.length) this.#options.saveUnanswered(presses as UnansweredPresses<Kind>);
  }
}
