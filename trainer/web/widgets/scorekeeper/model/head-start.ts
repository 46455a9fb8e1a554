// A head start among two, three or four players: the cards that each takes (+) or gives (-).

import { type PerPerson, presentIds, type ScoreSheet } from "./score-sheet.ts";

export interface Handover {
  taker: number;
  giver: number;
  cards: number;
}

/**
 * The next round's head start. It is zero for everyone if a player who takes or gives cards has
 * left, or if the deal has too few cards for it.
 */
export function nextHeadStart(sheet: ScoreSheet, seating: Py.SeatingData): PerPerson {
  const canBeKept = (id: number, cards: number) =>
    cards === 0 || (sheet.people[id].present && Math.abs(cards) <= seating.most_head_start);
  const isStillValid = Object.entries(sheet.headStart).every(([id, cards]) =>
    canBeKept(Number(id), cards),
  );
  const cardsOf = (id: number) => (isStillValid ? (sheet.headStart[id] ?? 0) : 0);
  return Object.fromEntries(presentIds(sheet).map((id) => [id, cardsOf(id)]));
}

/**
 * The head start to suggest after a round, from Python's `after_win` table: the winner takes one
 * more card from whoever has won least and can spare one. Nothing is suggested once the players
 * have changed the head start since that round.
 */
export function suggestedHeadStart(sheet: ScoreSheet, seating: Py.SeatingData) {
  const games = [...sheet.earlierGames, ...sheet.games];
  const last = games.at(-1);
  const winner = last?.result?.winner ?? null;
  if (winner === null || !sheet.people[winner].present) return undefined;
  if (last?.headStart !== sheet.headStart) return undefined;

  const current = nextHeadStart(sheet, seating);
  const afterWin = (id: number) => seating.after_win[`${current[winner]},${current[id]}`];
  const wins = (id: number) => games.filter(({ result }) => result?.winner === id).length;
  const cardsLeft = (id: number) => last.result?.cards?.[id]?.[0] ?? 0;
  const giver = presentIds(sheet)
    .filter((id) => id !== winner && afterWin(id))
    .sort((a, b) => wins(a) - wins(b) || cardsLeft(b) - cardsLeft(a) || current[b] - current[a])
    .at(0);
  if (giver === undefined) return undefined;
  const [winnersCards, giversCards] = afterWin(giver);
  return { ...current, [winner]: winnersCards, [giver]: giversCards };
}

/** A head start as who takes how many cards from whom. */
export function toHandovers(headStart: PerPerson) {
  const unsettled = { ...headStart };
  const ids = Object.keys(headStart).map(Number);
  const handovers: Handover[] = [];
  for (const taker of ids) {
    for (const giver of ids) {
      const cards = Math.min(unsettled[taker], -unsettled[giver]);
      if (cards <= 0) continue;
      unsettled[taker] -= cards;
      unsettled[giver] += cards;
      handovers.push({ taker, giver, cards });
    }
  }
  return handovers;
}

export function fromHandovers(handovers: Handover[]) {
  const headStart: PerPerson = {};
  for (const { taker, giver, cards } of handovers) {
    headStart[taker] = (headStart[taker] ?? 0) + cards;
    headStart[giver] = (headStart[giver] ?? 0) - cards;
  }
  return headStart;
}
