// The section that lists the device's players, and adds, renames and removes them.

import { nameOf, showWho } from "../../components/players/picker.ts";
import { saveFailureText } from "../../components/saving-notice.ts";
import type { Shell } from "../../components/shell.ts";
import { button, html, setChildren } from "../../lib/dom.ts";
import { removePlayer, savePlayers } from "../../lib/storage/device.ts";
import {
  choosePlayer,
  myId,
  newPlayerId,
  type Player,
  players,
  switchPlayer,
} from "../../lib/storage/players.ts";
import { store } from "../../lib/storage/store.ts";
import { InlineDialog } from "./inline-dialog.ts";
import { askForNames, newPlayerFields } from "./name-form.ts";
import type { PersistentSection } from "./section.ts";
import { PLAYER_LIST_TEXT } from "./text.ts";

export function playersSection(shell: Shell): PersistentSection {
  const dialog = new InlineDialog(shell);
  const addButton = button(PLAYER_LIST_TEXT.add, "add-player", () => addPlayer(dialog));
  const parts = [
    html("h2", {}, PLAYER_LIST_TEXT.title),
    playerList(dialog),
    addButton,
    dialog.element,
  ];
  return {
    element: html("section", { class: "players", id: "spillere" }, ...parts),
    afterDraw: () => dialog.restoreFocus(),
  };
}

/** The list redraws itself when the players change, in any tab. */
function playerList(dialog: InlineDialog) {
  const list = html("div", "player-list");
  let drawnFrom = "";
  const draw = () => {
    const all = players();
    if (JSON.stringify(all) === drawnFrom) return;
    drawnFrom = JSON.stringify(all);
    showWho();
    const rows = all.map((player) => playerRow(dialog, player));
    const someoneIsNamed = all.some(({ name }) => name);
    setChildren(
      list,
      someoneIsNamed ? html("ul", {}, ...rows) : html("p", {}, PLAYER_LIST_TEXT.alone),
    );
  };
  store.addEventListener("change", draw);
  draw();
  return list;
}

function playerRow(dialog: InlineDialog, player: Player) {
  const name = nameOf(player);
  const editButton = button(
    PLAYER_LIST_TEXT.edit,
    "edit",
    () => editPlayer(dialog, player),
    "quiet",
  );
  editButton.setAttribute("aria-label", `${PLAYER_LIST_TEXT.edit} ${name}`);
  const label =
    player.id === myId()
      ? html("p", {}, html("b", {}, name), " ", html("small", {}, PLAYER_LIST_TEXT.playingNow))
      : button(name, "player", () => switchPlayer(player.id));
  return html("li", {}, label, editButton);
}

function addPlayer(dialog: InlineDialog) {
  askForNames(dialog, {
    fields: newPlayerFields(),
    submitLabel: PLAYER_LIST_TEXT.addYes,
    onSubmit(name) {
      if (!savePlayers([{ id: newPlayerId(), name }])) return dialog.tell(saveFailureText());
      // With several players, a tab that has not chosen one would ask who is playing.
      choosePlayer(myId());
      const added = PLAYER_LIST_TEXT.added(name);
      dialog.tell(store.enabled ? added : `${added} ${PLAYER_LIST_TEXT.notSaved}`);
    },
  });
}

function editPlayer(dialog: InlineDialog, player: Player) {
  const remove = () => askToRemove(dialog, player);
  askForNames(dialog, {
    fields: [{ label: PLAYER_LIST_TEXT.nameField, player }],
    submitLabel: PLAYER_LIST_TEXT.rename,
    onSubmit: () => dialog.tell(PLAYER_LIST_TEXT.renamed),
    extraButton: players().length > 1 && button(PLAYER_LIST_TEXT.remove, "remove", remove, "quiet"),
  });
}

function askToRemove(dialog: InlineDialog, player: Player) {
  const name = nameOf(player);
  const remove = () => {
    removePlayer(player);
    dialog.tell(PLAYER_LIST_TEXT.removed(name));
  };
  dialog.ask(
    [PLAYER_LIST_TEXT.removeQuestion(name)],
    button(PLAYER_LIST_TEXT.removeYes, "confirm", remove),
  );
}
