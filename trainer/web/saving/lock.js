// One page at a time saves, and only a page that the player is looking at.
//
// A hidden page can be frozen at any moment, and Safari has kept the locks of a page in its
// back/forward cache (WebKit bug 283528). Either would stop every other page. So a page that goes
// out of sight lets go, and does its work again from the start when it is back.

let visit = new AbortController();
/** @type {() => void} */
let comeBack = () => {};
let present = Promise.resolve();

/** Fires "leave" at the last moment that a page can count on. */
export const sight = new EventTarget();

export const outOfSight = () => visit.signal.aborted;

function leave() {
  if (outOfSight()) return;
  present = new Promise((resolve) => {
    comeBack = resolve;
  });
  visit.abort();
  sight.dispatchEvent(new Event("leave"));
}

function enter() {
  if (!outOfSight()) return;
  visit = new AbortController();
  comeBack();
}

// A phone can end a hidden page without a word, and not every browser hides one that it leaves.
document.addEventListener("visibilitychange", () => (document.hidden ? leave() : enter()));
addEventListener("pagehide", leave);
addEventListener("pageshow", ({ persisted }) => persisted && enter());

/**
 * Browsers have Web Locks only on https and localhost.
 * @template T
 * @param {string} name
 * @param {(lost: AbortSignal) => Promise<T>} work must not write once the signal is aborted
 * @returns {Promise<T>}
 */
export async function locked(name, work) {
  await present;
  const { signal } = visit;
  /** @returns {Promise<T>} */
  const turn = () =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = reject;
      work(signal).then(resolve, reject);
    });
  try {
    return await (navigator.locks ? navigator.locks.request(name, { signal }, turn) : turn());
  } catch (error) {
    if (signal.aborted) return locked(name, work);
    throw error;
  }
}
