// The buttons of a question that has a few fixed answers.

import { button, h, set, setAside } from "../page/dom.js";

export class Choices {
  /** @type {(choice: string) => void} */
  onPress = () => {};

  /** @param {Record<string, string>} labels */
  constructor(labels) {
    this.buttons = Object.entries(labels).map(([choice, label], index) => {
      const control = button(label, "choose", () => this.onPress(choice));
      set(control, {
        "data-choice": choice,
        "data-key": index + 1,
        "aria-keyshortcuts": index + 1,
      });
      return control;
    });
    this.element = h("div", "actions drill-choices", ...this.buttons);
  }

  /** @param {boolean} used */
  inUse(used) {
    setAside(this.element, !used);
    for (const control of this.buttons) set(control, { "data-action": used && "choose" });
  }
}
