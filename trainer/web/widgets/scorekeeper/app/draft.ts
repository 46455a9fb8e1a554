// The unsubmitted contents of a form, saved at each keystroke so that Back and a reload lose
// nothing.

import type { SheetName } from "../model/session.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

export class Draft<Value extends object> {
  value: Value;
  /** Called after each change. */
  onChange = () => {};
  #app: Scorekeeper;
  #key: string;
  #initialJson: string;
  #basis: string;

  /**
   * @param initial the form's contents before anything is typed
   * @param basis the data that the form was opened with. A saved draft is ignored if this has
   * changed, so that submitting an old draft cannot undo later changes
   */
  constructor(
    app: Scorekeeper,
    key: `${SheetName}:${string}`,
    initial: Value,
    basis: unknown = initial,
  ) {
    this.#app = app;
    this.#key = key;
    this.#initialJson = JSON.stringify(initial);
    this.#basis = JSON.stringify(basis);
    const stored = app.session.forms?.[key];
    this.value = stored?.basis === this.#basis ? (stored.value as Value) : initial;
  }

  get isChanged() {
    return JSON.stringify(this.value) !== this.#initialJson;
  }

  update(changes: Partial<Value>) {
    this.value = { ...this.value, ...changes };
    const { session } = this.#app;
    const stored = { basis: this.#basis, value: this.value };
    if (this.isChanged) session.forms = { ...session.forms, [this.#key]: stored };
    else this.discard();
    this.#app.save();
    this.onChange();
  }

  /** Remove the draft from the session. The caller's next navigation saves the session. */
  discard() {
    delete this.#app.session.forms?.[this.#key];
  }
}
