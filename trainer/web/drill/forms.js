// The ways to answer a question. Each only looks up what Python has already said.

import { cardName, face } from "../table/cards.js";
import { digit, h, set, write } from "../page/dom.js";
import { T } from "../text.js";
import { walk } from "./table.js";

/**
 * @typedef {object} Form
 * @property {HTMLElement} [control] goes under the help
 * @property {(event: KeyboardEvent) => boolean} onKey
 * @property {(given: string[]) => Element} explain marks the cards, and gives the reasons
 */
/**
 * @typedef {object} Screen
 * @property {(given: string[], right: boolean, summary?: string) => void} submit
 * @property {(text: string) => void} tell a screen reader
 * @property {(label: string, press: () => void) => HTMLElement} primary sets up the main button
 * @property {import("./choices.js").Choices} [choices]
 */
/** @typedef {import("./table.js").DrillTable} DrillTable */
/** @typedef {(question: Question, table: DrillTable, screen: Screen) => Form} MakeForm */

/** @type {MakeForm} */
function pick(question, table, { submit, tell, primary }) {
  /** @type {Set<string>} */
  const picked = new Set();
  let open = true;
  table.onPress = (card, slot) => {
    if (!open) return;
    if (!picked.delete(card)) picked.add(card);
    set(slot, { "aria-pressed": String(picked.has(card)) });
    write(control, picked.size ? T.drill.submit : T.drill.none);
  };
  const send = () => {
    open = false;
    const right = question.hand.every(
      (card) => picked.has(card) === question.solution.includes(card),
    );
    submit([...picked], right);
  };
  const control = primary(T.drill.none, send);
  return {
    control,
    onKey(event) {
      if (!open || !table.pressKey(event)) return false;
      control.focus({ preventScroll: true });
      tell(T.drill.picked([...picked].map(cardName)));
      return true;
    },
    explain: (given) => explain(question, table, given),
  };
}

/** @type {MakeForm} */
function choose(question, table, { submit, choices }) {
  if (choices) choices.onPress = (choice) => submit([choice], question.solution.includes(choice));
  return {
    onKey(event) {
      const control = choices?.buttons[digit(event) - 1];
      if (!event.repeat) control?.click();
      return Boolean(control);
    },
    explain: () => explain(question, table, null),
  };
}

/** @type {MakeForm} */
function run(question, table, { submit, tell }) {
  /** @type {string[]} */
  const pressed = [];
  let slipped = false;
  walk(table, question.walk, {
    moved({ end }, card = "") {
      pressed.push(card);
      if (!end) return tell(table.spoken);
      const summary = end.right && slipped ? T.drill.slipped : end.text;
      submit(pressed, end.right && !slipped, summary);
    },
    refused(why, card) {
      pressed.push(card);
      slipped = true;
      write(help, why);
      tell(why);
    },
  });
  const help = h("p", "run-help");
  const best = () => question.best.map(({ card, text }) => h("li", {}, face(card), text));
  return {
    control: help,
    onKey: (event) => table.pressKey(event),
    explain: () => h("div", "best", T.drill.best, h("ol", {}, ...best())),
  };
}

/**
 * Mark each card with where it fits, and list the reasons that matter.
 * @param {Question} question
 * @param {DrillTable} table
 * @param {string[] | null} picked null if cards were not the answer
 */
function explain(question, table, picked) {
  const lines = Object.entries(question.cards).map(([card, { piles, why }]) => {
    const fits = piles.length > 0;
    const mistake = picked !== null && picked.includes(card) !== fits;
    const mark = fits ? (mistake ? "missed" : "right") : mistake ? "wrong" : "plain";
    const slot = table.element.querySelector(`.hand [data-card="${card}"]`);
    const where = T.drill.where[piles.length === 2 ? 3 : (piles[0] ?? -1) + 1];
    if (slot) set(slot, { "data-mark": mark, "data-where": (fits || mistake) && where });
    const lead = mistake && h("b", {}, fits ? T.drill.missed : T.drill.mistaken);
    return { mark, item: h("li", { "data-mark": mark }, lead, why) };
  });
  const marked = ["missed", "wrong", "right"].flatMap((mark) =>
    lines.filter((line) => line.mark === mark),
  );
  const shown = marked.length || question.other.length ? marked : lines;
  return h("ul", "reasons", ...shown.map((line) => line.item));
}

/** @type {Record<Question["form"], {use: DrillTable["use"], make: MakeForm}>} */
export const FORMS = {
  pick: { use: "pick", make: pick },
  pile: { use: "show", make: choose },
  stuck: { use: "show", make: choose },
  run: { use: "lay", make: run },
};
