// "Hvem har rett?": the rulings by topic, as on sporsmal/, and whether one card fits another.

import { cardFace } from "../../cards/cards.ts";
import { button, html, setAttributes } from "../../lib/dom.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { backButton } from "./app/controls.ts";
import type { Scorekeeper } from "./app/scorekeeper.ts";
import type { Screen } from "./app/screen.ts";
import { SCOREKEEPER_TEXT } from "./app/text.ts";
import { REFEREE_TEXT } from "./text.ts";

export function showTopics(app: Scorekeeper) {
  const topics = app.data.topics.map(({ title }, index) =>
    button(title, "topic", () => app.open(`topic ${index}`), "paper"),
  );
  app.show({
    name: "topics",
    body: [html("h2", {}, SCOREKEEPER_TEXT.tabs.quarrels), html("div", "menu in-pairs", ...topics)],
    foot: [button(REFEREE_TEXT.check, "check", () => app.open("check"), "primary")],
  });
}

/** A stored path can name a topic or a ruling that a later release no longer has. */
export function showTopic(app: Scorekeeper, topicIndex: number) {
  const topic = app.data.topics.at(topicIndex);
  if (!topic) return showTopics(app);
  const rulings = topic.rulings.map(({ label }, index) =>
    button(label, "ruling", () => app.open(`ruling ${topicIndex} ${index}`), "paper"),
  );
  app.show({
    name: "topic",
    variant: topicIndex,
    top: [backButton(app)],
    body: [html("h2", {}, topic.title), html("div", "menu in-pairs", ...rulings)],
  });
}

export function showRuling(app: Scorekeeper, topicIndex: number, rulingIndex: number) {
  const ruling = app.data.topics.at(topicIndex)?.rulings.at(rulingIndex);
  if (!ruling) return showTopics(app);
  app.show({
    name: "ruling",
    top: [backButton(app)],
    body: [
      html("p", "highlight", ruling.label),
      html("h2", {}, ruling.verdict),
      ruling.more && html("p", "large", ruling.more),
      ruling.house && html("small", "stamp", REFEREE_TEXT.houseRule),
    ],
    foot: [resumeButton(app)],
  });
}

const resumeButton = (app: Scorekeeper) =>
  button(SCOREKEEPER_TEXT.resume, "resume", () => app.openTab("play"), "primary");

/** Asks for the top card's rank, then for the card's, and then gives Python's verdict. */
export function showCheck(app: Scorekeeper, top?: number, card?: number) {
  if (top === undefined) return askForRank(app, [], (rank) => `check ${rank}`);
  if (card === undefined) return askForRank(app, [top], (rank) => `check ${top} ${rank}`);
  const [fits, reason] = app.data.ranks[top].under[card];
  app.show({
    name: "fits",
    top: [backButton(app, COMMON_TEXT.back, () => app.closeScreen(`check ${top}`))],
    body: [
      fits ? html("h2", "good", REFEREE_TEXT.fits) : html("h2", "bad", REFEREE_TEXT.doesNotFit),
      twoCards(app, [top, card]),
      html("p", "large", reason),
    ],
    foot: [
      button(REFEREE_TEXT.another, "check", () => app.closeScreen("check"), "quiet"),
      resumeButton(app),
    ],
  });
  app.shell.say(reason);
}

function askForRank(app: Scorekeeper, chosen: number[], nextScreen: (rank: number) => Screen) {
  const isSecond = chosen.length > 0;
  const keys = app.data.ranks.map(({ sign, name }, rank) => {
    const key = button(sign, "rank", () => app.closeScreen(nextScreen(rank)), "paper");
    // Checking 7 on 7 presses the same key twice. `data-repeats` turns off the double-tap guard.
    setAttributes(key, {
      "aria-label": sign !== name && `${sign}, ${name}`,
      "data-repeats": isSecond,
    });
    return key;
  });
  app.show({
    name: "check",
    variant: chosen.length,
    top: [
      backButton(app, COMMON_TEXT.back, () =>
        isSecond ? app.closeScreen("check") : app.closeScreen(),
      ),
    ],
    body: [
      html("h2", {}, isSecond ? REFEREE_TEXT.card : REFEREE_TEXT.top),
      twoCards(app, chosen),
      html("div", "keys", ...keys),
    ],
  });
}

function twoCards({ data }: Scorekeeper, chosen: number[]) {
  const slots = REFEREE_TEXT.slots.map((label, index) => {
    const slot = html("span", { "data-next": index === chosen.length });
    if (index < chosen.length) {
      const { cards, name } = data.ranks[chosen[index]];
      slot.append(cardFace(cards[index]));
      setAttributes(slot, { role: "img", "aria-label": name });
    }
    return html("div", {}, slot, html("small", {}, label));
  });
  return html("div", "two-cards", ...slots);
}
