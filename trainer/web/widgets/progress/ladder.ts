// The ladder on the progress page: each opponent is a link to a round.

import { diplomaButton } from "../../components/opponent/diploma.ts";
import { rungElement, stars } from "../../components/opponent/ladder.ts";
import { OPPONENT_TEXT } from "../../components/opponent/text.ts";
import type { Shell } from "../../components/shell.ts";
import { html } from "../../lib/dom.ts";
import { siteUrl } from "../../lib/site.ts";

export function ladderParts(shell: Shell, { rungs, goals, total, diploma }: Py.Ladder) {
  const opponents = rungs.map((rung) => {
    const label = `${OPPONENT_TEXT.levelName(rung)}. ${rung.said}`;
    return rungElement(
      html("a", { href: siteUrl("spill/", rung.link) }, html("span", "visually-hidden", label)),
      rung,
    );
  });
  const legend = goals.map((goal, goalIndex) => {
    const onlyThisStar = goals.map((_, index) => index === goalIndex);
    return html("li", {}, html("span", { "aria-hidden": "true" }, stars(onlyThisStar)), goal);
  });
  return [
    html("p", "highlight", total),
    html("div", "ladder", ...opponents),
    html("ul", "star-key", ...legend),
    diploma && diplomaButton(diploma, shell),
  ];
}
