// Drawing a card from the page's sprite.

import { h, put, set, svg } from "../page/dom.js";

export const BACK = "back";

/** @param {string} card */
export const cardName = (card) =>
  document.getElementById(`c-${card}`)?.getAttribute("data-name") ?? "";

/** @param {string} card */
export const face = (card) =>
  svg(
    "svg",
    { class: "card", viewBox: "0 0 100 140", "aria-hidden": "true" },
    svg("use", { href: `#c-${card}` }),
  );

/**
 * @param {Element} holder
 * @param {Slot} card
 */
export function drawIn(holder, card) {
  const drawn = holder.querySelector("use");
  if (card && drawn) set(drawn, { href: `#c-${card}` });
  else put(holder, card && face(card));
}

/** Three cards in a fan, to head a screen that has no table. */
export const fan = () => h("span", "fan", face("6S"), face("7H"), face("8C"));
