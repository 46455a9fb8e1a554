// Setting up a tournament: how many, with how many decks, and who.

import { h } from "../page/dom.js";
import * as form from "./form.js";
import { readNames, splitNames } from "./input.js";
import { C } from "./text.js";

/**
 * @param {import("./companion.js").Companion} app
 * @param {number} players
 * @param {boolean} afresh whether the results go, even if nothing is changed
 */
export function showSignup(app, players = app.evening.names.length, afresh = false) {
  const { evening, built } = app;
  const { tournament: old } = evening;
  const W = C.tournament;
  const known = players === evening.names.length ? evening.names : form.remembered();
  const named = known.length >= players ? form.withoutNumbers(known).filter(Boolean) : [];
  const [fewest, most] = [built.limits.players[0] + 1, built.limits.players[1]];
  const count = form.numberField(W.players, "players", Math.max(players, named.length), [
    fewest,
    most,
  ]);
  const decks = form.numberField(W.decks, "decks", old?.decks ?? 1, built.limits.decks);
  const kind = form.eitherField(W.kind, W.kinds, old?.everyone ?? false);
  const list = h(
    "textarea",
    { name: "names", rows: 4, placeholder: W.namesNote },
    named.join("\n"),
  );
  // A pasted class list says how many they are.
  list.oninput = () => {
    const { length } = splitNames(list.value);
    if (length > Number(count.input.value) && length <= most) count.input.value = String(length);
  };
  const fields = [
    count.element,
    decks.element,
    kind.element,
    form.labelled(W.names, list),
    !afresh && old?.log.length ? h("small", {}, W.restarts) : null,
    form.namesNote(app),
  ];
  const read = () => {
    const chosen = { everyone: kind.read(), decks: decks.read() };
    const names = readNames(splitNames(list.value), count.read(), built.limits.name);
    const same =
      !afresh && names.length === evening.names.length && chosen.everyone === old?.everyone;
    const tournament = { ...chosen, log: same && chosen.decks === old.decks ? old.log : [] };
    form.rememberNames(names);
    const screen = old ? "tournament" : "deal";
    app.go({ names, tournament, screen, step: 0, seating: 0, matches: [] });
  };
  const leave = () => app.go(evening.screen === "signup" ? { screen: "count" } : {});
  form.showForm(
    app,
    { title: W.title, fields, done: old && !afresh ? C.done : W.start },
    read,
    leave,
  );
}
