// What a widget saves in order to go on later: a match, a set, a sprint, the lesson, a tournament.

import { myId } from "./players.ts";
import { type Entry, entryWrites } from "./result-log.ts";
import { parseJson, store, type Writes } from "./store.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const LIFETIME_MS = 30 * DAY_MS;
const STATE_KEY = /^[^:]*:state:/;

export interface StateContent<T> {
  value?: T;
  /** The value that was ended last, which `undo` brings back. */
  ended?: T;
  /** The people in either value. The state is erased when a player with such a name is removed. */
  names?: string[];
}

interface StateOptions<T> {
  /** The version of the value's format. Each has its own key, so releases never overwrite each other. */
  version: number;
  /** Whether the state belongs to the device, and not to this page's player. */
  shared?: boolean;
  /** Called when another tab has changed the state. Read `value` to catch up. */
  changed?: () => unknown;
  /** Ends the calls to `changed`. */
  signal?: AbortSignal;
  namesIn?: (value: T) => string[];
}

/** Results that are saved together with a state. */
export interface StateResults {
  entries: Entry[];
  /** Makes the results count once even if two tabs finish the same game in the same moment. */
  eventId?: string;
}

export const stateKey = (ownerId: string, name: string, version: number) =>
  `${ownerId}:state:${version}:${name}`;

/** The time comes first, so that it can be read and skipped without parsing a large content. */
export const stateText = (contentJson = "{}", touched = Date.now()) => `${touched} ${contentJson}`;

/** When the state was last written. A damaged state gives NaN, and therefore never expires. */
const touchedAt = (key: string) => Number(/^\d+ /.exec(store.text(key) ?? "")?.[0]);

const contentText = (key: string) => store.text(key)?.replace(/^\d+ /, "");

/**
 * A tab may only change a state that it has seen the latest version of. Otherwise `save`, `end`,
 * `undo` and `erase` write nothing and return false, and the `changed` callback is called.
 */
export class SavedState<T> {
  #key: string;
  #options: StateOptions<T>;
  /** The stored content as this tab last read or wrote it. */
  #seenText: string | undefined;
  /** The content that `changed` was last called for. */
  #reportedText: string | undefined;
  #content: StateContent<T> = {};

  constructor(name: string, options: StateOptions<T>) {
    this.#key = stateKey(options.shared ? "all" : myId(), name, options.version);
    this.#options = options;
    this.#load();
    // A hidden tab waits until it is shown, so that it does not redraw for each card that is played
    // in another tab.
    const check = () => document.hidden || this.#checkIsCurrent();
    if (options.changed) store.addEventListener("change", check, { signal: options.signal });
  }

  /** The names of this player's states that start with `prefix`, the last one touched first. */
  static names(prefix: string, version: number): string[] {
    const keys = store.keys(stateKey(myId(), prefix, version));
    keys.sort((a, b) => touchedAt(b) - touchedAt(a));
    return keys.map((key) => key.slice(stateKey(myId(), "", version).length));
  }

  /** The latest value from any tab. Reading it allows this tab to write again. */
  get value() {
    return this.#load().value;
  }

  get ended() {
    return this.#load().ended;
  }

  /** Save the value and the results that it shows: both, or neither. */
  save(value: T, results?: StateResults) {
    const writes = results && entryWrites(myId(), results.entries, results.eventId);
    return this.#write({ value, ended: this.#content.ended }, writes);
  }

  /** Set the value aside. It stays in `ended` while a new one is saved. */
  end() {
    return this.#write({ ended: this.#content.value ?? this.#content.ended });
  }

  /** Swap the ended value with the current one, so that neither is lost. */
  undo() {
    const { value, ended } = this.#content;
    return this.#write(ended === undefined ? { value } : { value: ended, ended: value });
  }

  /** Delete the value, and the ended one with it. */
  erase() {
    return this.#write({});
  }

  #load() {
    this.#seenText = this.#reportedText = contentText(this.#key);
    this.#content = parseJson(this.#seenText) ?? {};
    return this.#content;
  }

  #checkIsCurrent() {
    const text = contentText(this.#key);
    if (text === this.#seenText) return true;
    const { changed, signal } = this.#options;
    if (text !== this.#reportedText) queueMicrotask(() => signal?.aborted || changed?.());
    this.#reportedText = text;
    return false;
  }

  #write({ value, ended }: StateContent<T>, resultWrites?: Writes) {
    if (!this.#checkIsCurrent()) return false;
    const values = [value, ended].filter((each) => each !== undefined);
    const isEmpty = values.length === 0;
    const { namesIn } = this.#options;
    this.#content = { value, ended, names: namesIn && values.flatMap(namesIn) };
    this.#seenText = this.#reportedText = isEmpty ? undefined : JSON.stringify(this.#content);
    if (isEmpty) store.remove([this.#key]);
    else store.write({ ...resultWrites, [this.#key]: stateText(this.#seenText) });
    return true;
  }
}

/** Whether any player, or the device, has a state. */
export const hasStates = () => store.keys().some((key) => STATE_KEY.test(key));

/** Delete every player's states that have not been touched for 30 days. */
export function deleteExpiredStates() {
  for (const key of store.keys().filter((key) => STATE_KEY.test(key))) {
    const age = Date.now() - touchedAt(key);
    if (age > LIFETIME_MS) store.remove([key]);
    // A time in the future comes from a clock that was wrong. Reset it, or the state would not
    // expire until 30 days after that time.
    else if (age < -DAY_MS) store.tryWrite({ [key]: stateText(contentText(key)) });
  }
}

/** The keys of every player's states that have one of the matching names in them. */
export function statesNaming(matches: (name: string) => boolean): string[] {
  const stateKeys = store.keys().filter((key) => STATE_KEY.test(key));
  return stateKeys.filter((key) =>
    parseJson<StateContent<unknown>>(contentText(key))?.names?.some(matches),
  );
}
