// The players' names, and what they play for.

import { h } from "../page/dom.js";
import * as form from "./form.js";
import { Mistake, readNames } from "./input.js";
import { coming } from "./score.js";
import { C } from "./text.js";

/** @param {import("./companion.js").Companion} app */
export function showMatchForm(app) {
  const { match, evening, built } = app;
  const { limits } = built;
  const inputs = form.withoutNumbers(evening.names).map((value) => h("input", { value }));
  const kind = form.eitherField(C.match.kind, C.match.kinds, match.points);
  const amounts = [built.best_of, built.points];
  amounts[Number(match.points)] = match.amount;
  const [bestOf, total] = [limits.best_of, limits.points].map((range, n) =>
    form.numberField(C.match.amounts[n], ["best-of", "points"][n], amounts[n], range),
  );
  const restarts = h("small", {}, C.match.restarts);
  const follow = () => {
    [bestOf.element.hidden, total.element.hidden] = [kind.read(), !kind.read()];
    restarts.hidden = kind.read() === match.points || !match.rounds.length;
  };
  kind.element.onchange = follow;
  follow();
  const fields = [
    ...inputs.map((input, seat) => form.labelled(C.player(seat + 1), input)),
    kind.element,
    bestOf.element,
    total.element,
    restarts,
    form.namesNote(app),
  ];
  form.showForm(app, { title: C.match.settings, fields }, () => {
    const typed = inputs.map(({ value }) => value);
    const names = readNames(typed, typed.length, limits.name);
    const points = kind.read();
    const amount = (points ? total : bestOf).read();
    if (!points && amount % 2 === 0) throw new Mistake(C.bad.even(C.match.amounts[0], amount));
    if (points !== match.points && match.rounds.length)
      evening.matches.push({ points, amount, extras: coming(match).extras, rounds: [] });
    else Object.assign(match, { points, amount });
    form.rememberNames(names);
    app.go({ names });
  });
}
