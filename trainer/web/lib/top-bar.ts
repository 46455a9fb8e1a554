// A bar over the page's header, with one message, one action and a way to dismiss it.

import { button, html } from "./dom.ts";

/** offline/offline.css hides the bar during a round. */
export function showBar(message: string, action: HTMLElement, dismissLabel: string) {
  const dismiss = button(dismissLabel, "later", () => bar.remove(), "quiet");
  const bar = html(
    "div",
    { class: "top-bar", role: "status" },
    html("b", {}, message),
    action,
    dismiss,
  );
  document.body.prepend(bar);
  return bar;
}
