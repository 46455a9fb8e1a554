// The footer's button for making the offline copy, which gives way to a word when the copy is ready.

import { button, h, put } from "../page/dom.js";
import { hasWholeCopy, keepWhole, workers } from "./copy.js";
import { O } from "./text.js";

/** @param {HTMLElement} place */
export function offerCopy(place) {
  const status = h("span", { role: "status", tabindex: -1 });
  const keep = button(O.keep, "keep-offline", async () => {
    show("saving");
    status.focus({ preventScroll: true });
    show((await keepWhole()) ? "ready" : "failed");
  });
  /** @param {keyof typeof O.copy} state */
  const show = (state) => {
    place.dataset.offline = state;
    status.textContent = O.copy[state];
    keep.hidden = state === "saving" || state === "ready";
  };
  show(hasWholeCopy() ? "ready" : "none");
  workers?.addEventListener("controllerchange", () => hasWholeCopy() && show("ready"));
  put(place, keep, status);
}
