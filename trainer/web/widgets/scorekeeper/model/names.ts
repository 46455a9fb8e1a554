// People's names: cleaning them, comparing them, and making them short and distinct.

import type { ScoreSheet } from "./score-sheet.ts";
import { totals } from "./scores.ts";

/**
 * Matches invisible characters, and private-use characters, which Word pastes as bullets. The group
 * captures a zero-width joiner inside an emoji, so that it can be kept.
 */
const INVISIBLE = /((?:\p{So}|\p{Sk}|\ufe0f)\u200d)|[\p{Cf}\p{Co}\0]/gu;
/** The overview shows a name of up to this many letters in full. */
const SHORT_ENOUGH = 10;

export const withoutInvisibles = (text: string) => text.normalize().replace(INVISIBLE, "$1");

export const tidy = (text: string) => withoutInvisibles(text).replace(/\s+/g, " ").trim();

/** Two names with the same key are the same name. */
export const nameKey = (name: string) => name.toLowerCase();

export const letterCount = (text: string) => [...text].length;

export const placeholderName = (number: number) => `Spiller ${number}`;

export const isPlaceholderName = (name: string) =>
  name === placeholderName(Number(name.split(" ")[1]));

/** "Spiller 1" and onwards, skipping any that is among the `taken` names. */
export function placeholderNames(count: number, taken: string[] = [], first = 1) {
  const takenKeys = new Set(taken.map(nameKey));
  const names: string[] = [];
  for (let number = first; names.length < count; number++)
    if (!takenKeys.has(nameKey(placeholderName(number)))) names.push(placeholderName(number));
  return names;
}

/** A name that is too long loses its middle names, and is then cut if it must be. */
export function shorten(name: string, longest: number) {
  if (letterCount(name) <= longest) return name;
  const words = name.split(" ");
  const firstAndLast = words.length > 2 ? `${words[0]} ${words.at(-1)}` : name;
  if (letterCount(firstAndLast) <= longest) return firstAndLast;
  const start = [...firstAndLast].slice(0, longest - 1).join("");
  return `${start.trim()}.`;
}

/** Shorten the names, and add a number to each that is `taken` or is a repeat: "Emma 2". */
export function distinctNames(names: string[], longest: number, taken: string[] = []) {
  const shortened = names.map((name) => shorten(name, longest));
  const usedKeys = new Set(taken.map(nameKey));
  const inputKeys = new Set(shortened.map(nameKey));
  const lastNumbers = new Map<string, number>();
  return shortened.map((name) => {
    let distinct = name;
    let number = lastNumbers.get(nameKey(name)) ?? 1;
    // A generated "Emma 2" must also differ from an "Emma 2" further down the list.
    const isUnavailable = (candidate: string) =>
      usedKeys.has(nameKey(candidate)) || (candidate !== name && inputKeys.has(nameKey(candidate)));
    while (isUnavailable(distinct)) {
      number += 1;
      const suffix = ` ${number}`;
      distinct = shorten(name, longest - suffix.length) + suffix;
    }
    lastNumbers.set(nameKey(name), number);
    usedKeys.add(nameKey(distinct));
    return distinct;
  });
}

const firstName = (name: string) => name.split(" ")[0];
const withInitial = (name: string) => name.replace(/ (?:.* )?(.)\S*$/u, " $1.");

/**
 * Each person's name for the tournament screen, by id. A long name is cut to the first name, or to
 * the first name and an initial, if that is still unique.
 */
export function shortNames(sheet: ScoreSheet): string[] {
  const shown = totals(sheet).map(({ name }) => name);
  const forms = [firstName, withInitial].map((cut) => ({
    cut,
    keys: shown.map((name) => nameKey(cut(name))),
  }));
  return sheet.people.map(({ name }) => {
    if (letterCount(name) <= SHORT_ENOUGH || /\d$/.test(name)) return name;
    const unique = forms.find(({ cut, keys }) => {
      const key = nameKey(cut(name));
      return keys.indexOf(key) === keys.lastIndexOf(key);
    });
    return unique?.cut(name) ?? name;
  });
}
