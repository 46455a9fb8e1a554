// Restoring a backup: show what it would replace, ask, and then write it to the device.

import { saveFailureText } from "../../components/saving-notice.ts";
import { button, html } from "../../lib/dom.ts";
import { LOADING_TEXT } from "../../lib/python/text.ts";
import { restore } from "../../lib/storage/device.ts";
import { players, switchPlayer } from "../../lib/storage/players.ts";
import { type ChosenFile, failureMessage, readChosenFile, restorePlan } from "./backup-file.ts";
import type { InlineDialog } from "./inline-dialog.ts";
import { askForNames, newPlayerFields } from "./name-form.ts";
import { BACKUP_TEXT, PROGRESS_TEXT } from "./text.ts";

export function offerToRestore(dialog: InlineDialog, file: File) {
  return showWhileWorking(dialog, async () => {
    const chosen = await readChosenFile(file);
    ask(dialog, chosen, await restorePlan(chosen));
  });
}

/** Show that something is under way, and the reason if it fails. */
async function showWhileWorking(dialog: InlineDialog, work: () => Promise<void>) {
  dialog.tell(LOADING_TEXT.title);
  try {
    await work();
  } catch (error) {
    dialog.tell(failureMessage(error));
  }
}

function ask(dialog: InlineDialog, file: ChosenFile, plan: Py.Restoring, remark?: string) {
  // Another tab can change the device while the question is open. The question is then asked again.
  const confirm = async () => {
    const currentPlan = await restorePlan(file);
    if (JSON.stringify(currentPlan) === JSON.stringify(plan)) carryOut(dialog, plan);
    else ask(dialog, file, currentPlan, BACKUP_TEXT.changedMeanwhile);
  };
  const changes = plan.changes.map(({ title, text, loss }) =>
    html("li", {}, html("b", {}, `${title}: `), text, loss && html("p", "loss", loss)),
  );
  const replacesSomething = plan.changes.some(({ loss }) => loss);
  const fileHasOnePlayer = plan.players.length === 1;
  const canAddInstead = fileHasOnePlayer && plan.changes[0].loss !== "";
  const label = replacesSomething ? BACKUP_TEXT.replace : BACKUP_TEXT.fetch;
  dialog.ask(
    [remark, BACKUP_TEXT.question, html("ul", "changes", ...changes), plan.others],
    button(label, "confirm", () => showWhileWorking(dialog, confirm)),
    canAddInstead && button(BACKUP_TEXT.add, "add", () => addAsNewPlayer(dialog, plan)),
  );
}

/** Add the file's only player under a new name, instead of replacing a player on the device. */
function addAsNewPlayer(dialog: InlineDialog, plan: Py.Restoring) {
  askForNames(dialog, {
    fields: newPlayerFields(),
    submitLabel: BACKUP_TEXT.add,
    onSubmit(name) {
      const newPlayer = { ...plan.players[0], id: null, name };
      if (!carryOut(dialog, { ...plan, players: [newPlayer] })) return;
      const [added] = players().slice(-1);
      switchPlayer(added.id);
    },
  });
}

/** @returns whether the device had room */
function carryOut(dialog: InlineDialog, plan: Py.Restoring) {
  const restored = restore(plan);
  dialog.tell(restored ? BACKUP_TEXT.restored : `${saveFailureText()} ${PROGRESS_TEXT.unchanged}`);
  return restored;
}
