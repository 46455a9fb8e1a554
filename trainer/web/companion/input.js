// Numbers, names and the link, read as people type and paste them. The table needs no runtime, so
// this is not left to Python, but the names and the limits are Python's.

import { C } from "./text.js";

/** What a number picks up from the sentence that it is pasted from. */
const AROUND = `[.,;:!?…()[\\]<>«»“”"'*/]*`;
const NUMBER = new RegExp(`^${AROUND}([+-]?\\d+)${AROUND}$`);

/** Something typed is wrong. The message is for the player. */
export class Mistake extends Error {}

/**
 * @param {string} text
 * @param {string} what the field's label, or the name in the link
 * @param {[number, number]} range
 */
export function readNumber(text, what, [lowest, highest]) {
  const plain = text.replace(/\s/g, "").replace(/[−–]/, "-");
  const number = Number(NUMBER.exec(plain)?.[1]) + 0; // No negative zero.
  if (number >= lowest && number <= highest) return number;
  throw new Mistake(C.bad.number(what, lowest, highest, text.trim()));
}

/**
 * A list with a name on each line, or all on one. Numbers and bullets in front are left out.
 * @param {string} text
 */
export const splitNames = (text) =>
  text
    .split(/[\r\n]/.test(text.trim()) ? /[\r\n]/ : /[,;\t]/)
    .map((line) =>
      line
        .trim()
        .replace(/^(\d+[.)]|[-•*])\s+/, "")
        .replace(/[,;]$/, ""),
    )
    .filter(Boolean);

/**
 * @param {string[]} typed
 * @param {number} players
 * @param {number} longest
 * @returns {string[]} a name for each player. One who has none gets a number.
 */
export function readNames(typed, players, longest) {
  if (typed.length > players) throw new Mistake(C.bad.many(typed.length, players));
  const seen = new Set();
  return Array.from({ length: players }, (_, seat) => {
    const name = (typed[seat] ?? "").normalize().replace(/\s+/g, " ").trim() || C.player(seat + 1);
    if ([...name].length > longest) throw new Mistake(C.bad.long(name, longest));
    if (seen.has(name.toLowerCase())) throw new Mistake(C.bad.same(name));
    seen.add(name.toLowerCase());
    return name;
  });
}

/**
 * @param {string} query
 * @param {Py.Companion} built
 * @returns {{players: number, headStart: number} | null} null if the link asks for nothing
 */
export function readLink(query, { params, limits, seatings }) {
  const pairs = [...new URLSearchParams(query.replace(/&(amp(;|%3B))+|[?;]/gi, "&"))];
  /** @type {(name: string, range: [number, number]) => number | undefined} */
  const number = (name, range) => {
    const texts = pairs.filter(([key, text]) => key.trim().toLowerCase() === name && text.trim());
    const numbers = new Set(texts.map(([, text]) => readNumber(text, name, range)));
    if (numbers.size > 1) throw new Mistake(C.bad.twice(name));
    return [...numbers][0];
  };
  const asked = number(params.players, limits.players);
  const players = asked ?? limits.players[0];
  const seating = seatings.find((each) => each.players === players);
  const most = (seating ?? seatings[0]).most_head_start;
  const headStart = number(params.head_start, [-most, most]);
  if (headStart && !seating) throw new Mistake(C.bad.crowd(params.head_start));
  return (asked ?? headStart) === undefined ? null : { players, headStart: headStart ?? 0 };
}
