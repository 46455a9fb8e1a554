// The players' names in a match, and what they play for.

import { html, setChildren } from "../../../lib/dom.ts";
import { crossButton } from "../app/controls.ts";
import { Draft } from "../app/draft.ts";
import {
  labelled,
  lifetimeNote,
  numberInput,
  radioGroup,
  showForm,
  textInput,
} from "../app/form.ts";
import { readNumber, TypingError } from "../app/input.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { SCOREKEEPER_TEXT } from "../app/text.ts";
import { isPlaceholderName, letterCount, nameKey, placeholderName, tidy } from "../model/names.ts";
import { type RosterMember, rosterEntries } from "../model/roster.ts";
import {
  type MatchKind,
  playedGames,
  presentPeople,
  rulesEntries,
  type ScoreSheet,
} from "../model/score-sheet.ts";
import { totals } from "../model/scores.ts";
import { MATCH_TEXT } from "./text.ts";

interface SeatField {
  id: number;
  typed: string;
  /** The name to use if none is typed. */
  placeholder: string;
}

interface MatchSettings {
  seats: SeatField[];
  kind: MatchKind;
  bestOf: string;
  points: string;
}

/** The rounds that were won without anyone counting the cards. */
export const uncountedRounds = (sheet: ScoreSheet) =>
  playedGames(sheet).filter(({ result }) => result?.winner !== null && !result?.points).length;

export function showMatchSettings(app: Scorekeeper) {
  const draft = new Draft(app, "match:settings", currentSettings(app));
  const { bestOf, points, kind } = draft.value;
  const bestOfInput = numberInput("best-of", bestOf, (typed) => draft.update({ bestOf: typed }));
  const pointsInput = numberInput("points", points, (typed) => draft.update({ points: typed }));
  const amountField = html("div", "fields");
  const drawAmount = () => {
    if (draft.value.kind === "rounds")
      return setChildren(amountField, labelled(MATCH_TEXT.bestOf, bestOfInput));
    const uncounted = uncountedRounds(app.sheet);
    const warning = uncounted > 0 && html("p", "warning", MATCH_TEXT.uncounted(uncounted));
    return setChildren(amountField, warning, labelled(MATCH_TEXT.total, pointsInput));
  };
  const kinds = radioGroup(MATCH_TEXT.kind, MATCH_TEXT.kinds, kind, (chosen) => {
    draft.update({ kind: chosen });
    drawAmount().scrollIntoView({ block: "nearest" });
  });
  showForm(app, {
    title: MATCH_TEXT.settings,
    sheetName: "match",
    draft,
    fields: [nameFields(app, draft), kinds, drawAmount(), lifetimeNote()],
    onSubmit() {
      const { sheet } = app;
      const members = readMembers(app, draft.value.seats);
      const rules = { kind: draft.value.kind, amount: readAmount(app, draft.value) };
      draft.discard();
      app.append([...rosterEntries(sheet, members), ...rulesEntries(sheet, rules)]).closeScreen();
    },
  });
}

function currentSettings({ sheet, data }: Scorekeeper): MatchSettings {
  const countsPoints = sheet.rules.kind === "points";
  const seats = presentPeople(sheet).map(({ id, name }, index) =>
    isPlaceholderName(name)
      ? { id, typed: "", placeholder: name }
      : { id, typed: name, placeholder: placeholderName(index + 1) },
  );
  return {
    seats,
    kind: countsPoints ? "points" : "rounds",
    bestOf: String(countsPoints ? data.best_of : sheet.rules.amount),
    points: String(countsPoints ? sheet.rules.amount : data.points),
  };
}

function nameFields(app: Scorekeeper, draft: Draft<MatchSettings>) {
  const fields = html("div", "fields");
  const field = ({ id, typed, placeholder }: SeatField) => {
    const rename = (text: string) => {
      const seats = draft.value.seats.map((seat) =>
        seat.id === id ? { ...seat, typed: text } : seat,
      );
      draft.update({ seats });
    };
    const remove = () => {
      app.shell.holdFocus();
      draft.update({ seats: draft.value.seats.filter((seat) => seat.id !== id) });
      draw();
    };
    const canRemove = draft.value.seats.length > app.data.limits.players[0];
    return html(
      "div",
      "with-cross",
      labelled(placeholder, textInput(typed, rename, { placeholder })),
      canRemove && crossButton(SCOREKEEPER_TEXT.remove(typed || placeholder), "remove", remove),
    );
  };
  const draw = () => setChildren(fields, ...draft.value.seats.map(field));
  return draw();
}

/**
 * Editing a field renames its player. A name that has only moved to another field keeps its wins.
 */
function readMembers({ sheet, data }: Scorekeeper, seats: SeatField[]): RosterMember[] {
  const names = seats.map(({ typed, placeholder }) => tidy(typed) || placeholder);
  const keys = names.map(nameKey);
  for (const [index, name] of names.entries()) {
    if (letterCount(name) > data.limits.name)
      throw new TypingError(MATCH_TEXT.longName(name, data.limits.name));
    const hasLeft = totals(sheet).some(
      (each) => !each.present && nameKey(each.name) === keys[index],
    );
    if (hasLeft || keys.indexOf(keys[index]) < index)
      throw new TypingError(MATCH_TEXT.sameName(name));
  }
  const owners = keys.map(
    (key) => presentPeople(sheet).find(({ name }) => nameKey(name) === key)?.id,
  );
  const unclaimed = seats.map(({ id }) => id).filter((id) => !owners.includes(id));
  return names.map((name, index) => ({
    name,
    id: owners[index] ?? unclaimed.find((id) => id === seats[index].id),
  }));
}

function readAmount({ data }: Scorekeeper, { kind, bestOf, points }: MatchSettings) {
  if (kind === "points") return readNumber(points, MATCH_TEXT.total, data.limits.points);
  const rounds = readNumber(bestOf, MATCH_TEXT.bestOf, data.limits.best_of);
  if (rounds % 2 === 0) throw new TypingError(MATCH_TEXT.evenNumber(rounds));
  return rounds;
}
