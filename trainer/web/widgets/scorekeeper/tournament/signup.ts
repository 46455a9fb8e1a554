// Setting up a tournament, or changing one that is under way: who plays, with how many decks, and how.

import { button, html, setText } from "../../../lib/dom.ts";
import { setting } from "../../../lib/storage/settings.ts";
import { offerBox } from "../app/controls.ts";
import { Draft } from "../app/draft.ts";
import {
  checkbox,
  labelled,
  lifetimeNote,
  numberInput,
  radioGroup,
  showForm,
} from "../app/form.ts";
import { readNumber, TypingError } from "../app/input.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { isPlaceholderName } from "../model/names.ts";
import { gamesOwed } from "../model/pairings.ts";
import { rosterEntries } from "../model/roster.ts";
import { gamesInHeat } from "../model/schedule.ts";
import {
  isOpen,
  type LogEntry,
  presentPeople,
  type Rules,
  rulesEntries,
  type ScoreSheet,
  sheetFromLog,
  type TournamentKind,
} from "../model/score-sheet.ts";
import { totals } from "../model/scores.ts";
import { isUnderWay } from "../model/session.ts";
import { hasHeats, laterHeats, replan, withPress } from "../model/tournament.ts";
import { draftFromNames, type PeopleDraft } from "../people/people-draft.ts";
import { PeopleField } from "../people/people-field.ts";
import { SIGNUP_TEXT } from "./text.ts";

interface SignupValues {
  people: PeopleDraft;
  /** The number of decks as typed. Until it is typed, one deck for each pair is assumed. */
  decks?: string;
  kind: TournamentKind;
  headStart?: boolean;
}

/** The fewest players for whom the first screen offers a tournament. */
const USUAL_FEWEST = 5;

/** @param players the number of players from a link or from the deal screen, or 0 if unknown */
export function showSignup(app: Scorekeeper, players = 0) {
  new Signup(app, isUnderWay(app.session, "tournament"), players).show();
}

/**
 * The sign-up for a new tournament. The running one is replaced only when the form is submitted.
 */
export function showFreshSignup(app: Scorekeeper) {
  new Signup(app, false, 0).show();
}

class Signup {
  #app: Scorekeeper;
  #isRunning: boolean;
  #draft: Draft<SignupValues>;
  #people: PeopleField;
  #decksInput: HTMLInputElement;
  #summary = html("p", { class: "message", role: "status" });

