// Ligretto's score. It is kept apart from Speed's, so that neither replaces the other.

import { button, h, table } from "../page/dom.js";
import { back, undoButton } from "./companion.js";
import * as form from "./form.js";
import { Mistake, readNames, readNumber, splitNames } from "./input.js";
import { C } from "./text.js";

/**
 * @typedef {import("./companion.js").Companion} Companion
 * @typedef {{names: string[], rounds: number[][]}} Sheet each round's points, by player
 */

const W = C.ligretto;

/**
 * The highest total wins once it has reached the target. In a tie, play goes on.
 * @param {Sheet} sheet
 * @param {number} target
 */
function standing({ names, rounds }, target) {
  const totals = names.map((_, seat) => rounds.reduce((sum, round) => sum + round[seat], 0));
  const best = Math.max(...totals);
  const alone = totals.indexOf(best) === totals.lastIndexOf(best);
  return {
    totals,
    reached: best >= target,
    winner: alone && best >= target ? totals.indexOf(best) : null,
  };
}

/** @param {Companion} app */
export function showLigretto(app) {
  const sheet = app.evening.ligretto;
  if (!sheet) return showPlayers(app);
  const { names, rounds } = sheet;
  const { target } = app.built.ligretto;
  const { totals, reached, winner } = standing(sheet, target);
  const title = winner === null ? W.round(rounds.length + 1) : C.match.champion(names[winner]);
  const lines = names.map((name, seat) => [
    name,
    W.signed(rounds.at(-1)?.[seat]),
    h("b", { "data-best": seat === winner }, W.points(totals[seat])),
  ]);
  /** @param {number[][]} kept */
  const keep = (kept) => app.go({ ligretto: { names, rounds: kept } });
  app.show(`ligretto ${title}`, {
    state: winner === null ? "playing" : "finished",
    head: [
      back(W.leave, () => app.go({ screen: "count" })),
      undoButton(rounds.length > 0, () => keep(rounds.slice(0, -1))),
      button(W.players, "settings", () => showPlayers(app), "quiet"),
    ],
    body: [
      h("h2", {}, title),
      h("p", "soft", reached && winner === null ? W.tie : C.match.toPoints(target)),
      table(W.columns, lines),
    ],
    foot: [
      winner === null
        ? button(W.count, "count", () => showRound(app, sheet), "primary")
        : button(C.match.again, "again", () => keep([]), "primary"),
    ],
    tabs: false,
  });
}

/** @param {Companion} app */
function showPlayers(app) {
  const { evening, built } = app;
  const old = evening.ligretto;
  const known = old?.names ?? evening.names;
  const range = built.ligretto.players;
  const players = Math.min(Math.max(known.length, range[0]), range[1]);
  const count = form.numberField(C.tournament.players, "players", players, range);
  const named = form.withoutNumbers(known.slice(0, players)).filter(Boolean);
  const hint = { name: "names", rows: 4, placeholder: C.tournament.namesNote };
  const list = h("textarea", hint, named.join("\n"));
  list.oninput = () => {
    const { length } = splitNames(list.value);
    if (length > Number(count.input.value) && length <= range[1]) count.input.value = `${length}`;
  };
  const fields = [
    count.element,
    form.labelled(C.tournament.names, list),
    old?.rounds.length ? h("small", {}, W.restarts) : null,
  ];
  const read = () => {
    const names = readNames(splitNames(list.value), count.read(), built.limits.name);
    app.go({ ligretto: { names, rounds: names.length === old?.names.length ? old.rounds : [] } });
  };
  form.showForm(app, { title: W.title, fields }, read, () =>
    app.go(old ? {} : { screen: "count" }),
  );
}

/**
 * @param {Companion} app
 * @param {Sheet} sheet
 */
function showRound(app, { names, rounds }) {
  const { deck, stack, gain, loss } = app.built.ligretto;
  const fields = names.map((name) =>
    [deck, stack].map((most, column) => {
      const label = `${name}: ${W.counted[column]}`;
      const input = h("input", { class: "number", inputmode: "numeric", "aria-label": label });
      const read = () => readNumber(input.value, label, [0, most]);
      return { element: h("span", "entry", input), read };
    }),
  );
  const lines = names.map((name, seat) => [name, ...fields[seat].map(({ element }) => element)]);
  const parts = [h("p", "soft", W.how(gain, loss)), table([W.columns[0], ...W.counted], lines)];
  form.showForm(app, { title: W.round(rounds.length + 1), fields: parts }, () => {
    const points = names.map((name, seat) => {
      const [inMiddle, inStack] = fields[seat].map(({ read }) => read());
      if (inMiddle + inStack > deck) throw new Mistake(W.tooMany(name, deck));
      return gain * inMiddle - loss * inStack;
    });
    app.go({ ligretto: { names, rounds: [...rounds, points] } });
  });
}
