// A head start in words, and the screen that changes it.

import { h } from "../page/dom.js";
import { labelled, numberField, showForm } from "./form.js";
import { coming, handovers } from "./score.js";
import { C } from "./text.js";

/**
 * @param {import("./companion.js").Companion} app
 * @param {number[]} extras
 */
export const headStartText = ({ evening: { names } }, extras) =>
  handovers(extras)
    .map(({ taker, from }) =>
      C.headStart.takes(
        names[taker],
        from.map(({ cards, giver }) => [cards, names[giver]]),
      ),
    )
    .join(" ");

/** @param {import("./companion.js").Companion} app */
export function showHeadStart(app) {
  const { names, suggests } = app.evening;
  const holder = coming(app.match);
  const [now = { taker: 0, from: [{ giver: 1, cards: 0 }] }] = handovers(holder.extras);
  const [taker, giver] = [now.taker, now.from[0].giver].map((chosen) =>
    h("select", {}, ...names.map((name, seat) => h("option", { selected: seat === chosen }, name))),
  );
  // Choosing the one who is in the other field swaps the two.
  let seats = [taker.selectedIndex, giver.selectedIndex];
  taker.onchange = giver.onchange = () => {
    if (taker.value === giver.value) [giver.selectedIndex, taker.selectedIndex] = seats;
    seats = [taker.selectedIndex, giver.selectedIndex];
  };
  const most = app.seating.most_head_start;
  const cards = numberField(C.headStart.cards, "cards", now.from[0].cards, [0, most]);
  const suggest = h("input", { type: "checkbox", checked: suggests });
  const even = evenedOut(app);
  const fields = [
    h("p", "soft", even ? C.headStart.even(even) : C.headStart.about),
    labelled(C.headStart.taker, taker),
    labelled(C.headStart.giver, giver),
    cards.element,
    h("label", "tick", suggest, C.headStart.suggest),
  ];
  const before = String([seats, cards.read()]);
  showForm(app, { title: C.headStart.title, fields }, () => {
    const count = cards.read();
    // Among three or four, more may have changed hands than the fields can show.
    if (String([seats, count]) !== before) {
      holder.extras = names.map(() => 0);
      holder.extras[seats[0]] += count;
      holder.extras[seats[1]] -= count;
    }
    app.go({ suggests: suggest.checked });
  });
}

/**
 * The head start that would have made the last round even, if two played it and counted the cards.
 * @param {import("./companion.js").Companion} app
 */
function evenedOut(app) {
  const [before, last] = [app.match, ...app.match.rounds].slice(-2);
  if (!last || !("left" in last) || last.winner === null || last.left.length !== 2) return "";
  const { winner, left } = last;
  const taken = app.built.even[before.extras[winner]][left[1 - winner]];
  return headStartText(app, winner ? [-taken, taken] : [taken, -taken]);
}
