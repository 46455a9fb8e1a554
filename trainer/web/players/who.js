// Asking who plays, and showing it. With one player there is nothing to ask or show.

import { button, h, put } from "../page/dom.js";
import { siteUrl } from "../page/site.js";
import { me, player, players, switchTo } from "../saving/players.js";
import { T } from "../text.js";
import { W } from "./text.js";

/** @param {import("../saving/players.js").Player} [someone] */
export const nameOf = (someone) => someone?.name || W.unnamed;

/** @param {(id: string) => unknown} pick */
function question(pick) {
  const names = players().map((each) => button(nameOf(each), "player", () => pick(each.id)));
  return [h("h2", { id: "who" }, W.who), h("div", "who-names", ...names)];
}

/** @param {HTMLElement} root of a widget, which wakes on the page that the answer brings */
export function askWho(root) {
  root.dataset.state = "ready";
  put(root, h("div", "view panel", ...question(switchTo)));
}

/** The name beside a tool's title, which is also the way to change player. */
export function showWho() {
  document.querySelector(".who-plays")?.remove();
  if (players().length < 2) return;
  const name = nameOf(player(me));
  const chip = put(button("", "switch", offerSwitch, "who-plays"), h("span", {}, name));
  chip.setAttribute("aria-label", W.playing(name));
  document.querySelector(".page-tool > h1")?.after(chip);
}

function offerSwitch() {
  const dialog = h("dialog", { class: "who-dialog", "aria-labelledby": "who" });
  const close = () => dialog.close();
  const manage = h("a", { href: siteUrl("fremgang/#spillere") }, W.manage);
  manage.addEventListener("click", close);
  const names = question((id) => (id === me ? close() : switchTo(id)));
  put(dialog, ...names, h("div", "actions", manage, button(T.cancel, "cancel", close)));
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector(".page-tool")?.append(dialog);
  dialog.showModal();
}
