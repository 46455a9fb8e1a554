// Reads the names in one row of a pasted list. A row that is in any doubt gets no names, and a
// suggestion instead, which the teacher can accept with one press.

import { firstNameFirst, holdsForMost, looksLikeName, splitCell, withoutMarker } from "./cells.ts";
import type { Column, ColumnChoice } from "./columns.ts";
import { type SplitRow, splitNames } from "./rows.ts";

/** The rows that may be people, and their columns. A column has one value for each of the rows. */
export interface ListBody {
  rows: SplitRow[];
  columns: Column[];
}

const LEADING_COLON_OR_DASH = /^[:\p{Pd}] /u;
const LAST_COLON = /:\s(?!.*:\s)/;
/** What may follow a name without casting doubt on it: nothing, a bracket or a mail address. */
const HARMLESS_ENDING = /^(?:$|[(<])/;
const CAPITALISED_WORDS_AT_START = /^\p{Lu}[^\s,]*(?: \p{Lu}[^\s,]*)*/u;

export function namesInRow(body: ListBody, index: number, { ticked, order }: ColumnChoice) {
  const row = body.rows[index];
  const used = body.columns.filter((column, at) => ticked.includes(at) && column.values[index]);
  const unused = body.columns.filter((column) => !used.includes(column));
  const isUsable = (column: Column) => {
    if (!column.holdsNames) return true; // The teacher has ticked it on purpose.
    if (!isName(row, column.values[index], column.hasCapitals)) return false;
    const besideName = unused.filter(({ cell }) => cell === column.cell);
    return !besideName.some((beside) => castsDoubt(body.rows, index, column, beside));
  };
  const isGroup = namesAfterColon(row).length > 1;
  if (!used.length || !used.every(isUsable) || isGroup) return [];

  const texts = used.map(({ values }) =>
    firstNameFirst(values[index].replace(LEADING_COLON_OR_DASH, "")),
  );
  if (order === "separate") return texts;
  return [(order === "backwards" ? texts.reverse() : texts).join(" ")];
}

/** The name on a line below a table, such as a pupil who was added later. */
export function namesOutsideTable(row: SplitRow) {
  const { before, middle, after } = row.parts[0];
  const isClear = !before && HARMLESS_ENDING.test(after) && isName(row, middle, true);
  return isClear ? [firstNameFirst(middle)] : [];
}

/** The likeliest names in a row that was left out. */
export function suggestionFor(row: SplitRow) {
  const afterColon = namesAfterColon(row);
  if (afterColon.length) return afterColon;
  const text = row.parts.map(({ middle }) => middle).find((middle) => /^\p{L}/u.test(middle));
  return [text?.match(CAPITALISED_WORDS_AT_START)?.[0] ?? text ?? row.pasted];
}

function isName(row: SplitRow, text: string, needsCapitals: boolean) {
  const isOneWordAlone = text === row.pasted && !text.includes(" ");
  return looksLikeName(text, needsCapitals && !isOneWordAlone);
}

/**
 * Whether this row has a number or a colon beside its name, while most rows do not. Such a row is
 * doubtful, because "Emma 5B" looks like "Storgata 5", and "Selma: kom sent" like "Lærar: Kari
 * Nes".
 */
function castsDoubt(rows: SplitRow[], index: number, names: Column, beside: Column) {
  const isUnusual = (shape: RegExp) =>
    shape.test(beside.values[index]) && !holdsForMost(beside.values, (value) => shape.test(value));
  if (isUnusual(/^:/)) return true;
  if (!isUnusual(/^\d/)) return false;

  const { pasted } = rows[index];
  const name = names.values[index];
  const isInNumberedList = withoutMarker(pasted) !== pasted;
  // "Emma 2" is a person in a list that also has a plain "Emma".
  const isNumberedNamesake =
    /^\d$/.test(beside.values[index]) &&
    names.values.indexOf(name) !== names.values.lastIndexOf(name) &&
    rows.some((row) => row.pasted === name);
  return !isInNumberedList && !isNumberedNamesake;
}

/** The names in "Gruppe 1: Ada og Bo". */
function namesAfterColon({ cells }: SplitRow) {
  const [, rest = ""] = cells.length === 1 ? cells[0].split(LAST_COLON) : [];
  const names = splitNames(rest).map((piece) => splitCell(piece).middle);
  return names.every((name) => looksLikeName(name)) ? names : [];
}
