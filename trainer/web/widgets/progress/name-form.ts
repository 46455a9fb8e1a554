// The form that asks for players' names, which Python validates.

import { nameOf } from "../../components/players/picker.ts";
import { saveFailureText } from "../../components/saving-notice.ts";
import { button, type Child, html, setChildren, setText } from "../../lib/dom.ts";
import { Failure, InputError } from "../../lib/failure.ts";
import { onEnter } from "../../lib/input/enter.ts";
import { python } from "../../lib/python/client.ts";
import { savePlayers } from "../../lib/storage/device.ts";
import { type Player, players } from "../../lib/storage/players.ts";
import type { InlineDialog } from "./inline-dialog.ts";
import { PLAYER_LIST_TEXT } from "./text.ts";

interface NameField {
  label: string;
  /** The player whom the field renames. The field for a new player has none. */
  player?: Player;
}

interface NameForm {
  fields: NameField[];
  submitLabel: string;
  /** Gets the name in the last field, once the existing players have been renamed. */
  onSubmit(name: string): void;
  extraButton?: Child;
}

/** A field for the new player's name, preceded by one for any existing player who has no name. */
export function newPlayerFields(): NameField[] {
  const unnamed = players().filter(({ name }) => !name);
  return [
    ...unnamed.map((player) => ({ label: PLAYER_LIST_TEXT.unnamedPlayerField, player })),
    { label: PLAYER_LIST_TEXT.newPlayerField },
  ];
}

export function askForNames(dialog: InlineDialog, form: NameForm) {
  const { fields, submitLabel, onSubmit, extraButton } = form;
  const inputs = fields.map(({ player }) =>
    html("input", { value: player?.name, autocomplete: "off" }),
  );
  const problem = html("p", { role: "alert" });

  const submitButton = button(submitLabel, "name", async () => {
    try {
      const typed = inputs.map((input) => input.value);
      const names = await checkedNames(fields, typed);
      const renamed = fields.flatMap(({ player }, index) =>
        player ? [{ ...player, name: names[index] }] : [],
      );
      if (savePlayers(renamed)) onSubmit(names[names.length - 1]);
      else setText(problem, saveFailureText());
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Failure)) throw error;
      setText(problem, error.message);
    }
  });

  const labels = fields.map(({ label }, index) => html("label", {}, label, inputs[index]));
  const actions = html("div", "actions", submitButton, dialog.cancelButton(), extraButton);
  const element = html("form", {}, ...labels, problem, actions);
  setChildren(
    dialog.element,
    onEnter(element, () => submitButton.click()),
  );
  inputs[0].focus();
}

/**
 * Resolves to the tidied names. Rejects with an `InputError` if one is empty, too long or taken.
 */
function checkedNames(fields: NameField[], typed: string[]) {
  const others = players().filter(({ id }) => !fields.some(({ player }) => player?.id === id));
  python.clearFailure();
  return python.call("players_check_names", { typed, others: others.map(nameOf) });
}