  constructor(app: Scorekeeper, isRunning: boolean, players: number) {
    const sheet = app.sheetOf("tournament");
    const [fewest, most] = app.data.limits.players;
    const initial = initialValues(app, isRunning, players);
    this.#app = app;
    this.#isRunning = isRunning;
    this.#draft = isRunning
      ? new Draft(app, "tournament:change", initial)
      : new Draft(app, "tournament:new", initial, null);
    const { people, decks = "" } = this.#draft.value;
    this.#decksInput = numberInput("decks", decks, (typed) => this.#update({ decks: typed }));
    this.#people = new PeopleField(app, {
      draft: people,
      known: isRunning ? totals(sheet) : [],
      range: [isRunning ? fewest : fewest + 1, most],
      defaultCount: players || presentPeople(sheet).length || USUAL_FEWEST,
      onChange: (changed) => this.#update({ people: changed }),
    });
  }

  show() {
    this.#drawSummary();
    showForm(this.#app, {
      title: this.#isRunning ? SIGNUP_TEXT.settings : SIGNUP_TEXT.title,
      sheetName: "tournament",
      draft: this.#draft,
      fields: [
        labelled(SIGNUP_TEXT.decks, this.#decksInput),
        this.#people.element,
        html("div", "fields", ...this.#kindFields(), lifetimeNote()),
      ],
      summary: this.#summary,
      submitLabel: this.#isRunning ? undefined : SIGNUP_TEXT.start,
      onSubmit: () => this.#submit(),
    });
  }

  #kindFields() {
    const app = this.#app;
    const { kind, headStart = false } = this.#draft.value;
    const headStartBox = checkbox(SIGNUP_TEXT.headStart, headStart, (checked) => {
      this.#update({ headStart: checked });
    });
    headStartBox.hidden = kind !== "stays";
    const labels = SIGNUP_TEXT.kinds(app.data.games_each);
    const kinds = radioGroup(SIGNUP_TEXT.kind, labels, kind, (chosen) => {
      headStartBox.hidden = chosen !== "stays";
      this.#update({ kind: chosen });
    });
    const startAfresh = () => app.go(["tournament", "afresh"]);
    const again = this.#isRunning && button(SIGNUP_TEXT.again, "again", startAfresh, "quiet");
    return [kinds, headStartBox, again];
  }

  #update(changes: Partial<SignupValues>) {
    this.#draft.update(changes);
    this.#drawSummary();
  }

  /** The log entries that submitting would add. Throws a `TypingError` if a field is invalid. */
  #entries(): LogEntry[] {
    const { data } = this.#app;
    const sheet = this.#app.sheetOf("tournament");
    const { kind, decks, headStart } = this.#draft.value;
    const members = this.#people.members();
    if (decks === undefined) this.#decksInput.value = String(Math.floor(members.length / 2));
    const rules: Rules = {
      kind,
      decks: readNumber(this.#decksInput.value, SIGNUP_TEXT.decks, data.limits.decks),
      amount: data.games_each,
      headStart,
    };
    const roster = rosterEntries(sheet, members);
    if (!this.#isRunning) return [...roster, { type: "anew" }, { type: "rules", rules }];
    const entries = [...rulesEntries(sheet, rules), ...roster];
    // The games that were played while the winner stayed on are not part of the first heat.
    return !hasHeats(sheet) && kind !== "stays" ? [...entries, { type: "heat" }] : entries;
  }

  #drawSummary() {
    const sentences = [this.#people.describeChanges()];
    try {
      const after = sheetFromLog(withPress(this.#app.session.logs.tournament, this.#entries()));
      sentences.push(describeLatecomers(after), this.#describeLength(after));
    } catch (error) {
      // The mistake is shown when the main button is pressed, and not in the middle of typing.
      if (!(error instanceof TypingError)) throw error;
    }
    setText(this.#summary, sentences.filter(Boolean).join(" "));
  }

  #describeLength(sheet: ScoreSheet) {
    if (!hasHeats(sheet)) return SIGNUP_TEXT.openEnded(sheet.games.filter(isOpen).length);
    const later = laterHeats(sheet).length;
    const minutes = this.#app.data.heat_minutes;
    if (this.#isRunning) return SIGNUP_TEXT.remaining(later, later * minutes);
    return SIGNUP_TEXT.duration(later + 1, gamesInHeat(sheet).length, (later + 1) * minutes);
  }

  #submit() {
    const app = this.#app;
    const entries = this.#entries();
    this.#draft.discard();
    app.append(entries, "tournament");
    app.session.away = this.#people.absentNames();
    delete app.session.draft;
    if (this.#isRunning) app.message = freeTableOffer(app, entries);
    app.go(["tournament"]);
  }
}

function initialValues(app: Scorekeeper, isRunning: boolean, players: number): SignupValues {
  const { session } = app;
  const sheet = app.sheetOf("tournament");
  const names = isRunning ? namesOn(sheet) : previousNames(app, players);
  const people = draftFromNames(names, session.away);
  if (!isRunning && session.draft) people.text = session.draft;
  if (!sheet.people.length) return { people, kind: "some" };
  const { decks, kind, headStart } = sheet.rules;
  const values = { people, decks: String(decks), kind: kind as TournamentKind };
  return isRunning ? { ...values, headStart } : values;
}

const namesOn = (sheet: ScoreSheet) => presentPeople(sheet).map(({ name }) => name);

/** The names from the last match or tournament, unless they were all placeholders ("Spiller 1"). */
function previousNames(app: Scorekeeper, players: number) {
  const inMatch = namesOn(app.sheetOf("match"));
  const names =
    players && inMatch.length === players ? inMatch : namesOn(app.sheetOf("tournament"));
  if (!names.every(isPlaceholderName)) return names;
  const remembered = setting("names").split("\n").filter(Boolean);
  return remembered.length >= (players || USUAL_FEWEST) ? remembered : [];
}

/** A sentence about those who came too late to get all their games, or "" if nobody did. */
function describeLatecomers(sheet: ScoreSheet) {
  if (!hasHeats(sheet)) return "";
  const owed = gamesOwed(sheet);
  const planned = laterHeats(sheet).flat(2);
  const gamesFor = (id: number) => planned.filter((each) => each === id).length;
  const short = totals(sheet).filter(({ id, played }) => !played && gamesFor(id) < owed[id]);
  if (!short.length) return "";
  const names = short.map(({ name }) => name);
  return SIGNUP_TEXT.fewerGames(names, gamesFor(short[0].id));
}

/** After someone has joined or left, offer to start a game at a free table. The teacher decides. */
function freeTableOffer(app: Scorekeeper, change: LogEntry[]) {
  const sheet = app.sheetOf("tournament");
  if (!hasHeats(sheet) || !change.some(({ type }) => type === "person" || type === "leave")) return;
  const entries = replan(sheet, true);
  const ids = entries.flatMap((entry) => (entry.type === "game" ? entry.people : []));
  if (!ids.length) return;
  const question = SIGNUP_TEXT.canStartNow(ids.map((id) => sheet.people[id].name));
  const accept = () => app.append(entries).redraw();
  return offerBox([question], button(SIGNUP_TEXT.yes, "accept", accept));
}
