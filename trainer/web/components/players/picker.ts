// Asking who plays, and showing it. With one player there is nothing to ask or show.

import { button, html, setChildren } from "../../lib/dom.ts";
import { siteUrl } from "../../lib/site.ts";
import { findPlayer, myId, type Player, players, switchPlayer } from "../../lib/storage/players.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { fittedText } from "../fit-words.ts";
import { PLAYERS_TEXT } from "./text.ts";

/** A longer name needs all of its button, and goes without the word "spiller". */
const SHORT_NAME_LETTERS = 7;

export const nameOf = (player?: Player) => player?.name || PLAYERS_TEXT.unnamed;

/** The name to show in place of "Du". It is empty when there is only one player. */
export const myName = () => (players().length > 1 ? nameOf(findPlayer(myId())) : "");

/** Ask in place of a widget. The answer reloads the page, and the widget starts then. */
export function askWho(root: HTMLElement) {
  root.dataset.state = "ready";
  setChildren(root, html("div", "view panel", ...whoPlaysQuestion(switchPlayer)));
}

/** A button with the player's name, which lets them switch. Null when there is only one player. */
export function whoPlays() {
  const name = myName();
  if (!name) return null;
  const chip = button("", "switch", showSwitchDialog, "who-plays");
  chip.setAttribute("aria-label", PLAYERS_TEXT.playing(name));
  const plays = name.length <= SHORT_NAME_LETTERS && html("small", {}, PLAYERS_TEXT.plays);
  return setChildren(chip, fittedText(name), " ", plays);
}

/** Put the `whoPlays` button beside the title of a widget's own page, and above each drill on a reading page. */
export function showWho() {
  for (const old of document.querySelectorAll(".who-plays:not(.speed *)")) old.remove();
  if (players().length < 2) return;
  document.querySelector(".page-tool > h1")?.before(whoPlays() ?? "");
  const drills = document.querySelectorAll(
    "[data-speed=drill][data-placement=inline]:not(.speed *)",
  );
  for (const drill of drills) drill.before(whoPlays() ?? "");
}

function whoPlaysQuestion(onPick: (playerId: string) => unknown) {
  const buttons = players().map((player) =>
    setChildren(
      button("", "player", () => onPick(player.id)),
      fittedText(nameOf(player)),
    ),
  );
  return [html("h2", { id: "who" }, PLAYERS_TEXT.who), html("div", "who-names", ...buttons)];
}

function showSwitchDialog() {
  const dialog = html("dialog", { class: "who-dialog", "aria-labelledby": "who" });
  const close = () => dialog.close();
  const manage = html("a", { href: siteUrl("fremgang/#spillere") }, PLAYERS_TEXT.manage);
  manage.addEventListener("click", close);
  const question = whoPlaysQuestion((id) => (id === myId() ? close() : switchPlayer(id)));
  const cancel = button(COMMON_TEXT.cancel, "cancel", close);
  setChildren(dialog, ...question, html("div", "actions", manage, cancel));
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector(".md-typeset")?.append(dialog);
  dialog.showModal();
}
