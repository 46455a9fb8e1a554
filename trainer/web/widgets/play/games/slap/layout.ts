// Stress with a slap: two rows, and one big button. A centre pile can be slapped too.

import { Anchor } from "../../../../cards/zones.ts";
import { html, setAttributes } from "../../../../lib/dom.ts";
import type { Board, Layout } from "../../board.ts";
import { Hands } from "../hands.ts";
import { onSlap, palm, showSlaps } from "../slapping.ts";
import { SLAP_TEXT } from "./text.ts";

export function layout(board: Board): Layout {
  const hands = new Hands(board, { pressablePiles: true, flat: true });
  const button = html("button", { type: "button", class: "slap" }, palm(), SLAP_TEXT.shout);
  setAttributes(button, {
    "data-action": "slap",
    "data-key": SLAP_TEXT.key,
    "aria-keyshortcuts": "Space",
  });
  const slap = () => board.press(["slap", 0]);
  return {
    zones: { ...hands.zones, slap: new Anchor(button) },
    parts: [...hands.parts, button],
    keyHelp: SLAP_TEXT.keyHelp,
    listen() {
      hands.listen();
      for (const area of [button, hands.piles.element]) onSlap(area, slap);
      board.keys.set(" ", slap);
    },
    draw(state) {
      hands.draw(state);
      showSlaps(state.events, hands.middle, SLAP_TEXT.shout);
    },
  };
}
