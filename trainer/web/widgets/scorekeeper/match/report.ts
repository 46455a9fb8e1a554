// Reporting who won a round of a match. In a match for points, each loser is then asked how many
// cards they have left.

import { button, html } from "../../../lib/dom.ts";
import { backButton } from "../app/controls.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { SCOREKEEPER_TEXT } from "../app/text.ts";
import { nextHeadStart } from "../model/head-start.ts";
import { type Game, presentIds, type Result, roundEntries } from "../model/score-sheet.ts";
import { matchScore } from "../model/scores.ts";
import { MATCH_TEXT } from "./text.ts";

/**
 * @param winner null for a draw
 * @param corrected an earlier round, whose result is replaced
 */
export function reportRound(app: Scorekeeper, winner: number | null, corrected?: Game) {
  const { sheet, path } = app;
  const finish = (result: Result) => {
    if (corrected) app.append([{ type: "result", id: corrected.id, result }]);
    else {
      app.append(roundEntries(sheet, result));
      app.session.playing = false;
    }
    app.go(path);
    const scores = matchScore(app.sheet).rows.map(({ name, score }) => `${name} ${score}`);
    app.shell.say(scores.join(", "));
  };
  if (sheet.rules.kind !== "points" || winner === null) return finish({ winner });

  const people = corrected?.people ?? presentIds(sheet);
  const headStart = corrected?.headStart ?? nextHeadStart(sheet, app.seating);
  // An earlier round may have had a different number of players. The two-player deal gives each
  // player the most cards, so it is a safe upper limit for such a round.
  const seating = people.length === app.seating.players ? app.seating : app.data.seatings[0];
  const askNextLoser = (cards: Record<number, number[]>) => {
    const loser = people.find((id) => id !== winner && !cards[id]);
    if (loser === undefined) {
      const points = Object.values(cards).reduce((sum, [left]) => sum + left, 0);
      return finish({ winner, points: { [winner]: points }, cards });
    }
    const most = seating.cards_each + (headStart[loser] ?? 0);
    const onCount = (left: number) => askNextLoser({ ...cards, [loser]: [left] });
    app.go([...path, () => showCardsLeft(app, { winner, loser, most, onCount })]);
  };
  askNextLoser({});
}

interface CardsLeftQuestion {
  winner: number;
  loser: number;
  most: number;
  onCount: (cards: number) => void;
}

function showCardsLeft(app: Scorekeeper, { winner, loser, most, onCount }: CardsLeftQuestion) {
  const { people } = app.sheet;
  const keys = Array.from({ length: most }, (_, index) =>
    button(String(index + 1), "left", () => onCount(index + 1), "paper"),
  );
  app.show({
    name: "cards-left",
    variant: loser,
    state: "playing",
    top: [backButton(app), html("span", "soft", SCOREKEEPER_TEXT.won(people[winner].name))],
    body: [
      html("h2", {}, MATCH_TEXT.cardsLeft(people[loser].name)),
      html("p", "soft", MATCH_TEXT.whatToCount),
      html("div", "keys", ...keys),
    ],
    hidesTabs: true,
  });
}
