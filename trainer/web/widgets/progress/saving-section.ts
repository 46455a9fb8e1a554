// The switch that turns saving off on a shared device. Turning saving off erases the stored data,
// so the page asks first.

import { nameOf } from "../../components/players/picker.ts";
import { saveFailureText } from "../../components/saving-notice.ts";
import type { Shell } from "../../components/shell.ts";
import { button, html, setText } from "../../lib/dom.ts";
import { devicePlayers, turnSavingOff, turnSavingOn } from "../../lib/storage/device.ts";
import { lists } from "../../lib/storage/lists.ts";
import { hasStates } from "../../lib/storage/saved-state.ts";
import { store, switchPosition } from "../../lib/storage/store.ts";
import { downloadBackup } from "./backup-file.ts";
import { InlineDialog } from "./inline-dialog.ts";
import type { PersistentSection } from "./section.ts";
import { BACKUP_TEXT, CONTENTS_TEXT, SWITCH_TEXT } from "./text.ts";

export function savingSection(shell: Shell): PersistentSection {
  const dialog = new InlineDialog(shell);
  const checkbox = html("input", { type: "checkbox", name: "saving" });
  const about = html("p", "about");

  // The checkbox stays unticked while the question is open, and follows the store otherwise.
  const followStore = () => {
    if (dialog.isAsking) return;
    const isBlocked = store.status === "blocked";
    checkbox.checked = store.enabled;
    checkbox.disabled = isBlocked;
    setText(about, isBlocked ? saveFailureText() : SWITCH_TEXT[store.enabled ? "on" : "off"]);
  };
  checkbox.addEventListener("change", () => {
    if (checkbox.checked) turnOn(dialog);
    else askToTurnOff(dialog);
    followStore();
  });
  new MutationObserver(followStore).observe(dialog.element, { childList: true });
  store.addEventListener("change", followStore);
  followStore();

  const label = html("label", "saving-switch", checkbox, SWITCH_TEXT.label);
  const parts = [html("h2", {}, SWITCH_TEXT.title), label, about, dialog.element];
  return {
    element: html("section", { class: "storage-section", id: "lagring" }, ...parts),
    afterDraw: () => dialog.restoreFocus(),
  };
}

function turnOn(dialog: InlineDialog) {
  if (turnSavingOn()) {
    // Firefox shows a permission prompt for this, so it is only called after a press.
    navigator.storage?.persist?.();
    dialog.tell(SWITCH_TEXT.turnedOn);
  } else {
    dialog.tell(switchPosition() === "on" ? SWITCH_TEXT.stuckInTab : saveFailureText());
  }
}

function askToTurnOff(dialog: InlineDialog) {
  const turnOff = () =>
    dialog.tell(turnSavingOff() ? SWITCH_TEXT.turnedOff : SWITCH_TEXT.erasedButStillOn);
  const contents = deviceContents();
  if (contents.length === 0)
    return dialog.ask([SWITCH_TEXT.questionWhenEmpty], button(SWITCH_TEXT.yes, "confirm", turnOff));

  const list = html("ul", "changes erased", ...contents.map((text) => html("li", {}, text)));
  const downloadOutcome = html("p");
  dialog.ask(
    [SWITCH_TEXT.question, list, downloadOutcome],
    button(BACKUP_TEXT.export, "export", async () =>
      setText(downloadOutcome, await downloadBackup()),
    ),
    button(SWITCH_TEXT.eraseYes, "confirm", turnOff),
  );
}

/** The kinds of thing that erasing would delete, in words. */
function deviceContents(): string[] {
  const players = devicePlayers();
  const hasProgress = players.some(
    ({ progress, entries }) => progress !== null || entries.length > 0,
  );
  const items = [
    hasProgress && CONTENTS_TEXT.progress,
    players.some(({ name }) => name) && CONTENTS_TEXT.players(players.map(nameOf)),
    players.some(({ settings }) => "soloMs" in settings) && CONTENTS_TEXT.stopwatch,
    lists().length > 0 && CONTENTS_TEXT.lists(lists().length),
    hasStates() && CONTENTS_TEXT.unfinished,
    players.some(({ settings }) => Object.keys(settings).length > 0) && CONTENTS_TEXT.settings,
  ];
  return items.filter((item) => item !== false);
}
