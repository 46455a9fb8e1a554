// An opponent's portrait, from the sprite of all eight.

import { setAttributes, svg } from "../../lib/dom.ts";
import { assetUrl } from "../../lib/site.ts";
import { wantSprite } from "../../lib/sprites.ts";

export type Mood = "calm" | "thinking" | "pleased" | "startled" | "beaten";

const SPRITE = "dyr.svg";

function address(level: number, mood: Mood) {
  wantSprite(SPRITE);
  return assetUrl(`${SPRITE}#a${level}-${mood}`);
}

/** The CSS variable `--portrait-size` sets the width. Screen readers skip it, so put the name beside it. */
export const portrait = (level: number, mood: Mood = "calm") =>
  svg(
    "svg",
    { class: "portrait", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("use", { href: address(level, mood) }),
  );

/** Change the animal or the mood in an element that `portrait` has made. */
export function redraw(picture: Element, level: number, mood: Mood) {
  for (const use of picture.children) setAttributes(use, { href: address(level, mood) });
}
