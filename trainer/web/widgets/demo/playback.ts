// The clock of a demonstration: which frame is shown, and when the next one comes.

export type PlaybackState = "playing" | "paused" | "finished";
type FrameTiming = Pick<Py.DemoFrame, "step" | "ms">;

interface PlaybackView {
  /** `animate` is true when the frame follows the one on the screen, so that cards can travel. */
  showFrame(index: number, animate: boolean): void;
  showState(state: PlaybackState, index: number): void;
}

export class Playback {
  #frames: FrameTiming[];
  #view: PlaybackView;
  #index = 0;
  /** The frame to stop at: the last one while playing, or the end of a step after stepping. */
  #target = 0;
  #playing = false;
  #visible = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(frames: FrameTiming[], view: PlaybackView) {
    this.#frames = frames;
    this.#view = view;
  }

  get #lastIndex(): number {
    return this.#frames.length - 1;
  }

  get #state(): PlaybackState {
    if (this.#index === this.#lastIndex) return "finished";
    return this.#playing ? "playing" : "paused";
  }

  playFromStart() {
    this.#show(0);
    this.#play();
  }

  pauseAt(index: number) {
    this.#show(index);
    this.#stopAt(index);
  }

  /** Pauses while playing, resumes at once while paused, and restarts when finished. */
  toggle() {
    if (this.#state === "finished") this.playFromStart();
    else if (this.#state === "playing") this.#stopAt(this.#index);
    else this.#play(0);
  }

  /** Goes to the next or previous step and returns its number. Only a step forwards can animate. */
  step(direction: 1 | -1, animate: boolean): number {
    const steps = this.#frames.map((frame) => frame.step);
    const step = Math.min(Math.max(steps[this.#index] + direction, 0), steps[this.#lastIndex]);
    const first = steps.indexOf(step);
    const last = steps.lastIndexOf(step);
    this.#show(animate && first > this.#index ? first : last);
    this.#stopAt(last);
    return step;
  }

  /** Playback waits while the demonstration is out of view, so that the reader misses nothing. */
  setVisible(visible: boolean) {
    this.#visible = visible;
    this.#schedule();
  }

  #play(delay?: number) {
    this.#playing = true;
    this.#target = this.#lastIndex;
    this.#schedule(delay);
  }

  #stopAt(index: number) {
    this.#playing = false;
    this.#target = index;
    this.#schedule();
  }

  #show(index: number) {
    this.#view.showFrame(index, index === this.#index + 1);
    this.#index = index;
  }

  #schedule(delay = this.#frames[this.#index].ms) {
    clearTimeout(this.#timer);
    this.#view.showState(this.#state, this.#index);
    const waitsForReader = this.#playing && !this.#visible;
    if (this.#index >= this.#target || waitsForReader) return;
    this.#timer = setTimeout(() => {
      this.#show(this.#index + 1);
      this.#schedule();
    }, delay);
  }
}
