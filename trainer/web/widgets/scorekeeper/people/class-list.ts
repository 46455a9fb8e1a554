// Reads a class list as it is pasted from a spreadsheet, a word processor or a chat.
//
// The result has every line, with the names that were found in it. A line that is unlike the others
// gets no names, and is shown to the teacher instead of being guessed at.

import { tidy } from "../model/names.ts";
import { holdsForMost, splitCell } from "./cells.ts";
import { type ColumnChoice, columnsOf, likelyChoice } from "./columns.ts";
import { namesInRow, namesOutsideTable, suggestionFor } from "./row-names.ts";
import { type PastedRow, type SplitRow, splitIntoRows, splitLines } from "./rows.ts";
import { splitAtHeadings, withoutLabels } from "./titles.ts";

export interface ListLine {
  /** A line as it was pasted, or one of the names on a line that has several. */
  pasted: string;
  /** Empty if the line was left out. */
  names: string[];
  /** For a line that was left out: the likeliest names, which the teacher can accept. */
  suggestion: string[];
}

export interface ClassList {
  lines: ListLine[];
  /** The values in each column. With fewer than two columns there is nothing to choose. */
  columns: string[][];
  choice: ColumnChoice;
  /** Whether the text was refused unread, as far too much for a class list. */
  tooLong?: boolean;
}

interface ListOptions {
  /** Names that are taken exactly as they stand, when they have a line to themselves. */
  exact?: string[];
  /** The columns that the teacher has ticked, which override the guess. */
  choice?: ColumnChoice;
}

export const LONGEST_TEXT = 20_000;
const MOST_ROWS = 500;
const MOST_CELLS = 50;
const TOO_LONG: ClassList = {
  lines: [],
  columns: [],
  choice: { ticked: [], order: "forwards" },
  tooLong: true,
};

export function readClassList(text: string, { exact = [], choice }: ListOptions = {}): ClassList {
  if (text.length > LONGEST_TEXT) return TOO_LONG;
  const pastedLines = splitLines(text);
  const isExact = (line: string) => exact.includes(tidy(line));
  // An exact name's line is blanked and not removed, so that each row keeps its line number.
  const { rows, delimiter } = splitIntoRows(pastedLines.map((line) => (isExact(line) ? "" : line)));
  if (rows.length > MOST_ROWS) return TOO_LONG;

  const list = readRows(rows.map(withSplitCells), delimiter, choice);
  const exactLines = pastedLines.flatMap((pasted, line) =>
    isExact(pasted) ? [{ line, pasted: tidy(pasted), names: [tidy(pasted)], suggestion: [] }] : [],
  );
  return { ...list, lines: [...list.lines, ...exactLines].sort((a, b) => a.line - b.line) };
}

const withSplitCells = (row: PastedRow): SplitRow => ({
  ...row,
  parts: row.cells.slice(0, MOST_CELLS).map(splitCell),
});

function readRows(rows: SplitRow[], delimiter?: string, teachersChoice?: ColumnChoice) {
  // Find the rows that may be people.
  const { headings, below } = delimiter ? splitAtHeadings(rows) : { headings: [], below: rows };
  const candidates = withoutLabels(below);
  const bodyRows = candidates.filter(({ isOutsideTable }) => !isOutsideTable);

  // Find the columns that hold their names.
  const columns = columnsOf(bodyRows.map(({ parts }) => parts));
  const lastNameFirst =
    delimiter === "," && holdsForMost(bodyRows, ({ pasted }) => pasted.includes(", "));
  const choice = teachersChoice ?? likelyChoice(columns, headings, lastNameFirst);

  // Read the names in each row.
  const namesIn = (row: SplitRow) => {
    if (!candidates.includes(row)) return [];
    if (row.isOutsideTable) return namesOutsideTable(row);
    return namesInRow({ rows: bodyRows, columns }, bodyRows.indexOf(row), choice);
  };
  const lines = rows.map((row) => {
    const { line, pasted } = row;
    const names = namesIn(row);
    return { line, pasted, names, suggestion: names.length ? [] : suggestionFor(row) };
  });
  return { lines, columns: columns.map(({ values }) => values), choice };
}
