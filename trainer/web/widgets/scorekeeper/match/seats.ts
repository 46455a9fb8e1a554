// Changes the number of players in the match, and asks who leaves or joins when that is unclear.

import { button, html } from "../../../lib/dom.ts";
import { setting } from "../../../lib/storage/settings.ts";
import { backButton } from "../app/controls.ts";
import type { LinkRequest } from "../app/input.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import type { Screen } from "../app/screen.ts";
import { isPlaceholderName, placeholderName, placeholderNames } from "../model/names.ts";
import { type RosterMember, rosterEntries } from "../model/roster.ts";
import {
  type Person,
  presentIds,
  presentPeople,
  type ScoreSheet,
  sheetFromLog,
} from "../model/score-sheet.ts";
import { matchScore } from "../model/scores.ts";
import { isUnderWay } from "../model/session.ts";
import { MATCH_TEXT } from "./text.ts";

/**
 * Seat this many players, unless the page must first ask who leaves or joins.
 * @returns the path to show next
 */
export function seatPlayers(app: Scorekeeper, request: LinkRequest): Screen[] {
  const { players, headStart } = request;
  const sheet = app.sheetOf("match");
  const present = presentPeople(sheet);
  if (!present.length) return seat(app, firstPlayers(players), headStart);
  if (present.length === players && headStart === undefined)
    return sheet.games.length ? ["match"] : ["deal"];
  const mustAskWhoLeaves =
    players < present.length && present.some((person) => isIdentifiable(sheet, person));
  const mustAskWhoJoins = players > present.length && formerPlayers(sheet).length > 0;
  if (mustAskWhoLeaves || mustAskWhoJoins)
    return [headStart === undefined ? `seats ${players}` : `seats ${players} ${headStart}`];
  return seat(app, withNewPlayers(sheet, present.slice(0, players), players), headStart);
}

export function showSeats(app: Scorekeeper, players: number, headStart?: number) {
  const { sheet } = app;
  const ask = (members: RosterMember[]) => {
    if (members.length === players) return app.go(seat(app, members, headStart));
    const choice = (label: string, next: RosterMember[]) =>
      button(label, "seat", () => ask(next), "paper");
    const leavers = members.map((member) =>
      choice(
        member.name,
        members.filter((other) => other !== member),
      ),
    );
    const joiners = formerPlayers(sheet)
      .filter((person) => !members.includes(person))
      .map((person) => choice(person.name, [...members, person]));
    joiners.push(choice(MATCH_TEXT.newPlayer, withNewPlayers(sheet, members, members.length + 1)));
    const tooMany = members.length > players;
    app.show({
      name: "seats",
      variant: members.length,
      top: [backButton(app)],
      body: [
        html("h2", {}, tooMany ? MATCH_TEXT.whoLeaves : MATCH_TEXT.whoJoins),
        html("div", "menu", ...(tooMany ? leavers : joiners)),
      ],
      hidesTabs: true,
    });
  };
  ask(presentPeople(sheet));
}

/** Players who have neither a name nor a round in this match cannot be told apart. */
const isIdentifiable = (sheet: ScoreSheet, { id, name }: Person) =>
  !isPlaceholderName(name) || sheet.games.some(({ people }) => people.includes(id));

const formerPlayers = (sheet: ScoreSheet) =>
  sheet.people.filter((person) => !person.present && isIdentifiable(sheet, person));

/** A first match uses the names that an earlier release left in the settings, if the count fits. */
function firstPlayers(count: number): RosterMember[] {
  const remembered = setting("names").split("\n");
  const names = remembered.length === count ? remembered : Array<string>(count).fill("");
  return names.map((name, index) => ({ name: name || placeholderName(index + 1) }));
}

function withNewPlayers(sheet: ScoreSheet, members: RosterMember[], count: number) {
  const taken = [...members, ...formerPlayers(sheet)].map(({ name }) => name);
  const names = placeholderNames(count - members.length, taken, members.length + 1);
  return [...members, ...names.map((name) => ({ name }))];
}

/**
 * Make these members the match's players. Played rounds are kept, unless the match has been won.
 */
function seat(app: Scorekeeper, members: RosterMember[], headStart?: number): Screen[] {
  const sheet = app.sheetOf("match");
  const entries = rosterEntries(sheet, members);
  if (!sheet.people.length) entries.push({ type: "rules", rules: { amount: app.data.best_of } });
  if (matchScore(sheet).winner) entries.push({ type: "anew" });
  if (headStart !== undefined) {
    const [giver, taker] = presentIds(sheetFromLog([...app.session.logs.match, entries]));
    entries.push({ type: "extras", extras: { [giver]: -headStart, [taker]: headStart } });
  }
  app.append(entries, "match");
  app.session.playing = false;
  return isUnderWay(app.session, "match") ? ["match", "deal"] : ["deal"];
}
