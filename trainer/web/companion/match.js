// The scorekeeper for two, three or four.

import { button, h, put, set } from "../page/dom.js";
import { T } from "../text.js";
import { back, row, undoButton } from "./companion.js";
import { countDown } from "./countdown.js";
import { headStartText, showHeadStart } from "./head-start.js";
import { showMatchForm } from "./match-form.js";
import { coming, score, suggest } from "./score.js";
import { C } from "./text.js";

/** @typedef {import("./companion.js").Companion} Companion */

/** @param {Companion} app */
export function showMatch(app) {
  const { match, evening } = app;
  const { totals, target, winner } = score(match);
  const over = winner !== null;
  const playing = evening.playing && !over;
  const tiles = evening.names.map((name, seat) => {
    const tile = button("", "won", () => countCards(app, seat), playing ? "paper" : "");
    const unit = C.match.unit(totals[seat], match.points);
    const who = h("span", {}, name, !over && h("span", "spoken", `${C.won("")}.`));
    set(tile, { disabled: over, "data-best": seat === winner });
    return put(tile, who, h("b", {}, String(totals[seat])), h("small", {}, unit));
  });
  const goal = (match.points ? C.match.toPoints : C.match.toWins)(target);
  const drawn = match.rounds.at(-1)?.winner === null;
  const [title, note] = over
    ? [C.match.champion(evening.names[winner]), goal]
    : playing
      ? [C.match.who, goal]
      : [
          C.match.round(match.rounds.length + 1),
          drawn ? C.match.drawn : `${C.match.deal} ${goal}.`,
        ];
  const flip = () => countDown(app, C.countdown.now, C.countdown.reserve, () => app.go());
  const between = !playing && !over;
  const advice = headStartText(app, coming(match).extras);
  const label = advice ? C.headStart.change : C.headStart.give;
  const headStart = button(label, "head-start", () => showHeadStart(app), "quiet");
  const canUndo = match.rounds.length > 0 || evening.matches.length > 1;
  app.show(`match ${title}`, {
    state: over ? "finished" : playing ? "playing" : "ready",
    head: [
      back(C.count.back, () => app.go({ screen: "count" })),
      undoButton(canUndo, () => undo(app)),
      button(C.match.settings, "settings", () => showMatchForm(app), "quiet"),
    ],
    body: [
      h("h2", {}, title),
      h("p", "soft", note),
      h(
        "div",
        {
          class: tiles.length > 2 ? "scores lines" : "scores",
          style: `--players: ${tiles.length}`,
        },
        ...tiles,
      ),
      between &&
        row(
          !advice && headStart,
          button(C.showDeal, "deal", () => app.go({ screen: "deal", step: 0 }), "quiet"),
        ),
    ],
    foot: [
      between &&
        advice &&
        h("div", "advice", h("p", {}, h("b", {}, `${C.headStart.title}: `), advice), headStart),
      playing && button(C.match.draw, "tie", () => finishRound(app, null, []), "quiet"),
      over
        ? button(C.match.again, "again", () => startRound(app), "primary")
        : playing
          ? button(C.countdown.flip, "flip", flip, "primary")
          : button(C.countdown.start, "start", () => startRound(app), "primary"),
    ],
  });
}

/**
 * Count the round in, or after a finished match set up the next.
 * @param {Companion} app
 */
export function startRound(app) {
  const { match } = app;
  if (score(match).winner === null)
    return countDown(app, C.countdown.now, C.countdown.centre, () => app.go({ playing: true }));
  app.evening.matches.push({ ...match, extras: coming(match).extras, rounds: [] });
  app.go({ playing: false });
}

/**
 * For points, ask each loser in turn for a number that the deal allows.
 * @param {Companion} app
 * @param {number} winner
 * @param {number[]} left so far, by seat
 */
function countCards(app, winner, left = []) {
  const { names } = app.evening;
  const seat = left.length;
  if (!app.match.points || seat === names.length) return finishRound(app, winner, left);
  if (seat === winner) return countCards(app, winner, [...left, 0]);
  const length = app.seating.cards_each + coming(app.match).extras[seat];
  const keys = Array.from({ length }, (_, index) =>
    button(String(index + 1), "left", () => countCards(app, winner, [...left, index + 1]), "paper"),
  );
  app.show(`left ${seat}`, {
    state: "playing",
    head: [back(T.back, () => app.go()), h("span", "soft", C.won(names[winner]))],
    body: [
      h("h2", {}, C.match.left(names[seat])),
      h("p", "soft", C.match.leftNote),
      h("div", "keys", ...keys),
    ],
    tabs: false,
  });
}

/**
 * @param {Companion} app
 * @param {number | null} winner
 * @param {number[]} left
 */
function finishRound(app, winner, left) {
  const { matches, suggests, names } = app.evening;
  const extras =
    suggests && winner !== null
      ? suggest(matches, winner, left, app.seating)
      : coming(app.match).extras;
  app.match.rounds.push({ winner, left, extras });
  app.go({ playing: false });
  const { totals } = score(app.match);
  app.shell.say(names.map((name, seat) => `${name} ${totals[seat]}`).join(", "));
}

/** @param {Companion} app */
function undo(app) {
  const round = app.match.rounds.pop();
  if (!round) app.evening.matches.pop();
  app.go({ playing: Boolean(round) });
  app.shell.say(C.undone);
}
