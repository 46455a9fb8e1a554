// Choosing a class list that is saved on the device, and saving the one in the field.

import { saveFailureText } from "../../../components/saving-notice.ts";
import type { Shell } from "../../../components/shell.ts";
import { button, type Child, html, setChildren } from "../../../lib/dom.ts";
import { onEnter } from "../../../lib/input/enter.ts";
import { lists, MAX_LISTS, removeList, saveList } from "../../../lib/storage/lists.ts";
import { store } from "../../../lib/storage/store.ts";
import { buttonRow, crossButton } from "../app/controls.ts";
import { labelled } from "../app/form.ts";
import { SCOREKEEPER_TEXT } from "../app/text.ts";
import { nameKey, tidy } from "../model/names.ts";
import { SAVED_LIST_TEXT } from "./text.ts";

/** A drop-down menu of the saved lists, which takes one line however many there are. */
export class ListChooser {
  readonly element = html("div", "list-chooser");
  #shell: Shell;
  #onChoice: (names: string[]) => void;

  constructor(shell: Shell, onChoice: (names: string[]) => void) {
    this.#shell = shell;
    this.#onChoice = onChoice;
    this.draw();
  }

  draw(message?: Child) {
    const saved = lists();
    const options = saved.map(({ name, people }) =>
      html("option", {}, SAVED_LIST_TEXT.option(name, people.length)),
    );
    const prompt = html("option", { disabled: true, selected: true }, SAVED_LIST_TEXT.none);
    const menu = html("select", { name: "saved-list" }, prompt, ...options);
    const eraseSlot = html("span");
    menu.addEventListener("change", () => {
      const { name, people } = saved[menu.selectedIndex - 1];
      const erase = () => this.#erase(name, people);
      setChildren(eraseSlot, crossButton(SAVED_LIST_TEXT.erase(name), "erase-list", erase));
      this.#onChoice(people);
    });
    const row = html("div", "with-cross", labelled(SAVED_LIST_TEXT.choose, menu), eraseSlot);
    setChildren(this.element, saved.length > 0 && row, message);
  }

  #erase(name: string, people: string[]) {
    const restore = () => {
      this.#shell.holdFocus();
      this.draw(!saveList(name, people) && html("small", {}, failureText()));
    };
    this.#shell.holdFocus();
    removeList(name);
    this.draw(withUndo(SAVED_LIST_TEXT.erased(name), restore));
  }
}

/** Offers to save the names in the field, unless a saved list already has them all. */
export class ListSaver {
  // The saver is its own form, so that Enter saves the list instead of starting the tournament.
  readonly element = html("form", { class: "list-saver", "aria-live": "polite" });
  #content = html("div");
  #title: HTMLInputElement;
  #names: string[] = [];
  #shell: Shell;
  #onSaved: () => void;

  constructor(shell: Shell, longestName: number, onSaved: () => void) {
    this.#shell = shell;
    this.#onSaved = onSaved;
    const hints = { name: "list", maxlength: longestName, placeholder: SAVED_LIST_TEXT.example };
    this.#title = html("input", hints);
    onEnter(setChildren(this.element, this.#content), () => this.#save());
  }

  /** @param names empty while the field has no usable list */
  draw(names: string[], message?: Child) {
    this.#names = names;
    const isSaved = lists().some(({ people }) => names.every((name) => people.includes(name)));
    const canSave = names.length > 0 && !isSaved && store.enabled;
    const save = button(SAVED_LIST_TEXT.save, "save-list", () => this.#save());
    setChildren(
      this.#content,
      message,
      canSave && buttonRow(labelled(SAVED_LIST_TEXT.name, this.#title), save),
    );
  }

  #save() {
    const saved = lists();
    const name = tidy(this.#title.value) || unusedName(saved.map((list) => list.name));
    const replaced = saved.find((list) => nameKey(list.name) === nameKey(name));
    const finish = (message?: Child) => {
      this.#shell.holdFocus();
      this.draw(this.#names, message);
      this.#onSaved();
    };
    if (!saveList(name, this.#names))
      return finish(html("small", { role: "alert" }, failureText()));
    if (!replaced) return finish(html("small", {}, SAVED_LIST_TEXT.saved(name)));
    const restore = () =>
      finish(!saveList(replaced.name, replaced.people) && html("small", {}, failureText()));
    finish(withUndo(SAVED_LIST_TEXT.replaced(name), restore));
  }
}

function unusedName(names: string[]) {
  let number = names.length + 1;
  while (names.map(nameKey).includes(nameKey(SAVED_LIST_TEXT.unnamed(number)))) number++;
  return SAVED_LIST_TEXT.unnamed(number);
}

const failureText = () =>
  lists().length >= MAX_LISTS ? SAVED_LIST_TEXT.tooMany(MAX_LISTS) : saveFailureText();

const withUndo = (text: string, undo: () => void) =>
  html("small", {}, `${text} `, button(SCOREKEEPER_TEXT.undo, "undo", undo, "quiet"));
