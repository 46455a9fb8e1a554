// The form that sets a head start: who takes how many cards from whom.

import { button, html, setChildren } from "../../../lib/dom.ts";
import { Draft } from "../app/draft.ts";
import { labelled, numberInput, showForm } from "../app/form.ts";
import { readNumber, TypingError } from "../app/input.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { keepingFocus } from "../app/view.ts";
import { fromHandovers, nextHeadStart, toHandovers } from "../model/head-start.ts";
import {
  type PerPerson,
  presentIds,
  presentPeople,
  type ScoreSheet,
} from "../model/score-sheet.ts";
import { type CardsTaken, HEAD_START_TEXT } from "./text.ts";

interface TypedHandover {
  taker: number;
  giver: number;
  cards: string;
}

/** A head start in the form that `HEAD_START_TEXT` takes: who takes how many cards from whom. */
export function cardsTakenByName({ people }: ScoreSheet, headStart: PerPerson): CardsTaken[] {
  const handovers = toHandovers(headStart);
  return people
    .filter(({ id }) => headStart[id] > 0)
    .map(({ id, name }) => ({
      taker: name,
      from: handovers
        .filter(({ taker }) => taker === id)
        .map(({ cards, giver }) => ({ cards, giver: people[giver].name })),
    }));
}

export function showHeadStart(app: Scorekeeper) {
  const { sheet, seating } = app;
  const ids = presentIds(sheet);
  const current = toHandovers(nextHeadStart(sheet, seating));
  const shown = current.length ? current : [{ taker: ids[0], giver: ids[1], cards: 0 }];
  const initial = { rows: shown.map((each) => ({ ...each, cards: String(each.cards) })) };
  const draft = new Draft(app, "match:head-start", initial, [initial, ids]);

  const fields = html("div", "fields");
  const draw = () => {
    const { rows } = draft.value;
    const canAdd = rows.length < ids.length - 1;
    const add = canAdd && button(HEAD_START_TEXT.more, "add", addRow, "quiet");
    keepingFocus(fields, () => setChildren(fields, ...rows.map(rowFields), add));
  };
  const rowFields = (row: TypedHandover, index: number) =>
    handoverFields(sheet, row, (changes) => {
      const rows = [...draft.value.rows];
      rows[index] = { ...rows[index], ...changes };
      draft.update({ rows });
      if (changes.cards === undefined) draw();
    });
  const addRow = () => {
    const { rows } = draft.value;
    const isUnused = (id: number) => rows.every(({ taker, giver }) => id !== taker && id !== giver);
    const row = { taker: rows[0].taker, giver: ids.find(isUnused) ?? rows[0].giver, cards: "1" };
    draft.update({ rows: [...rows, row] });
    app.shell.holdFocus();
    draw();
  };
  draw();

  const even = evenHeadStart(app);
  showForm(app, {
    title: HEAD_START_TEXT.title,
    sheetName: "match",
    draft,
    fields: [html("p", "soft", even ? HEAD_START_TEXT.even(even) : HEAD_START_TEXT.about), fields],
    onSubmit() {
      const extras = readHeadStart(app, draft.value.rows);
      if (JSON.stringify(toHandovers(extras)) !== JSON.stringify(current))
        app.append([{ type: "extras", extras }]);
      draft.discard();
      app.closeScreen();
    },
  });
}

function handoverFields(
  sheet: ScoreSheet,
  { taker, giver, cards }: TypedHandover,
  onChange: (changes: Partial<TypedHandover>) => void,
) {
  const personMenu = (chosen: number, onChoice: (id: number) => void) => {
    const options = presentPeople(sheet).map(({ id, name }) =>
      html("option", { value: id, selected: id === chosen }, name),
    );
    const menu = html("select", {}, ...options);
    menu.addEventListener("change", () => onChoice(Number(menu.value)));
    return menu;
  };
  // Choosing the player who is in the other menu swaps the two.
  const swapped = { taker: giver, giver: taker };
  const takerMenu = personMenu(taker, (id) => onChange(id === giver ? swapped : { taker: id }));
  const giverMenu = personMenu(giver, (id) => onChange(id === taker ? swapped : { giver: id }));
  const cardsInput = numberInput("cards", cards, (typed) => onChange({ cards: typed }));
  return html(
    "div",
    "fields handover",
    labelled(HEAD_START_TEXT.taker, takerMenu),
    labelled(HEAD_START_TEXT.giver, giverMenu),
    labelled(HEAD_START_TEXT.cards, cardsInput),
  );
}

function readHeadStart({ sheet, seating }: Scorekeeper, rows: TypedHandover[]) {
  const most = seating.most_head_start;
  const headStart = fromHandovers(
    rows.map((row) => ({ ...row, cards: readNumber(row.cards, HEAD_START_TEXT.cards, [0, most]) })),
  );
  const overLimit = presentPeople(sheet).find(({ id }) => Math.abs(headStart[id]) > most);
  if (overLimit) throw new TypingError(HEAD_START_TEXT.tooMany(overLimit.name, most));
  return headStart;
}

/** The head start that would have made the last round even, if two played it and counted cards. */
function evenHeadStart({ sheet, data }: Scorekeeper) {
  const last = sheet.games.at(-1);
  if (!last?.result?.cards || last.result.winner === null || last.people.length !== 2) return "";
  const { winner, cards } = last.result;
  const [loser] = last.people.filter((id) => id !== winner);
  const winnersHeadStart = last.headStart[winner] ?? 0;
  const taken = data.even[winnersHeadStart]?.[cards[loser][0]] ?? 0;
  return HEAD_START_TEXT.chosen(cardsTakenByName(sheet, { [winner]: taken, [loser]: -taken }));
}
