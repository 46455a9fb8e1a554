// Measures the stopwatch's time without trusting the device's date, which anyone can set.

/**
 * While the page is visible, only the monotonic clock is used. That clock can stop while a phone is
 * locked, so for a hidden period the clock or the date is used, whichever has moved further.
 */
export class ElapsedTime {
  #ms: number;
  #lastDate = Date.now();
  #lastMonotonic = performance.now();
  #wasHidden = false;

  /** @param startDate in milliseconds since 1970. A reloaded page has no monotonic start to use. */
  constructor(startDate: number) {
    this.#ms = this.#lastDate - startDate;
  }

  /** Returns the elapsed milliseconds. Also call this whenever the page is hidden or shown. */
  read(hidden: boolean) {
    const [date, monotonic] = [Date.now(), performance.now()];
    const passed = monotonic - this.#lastMonotonic;
    this.#ms += this.#wasHidden ? Math.max(passed, date - this.#lastDate) : passed;
    this.#lastDate = date;
    this.#lastMonotonic = monotonic;
    this.#wasHidden = hidden;
    return this.#ms;
  }
}
