// The lobby's two fields for the names of two players on one screen.

import { html } from "../../../lib/dom.ts";
import { nameField } from "../name-field.ts";
import { seatNames, setSeatName } from "../names.ts";
import { LOBBY_TEXT } from "./text.ts";

/** Enter leads from the upper name to the lower, and from there to the round. */
export function nameFields(lobby: Py.Lobby, onChange: () => unknown, start: () => unknown) {
  const field = (seat: number, onEnter: () => unknown): HTMLElement => {
    const attributes = {
      value: seatNames()[seat],
      placeholder: lobby.names[seat],
      maxlength: lobby.longest_name,
      enterkeyhint: seat === 0 ? "go" : "next",
    };
    const onInput = (name: string) => {
      setSeatName(seat, name);
      onChange();
    };
    return nameField(LOBBY_TEXT.seats[seat], attributes, onInput, onEnter);
  };
  const lower = field(0, start);
  const upper = field(1, () => lower.querySelector("input")?.focus());
  return html(
    "fieldset",
    "names",
    html("legend", "visually-hidden", LOBBY_TEXT.askNames),
    upper,
    lower,
  );
}
