// Splits pasted text into rows of cells. The text is either a table, with a person in each row, or
// a plain list, in which each name becomes a row of one cell.

import Papa from "papaparse";
import { tidy, withoutInvisibles } from "../model/names.ts";
import { type CellParts, holdsForMost, looksLikeName, splitCell, withoutMarker } from "./cells.ts";

export interface PastedRow {
  /** The text that the row was made from. */
  pasted: string;
  cells: string[];
  /** The line's index in the text. */
  line: number;
  /** Whether this row stands outside the table's columns, as a title or an added name does. */
  isOutsideTable?: boolean;
}

export interface SplitRow extends PastedRow {
  /** Each cell, taken apart. */
  parts: CellParts[];
}

export interface Rows {
  rows: PastedRow[];
  /** What separates the columns, or undefined for a plain list. */
  delimiter?: string;
}

const LINE_BREAK = /\r\n|[\r\n\v\f\u0085\u2028\u2029]/;
/** The column delimiters, in the order that they are tried. */
const DELIMITERS = ["\t", "|", ";", ","];
/** What separates two names on a line, beside the delimiters: "og", "&", "/", or the next number. */
const BETWEEN_NAMES = /\s(?:og|and)\s|(?<=\p{L}) ?[&+/] ?(?=\p{L})|\s(?=\d+[.)]\s*\p{Lu})/iu;
const IN_BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
/** A mail program quotes the name and not the address, which no CSV reader accepts. */
const QUOTED_RECIPIENT = / *"([^"]*)" *(<[^<>]*>)/g;
/** What follows a dash, or a tab in a list that is no table, is a note to the end of the line. */
const NOTE = /\s\p{Pd}\s|\t/u;

export const splitLines = (text: string) => text.split(LINE_BREAK);

export function splitIntoRows(pastedLines: string[]): Rows {
  const lines = pastedLines.map(prepare);
  const delimiter = DELIMITERS.find((each) => isTable(lines, each));
  const rows = delimiter ? tableRows(lines, pastedLines, delimiter) : listRows(lines, pastedLines);
  return { rows: rows.filter(({ pasted }) => pasted), delimiter };
}

/** The names in "Ada, Bo og Cato", whatever they look like. */
export const splitNames = (text: string) => piecesOf(prepare(text)).map(tidy);

/** Remove invisible characters, and keep the parser from splitting a note or a mail recipient. */
function prepare(line: string) {
  return withoutInvisibles(line)
    .replace(IN_BRACKETS, (note) => note.replace(/[,;:|]| og /g, " "))
    .replace(QUOTED_RECIPIENT, '"$1 $2"');
}

/** A stray quote would swallow the rest of the list, so text with one is read without quoting. */
function parse(text: string, delimiter: string) {
  const { data, errors } = Papa.parse(text, { delimiter, newline: "\n" });
  return errors.length ? Papa.parse(text, { delimiter, newline: "\n", fastMode: true }).data : data;
}

function isTable(lines: string[], delimiter: string) {
  const text = lines.map(withoutMarker).filter(tidy).join("\n");
  const parsed = parse(text, delimiter);
  const multiCellRows = parsed.filter((cells) => cells.length > 1);
  if (multiCellRows.length < 2 || multiCellRows.length < parsed.length / 2) return false;
  if (delimiter === "\t" || delimiter === "|") return true;
  // Commas and semicolons also separate the names in a plain list, where the lines differ in length.
  const widths = multiCellRows.map((cells) => cells.length).sort((a, b) => a - b);
  const medianWidth = widths[Math.floor(widths.length / 2)];
  const regularRows = multiCellRows.filter((cells) => cells.length === medianWidth);
  if (regularRows.length < 2 || regularRows.length <= multiCellRows.length / 2) return false;
  const isListOfNames = (cells: string[]) =>
    cells.slice(1).every((cell) => !cell || (cell.startsWith(" ") && isOnlyNames(cell, false)));
  return medianWidth === 2 || !holdsForMost(regularRows, isListOfNames);
}

function tableRows(lines: string[], pastedLines: string[], delimiter: string) {
  const rows: PastedRow[] = [];
  let line = 0;
  for (const cells of parse(lines.join("\n"), delimiter)) {
    // A spreadsheet quotes a cell that has a line break in it.
    const lineCount = cells.join("").split("\n").length;
    const pasted = tidy(pastedLines.slice(line, line + lineCount).join(" "));
    rows.push({ pasted, cells, line, isOutsideTable: cells.length === 1 });
    line += lineCount;
  }
  return rows;
}

function listRows(lines: string[], pastedLines: string[]): PastedRow[] {
  const filled = lines.filter(tidy);
  const severalOnEachLine = holdsForMost(filled, (text) => piecesOf(text).length > 1);
  return lines.flatMap((text, line) => {
    const unmarked = withoutMarker(text).trim();
    const hasNote = unmarked.includes(":") || (filled.length > 1 && NOTE.test(unmarked));
    const pieces = filled.length === 1 ? piecesOfOnlyLine(text) : piecesOf(text);
    // Among names that have a line each, "Cato, syk" is not two people.
    const areNames = severalOnEachLine || pieces.every((piece) => isOnlyNames(piece, true));
    if (pieces.length > 1 && !hasNote && (areNames || filled.length === 1))
      return pieces.map((piece) => ({ pasted: tidy(piece), cells: [piece], line }));
    const cell = pieces.length === 1 && !hasNote ? pieces[0] : unmarked.replaceAll("\t", " – ");
    return [{ pasted: tidy(pastedLines[line]), cells: [cell], line }];
  });
}

function piecesOf(line: string) {
  const text = withoutMarker(line).trim();
  const delimiter = DELIMITERS.find((each) => text.slice(0, -1).includes(each)) ?? ",";
  const [cells = []] = parse(text, delimiter);
  return cells.flatMap((cell) => cell.split(BETWEEN_NAMES)).filter(tidy);
}

/**
 * Splits a text of only one line. A class list has more than one person, so three or more words
 * without separators are read as separate first names.
 */
function piecesOfOnlyLine(line: string) {
  const pieces = piecesOf(line);
  const words = tidy(line).split(" ");
  const areFirstNames = words.length > 2 && words.every((word) => looksLikeName(word, false));
  return pieces.length === 1 && areFirstNames ? words : pieces;
}

function isOnlyNames(text: string, needsCapitals: boolean) {
  return text.split(BETWEEN_NAMES).every((piece) => {
    const { before, middle, after } = splitCell(piece);
    return !before && !after && looksLikeName(middle, needsCapitals);
  });
}
