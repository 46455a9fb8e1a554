// Turns the list of who is to play into log entries: who comes, who leaves and who is renamed.

import { type LogEntry, presentPeople, type ScoreSheet } from "./score-sheet.ts";

export interface RosterMember {
  /** A member without an id is new to the sheet. People are identified by id, never by name. */
  id?: number;
  name: string;
}

export function rosterEntries(sheet: ScoreSheet, members: RosterMember[]): LogEntry[] {
  const entries: LogEntry[] = [];
  for (const { id } of presentPeople(sheet))
    if (!members.some((member) => member.id === id)) entries.push({ type: "leave", id });
  let nextId = sheet.people.length;
  for (const { id = nextId++, name } of members) {
    const known = sheet.people.at(id);
    if (!known?.present || known.name !== name) entries.push({ type: "person", id, name });
  }
  return entries;
}
