// Finds the rows of a pasted list that are not people: titles, a table's headings, and labels such
// as "Jenter".

import { nameKey } from "../model/names.ts";
import { holdsForMost } from "./cells.ts";
import { isNameHeading } from "./columns.ts";
import type { SplitRow } from "./rows.ts";

/** A row that has a cell beginning with one of these words labels the list, and is no person. */
const LABEL_WORDS = [
  ...["navn", "namn", "name", "fornavn", "førenamn", "etternavn", "etternamn"],
  ...["elev", "elever", "elevar", "deltakere", "spillere", "jenter", "gutter"],
  ...["klasse", "klasseliste", "elevliste", "navneliste", "lærer", "lærar", "hilsen"],
];
/** A table's headings are looked for no further down than this. */
const MOST_TITLE_ROWS = 8;

const cellTexts = (row: SplitRow) => row.parts.map(({ middle }) => middle);

/** A table begins below its headings, or else at its first row that has columns. */
export function splitAtHeadings(tableRows: SplitRow[]) {
  const holdsHeadings = (row: SplitRow, index: number) => {
    const below = cellTexts(tableRows[index + 1]);
    // "Elev" is a heading at the top of a column, but not where it stands all the way down.
    const isHeading = (text: string, cell: number) => isNameHeading(text) && below[cell] !== text;
    return !row.isOutsideTable && cellTexts(row).some(isHeading);
  };
  const top = tableRows.slice(0, Math.min(MOST_TITLE_ROWS, tableRows.length - 1));
  const headingsAt = top.findIndex(holdsHeadings);
  if (headingsAt >= 0)
    return { headings: cellTexts(tableRows[headingsAt]), below: tableRows.slice(headingsAt + 1) };
  const firstWithColumns = tableRows.findIndex(({ isOutsideTable }) => !isOutsideTable);
  return { headings: [], below: tableRows.slice(firstWithColumns) };
}

/** Removes label rows such as "Jenter", and rows of only punctuation, such as a line of dashes. */
export function withoutLabels(rows: SplitRow[]) {
  const firstWordsByRow = new Map(
    rows.map((row) => [row, cellTexts(row).map((text) => nameKey(text.split(" ")[0]))]),
  );
  const has = (row: SplitRow, word: string) => firstWordsByRow.get(row)?.includes(word);
  // A word that most rows have, as in "Elev A" and "Elev B", is part of the names and not a label.
  const labels = LABEL_WORDS.filter((word) => !holdsForMost(rows, (row) => has(row, word)));
  const hasContent = ({ pasted }: SplitRow) => /[\p{L}\p{N}\p{So}]/u.test(pasted);
  return rows.filter((row) => hasContent(row) && !labels.some((word) => has(row, word)));
}
