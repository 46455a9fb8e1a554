// Reads numbers and the page's link as people type and paste them. The scorekeeper has no Python
// runtime to do this for it, but the parameters' names and the limits come from Python's build.

import { TYPING_ERROR_TEXT } from "./text.ts";

export type NumberRange = [lowest: number, highest: number];

export interface LinkRequest {
  players: number;
  /** The cards that the first player hands to the second. */
  headStart?: number;
}

/** The punctuation that a number picks up from the sentence that it is pasted from. */
const PUNCTUATION = `[.,;:!?…()[\\]<>«»“”"'*/]*`;
const NUMBER = new RegExp(`^${PUNCTUATION}([+-]?\\d+)${PUNCTUATION}$`);
/** A link that has been through HTML or a chat can have "&amp;", "?" or ";" for its "&". */
const SEPARATOR = /&(amp(;|%3B))+|[?;]/gi;

/** Something that was typed is wrong. The message is for the player, and `cause` is the field. */
export class TypingError extends Error {}

/** @param what the field's label, or the parameter's name, for the message */
export function readNumber(text: string, what: string, [lowest, highest]: NumberRange) {
  const plain = text.replace(/\s/g, "").replace(/[−–]/, "-");
  const number = Number(NUMBER.exec(plain)?.[1]) + 0; // Adding zero turns -0 into 0.
  if (number >= lowest && number <= highest) return number;
  throw new TypingError(TYPING_ERROR_TEXT.number(what, lowest, highest, text.trim()));
}

/** @returns null if the link asks for nothing */
export function readLink(query: string, data: Py.ScorekeeperData): LinkRequest | null {
  const { params, limits, seatings } = data;
  const pairs = [...new URLSearchParams(query.replace(SEPARATOR, "&"))];
  const parameter = (name: string, range: NumberRange) => {
    const given = pairs.filter(([key, text]) => key.trim().toLowerCase() === name && text.trim());
    const numbers = new Set(given.map(([, text]) => readNumber(text, name, range)));
    if (numbers.size > 1) throw new TypingError(TYPING_ERROR_TEXT.twice(name));
    return [...numbers].at(0);
  };
  const askedPlayers = parameter(params.players, limits.players);
  const players = askedPlayers ?? limits.players[0];
  const seating = seatings.find((each) => each.players === players);
  const maxHeadStart = (seating ?? seatings[0]).most_head_start;
  const headStart = parameter(params.head_start, [-maxHeadStart, maxHeadStart]);
  if (headStart && !seating)
    throw new TypingError(TYPING_ERROR_TEXT.tooManyPlayers(params.head_start));
  return askedPlayers === undefined && headStart === undefined ? null : { players, headStart };
}
