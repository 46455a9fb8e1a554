// How many are you?

import { button, h } from "../page/dom.js";
import { fan } from "../table/cards.js";
import { remembered } from "./form.js";
import { showSignup } from "./signup.js";
import { C } from "./text.js";

/** @param {import("./companion.js").Companion} app */
export function showCount(app) {
  const { tournament, matches } = app.evening;
  const counts = [...new Set(app.built.seatings.map(({ players }) => players))];
  const choices = counts.map((n) => button(String(n), `players-${n}`, () => seat(app, n), "paper"));
  const more = () => showSignup(app, tournament ? undefined : Math.max(...counts) + 1);
  const begun = tournament || matches.some(({ rounds }) => rounds.length);
  const resume = () => app.go({ screen: tournament ? "tournament" : "match" });
  app.show("count", {
    body: [
      !begun && fan(),
      h("h2", {}, C.count.title),
      h("p", "soft", begun ? C.count.replaces : C.count.note),
      h("div", "counts", ...choices, button(C.count.more, "more", more, "paper")),
      button(C.ligretto.title, "ligretto", () => app.go({ screen: "ligretto" }), "quiet"),
    ],
    foot: begun ? [button(C.count.resume, "resume", resume, "primary")] : undefined,
  });
}

/**
 * Begin an evening for this many.
 * @param {import("./companion.js").Companion} app
 * @param {number} players
 * @param {number} headStart the cards that the first player hands to the second
 */
export function seat(app, players, headStart = 0) {
  const seating = app.built.seatings.findIndex((each) => each.players === players);
  const known = remembered().length === players ? remembered() : [];
  const names = Array.from({ length: players }, (_, n) => known[n] || C.player(n + 1));
  const fresh = { names, step: 0, playing: false, suggests: true, tournament: null, matches: [] };
  if (seating < 0) return app.go({ ...fresh, tab: "play", screen: "signup" });
  const extras = names.map((_, n) => [0 - headStart, headStart][n] ?? 0);
  const matches = [{ points: false, amount: app.built.best_of, extras, rounds: [] }];
  app.go({ ...fresh, tab: "play", screen: "deal", seating, matches });
}
