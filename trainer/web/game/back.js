// The browser's Back button during a match, when the table may be all that is on the screen.

export class BackButton {
  /** Whether the match has its own entry on top of the history. */
  #held = false;
  #releasing = false;

  /**
   * @param {() => void} pressed
   * @param {() => void} released called when the entry under the match's own is the current one
   */
  constructor(pressed, released) {
    addEventListener("popstate", () => {
      const [held, releasing] = [this.#held, this.#releasing];
      this.#held = this.#releasing = false;
      if (held || releasing) released();
      if (held && !releasing) pressed();
    });
  }

  hold() {
    if (this.#held || this.#releasing) return;
    history.pushState(null, "");
    this.#held = true;
  }

  release() {
    if (!this.#held || this.#releasing) return;
    this.#releasing = true;
    history.back();
  }
}
