// @vitest-environment happy-dom

import { beforeEach, expect, test, vi } from "vitest";
import { CardRenderer } from "../../../trainer/web/cards/renderer.ts";
import { Piles, Row } from "../../../trainer/web/cards/zones.ts";

const LAY: Py.Movement = { kind: "moved", card: "8D", source: ["hand0", 0], target: ["piles", 1] };
const scene = (
  hand0: CardOrEmpty[],
  piles: CardOrEmpty[],
  ...movements: Py.Movement[]
): Py.Scene => ({
  zones: { hand0, piles },
  moves: [],
  movements,
});
const animate = vi.fn(() => ({}) as Animation);
let hand: Row;
let piles: Piles;
let renderer: CardRenderer;

const shown = ({ element }: Row | Piles) =>
  [...element.querySelectorAll("[data-card] use")].map((use) => use.getAttribute("href"));

beforeEach(() => {
  Element.prototype.animate = animate.mockClear();
  hand = new Row("Hånd", { keys: "12" });
  piles = new Piles(["Venstre", "Høyre"]);
  renderer = new CardRenderer({ hand0: hand, piles });
  renderer.deal(scene(["8D", "2S"], ["JS", "7H"]));
});

test("a slot stays the same element when its card is replaced", () => {
  const [slot] = hand.slots;
  renderer.show(scene(["KC", "2S"], ["JS", "8D"], LAY));
  expect(hand.slots[0]).toBe(slot);
  expect([shown(hand), shown(piles)]).toEqual([
    ["#c-KC", "#c-2S"],
    ["#c-JS", "#c-8D"],
  ]);
  expect(animate).toHaveBeenCalledTimes(1);
});

test("a predicted card is on its pile at once, and does not fly again with Python's answer", () => {
  renderer.showPredicted(LAY);
  expect([shown(hand), shown(piles)]).toEqual([["#c-2S"], ["#c-JS", "#c-8D"]]);
  renderer.show(scene(["KC", "2S"], ["JS", "8D"], LAY));
  expect(animate).toHaveBeenCalledTimes(1);
});

test("a new deal animates nothing", () => {
  renderer.deal(scene(["KC", "2S"], ["JS", "8D"], LAY));
  expect(animate).not.toHaveBeenCalled();
});
