// The footer's line on what works without a network, and its button for saving the rest.

import { button, html, setChildren } from "../dom.ts";
import {
  type CopyStatus,
  checkCopy,
  saveWholeCopy,
  serviceWorkers,
  watchCopyStatus,
} from "./copy.ts";
import { OFFLINE_TEXT } from "./text.ts";

export function showCopyStatus() {
  const holder = document.getElementById("offline-copy");
  const workers = serviceWorkers();
  if (!holder || !workers) return;
  const message = html("span", { tabindex: -1 });
  const save = button(OFFLINE_TEXT.save, "keep-offline", async () => {
    // The role is set only now, or a screen reader would read the line out on every page.
    message.setAttribute("role", "status");
    show("saving");
    message.focus({ preventScroll: true });
    if (!(await saveWholeCopy())) show("failed");
  });
  const show = (status: CopyStatus | "failed") => {
    const withoutGame = status === "ready" && !self.runsPyodide;
    holder.dataset.offline = status;
    message.textContent = OFFLINE_TEXT.status[withoutGame ? "readyWithoutGame" : status];
    save.hidden = status === "saving" || status === "ready";
  };
  watchCopyStatus(show);
  workers.addEventListener("controllerchange", checkCopy);
  setChildren(holder, message, save);
}
