// The eight opponents as a path, with the stars and the best time against each.

import { html, setAttributes } from "../../lib/dom.ts";
import { icon } from "../icons.ts";
import { portrait } from "./portrait.ts";
import { OPPONENT_TEXT } from "./text.ts";

const count = (earned: boolean[]) => earned.filter(Boolean).length;

/** @param fresh for each star, whether it was earned just now */
export function stars(earned: boolean[], fresh: boolean[] = []) {
  const drawn = earned.map((lit, index) => {
    const star = icon("star");
    setAttributes(star, { "data-earned": lit, "data-new": fresh[index] });
    return star;
  });
  return html(
    "span",
    { class: "stars", role: "img", "aria-label": OPPONENT_TEXT.stars(count(earned)) },
    ...drawn,
  );
}

/**
 * Draw one opponent with its stars and best time. `holder` is a label in the lobby, and a link on
 * the progress page.
 */
export function rungElement<Holder extends HTMLElement>(holder: Holder, rung: Py.Rung) {
  const { level, name, time, next } = rung;
  const starCount = count(rung.stars);
  setAttributes(holder, {
    class: "rung",
    "data-level": level,
    "data-stars": starCount,
    "data-next": next,
  });
  const nextLabel = next && html("b", {}, OPPONENT_TEXT.next);
  const below = starCount > 0 ? stars(rung.stars) : nextLabel;
  holder.append(
    html(
      "span",
      { "aria-hidden": "true" },
      portrait(level, starCount ? "pleased" : "calm"),
      html("span", {}, name),
      html("span", "won", below, time && html("span", "time", time)),
    ),
  );
  return holder;
}
