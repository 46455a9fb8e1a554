// Keeps the screen lit while the phone lies on the table.

export class WakeLock {
  #wanted = false;
  #lock: WakeLockSentinel | undefined;
  #pending = Promise.resolve();

  constructor() {
    // The browser releases the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.want(this.#wanted));
  }

  want(wanted: boolean) {
    this.#wanted = wanted;
    // A browser refuses the lock when the battery is low, and the screen then dims as usual.
    this.#pending = this.#pending.then(() => this.#update()).catch(() => {});
  }

  async #update() {
    if (!this.#wanted) await this.#lock?.release();
    else if (!this.#lock || this.#lock.released)
      this.#lock = await navigator.wakeLock?.request("screen");
  }
}
