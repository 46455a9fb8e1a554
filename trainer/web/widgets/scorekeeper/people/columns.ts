// The columns of a pasted list, and which of them are likely to hold the names. The teacher sees
// the ticks and can change them.

import { letterCount, nameKey } from "../model/names.ts";
import { type CellParts, holdsForMost, isCapitalised, looksLikeName } from "./cells.ts";

/** The same part of the same cell in every row. Text before or after a name is its own column. */
export interface Column {
  cell: number;
  part: keyof CellParts;
  /** One value for each row, which is empty where the row has nothing. */
  values: string[];
  /** Whether the values are generally capitalised. If so, an uncapitalised value is not a name. */
  hasCapitals: boolean;
  holdsNames: boolean;
}

/** How several ticked columns are read: as one name, as one name backwards, or as several people. */
export type ColumnOrder = "forwards" | "backwards" | "separate";

export interface ColumnChoice {
  /** Indexes into the list's columns. */
  ticked: number[];
  order: ColumnOrder;
}

const PARTS = ["before", "middle", "after"] as const;
const FIRST_NAME = /^(?:(?:for|føre)na[vm]n|(?:first|given) ?name)$/i;
const LAST_NAME = /^(?:etterna[vm]n|(?:last ?|sur)name)$/i;
const WHOLE_NAME = /^(?:(?:fullt |elev(?:ens )?)?na[vm]n|name|elev|deltaker|spiller)$/i;

export const isNameHeading = (text: string) =>
  [FIRST_NAME, LAST_NAME, WHOLE_NAME].some((heading) => heading.test(text));

/** Every column that has something in it. */
export function columnsOf(rows: CellParts[][]): Column[] {
  const width = Math.max(0, ...rows.map((cells) => cells.length));
  const columns: Column[] = [];
  for (let cell = 0; cell < width; cell++) {
    for (const part of PARTS) {
      const values = rows.map((cells) => cells[cell]?.[part] ?? "");
      const filled = values.filter(Boolean);
      if (!filled.length) continue;
      const hasCapitals = !holdsForMost(filled, (value) => !isCapitalised(value));
      const names = filled.filter((value) => looksLikeName(value, hasCapitals));
      // A plain list has only one cell per row, so one name is enough to make it the name column.
      const namesRequired = width === 1 ? 1 : filled.length / 2;
      const holdsNames = part === "middle" && names.length >= namesRequired;
      columns.push({ cell, part, values, hasCapitals, holdsNames });
    }
  }
  return columns;
}

/**
 * @param headings the table's row of headings, or none
 * @param lastNameFirst whether the rows are written as "Berg, Ada"
 */
export function likelyChoice(
  columns: Column[],
  headings: string[],
  lastNameFirst: boolean,
): ColumnChoice {
  const { chosen, order } = byHeadings(columns, headings) ?? byContents(columns, lastNameFirst);
  const next = columns[columns.indexOf(chosen[0]) + 1];
  if (chosen.length === 1 && next && tellsApart(chosen[0], next)) chosen.push(next);
  return { ticked: chosen.map((column) => columns.indexOf(column)).sort((a, b) => a - b), order };
}

interface Likely {
  chosen: Column[];
  order: ColumnOrder;
}

function byHeadings(columns: Column[], headings: string[]): Likely | undefined {
  const under = (heading: RegExp) =>
    columns.filter(({ cell, part }) => part === "middle" && heading.test(headings[cell] ?? ""));
  const [firstNames, wholeNames, lastNames] = [FIRST_NAME, WHOLE_NAME, LAST_NAME].map(under);
  const [first] = [...firstNames, ...wholeNames];
  const [last] = lastNames;
  if (!first) return undefined;
  if (last)
    return { chosen: [first, last], order: last.cell < first.cell ? "backwards" : "forwards" };
  // A heading that comes again begins another list beside the first.
  const lists = wholeNames.filter(({ cell }) => headings[cell] === headings[first.cell]);
  if (lists.length > 1) return { chosen: lists, order: "separate" };
  return { chosen: [first], order: "forwards" };
}

function byContents(columns: Column[], lastNameFirst: boolean): Likely {
  const numberColumns = columns.filter(
    ({ part, values }) => part === "after" && holdsForMost(values, (value) => /^\d/.test(value)),
  );
  const hasNoNumberBeside = (column: Column) =>
    !numberColumns.some(({ cell }) => cell === column.cell);
  const withNames = columns.filter(({ holdsNames }) => holdsNames);
  const varied = withNames.filter(isVaried);
  // Prefer a column that is neither streets, which have a number after them, nor notes, which are
  // seldom capitalised.
  const best = varied.filter((column) => column.hasCapitals && hasNoNumberBeside(column));
  const [first] = [...best, ...varied, ...withNames];
  if (!first) return { chosen: [], order: "forwards" };

  const second = varied.find(({ cell }) => cell === first.cell + 1);
  // First and last names may be in neighbouring columns.
  const completesName =
    second !== undefined &&
    hasNoNumberBeside(second) &&
    second.hasCapitals === first.hasCapitals &&
    second.values.every((value, row) => value || !first.values[row]) &&
    !holdsForMost(first.values, (value) => value.includes(" "));
  if (!completesName) return { chosen: [first], order: "forwards" };
  return { chosen: [first, second], order: lastNameFirst ? "backwards" : "forwards" };
}

const distinctCount = (values: string[]) => new Set(values.filter(Boolean).map(nameKey)).size;

/** Names differ from row to row, which a school, a class or a gender does not. */
const isVaried = ({ values }: Column) =>
  distinctCount(values) > values.length / 2 &&
  holdsForMost(values, (value) => letterCount(value) > 1);

/** Whether the next column has the initials of two Emmas, or the numbers of "Elev 1", "Elev 2". */
function tellsApart(names: Column, next: Column) {
  const joined = names.values.map((name, row) => name && `${name} ${next.values[row]}`);
  if (distinctCount(joined) === distinctCount(names.values)) return false;
  const allAlike = distinctCount(names.values) === 1 && next.cell === names.cell;
  const shape = allAlike ? /^\d{0,2}$/ : /^(?:\p{L}\.?)?$/u;
  return next.values.every((value) => shape.test(value));
}
