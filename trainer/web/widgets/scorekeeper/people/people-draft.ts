// Works out who is playing from the names field: the pasted text, and the teacher's edits to it.
//
// A line with exactly the name of a current player is that player, and any other line is someone
// new. A player's name changes only through an explicit rename. If a line has the name of someone
// who has left, the teacher is asked whether it is the same person.

import { distinctNames, nameKey, shorten } from "../model/names.ts";
import type { RosterMember } from "../model/roster.ts";
import type { Totals } from "../model/scores.ts";
import { type ClassList, readClassList } from "./class-list.ts";
import type { ColumnChoice } from "./columns.ts";

/**
 * Everything that has been typed and chosen in the field. The draft is stored, so it is plain JSON.
 */
export interface PeopleDraft {
  text: string;
  /** The number of players as it was typed, for when there are no names. */
  count?: string;
  /** The teacher's ticks, and the first row of the list that they were made for. */
  columns?: ColumnChoice & { firstRow: string };
  /** Names from a saved list or a press, which are taken as they stand. */
  exact: string[];
  /** The names that the teacher has given to a line that was left out, by the line's key. */
  added: Record<string, string[]>;
  /** New names, by the person's key. */
  renamed: Record<string, string>;
  /** The keys of people who are in the text but are not to play. */
  removed: string[];
  /** For each id of someone who has left: whether that name in the text is the same person. */
  returning: Record<number, boolean>;
  /** Those who were taken off the list when it was last used. */
  away: string[];
}

export interface ListedPerson extends RosterMember {
  /** The pasted text and a number. The key stays the same when other lines are edited. */
  key: string;
  /** Whether a number was added to tell the name from another. */
  numbered: boolean;
}

export type LeftOut =
  | { kind: "line"; key: string; pasted: string; suggestion: string[] }
  | { kind: "removed"; key: string; name: string }
  /** Someone who is known from before, but is not in the text. */
  | { kind: "absent"; name: string; id?: number };

export interface PeopleContext {
  /** Those on the score sheet, if it is under way. */
  known: Totals[];
  longestName: number;
}

export interface People {
  list: ClassList;
  playing: ListedPerson[];
  leftOut: LeftOut[];
  /** Those who have left, and whose name is in the text again. */
  maybeReturning: Totals[];
}

export const draftFromNames = (names: string[], away: string[] = []): PeopleDraft => ({
  text: names.join("\n"),
  exact: names,
  away,
  added: {},
  renamed: {},
  removed: [],
  returning: {},
});

export const firstRowOf = ({ columns }: ClassList) => JSON.stringify(columns.map(([top]) => top));

export function readPeople(draft: PeopleDraft, context: PeopleContext): People {
  const { known, longestName } = context;
  const list = readList(draft, known);
  const { written, leftOutLines } = applyAdditions(list, draft);
  const names = distinctNames(
    written.map(({ name }) => name),
    longestName,
  );

  const playing: ListedPerson[] = [];
  const removed: LeftOut[] = [];
  const maybeReturning: Totals[] = [];
  for (const [index, { key, name: writtenName }] of written.entries()) {
    const name = draft.renamed[key] ?? names[index];
    if (draft.removed.includes(key)) {
      removed.push({ kind: "removed", key, name });
      continue;
    }
    const namesake = known.find((person) => nameKey(person.name) === nameKey(names[index]));
    if (namesake && !namesake.present) maybeReturning.push(namesake);
    const isSamePerson = namesake && (namesake.present || draft.returning[namesake.id] !== false);
    const numbered = !draft.renamed[key] && name !== shorten(writtenName, longestName);
    playing.push({ key, name, id: isSamePerson ? namesake.id : undefined, numbered });
  }
  numberDuplicateNames(playing, context);
  const leftOut = [...removed, ...absentees(names, known, draft.away), ...leftOutLines];
  return { list, playing, leftOut, maybeReturning };
}

function readList(draft: PeopleDraft, known: Totals[]) {
  const exact = [...draft.exact, ...known.map(({ name }) => name)];
  const list = readClassList(draft.text, { exact });
  // Ignore ticks that were made for another list, since they could select dates as the names.
  if (draft.columns?.firstRow !== firstRowOf(list)) return list;
  return readClassList(draft.text, { exact, choice: draft.columns });
}

/** Give each line a key, and take in the names that the teacher has added for lines without any. */
function applyAdditions({ lines }: ClassList, draft: PeopleDraft) {
  const written: { key: string; name: string }[] = [];
  const leftOutLines: LeftOut[] = [];
  const timesSeen = new Map<string, number>();
  for (const { pasted, names, suggestion } of lines) {
    const seen = timesSeen.get(pasted) ?? 0;
    timesSeen.set(pasted, seen + 1);
    const key = `${pasted}#${seen}`;
    const people = draft.added[key] ?? names;
    written.push(...people.map((name, index) => ({ key: `${key}.${index}`, name })));
    if (!people.length) leftOutLines.push({ kind: "line", key, pasted, suggestion });
  }
  return { written, leftOutLines };
}

/** A new or changed name must differ from all others, also from those who have played and left. */
function numberDuplicateNames(playing: ListedPerson[], { known, longestName }: PeopleContext) {
  const keepsName = ({ id, name }: ListedPerson) =>
    known.some((person) => person.id === id && person.name === name);
  const gone = known.filter(({ id, played }) => played && !playing.some((each) => each.id === id));
  const taken = [...gone, ...playing.filter(keepsName)].map(({ name }) => name);
  const changed = playing.filter((person) => !keepsName(person));
  const names = distinctNames(
    changed.map(({ name }) => name),
    longestName,
    taken,
  );
  for (const [index, person] of changed.entries()) {
    person.numbered ||= names[index] !== shorten(person.name, longestName);
    person.name = names[index];
  }
}

function absentees(listed: string[], known: Totals[], away: string[]): LeftOut[] {
  const seen = new Set(listed.map(nameKey));
  const absent: LeftOut[] = [];
  const candidates: RosterMember[] = [...known, ...away.map((name) => ({ name }))];
  for (const { id, name } of candidates) {
    if (!seen.has(nameKey(name))) absent.push({ kind: "absent", name, id });
    seen.add(nameKey(name));
  }
  return absent;
}

/**
 * The draft with a new text. Renames and removals are dropped for lines that are no longer in it.
 */
export function withText(draft: PeopleDraft, text: string, context: PeopleContext): PeopleDraft {
  const { playing } = readPeople({ ...draft, text, removed: [] }, context);
  const keys = new Set(playing.map(({ key }) => key));
  const renamed = Object.fromEntries(
    Object.entries(draft.renamed).filter(([key]) => keys.has(key)),
  );
  return { ...draft, text, renamed, removed: draft.removed.filter((key) => keys.has(key)) };
}
