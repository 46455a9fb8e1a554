// Counting the cards after a round of Ligretto.

import { html, setAttributes, table } from "../../../lib/dom.ts";
import { Draft } from "../app/draft.ts";
import { numberInput, showForm } from "../app/form.ts";
import { readNumber, TypingError } from "../app/input.ts";
import type { Scorekeeper } from "../app/scorekeeper.ts";
import { type Person, presentPeople, type Result, roundEntries } from "../model/score-sheet.ts";
import { LIGRETTO_TEXT } from "./text.ts";

/** For each person's id, the typed number of cards in the middle and in the stack. */
type TypedCards = Record<number, string[] | undefined>;

/** @param gameId the id of a round to correct. If it is omitted, the form is for the next round. */
export function showLigrettoRound(app: Scorekeeper, gameId?: number) {
  const { sheet } = app;
  const { gain, loss } = app.data.ligretto;
  const corrected = sheet.games.find(({ id }) => id === gameId);
  const people = corrected?.people.map((id) => sheet.people[id]) ?? presentPeople(sheet);
  const counted = Object.entries(corrected?.result?.cards ?? {});
  const initial: TypedCards = Object.fromEntries(
    counted.map(([id, cards]) => [id, cards.map(String)]),
  );
  const draft = new Draft(app, `ligretto:round ${corrected?.id ?? sheet.nextGameId}`, initial);

  const rows = people.map((person) => [
    person.name,
    ...LIGRETTO_TEXT.piles.map((_, pile) => pileField(draft, person, pile)),
  ]);
  const number = (corrected ? sheet.games.indexOf(corrected) : sheet.games.length) + 1;
  showForm(app, {
    title: LIGRETTO_TEXT.round(number),
    sheetName: "ligretto",
    draft,
    fields: [
      html("p", "soft", LIGRETTO_TEXT.howToCount(gain, loss)),
      table([LIGRETTO_TEXT.columns[0], ...LIGRETTO_TEXT.piles], rows),
    ],
    drawnFrom: () => app.session.logs.ligretto,
    onSubmit() {
      const result = readResult(app.data.ligretto, people, draft.value);
      draft.discard();
      if (corrected) app.append([{ type: "result", id: corrected.id, result }]);
      else app.append(roundEntries(sheet, result));
      app.closeScreen();
    },
  });
}

const fieldLabel = (name: string, pile: number) => `${name}: ${LIGRETTO_TEXT.piles[pile]}`;

function pileField(draft: Draft<TypedCards>, { id, name }: Person, pile: number) {
  const input = numberInput("cards", draft.value[id]?.[pile] ?? "", (typed) => {
    const piles = [...(draft.value[id] ?? ["", ""])];
    piles[pile] = typed;
    draft.update({ [id]: piles });
  });
  setAttributes(input, { "aria-label": fieldLabel(name, pile) });
  return html("span", "entry", input);
}

/** An empty field counts as zero. If both are empty, the player was probably skipped by mistake. */
function readResult(
  { deck, stack, gain, loss }: Py.LigrettoData,
  people: Person[],
  typed: TypedCards,
) {
  const result: Required<Result> = { winner: null, points: {}, cards: {} };
  for (const { id, name } of people) {
    const texts = (typed[id] ?? []).map((text) => text.trim());
    if (!texts.some(Boolean)) throw new TypingError(LIGRETTO_TEXT.missing(name));
    const [inMiddle, inStack] = [deck, stack].map((most, pile) =>
      readNumber(texts[pile] || "0", fieldLabel(name, pile), [0, most]),
    );
    if (inMiddle + inStack > deck) throw new TypingError(LIGRETTO_TEXT.tooMany(name, deck));
    result.cards[id] = [inMiddle, inStack];
    result.points[id] = gain * inMiddle - loss * inStack;
  }
  return result;
}
