// Stress with a slap: two rows, and one big button.

import { h, set } from "../page/dom.js";
import { Rows } from "../relatives/rows.js";
import { bang, hand, onSlap } from "../relatives/slap.js";
import { Spot } from "../table/zones.js";

const WORD = "Stress!";
const KEYS =
  "Tastene 1–4 legger eller stabler kort. Mellomrom klasker. " +
  "Pil til venstre eller høyre velger bunke. B leser opp bordet.";

/**
 * @param {import("../relatives/board.js").RelativeBoard} board
 * @returns {import("../relatives/board.js").Layout}
 */
export function layout(board) {
  const rows = new Rows(board);
  const button = h(
    "button",
    { type: "button", class: "slap", "data-action": "slap" },
    hand(),
    WORD,
  );
  set(button, { "data-key": "Mellomrom", "aria-keyshortcuts": "Space" });
  const slap = () => board.press("", ["slap", 0]);
  return {
    zones: { ...rows.zones, slap: new Spot(button) },
    parts: [...rows.parts, button],
    keys: KEYS,
    listen() {
      rows.listen();
      onSlap(button, slap);
      board.keys.set(" ", slap);
    },
    show(shown) {
      rows.show(shown);
      for (const { kind, seat } of shown.events)
        if (kind === "slap") bang(rows.middle, seat ?? 0, WORD);
    },
  };
}
