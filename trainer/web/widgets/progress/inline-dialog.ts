// A place inside a section for one question or form, and then for its outcome.

import type { Shell } from "../../components/shell.ts";
import { button, type Child, html, setChildren } from "../../lib/dom.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { PROGRESS_TEXT } from "./text.ts";

export class InlineDialog {
  readonly element = html("div", { class: "inline-dialog", role: "status", tabindex: -1 });
  #shell: Shell;

  constructor(shell: Shell) {
    this.#shell = shell;
    // A page that returns from the back-forward cache must not offer an outdated question.
    addEventListener("pagehide", () => setChildren(this.element));
    this.element.addEventListener("focusin", () => this.#closeOthers());
  }

  /** Whether a question or a form is waiting for an answer. */
  get isAsking() {
    return this.element.querySelector("button") !== null;
  }

  /** Replace the question, if there is one, with a message. */
  tell(message: string) {
    setChildren(this.element, message).focus();
  }

  /**
   * Ask a question with these answers and "Avbryt". "Avbryt" gets the focus, so Enter is harmless.
   */
  ask(question: Child[], ...answers: Child[]) {
    const cancel = this.cancelButton();
    const paragraphs = question.map((part) =>
      typeof part === "string" ? html("p", {}, part) : part,
    );
    setChildren(this.element, ...paragraphs, html("div", "actions", ...answers, cancel));
    cancel.focus();
  }

  cancelButton() {
    return button(COMMON_TEXT.cancel, "cancel", () => this.tell(PROGRESS_TEXT.unchanged), "quiet");
  }

  /** Take the focus back after a redraw, which moves it to the page's main button. */
  restoreFocus() {
    if (!this.element.hasChildNodes() || !this.#shell.focused) return;
    const fieldOrCancel = this.element.querySelector<HTMLElement>("input, .quiet");
    (fieldOrCancel ?? this.element).focus();
  }

  /** The page shows one question at a time. */
  #closeOthers() {
    for (const dialog of this.#shell.root.querySelectorAll(".inline-dialog"))
      if (dialog !== this.element) setChildren(dialog);
  }
}
