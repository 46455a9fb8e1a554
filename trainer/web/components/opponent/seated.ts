// The opponent on the board. Its portrait is large and has a speech bubble where there is room, and
// is otherwise small and beside its name.

import { animate } from "../../cards/motion.ts";
import { html, setText } from "../../lib/dom.ts";
import { setting } from "../../lib/storage/settings.ts";
import { type Mood, portrait, redraw } from "./portrait.ts";

const PHRASE_MS = 3000;

export class SeatedOpponent {
  mood: Mood;
  small: SVGSVGElement;
  large: SVGSVGElement;
  element: HTMLDivElement;
  #bubble = html("p", "bubble");
  #phrase = "";
  #timer = 0;

  constructor({ level, mood }: Py.Opponent) {
    this.mood = mood;
    this.small = portrait(level, mood);
    this.large = portrait(level, mood);
    // The opponent's remarks are hidden from screen readers, which must be free to read the cards
    // out.
    this.element = html(
      "div",
      { class: "opponent", "aria-hidden": "true" },
      this.large,
      this.#bubble,
    );
  }

  update({ level, mood, phrase }: Py.Opponent) {
    if (mood !== this.mood) {
      for (const drawn of [this.small, this.large]) redraw(drawn, level, mood);
      if (mood === "startled") animate(this.large, { translate: ["0 0", "0 -6%", "0 0"] }, 220);
    }
    if (phrase !== this.#phrase && setting("lines")) {
      clearTimeout(this.#timer);
      setText(this.#bubble, phrase);
      this.#timer = setTimeout(() => setText(this.#bubble, ""), PHRASE_MS);
    }
    [this.mood, this.#phrase] = [mood, phrase];
  }
}

/** An opponent's portrait and speech bubble, for the top of a screen. */
export const speaker = ({ level, mood, phrase }: Py.Opponent) =>
  html("div", "speaker", portrait(level, mood), setting("lines") && html("p", "bubble", phrase));
