// The page's time runs as usual, but a test can skip the stretches in which nothing happens.
// `performance.now`, timers, animations and the times on events move together. The date stays.

{
  const real = Object.fromEntries(
    ["setTimeout", "clearTimeout", "requestAnimationFrame"].map((name) => [
      name,
      window[name].bind(window),
    ]),
  );
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  const now = () => realNow() + skipped;
  performance.now = now;

  for (const [{ prototype }, name] of [
    [Event, "timeStamp"],
    [IntersectionObserverEntry, "time"],
  ]) {
    const { get } = Object.getOwnPropertyDescriptor(prototype, name);
    Object.defineProperty(prototype, name, {
      get() {
        // An event that is kept across a skip keeps its time.
        return Object.defineProperty(this, name, { value: get.call(this) + skipped })[name];
      },
    });
  }

  const timers = new Map();
  let lastId = 1e6; // Above those of a page that is already running.

  const arm = (timer) => {
    real.clearTimeout(timer.handle);
    timer.handle = real.setTimeout(timer.run, Math.ceil(timer.due - now()));
  };
  const starter =
    (repeats) =>
    (callback, ms, ...values) => {
      const [id, delay] = [++lastId, Math.max(Number(ms) || 0, 0)];
      const run = () => {
        if (repeats) arm(Object.assign(timer, { due: now() + delay }));
        else timers.delete(id);
        callback(...values);
      };
      const timer = { due: now() + delay, run };
      timers.set(id, timer);
      arm(timer);
      return id;
    };
  window.setTimeout = starter(false);
  window.setInterval = starter(true);
  window.clearTimeout = window.clearInterval = (id) => {
    real.clearTimeout(timers.get(id)?.handle ?? id);
    timers.delete(id);
  };

  // The page is not idle while it waits for a frame, or for Python.
  let drawing = false;
  window.requestAnimationFrame = (callback) => {
    drawing = true;
    return real.requestAnimationFrame((time) => callback(time + skipped));
  };
  const unanswered = new Map();
  const { postMessage, terminate } = Worker.prototype;
  function answered({ data }) {
    if (typeof data === "string") unanswered.set(this, Math.max(unanswered.get(this) - 1, 0));
  }
  Worker.prototype.postMessage = function (message, ...rest) {
    if (typeof message === "string") {
      unanswered.set(this, (unanswered.get(this) ?? 0) + 1);
      this.addEventListener("message", answered);
    }
    postMessage.call(this, message, ...rest);
  };
  Worker.prototype.terminate = function () {
    unanswered.delete(this);
    terminate.call(this);
  };

  const idle = async () => {
    do await new Promise((resolve) => real.setTimeout(resolve));
    while ([...unanswered.values()].some(Boolean));
    if (!drawing) return;
    drawing = false;
    await new Promise((resolve) => {
      real.requestAnimationFrame(resolve);
      real.setTimeout(resolve, 100); // A frame that is out of sight is never drawn.
    });
  };

  window.testClock = {
    /** Let `ms` pass, one timer at a time, but stop as soon as `done()`. */
    async skip(ms, done = () => false) {
      const end = now() + ms;
      await idle();
      while (now() < end && !done()) {
        const next = Math.min(end, ...[...timers.values()].map(({ due }) => due));
        const jump = Math.max(next - now(), 0);
        skipped += jump;
        for (const animation of document.getAnimations()) {
          if (animation.playState === "running") animation.currentTime += jump;
        }
        timers.forEach(arm);
        await idle();
      }
    },
  };
}
