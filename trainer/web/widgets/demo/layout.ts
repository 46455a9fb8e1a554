// A demonstration's table, with each zone's name beside it.

import { CardRenderer } from "../../cards/renderer.ts";
import { ZONE_TEXT } from "../../cards/text.ts";
import { Piles, Row, Stack } from "../../cards/zones.ts";
import { html, setChildren } from "../../lib/dom.ts";
import { DEMO_TEXT } from "./text.ts";

/** Builds the table in `holder`, with only the zones that the scene has. */
export function layOut(holder: Element, scene: Py.Scene) {
  const zones: CardRenderer["zones"] = {};
  const labelledZone = (
    key: string,
    name: string,
    zone: CardRenderer["zones"][string] = new Stack((count) => DEMO_TEXT.stack(name, count)),
  ): HTMLElement | false => {
    zones[key] = zone;
    const label = html("small", { "aria-hidden": "true" }, name);
    return key in scene.zones && html("div", `demo-${key}`, zone.element, label);
  };
  const hand = (seat: number) =>
    labelledZone(`hand${seat}`, DEMO_TEXT.hands[seat], new Row(DEMO_TEXT.hands[seat]));
  const piles = labelledZone("piles", DEMO_TEXT.piles, new Piles(ZONE_TEXT.piles));
  setChildren(
    holder,
    html("div", {}, labelledZone("draw1", DEMO_TEXT.draw), hand(1)),
    html(
      "div",
      {},
      labelledZone("reserve0", DEMO_TEXT.reserve),
      piles,
      labelledZone("reserve1", DEMO_TEXT.reserve),
    ),
    html(
      "div",
      {},
      labelledZone("deck", DEMO_TEXT.deck),
      hand(0),
      labelledZone("draw0", DEMO_TEXT.draw),
    ),
  );
  return new CardRenderer(zones);
}
