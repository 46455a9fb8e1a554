// Takes one cell of a pasted list apart into a name and what stands beside it.

import { tidy } from "../model/names.ts";

export interface CellParts {
  before: string;
  /** The first run of ordinary words, which may be a name. A cell without any is all `middle`. */
  middle: string;
  after: string;
}

const BULLET = /^(?:[\s\p{Pd}−•◦▪■□●○‣·*>@✓✔☐☑➢➤→]|\[[ x]?\]|[a-zæøå]\)|o\t)+/u;
const LIST_NUMBER = /^[(#]?\d{1,3}[\s.):\p{Pd}]+(?=["«“]?\p{L})/u;
/** A bracket with all that is in it, a colon, or a word. */
const TOKEN = /[([<{][^)\]>}]*[)\]>}]?|:|[^\s:([<{]+/g;
/** A token with a digit, an @, a bracket or a colon in it, or a dash on its own. */
const NOT_A_WORD = /[\d@:()[\]<>{}]|^[\p{Pd}=→]+$/u;
/** Quotes, Markdown's asterisks and closing punctuation. The full stop after an initial is kept. */
const DECORATION = /^[«“"'*_]+|[»”"*_,;…]{1,9}$|(?<kept>\p{Ll}{2})\.{1,9}$/gu;
/** Letters or emoji, perhaps abbreviated, or a row of initials. */
const NAME_WORD = /^(?:(?:[\p{L}\p{M}\p{So}\p{Sk}'’-]|\u200d)+\.?|(?:\p{Lu}\.)+)$/u;
/** The words that are written in lower case inside a name, as in "Anna van der Berg". */
const PARTICLES = new Set("af al bin da de del den der di dos du el la le van von".split(" "));
const MOST_WORDS = 6;

/** The text without its bullet or its number in the list. */
export const withoutMarker = (text: string) => text.replace(BULLET, "").replace(LIST_NUMBER, "");

export function splitCell(cell: string): CellParts {
  const text = tidy(withoutMarker(cell));
  const tokens = [...text.matchAll(TOKEN)];
  const first = tokens.find(([token]) => !NOT_A_WORD.test(token));
  if (!first) return { before: "", middle: text, after: "" };
  const next = tokens.find((token) => token.index > first.index && NOT_A_WORD.test(token[0]));
  const end = next?.index ?? text.length;
  return {
    before: text.slice(0, first.index).trim(),
    middle: text.slice(first.index, end).trim().replace(DECORATION, "$<kept>"),
    after: text.slice(end),
  };
}

/** Turns "Berg, Ada" into "Ada Berg". Within one cell, that text can only be one person. */
export const firstNameFirst = (text: string) => text.replace(/^([^,]+), ?([^,]+)$/, "$2 $1");

const isLowerCase = (word: string) => /^\p{Ll}\P{Lu}*$/u.test(word);

/**
 * Whether every word except a particle has a capital letter, which tells a name from a sentence.
 */
export function isCapitalised(text: string) {
  const words = firstNameFirst(text).split(" ");
  const isParticle = (word: string, index: number) =>
    index < words.length - 1 && PARTICLES.has(word);
  return words.every((word, index) => !isLowerCase(word) || isParticle(word, index));
}

/** @param needsCapitals false for a list that was typed without them */
export function looksLikeName(text: string, needsCapitals = true) {
  const words = firstNameFirst(text).split(" ");
  if (words.length > MOST_WORDS || !words.every((word) => NAME_WORD.test(word))) return false;
  return !needsCapitals || isCapitalised(text);
}

export const holdsForMost = <Item>(items: Item[], test: (item: Item) => unknown) =>
  items.filter(test).length > items.length / 2;
