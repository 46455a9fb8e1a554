// The deal and the rules, one step at a time.

import { BACK, cardFace } from "../../../cards/cards.ts";
import { button, html } from "../../../lib/dom.ts";
import { COMMON_TEXT } from "../../../lib/text.ts";
import { backButton, buttonRow, fittedName, screenButton } from "../app/controls.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { COUNTDOWN_TEXT } from "../app/text.ts";
import { nextHeadStart } from "../model/head-start.ts";
import { presentPeople } from "../model/score-sheet.ts";
import { cardsTakenByName } from "./head-start-form.ts";
import { startRound } from "./match.ts";
import { DEAL_TEXT, HEAD_START_TEXT } from "./text.ts";

interface DealStep {
  title: string;
  text: string;
  draw: () => HTMLElement;
}

export function showDeal(app: Scorekeeper, wantedIndex = 0) {
  const { seating, sheetName } = app;
  const steps = [
    ...seating.deal.map(prebuiltStep),
    ...headStartStep(app),
    ...seating.play.map(prebuiltStep),
  ];
  const index = Math.min(wantedIndex, steps.length - 1);
  const { title, text, draw } = steps[index];
  const isLast = index === steps.length - 1;
  const leave = () => app.go([sheetName]);
  const previous = () => (index > 0 ? app.closeScreen(`deal ${index - 1}`) : app.closeScreen());
  const next = () => (isLast ? leave() : app.closeScreen(`deal ${index + 1}`));
  const progress = DEAL_TEXT.step(index + 1, steps.length);
  app.show({
    name: "deal",
    variant: index,
    top: [
      backButton(app, COMMON_TEXT.back, previous),
      html("progress", { value: index + 1, max: steps.length, "aria-label": progress }),
      button(DEAL_TEXT.skip, "skip", leave, "quiet"),
    ],
    body: [
      html("h2", {}, title),
      html("p", "soft", text),
      draw(),
      index === 0 && seating.players > 2 && otherDeals(app),
    ],
    foot: [
      isLast && sheetName === "match"
        ? button(COUNTDOWN_TEXT.start, "start", () => startRound(app), "primary")
        : button(COMMON_TEXT.next, "next", next, "primary"),
    ],
    hidesTabs: true,
  });
  app.shell.say(text);
}

/**
 * `innerHTML` is safe here, because the picture comes from the build and contains no user input.
 */
const prebuiltStep = ({ title, text, picture }: Py.DealStep): DealStep => ({
  title,
  text,
  draw: () => Object.assign(html("div", "drawing"), { innerHTML: picture }),
});

/** Shows each draw pile as it is after the head start, for the players to count against. */
function headStartStep({ sheet, seating }: Scorekeeper): DealStep[] {
  const headStart = nextHeadStart(sheet, seating);
  const title = HEAD_START_TEXT.chosen(cardsTakenByName(sheet, headStart));
  const draw = () => {
    const piles = presentPeople(sheet).map(({ id, name }) =>
      html(
        "div",
        {},
        cardFace(BACK),
        html("b", {}, String(seating.draw + headStart[id])),
        fittedName(name),
      ),
    );
    return html("div", "drawing", html("div", "draw-piles", ...piles));
  };
  return title ? [{ title, text: HEAD_START_TEXT.where, draw }] : [];
}

function otherDeals(app: Scorekeeper) {
  const { seating } = app;
  const deckButtons = app.data.seatings
    .filter((other) => other.players === seating.players && other !== seating)
    .map(({ decks }) => {
      const choose = () => app.append([{ type: "rules", rules: { decks } }]).redraw();
      return button(DEAL_TEXT.decks[decks - 1], "decks", choose, "quiet");
    });
  const inPairs = screenButton(app, DEAL_TEXT.inPairs, "pairs", `signup ${seating.players}`);
  return buttonRow(...deckButtons, inPairs);
}
