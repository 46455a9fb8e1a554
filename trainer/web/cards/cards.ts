// Draws cards from the page's sprite. A card is named as in Python: "7H", or "X…" for a joker.

import { type Attributes, html, setAttributes, setChildren, svg } from "../lib/dom.ts";
import { assetUrl } from "../lib/site.ts";

export const BACK = "back";
/** The attribute that moves a `<use>` outside the card's `viewBox`, where it is not seen. */
const OUT_OF_SIGHT = { x: 200 };
/** The file of the classic faces, or an empty string for the large faces that are in the page. */
let classicSprite = "";
/** Cards that belong to neither deck, such as Ligretto's. */
const extraCards = new Map<string, { file: string; name: string }>();

export function addCards({ sprite, names }: Py.OwnCards) {
  const file = assetUrl(sprite);
  for (const [card, name] of Object.entries(names)) extraCards.set(card, { file, name });
}

const href = (card: string) => `${extraCards.get(card)?.file ?? classicSprite}#c-${card}`;

/** Choose the deck, and redraw the cards that are already on the page. */
export function useDeck(classic: boolean) {
  const wanted = classic ? assetUrl("ekte.svg") : "";
  if (wanted === classicSprite) return;
  classicSprite = wanted;
  setAttributes(document.documentElement, { "data-deck": classic && "real" });
  for (const use of document.querySelectorAll(":is(.speed, .demo) .card > use")) {
    const [, card] = `${use.getAttribute("href")}`.split("#c-");
    setAttributes(use, { href: href(card) });
  }
}

/** The card's Norwegian name, which the build has put on its symbol. */
export const cardName = (card: string) =>
  extraCards.get(card)?.name ??
  document.getElementById(`c-${card}`)?.getAttribute("data-name") ??
  "";

export const cardFace = (card: string) =>
  svg(
    "svg",
    { class: "card", viewBox: "0 0 100 140", "aria-hidden": "true" },
    svg("use", { href: href(card) }),
  );

/**
 * A card for two players on opposite sides: each half shows the rank and the suit the right way up
 * for the player nearest to it. A classic card can be read from both ends as it is.
 */
export function twoWayFace(card: string) {
  if (classicSprite || card === BACK || card.startsWith("X")) return cardFace(card);
  // Each nested picture shows one part of the ordinary face.
  const part = (viewBox: string, box: Attributes) =>
    svg("svg", { viewBox, ...box }, svg("use", { href: href(card), width: 100, height: 140 }));
  const half = (transform?: string) =>
    svg(
      "g",
      { transform },
      part("13 8 76 76", { x: 4, y: 73, width: 63, height: 63 }),
      part("27 86 46 46", { x: 65, y: 88, width: 29, height: 29 }),
    );
  return svg(
    "svg",
    { class: "card two-way", viewBox: "0 0 100 140", "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 98, height: 138, rx: 10 }),
    svg("path", { d: "M8 70H92" }),
    half(),
    half("rotate(180 50 70)"),
  );
}

/** Show a card in `holder`, reusing the picture that is there. Null empties the holder. */
export function drawIn(holder: Element, card: CardOrEmpty) {
  const { shown, prepared } = picturesIn(holder);
  if (!card || !shown) setChildren(holder, card && cardFace(card));
  else if (prepared?.getAttribute("href") === href(card)) {
    setAttributes(shown, OUT_OF_SIGHT);
    setAttributes(prepared, { x: null });
  } else setAttributes(shown, { href: href(card) });
}

/**
 * Draw a card just outside the picture in `holder`, so that `drawIn` has only to move it into view.
 * Without this, the seven cards of a new drill question miss their target in the benchmark.
 */
export function prepareIn(holder: Element, card: string) {
  const { shown, prepared } = picturesIn(holder);
  if (prepared) setAttributes(prepared, { href: href(card) });
  else shown?.after(svg("use", { href: href(card), ...OUT_OF_SIGHT }));
}

const picturesIn = (holder: Element) => ({
  shown: holder.querySelector("use:not([x])"),
  prepared: holder.querySelector("use[x]"),
});

/** Three cards in a fan, to head a screen that has no board. */
export const fan = () => html("span", "fan", cardFace("6S"), cardFace("7H"), cardFace("8C"));
