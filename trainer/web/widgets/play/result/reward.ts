// The figures of a round, and how the player stands against its opponent: stars, best time and
// goal. Python's answer comes a moment after the screen, so space for it is reserved from the
// start.

import { stars } from "../../../components/opponent/ladder.ts";
import type { Shell } from "../../../components/shell.ts";
import { cue } from "../../../components/sound/cue.ts";
import { html, setChildren } from "../../../lib/dom.ts";
import type { EndedRound } from "./actions.ts";
import { RESULT_TEXT } from "./text.ts";

export function statisticsRow(statistics: Py.Statistic[], { reward }: EndedRound) {
  const item = ({ value, label }: Py.Statistic) =>
    html("li", {}, html("b", {}, value), ` ${label}`);
  const row = html("ul", "statistics", ...statistics.map(item));
  reward?.then((earned) => {
    if (earned?.best) row.append(item({ value: earned.best, label: RESULT_TEXT.best }));
  });
  return row;
}

/** After a win the stars are shown, with what is new. After a loss only the goal is. */
export function rewardBlock(shell: Shell, won: boolean, { reward, board }: EndedRound) {
  if (!reward) return;
  const block = html("div", { class: "reward", "data-won": won });
  const justEnded = Boolean(board);
  reward.then((earned) => {
    if (!earned) return;
    const news = earned.news.join(" ");
    setChildren(
      block,
      won && stars(earned.stars, justEnded ? earned.new : []),
      news && html("p", "highlight", news),
      html("small", {}, earned.goal),
    );
    if (!justEnded || !news) return;
    shell.say(news);
    block.addEventListener("animationstart", () => cue("star"));
  });
  return block;
}
