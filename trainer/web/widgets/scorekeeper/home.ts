// The first screen, and the choice of screen for a link. Neither discards any results.

import { fan } from "../../cards/cards.ts";
import { button, html } from "../../lib/dom.ts";
import { buttonRow, screenButton } from "./app/controls.ts";
import type { LinkRequest } from "./app/input.ts";
import type { Scorekeeper } from "./app/scorekeeper.ts";
import type { Screen } from "./app/screen.ts";
import { hasAnythingToErase } from "./erase.ts";
import { LIGRETTO_TEXT } from "./ligretto/text.ts";
import { seatPlayers } from "./match/seats.ts";
import { presentPeople } from "./model/score-sheet.ts";
import { isUnderWay, SHEET_NAMES, type SheetName } from "./model/session.ts";
import { ERASE_TEXT, HOME_TEXT } from "./text.ts";

export function showHome(app: Scorekeeper) {
  const { session } = app;
  const byRecency = [...new Set([session.last, ...SHEET_NAMES])];
  const [latest, ...others] = byRecency.filter((name) => app.sheetOf(name).games.length > 0);
  const labelFor = (name: SheetName) =>
    isUnderWay(session, name) ? HOME_TEXT.resume[name] : HOME_TEXT.see[name];
  const ligrettoScreen = session.logs.ligretto.length ? "ligretto" : "players";
  app.show({
    name: "home",
    body: [
      !latest && fan(),
      html("h2", {}, HOME_TEXT.title),
      !latest && html("p", "soft", HOME_TEXT.note),
      countButtons(app),
      buttonRow(
        ...others
          .filter((name) => name !== "ligretto")
          .map((name) => screenButton(app, labelFor(name), name, name)),
        screenButton(app, LIGRETTO_TEXT.title, "ligretto", ligrettoScreen),
        app.hasOtherSession &&
          button(HOME_TEXT.otherSession, "swap", () => app.swapSessions(), "quiet"),
        hasAnythingToErase(app) && screenButton(app, ERASE_TEXT.open, "erase", "erase"),
      ),
    ],
    foot: [latest && button(labelFor(latest), "resume", () => app.go([latest]), "primary")],
  });
}

function countButtons(app: Scorekeeper) {
  const counts = [...new Set(app.data.seatings.map(({ players }) => players))];
  const buttons = counts.map((players) => {
    const choose = () => app.go(seatPlayers(app, { players }));
    return button(String(players), `players-${players}`, choose, "paper");
  });
  const more = () => app.go([isUnderWay(app.session, "tournament") ? "tournament" : "signup"]);
  return html("div", "counts", ...buttons, button(HOME_TEXT.more, "more", more, "paper"));
}

/**
 * Returns the path that a link opens. If following the link would replace a game in progress or a
 * won match, that game is shown instead, with a button for what the link asked for.
 */
export function followLink(app: Scorekeeper, request: LinkRequest): Screen[] {
  const { players, headStart } = request;
  const { session } = app;
  const isTournament = !app.data.seatings.some((seating) => seating.players === players);
  const follow = (): Screen[] => (isTournament ? [`signup ${players}`] : seatPlayers(app, request));
  const match = app.sheetOf("match");
  const wouldBeReplaced = (name: SheetName) =>
    isUnderWay(session, name) || (name === "match" && !isTournament && match.games.length > 0);
  const candidates: SheetName[] = isTournament
    ? ["tournament", session.last]
    : [session.last, "match"];
  const existing = candidates.find(wouldBeReplaced);
  if (!existing) return follow();

  let offer = "";
  if (isTournament) offer = existing === "tournament" ? "" : HOME_TEXT.toTournament;
  else if (existing !== "match" || presentPeople(match).length !== players)
    offer = HOME_TEXT.withPlayers(players);
  else if (headStart) offer = HOME_TEXT.withHeadStart;
  if (offer) app.message = button(offer, "follow", () => app.go(follow()), "quiet");
  return [existing];
}
