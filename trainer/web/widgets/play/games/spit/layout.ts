// Spit: two rows, centre piles that are slapped when a deal ends, and the standing between deals.

import { html, setAttributes, setChildren } from "../../../../lib/dom.ts";
import type { Board, Layout } from "../../board.ts";
import { Hands } from "../hands.ts";
import { onSlap, showSlaps } from "../slapping.ts";
import { SPIT_TEXT } from "./text.ts";

export function layout(board: Board): Layout {
  let maySlap = false;
  const slap = (pile: number) => maySlap && board.press(["piles", pile]);
  const hands = new Hands(board, {
    pressablePiles: true,
    flat: true,
    onPileKey: (_, pile) => slap(pile),
  });
  const { piles } = hands;
  const heaps = html("div", "heaps");
  return {
    zones: hands.zones,
    parts: [...hands.parts, heaps],
    keyHelp: SPIT_TEXT.keyHelp,
    listen() {
      hands.listen();
      onSlap(piles.element, (slot) => slap(piles.slots.indexOf(slot)));
    },
    draw(state) {
      const { phase, scene, events, seats } = state;
      hands.draw(state);
      maySlap = phase === "slap";
      for (const [pile, cards] of scene.depths?.piles.entries() ?? []) {
        setAttributes(piles.slots[pile], {
          "data-action": maySlap && "slap",
          "data-size": maySlap && SPIT_TEXT.cards(cards),
          "aria-label": maySlap && SPIT_TEXT.slap(piles.labels[pile], cards),
          "aria-disabled": !maySlap && "true",
        });
      }
      const standing = phase === "between" ? seats : [];
      setChildren(heaps, ...standing.map(({ left }, seat) => heap(board.screen.names[seat], left)));
      showSlaps(events, hands.middle, SPIT_TEXT.shout);
    },
  };
}

/** All of a player's cards in one pile, seen from the side. */
function heap(name: string, cards: number) {
  const pile = html("span", "heap");
  pile.style.setProperty("--cards", `${cards}`);
  return html("div", {}, html("b", {}, SPIT_TEXT.cards(cards)), pile, html("span", {}, name));
}
