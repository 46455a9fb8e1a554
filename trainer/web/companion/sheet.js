// A tournament on paper. The sheet lies beside the widget, and only a printer sees it.

import { h, put, table } from "../page/dom.js";
import { everyoneMeets, standings, winnerStays } from "./tables.js";
import { C } from "./text.js";

const W = C.tournament;
const sheet = h("div", "pairings");

/** @param {import("./companion.js").Companion} app */
export function printPairings(app) {
  fillSheet(app);
  print();
}

/** @param {import("./companion.js").Companion} app */
export function fillSheet({ evening: { names, tournament }, built, shell }) {
  if (!tournament) return sheet.remove();
  /** @type {(game: import("./tables.js").Game, label: string) => HTMLElement} */
  const line = ({ pair, winner }, label) =>
    h(
      "p",
      {},
      h("small", {}, label),
      ...pair.map((player) => h("span", { "data-won": player === winner }, names[player])),
    );
  /** @type {(title: string, lines: HTMLElement[]) => HTMLElement} */
  const block = (title, lines) => h("section", {}, h("h3", {}, title), ...lines);
  const plan = tournament.everyone
    ? everyoneMeets(tournament, names.length, built.pairings)
    : winnerStays(tournament, names.length);
  const blocks = [];
  if ("queue" in plan) {
    blocks.push(
      ...plan.tables.map(({ pair }, n) => block(W.table(n + 1), [line({ pair }, "")])),
      block(
        W.line,
        plan.queue.map((player, n) => line({ pair: [player] }, `${n + 1}.`)),
      ),
    );
  } else if (plan.heats[0].length === 1) {
    blocks.push(...plan.games.map((game, n) => line(game, `${n + 1}.`)));
  } else {
    const atTables = plan.heats.map((heat) => heat.map((game, n) => line(game, String(n + 1))));
    blocks.push(...atTables.map((lines, n) => block(W.heat(n + 1), lines)));
  }
  const wins = standings(plan.games, names.length)
    .sort((a, b) => a.player - b.player)
    .map((row) => [names[row.player], row.wins ? String(row.wins) : ""]);
  put(
    sheet,
    h("h2", {}, `${W.kinds[Number(tournament.everyone)]}: ${C.players(names.length)}`),
    h(
      "p",
      {},
      tournament.everyone ? W.circle : W.stays,
      "heats" in plan && plan.heats[0].length > 1 && ` ${W.numbers}`,
    ),
    h("div", "heats", ...blocks, table(W.columns.slice(0, 2), wins)),
  );
  shell.root.after(sheet);
}
