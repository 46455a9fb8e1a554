// A screen with a form. The score sheet changes only when every field is valid. The browser's own
// submit is never used, because a sandboxed iframe may forbid it. See lib/input/enter.ts.

import { button, type Child, html, setChildren } from "../../../lib/dom.ts";
import { onEnter } from "../../../lib/input/enter.ts";
import { store } from "../../../lib/storage/store.ts";
import { sheetFromLog } from "../model/score-sheet.ts";
import type { SheetName } from "../model/session.ts";
import { backButton } from "./controls.ts";
import type { Draft } from "./draft.ts";
import { TypingError } from "./input.ts";
import type { Scorekeeper } from "./scorekeeper.ts";
import { SCOREKEEPER_TEXT } from "./text.ts";

interface FormParts<Value extends object> {
  title: string;
  /** The sheet whose people and rules the form shows. */
  sheetName: SheetName;
  draft: Draft<Value>;
  fields: Child[];
  /** Shown above the main button, to say what pressing the button will do. */
  summary?: Child;
  submitLabel?: string;
  /** Throws a `TypingError`, or discards the draft and goes on to another screen. */
  onSubmit: () => void;
  /**
   * Returns the data that the form depends on, by default the people and the rules. The form is
   * redrawn when another tab changes that data.
   */
  drawnFrom?: () => unknown;
}

export function showForm<Value extends object>(app: Scorekeeper, parts: FormParts<Value>) {
  const { draft, submitLabel = SCOREKEEPER_TEXT.done } = parts;
  const message = html("p", { class: "mistake", role: "alert" });
  const submit = () => {
    try {
      parts.onSubmit();
    } catch (error) {
      if (!(error instanceof TypingError)) throw error;
      setChildren(message, error.message);
      if (error.cause instanceof Element) error.cause.scrollIntoView({ block: "nearest" });
    }
  };
  const form = html("form", { autocomplete: "off" }, ...parts.fields);
  onEnter(form, () => {
    const next = nextEmptyField(form);
    if (next) next.focus();
    else submit();
  });

  const discard = () => {
    draft.discard();
    app.redraw();
  };
  const discardButton = button(SCOREKEEPER_TEXT.discard, "discard", discard, "quiet");
  discardButton.disabled = !draft.isChanged;
  draft.onChange = () => {
    setChildren(message);
    discardButton.disabled = !draft.isChanged;
  };
  const screen = {
    name: "form",
    variant: parts.title,
    top: [backButton(app), discardButton],
    body: [html("h2", {}, parts.title), form],
    foot: [message, parts.summary, button(submitLabel, "submit", submit, "primary")],
    hidesTabs: true,
    saves: true,
  };
  app.show(screen, parts.drawnFrom ?? (() => peopleAndRules(app, parts.sheetName)));
}

function peopleAndRules(app: Scorekeeper, name: SheetName) {
  const { people, rules, ended } = sheetFromLog(app.session.logs[name]);
  return [people.map((person) => [person.name, person.present]), rules, ended];
}

function nextEmptyField(form: HTMLFormElement) {
  const fields = [...form.querySelectorAll("input")].filter((input) => input.form === form);
  const later = fields.slice(fields.indexOf(document.activeElement as HTMLInputElement) + 1);
  return later.find((input) => input.type === "text" && !input.value && !input.closest("[hidden]"));
}

export const labelled = (label: string, control: HTMLElement) =>
  html("label", "entry", html("span", {}, label), control);

export function textInput(value: string, onInput: (typed: string) => void, attributes = {}) {
  const input = html("input", { value, ...attributes });
  input.addEventListener("input", () => onInput(input.value));
  return input;
}

/**
 * This is a text field, because `type="number"` gives an empty value for invalid input, which the
 * error message could then not quote.
 */
export function numberInput(name: string, value: string, onInput: (typed: string) => void) {
  const input = textInput(value, onInput, { name, inputmode: "numeric", class: "number" });
  input.addEventListener("focus", () => input.select());
  return input;
}

export function checkbox(label: Child, checked: boolean, onChange: (checked: boolean) => void) {
  const input = html("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return html("label", "choice", input, label);
}

export const fieldGroup = (legend: string, ...fields: Child[]) =>
  html("fieldset", "choices", html("legend", {}, legend), ...fields);

export function radioGroup<Value extends string>(
  legend: string,
  labels: Record<Value, string>,
  chosen: string | undefined,
  onChoice: (value: Value) => void,
) {
  const choices = (Object.keys(labels) as Value[]).map((value) => {
    const input = html("input", { type: "radio", name: legend, value, checked: value === chosen });
    input.addEventListener("change", () => onChoice(value));
    return html("label", "choice", input, labels[value]);
  });
  return fieldGroup(legend, ...choices);
}

/** Says how long names are kept. If they are not being saved, the saving notice says so instead. */
export const lifetimeNote = () =>
  store.status === "saving" && html("small", "lifetime", SCOREKEEPER_TEXT.keptFor30Days);
