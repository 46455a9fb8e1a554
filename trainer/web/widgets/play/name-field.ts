// A field for a person's name, in the lobby and on the result.

import { type Attributes, html } from "../../lib/dom.ts";
import { onEnter } from "../../lib/input/enter.ts";

/** Each field has a form of its own, so that Enter can do something different in each. */
export function nameField(
  label: string,
  attributes: Attributes,
  onInput: (name: string) => unknown,
  onDone: () => unknown,
) {
  const input = html("input", { autocomplete: "off", enterkeyhint: "go", ...attributes });
  input.addEventListener("input", () => onInput(input.value));
  return onEnter(html("form", "name-field", html("label", "field", label, input)), onDone);
}
