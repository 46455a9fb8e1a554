// The screen after a round.

import { face } from "../table/cards.js";
import { copyText } from "../page/clipboard.js";
import { button, h, put, set, table } from "../page/dom.js";
import { notice } from "../saving/notice.js";
import { siteUrl } from "../page/site.js";
import { journal } from "../saving/journal.js";
import { animate } from "../table/motion.js";
import { T } from "../text.js";
import { playSound } from "./sound.js";

/**
 * @param {import("../widget/shell.js").Shell} shell
 * @param {Py.GameResult} result
 * @param {{again: () => unknown, play: (params: Params) => unknown, review: () => unknown, menu: () => unknown}} on
 * @param {Element} [board] the last table, to fade out behind the result
 */
export function showResult(shell, result, on, board) {
  const { suggestion, same_deal, share, scoreboard } = result;
  const between = result.goes_on;
  const link = h("div", { class: "share", role: "status" });
  const cheer = result.winner === "player" && h("span", "fan", face("KS"), face("AH"), face("2C"));
  if (board) set(board, { inert: true });
  for (const tool of board?.querySelectorAll("[data-action]") ?? [])
    set(tool, { "data-action": null });
  shell.show(
    "finished",
    `panel result ${board ? "sudden" : ""}`,
    board,
    h(
      "div",
      "half",
      result.call ? shout(result.call) : !scoreboard && cheer,
      h("h2", "big", result.title),
      h("p", {}, result.text),
      result.tally && h("p", "highlight", result.tally),
      result.verdict && h("p", "highlight", result.verdict),
      scoreboard && scoreTable(scoreboard),
      !between && result.advice && h("small", {}, result.advice),
    ),
    h(
      "div",
      "half",
      button(result.again, "again", on.again, "primary"),
      h(
        "div",
        "actions",
        button(T.game.review, "review", on.review),
        !between &&
          suggestion &&
          button(suggestion.label, "suggested", () => on.play(suggestion.params)),
      ),
      h(
        "div",
        "actions",
        share && button(T.game.share, "share", () => offerLink(link, share), "quiet"),
        same_deal && button(T.game.sameDeal, "same", () => on.play(same_deal), "quiet"),
        button(T.game.menu, "menu", on.menu, "quiet"),
      ),
      link,
      !between && result.step_up && stepUp(result.step_up, result.params, on.play),
      notice(shell),
    ),
  );
  set(shell.root, { "data-winner": result.winner });
  shell.focus();
}

/** @param {string} word */
function shout(word) {
  const place = h("p", { class: "shout", role: "status" });
  const call = () => {
    animate(put(place, word), { scale: [0.3, 1.3, 1] }, 350);
    if (journal.settings.sound) playSound("player");
  };
  return put(place, button(T.game.shout(word), "call", call));
}

/**
 * The next step towards a real table, for a player who is doing well.
 * @param {Params} manual the link for doing it all oneself
 * @param {Params} link
 * @param {(params: Params) => unknown} play
 */
function stepUp(manual, link, play) {
  const { real } = journal.settings;
  const [text, label] = real ? T.game.tryManual : T.game.tryReal;
  const go = () => {
    journal.remember({ real: true });
    return play(real ? manual : link);
  };
  return h("div", "offer", h("span", {}, text), button(label, "step-up", go));
}

/** @param {Py.Scoreboard} scoreboard */
function scoreTable({ goal, names, rows, totals }) {
  const lines = rows.map(([name, points]) => [name, ...points.map(String)]);
  const element = table([goal, ...names], [...lines, [T.game.total, ...totals.map(String)]]);
  element.classList.add("scoreboard");
  return element;
}

/**
 * @param {HTMLElement} place
 * @param {{params: Params, text: string}} share
 */
async function offerLink(place, { params, text }) {
  const url = siteUrl("spill/", params);
  const field = h("input", { readonly: true, value: url, "aria-label": T.game.shareLabel });
  put(place, field);
  field.select();
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ text, url })) {
    await navigator.share({ text, url }).catch(() => {}); // Closing the sheet rejects.
  } else place.append(h("small", {}, await copyText(url)));
}
