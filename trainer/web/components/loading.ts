// The screen that is shown while the runtime downloads, with the download's real progress.

import { fan } from "../cards/cards.ts";
import { type Child, html, setText } from "../lib/dom.ts";
import { python } from "../lib/python/client.ts";
import { LOADING_TEXT } from "../lib/python/text.ts";
import type { Shell } from "./shell.ts";

/**
 * A bar that follows the download for as long as its screen lasts.
 * @param screenSignal gives that screen's signal. It is called once the screen has been shown.
 */
export function progressBar(screenSignal: () => AbortSignal) {
  const bar = html("progress", { max: python.total, "aria-label": LOADING_TEXT.label });
  const caption = html("small");
  const update = () => {
    bar.value = python.loaded;
    setText(caption, LOADING_TEXT.share(python.loaded, python.total));
  };
  update();
  queueMicrotask(() => python.addEventListener("change", update, { signal: screenSignal() }));
  return html("div", "progress-bar", bar, caption);
}

/**
 * Resolves when the runtime is ready, and shows the download until then.
 * @param offer something for the player to do meanwhile
 * @param picture is shown over the heading, in place of a fan of cards
 */
export function waitForPython(shell: Shell, offer?: Child, picture?: Element) {
  if (!python.ready) {
    const bar = progressBar(() => shell.signal);
    shell.show(
      "loading",
      "panel",
      picture ?? fan(),
      html("h2", {}, LOADING_TEXT.title),
      bar,
      offer,
    );
  }
  return python.start();
}
