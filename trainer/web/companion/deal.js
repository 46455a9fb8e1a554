// The deal and the rules, one step at a time.

import { button, h } from "../page/dom.js";
import { BACK, face } from "../table/cards.js";
import { T } from "../text.js";
import { back, picture, row } from "./companion.js";
import { headStartText } from "./head-start.js";
import { startRound } from "./match.js";
import { coming } from "./score.js";
import { showSignup } from "./signup.js";
import { C } from "./text.js";

/** @param {import("./companion.js").Companion} app */
export function showDeal(app) {
  const { step, tournament, matches } = app.evening;
  const { deal, play } = app.seating;
  const given = !tournament && headStartText(app, coming(app.match).extras);
  const headStart = given ? [{ title: given, text: C.headStart.where, picture: "" }] : [];
  const steps = [...deal, ...headStart, ...play];
  const screen = tournament ? "tournament" : "match";
  const forth = () => app.go(step + 1 < steps.length ? { step: step + 1 } : { screen });
  const start = () => {
    app.evening.screen = screen;
    startRound(app);
  };
  const count = C.deal.step(step + 1, steps.length);
  const untouched = !step && !tournament && !matches.some(({ rounds }) => rounds.length);
  const { title, text } = steps[step];
  app.show(`deal ${step}`, {
    head: [
      back(T.back, () =>
        app.go(step ? { step: step - 1 } : { screen: untouched ? "count" : screen }),
      ),
      h("progress", { value: step + 1, max: steps.length, "aria-label": count }),
      button(C.deal.skip, "skip", () => app.go({ screen }), "quiet"),
    ],
    body: [
      h("h2", {}, title),
      h("p", "soft", text),
      steps[step].picture ? picture(steps[step].picture) : drawPiles(app),
    ],
    foot: [
      untouched && otherWays(app),
      step + 1 === steps.length && !tournament
        ? button(C.countdown.start, "start", start, "primary")
        : button(T.next, "next", forth, "primary"),
    ],
    tabs: false,
  });
  app.shell.say(text);
}

/** @param {import("./companion.js").Companion} app */
function otherWays(app) {
  const { players } = app.seating;
  const decks = app.built.seatings.map((other, seating) => {
    const fits = app.match.extras.every((extra) => Math.abs(extra) <= other.most_head_start);
    const offered = other.players === players && other !== app.seating && fits;
    const choose = () => app.go({ seating });
    return offered && button(C.deal.decks[other.decks - 1], "decks", choose, "quiet");
  });
  const inPairs = () => showSignup(app);
  return players > 2 && row(...decks, button(C.deal.inPairs, "pairs", inPairs, "quiet"));
}

/**
 * Each draw pile as it is after the head start, to count against.
 * @param {import("./companion.js").Companion} app
 */
function drawPiles({ evening, match, seating }) {
  const piles = coming(match).extras.map((extra, seat) =>
    h("div", {}, face(BACK), h("b", {}, String(seating.draw + extra)), evening.names[seat]),
  );
  return h("div", "drawing", h("div", "draw-piles", ...piles));
}
