// Lets people's names shrink to fit, so that no word in them is broken. This module estimates a
// text's width and sets it as a CSS variable, and each stylesheet divides the room it has by that.

import { html } from "../lib/dom.ts";

/** A text may wrap at a space, or after a hyphen. */
const BREAK = /(?<=-)| /g;

/**
 * Letter widths in em, for a bold and wide font. The first pattern that matches a letter gives its
 * width.
 */
const LETTER_WIDTHS: [letters: RegExp, width: number][] = [
  [/[mwM]/, 1.1],
  [/[fijlrt. -]/, 0.45],
  [/[a-zøå\d]/, 0.74],
  [/[A-VX-ZØÅ]/, 0.85],
];
/** Any other letter counts as the widest, "W", whose width a browser may round up to a pixel. */
const OTHER_LETTER_WIDTH = 1.15;

/** About how wide a text is. Measuring it would make the browser lay the page out. */
export function widthInEm(text: string) {
  const widthOf = (letter: string) =>
    LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? OTHER_LETTER_WIDTH;
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 0);
}

/** The CSS that sets `--widest-word` to the width of the widest word in any of these texts. */
export function widestWordStyle(...texts: string[]) {
  const words = texts.flatMap((text) => text.split(BREAK));
  return `--widest-word: ${Math.max(1, ...words.map(widthInEm)).toFixed(1)}`;
}

/** The width of the wider line, when a text may be broken once, wherever that is best. */
export function widthOnTwoLines(text: string) {
  const widerHalf = (at: number) =>
    Math.max(widthInEm(text.slice(0, at)), widthInEm(text.slice(at).trim()));
  const breaks = [...text.matchAll(BREAK)].map(({ index }) => index);
  return Math.min(widthInEm(text), ...breaks.map(widerHalf));
}

/** The text wraps between words, and shrinks until its widest word fits a panel's column. */
export const fittedText = (text: string) =>
  html("span", { class: "fitted-text", style: widestWordStyle(text) }, text);
