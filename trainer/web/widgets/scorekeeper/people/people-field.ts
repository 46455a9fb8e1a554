// The field for a list of names, with everything under it that shows how the text was understood.

import { html, setChildren } from "../../../lib/dom.ts";
import { labelled, numberInput, radioGroup } from "../app/form.ts";
import { type NumberRange, readNumber, TypingError } from "../app/input.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { keepingFocus } from "../app/view.ts";
import { placeholderNames } from "../model/names.ts";
import type { RosterMember } from "../model/roster.ts";
import type { Totals } from "../model/scores.ts";
import { LONGEST_TEXT } from "./class-list.ts";
import { columnPicker } from "./column-picker.ts";
import type { ColumnChoice } from "./columns.ts";
import {
  draftFromNames,
  firstRowOf,
  type People,
  type PeopleContext,
  type PeopleDraft,
  readPeople,
  withText,
} from "./people-draft.ts";
import { type DraftEditor, leftOutList, playingList } from "./people-lists.ts";
import { ListChooser, ListSaver } from "./saved-lists.ts";
import { PEOPLE_TEXT } from "./text.ts";

interface FieldOptions {
  draft: PeopleDraft;
  /** The people on the score sheet, if it is under way. */
  known: Totals[];
  /** How many players there may be. */
  range: NumberRange;
  /** The number of players to offer while there are no names. */
  defaultCount: number;
  onChange: (draft: PeopleDraft) => void;
}

export class PeopleField implements DraftEditor {
  readonly element: HTMLElement;
  draft: PeopleDraft;
  #app: Scorekeeper;
  #options: FieldOptions;
  #context: PeopleContext;
  #people: People;
  #textarea: HTMLTextAreaElement;
  #countField: HTMLElement;
  #questions = html("div", "questions");
  #lists = html("div", "people-lists");
  #saver: ListSaver;

  constructor(app: Scorekeeper, options: FieldOptions) {
    const { draft, known, defaultCount } = options;
    const longestName = app.data.limits.name;
    this.#app = app;
    this.#options = options;
    this.#context = { known, longestName };
    this.draft = draft;
    this.#people = readPeople(draft, this.#context);

    const hints = { name: "names", rows: 4, placeholder: PEOPLE_TEXT.hint, spellcheck: "false" };
    this.#textarea = html("textarea", hints, draft.text);
    this.#textarea.addEventListener("input", () => this.#onTyped());
    const count = draft.count ?? String(defaultCount);
    const countInput = numberInput("players", count, (typed) => this.change({ count: typed }));
    this.#countField = labelled(PEOPLE_TEXT.count, countInput);
    const chooser = new ListChooser(app.shell, (names) => this.change(draftFromNames(names)));
    this.#saver = new ListSaver(app.shell, longestName, () => chooser.draw());
    this.element = html(
      "div",
      "people",
      !known.length && chooser.element,
      labelled(PEOPLE_TEXT.label, this.#textarea),
      this.#countField,
      this.#questions,
      this.#lists,
      this.#saver.element,
    );
    this.#draw();
  }

  change(changes: Partial<PeopleDraft>) {
    this.changeWhileTyping(changes);
    if (changes.text !== undefined) this.#textarea.value = changes.text;
    this.#draw();
  }

  changeWhileTyping(changes: Partial<PeopleDraft>) {
    this.draft = { ...this.draft, ...changes };
    this.#people = readPeople(this.draft, this.#context);
    this.#options.onChange(this.draft);
  }

  /** Who is to play. Throws a `TypingError` until the field has a list that can be used. */
  members(): RosterMember[] {
    const [fewest, most] = this.#options.range;
    const { list, playing, maybeReturning } = this.draft.text.trim()
      ? this.#people
      : this.#numberedPeople();
    if (list.tooLong) throw new TypingError(PEOPLE_TEXT.tooLong);
    if (!playing.length) throw new TypingError(PEOPLE_TEXT.none, { cause: this.#lists });
    if (playing.length > most) throw new TypingError(PEOPLE_TEXT.tooMany(playing.length, most));
    if (playing.length < fewest) throw new TypingError(PEOPLE_TEXT.tooFew(playing.length, fewest));
    const unanswered = maybeReturning.find(({ id }) => !(id in this.draft.returning));
    if (unanswered) {
      const question = PEOPLE_TEXT.samePerson(unanswered.name);
      throw new TypingError(PEOPLE_TEXT.unanswered(question), { cause: this.#questions });
    }
    return playing.map(({ id, name }) => ({ id, name }));
  }

  /** The names that were taken off the list, to be offered again if someone comes late. */
  absentNames() {
    return this.#people.leftOut.flatMap((item) => (item.kind === "line" ? [] : [item.name]));
  }

  /** In words: who would leave or join, and whether any line would be left out. */
  describeChanges() {
    const { playing, leftOut } = this.#people;
    const { known } = this.#context;
    const isPlaying = (id: number) => playing.some((person) => person.id === id);
    const leaving = known.filter(({ id, present }) => present && !isPlaying(id));
    const joining = known.length ? playing.filter(({ id }) => id === undefined) : [];
    const lineCount = leftOut.filter(({ kind }) => kind === "line").length;
    const sentences = [
      leaving.length && PEOPLE_TEXT.leaving(leaving.map(({ name }) => name)),
      joining.length && PEOPLE_TEXT.joining(joining.map(({ name }) => name)),
      lineCount && PEOPLE_TEXT.linesLeftOut(lineCount),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  #onTyped() {
    const text = this.#textarea.value.slice(0, LONGEST_TEXT + 1);
    this.changeWhileTyping(withText(this.draft, text, this.#context));
    this.#draw();
  }

  /** With no names, everyone gets a number, and the same number is the same player as before. */
  #numberedPeople(): People {
    const { defaultCount, range } = this.#options;
    const count = readNumber(this.draft.count ?? String(defaultCount), PEOPLE_TEXT.count, range);
    const people = readPeople(draftFromNames(placeholderNames(count)), this.#context);
    return { ...people, maybeReturning: [] };
  }

  #draw() {
    const { list, playing, leftOut, maybeReturning } = this.#people;
    const [fewest, most] = this.#options.range;
    const chooseColumns = (choice: ColumnChoice) =>
      this.change({ columns: { ...choice, firstRow: firstRowOf(list) } });
    const questions = [
      ...columnPicker(list, chooseColumns),
      ...maybeReturning.map((person) => this.#returningQuestion(person)),
    ];
    const lists = [...playingList(this, playing, most), ...leftOutList(this, leftOut)];
    keepingFocus(this.element, () => {
      const areas = [this.#questions, this.#lists];
      if (areas.some((area) => area.contains(document.activeElement))) this.#app.shell.holdFocus();
      setChildren(this.#questions, ...questions);
      setChildren(this.#lists, ...lists);
    });
    this.#countField.hidden = this.draft.text.trim() !== "";
    const canBeUsed = playing.length >= fewest && playing.length <= most;
    this.#saver.draw(canBeUsed ? playing.map(({ name }) => name) : []);
  }

  #returningQuestion({ id, name }: Totals) {
    const labels = { true: PEOPLE_TEXT.isBack(name), false: PEOPLE_TEXT.isNew };
    const { returning } = this.draft;
    return radioGroup(PEOPLE_TEXT.samePerson(name), labels, String(returning[id]), (answer) => {
      this.change({ returning: { ...returning, [id]: answer === "true" } });
    });
  }
}
