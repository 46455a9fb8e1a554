// The two lists under the names field: who is playing, and the lines and people that are left out.

import { button, type Child, html, setAttributes } from "../../../lib/dom.ts";
import { onEnter } from "../../../lib/input/enter.ts";
import { crossButton } from "../app/controls.ts";
import { textInput } from "../app/form.ts";
import { SCOREKEEPER_TEXT } from "../app/text.ts";
import { tidy } from "../model/names.ts";
import type { LeftOut, ListedPerson, PeopleDraft } from "./people-draft.ts";
import { splitNames } from "./rows.ts";
import { PEOPLE_TEXT } from "./text.ts";

/** How the lists change the field that they belong to. */
export interface DraftEditor {
  readonly draft: PeopleDraft;
  /** Change the draft and redraw the lists. */
  change(changes: Partial<PeopleDraft>): void;
  /** Change the draft, but leave the lists as they are, since someone is typing in them. */
  changeWhileTyping(changes: Partial<PeopleDraft>): void;
}

export function playingList(editor: DraftEditor, playing: ListedPerson[], most: number): Child[] {
  if (!playing.length) return [];
  const numbered = playing.filter((person) => person.numbered).map(({ name }) => name);
  const advice = playing.length > most ? PEOPLE_TEXT.roomFor(most) : PEOPLE_TEXT.howToEdit;
  return [
    html("p", {}, html("b", {}, `${SCOREKEEPER_TEXT.players(playing.length)}.`), ` ${advice}`),
    html("ul", "chips", ...playing.map((person) => personChip(editor, person))),
    numbered.length > 0 && html("small", {}, PEOPLE_TEXT.numbered(numbered)),
  ];
}

function personChip(editor: DraftEditor, { key, name }: ListedPerson) {
  const rename = (typed: string) =>
    editor.changeWhileTyping({ renamed: { ...editor.draft.renamed, [key]: tidy(typed) || name } });
  const remove = () => editor.change({ removed: [...editor.draft.removed, key] });
  const edit = button(name, "rename", () => editInPlace(editor, chip, name, rename), "quiet");
  setAttributes(edit, { "aria-label": PEOPLE_TEXT.edit(name) });
  const chip = html(
    "li",
    "chip",
    edit,
    crossButton(SCOREKEEPER_TEXT.remove(name), "remove", remove),
  );
  return chip;
}

export function leftOutList(editor: DraftEditor, leftOut: LeftOut[]): Child[] {
  if (!leftOut.length) return [];
  const rows = leftOut.map((item) =>
    item.kind === "line" ? leftOutLine(editor, item) : absentPerson(editor, item),
  );
  return [html("h3", {}, PEOPLE_TEXT.leftOut), html("ul", "left-out", ...rows)];
}

function leftOutLine(editor: DraftEditor, line: Extract<LeftOut, { kind: "line" }>) {
  const { key, pasted, suggestion } = line;
  const withNames = (names: string[]) => ({ added: { ...editor.draft.added, [key]: names } });
  const add = () => editor.change(withNames(suggestion));
  const startEditing = () => {
    editor.changeWhileTyping(withNames(suggestion));
    editInPlace(editor, row, suggestion.join(", "), (typed) => {
      editor.changeWhileTyping(withNames(splitNames(typed)));
    });
  };
  const edit = button(PEOPLE_TEXT.editLine, "edit", startEditing, "quiet");
  setAttributes(edit, { "aria-label": PEOPLE_TEXT.edit(pasted) });
  const addButton = button(PEOPLE_TEXT.add(suggestion), "add", add, "quiet");
  const row = html("li", "pasted-line", html("span", {}, pasted), addButton, edit);
  return row;
}

function absentPerson(editor: DraftEditor, person: Exclude<LeftOut, { kind: "line" }>) {
  const add = () => {
    const { removed, text, exact, returning } = editor.draft;
    if (person.kind === "removed")
      return editor.change({ removed: removed.filter((key) => key !== person.key) });
    editor.change({
      text: `${text.trimEnd()}\n${person.name}`.trimStart(),
      exact: [...exact, person.name],
      returning: person.id === undefined ? returning : { ...returning, [person.id]: true },
    });
  };
  const control = button(person.name, "add", add, "absent");
  setAttributes(control, { "aria-label": PEOPLE_TEXT.add([person.name]) });
  return html("li", {}, control);
}

/**
 * Replace a list item with a text field. Each keystroke updates the draft, so that nothing is lost
 * if the next press is on the form's main button.
 */
function editInPlace(
  editor: DraftEditor,
  item: HTMLElement,
  text: string,
  onInput: (typed: string) => void,
) {
  const input = textInput(text, onInput, { name: "name", "aria-label": PEOPLE_TEXT.name });
  const close = () => editor.change({});
  const form = html("form", { autocomplete: "off" }, input, button(PEOPLE_TEXT.ok, "ok", close));
  item.replaceWith(html("li", "editing", onEnter(form, close)));
  input.focus();
  input.setSelectionRange(text.length, text.length);
}
