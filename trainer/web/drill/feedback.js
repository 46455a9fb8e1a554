// The words under a question: the help while it is open, and then the verdict with its reasons.

import { h, set, write } from "../page/dom.js";
import { T } from "../text.js";

/** The verdict's line is there from the start and is empty until needed, so it shows at once. */
export class Feedback {
  #help = h("p", "help");
  #aside = h("small");
  #word = h("b");
  #verdict = h("p", "verdict", this.#aside, this.#word);
  /** @type {Element | undefined} */
  #details;
  element = h("div", "feedback", this.#help, this.#verdict);

  /**
   * @param {string} text
   * @param {boolean} [right] in a sprint, where the text is how the last answer went
   */
  help(text, right) {
    this.#details?.remove();
    this.#write({ help: text });
    set(this.#help, { "data-last": right !== undefined && (right ? "right" : "wrong") });
  }

  /**
   * @param {boolean} right
   * @param {string} summary
   * @param {string} aside
   */
  judge(right, summary, aside) {
    this.#write({ aside, word: right ? T.drill.right : T.drill.wrong, summary: ` ${summary}` });
  }

  /**
   * @param {Element} details
   * @returns {string} the verdict and its reasons, for a screen reader
   */
  explain(details) {
    this.#details = this.element.appendChild(details);
    const verdict = `${this.#word.textContent}${this.#verdict.lastChild?.textContent}`;
    return [verdict, ...[...details.querySelectorAll("li")].map((li) => li.textContent)].join(" ");
  }

  get overflows() {
    return this.element.scrollHeight > this.element.clientHeight + 1;
  }

  #write({ help = "", aside = "", word = "", summary = "" }) {
    write(this.#help, help);
    write(this.#aside, aside);
    write(this.#word, word);
    write(this.#verdict, summary);
  }
}
