// All that the scorekeeper stores. The keys are a stored format, which docs/dev/formats.md describes.

import { type Log, sheetFromLog } from "./score-sheet.ts";
import { matchScore } from "./scores.ts";

export const SHEET_NAMES = ["tournament", "match", "ligretto"] as const;
export type SheetName = (typeof SHEET_NAMES)[number];

interface StoredForm {
  /** The data that the form was opened with. If the data has changed, `value` is out of date. */
  basis: string;
  value: unknown;
}

export interface Session {
  /** Each sheet has a log of its own, so that starting one never replaces another. */
  logs: Record<SheetName, Log>;
  /** The sheet that was last open. */
  last: SheetName;
  /** The path to the screen that was last shown. */
  place: string[];
  /** Whether the countdown has started a round of the match, and no result is reported yet. */
  playing?: boolean;
  /** What has been typed in forms that are not yet submitted, by "sheet:form". */
  forms?: Record<string, StoredForm>;
  /** The names that were taken off the tournament's list. */
  away?: string[];
  /** A class list that was typed but not submitted, in a release that did not have `forms`. */
  draft?: string;
  /** When the stopwatch started, in milliseconds since 1970. */
  started?: number;
}

export const emptySession = (): Session => ({
  logs: { tournament: [], match: [], ligretto: [] },
  last: "match",
  place: [],
});

const formKeys = (session: Session, name: SheetName) =>
  Object.keys(session.forms ?? {}).filter((key) => key.startsWith(`${name}:`));

/** Whether the session has any results, or any names that were typed, for this sheet. */
export const hasSheet = (session: Session, name: SheetName) =>
  session.logs[name].length > 0 ||
  formKeys(session, name).length > 0 ||
  (name === "tournament" && Boolean(session.draft));

export const isWorthSaving = (session: Session) =>
  Boolean(session.started) || SHEET_NAMES.some((name) => hasSheet(session, name));

/** Remove one sheet with all its names, and leave the others as they are. */
export function eraseSheet(session: Session, name: SheetName) {
  session.logs[name] = [];
  for (const key of formKeys(session, name)) delete session.forms?.[key];
  if (name === "match") delete session.playing;
  if (name === "tournament") {
    delete session.away;
    delete session.draft;
  }
}

export function isUnderWay(session: Session, name: SheetName) {
  const sheet = sheetFromLog(session.logs[name]);
  if (name === "tournament") return sheet.people.length > 0 && !sheet.ended;
  return sheet.games.length > 0 && !matchScore(sheet).winner;
}
