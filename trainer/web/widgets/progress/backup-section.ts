// The section with the buttons that download a backup, restore one, and erase everything.

import type { Shell } from "../../components/shell.ts";
import { button, html, setChildren } from "../../lib/dom.ts";
import { eraseAll } from "../../lib/storage/device.ts";
import { players } from "../../lib/storage/players.ts";
import { store } from "../../lib/storage/store.ts";
import { downloadBackup } from "./backup-file.ts";
import { InlineDialog } from "./inline-dialog.ts";
import { offerToRestore } from "./restore.ts";
import type { PersistentSection } from "./section.ts";
import { BACKUP_TEXT } from "./text.ts";

export function backupSection(shell: Shell): PersistentSection {
  const dialog = new InlineDialog(shell);
  const picker = filePicker((file) => offerToRestore(dialog, file));
  const download = async () => dialog.tell(await downloadBackup());
  const exportButton = button(BACKUP_TEXT.export, "export", download);
  const importButton = button(BACKUP_TEXT.import, "import", () => picker.click());
  const eraseButton = button(BACKUP_TEXT.erase, "erase", () => askToErase(dialog), "quiet");
  const about = html("p", "about");
  const actions = html("div", "actions");
  const parts = [html("h2", {}, BACKUP_TEXT.title), about, actions, picker, dialog.element];
  return {
    element: html("section", { class: "storage-section", id: "kopi" }, ...parts),
    afterDraw() {
      const hasData = store.keys().length > 0;
      setChildren(about, ...explanation(hasData));
      setChildren(actions, hasData && exportButton, importButton, hasData && eraseButton);
      dialog.restoreFocus();
    },
  };
}

/**
 * WebKit keeps a home-screen app's storage apart from Safari's, so the player has to move it with a
 * backup. Only WebKit has `standalone`, which is true in such an app (webkit.org/tracking-prevention).
 */
function explanation(hasData: boolean) {
  if (navigator.standalone && !hasData) return [BACKUP_TEXT.fromSafari];
  const isInSafari = navigator.standalone === false;
  return [BACKUP_TEXT.about, isInSafari && html("small", {}, BACKUP_TEXT.toHomeScreen)];
}

function filePicker(onChosen: (file: File) => Promise<void>) {
  const accept = ".json,application/json,text/plain";
  const picker = html("input", { type: "file", accept, hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await onChosen(file);
    picker.value = ""; // Otherwise, choosing the same file again would fire no event.
  });
  return picker;
}

function askToErase(dialog: InlineDialog) {
  const erase = () => {
    eraseAll();
    dialog.tell(BACKUP_TEXT.erased);
  };
  const question = BACKUP_TEXT.eraseQuestion(players().length);
  dialog.ask([question], button(BACKUP_TEXT.eraseYes, "confirm", erase));
}
