// The words of a match for two, three or four.

import { listed, quoted, SCOREKEEPER_TEXT, withNoun } from "../app/text.ts";

/** One player's part of a head start. */
export interface CardsTaken {
  taker: string;
  from: { cards: number; giver: string }[];
}

const cardsFrom = ({ from }: CardsTaken) =>
  listed(from.map(({ cards, giver }) => `${cards}\u00a0kort fra ${giver}`));

export const MATCH_TEXT = {
  round: (number: number) => `Runde ${number}`,
  toWins: (wins: number) => `Først til ${SCOREKEEPER_TEXT.wins(wins)}`,
  toPoints: (points: number) => `Først til ${points} poeng`,
  whoWon: "Trykk på den som vant",
  deal: "Stokk og del ut.",
  points: "poeng",
  winsUnit: (wins: number) => (wins === 1 ? "seier" : "seire"),
  drawn: "Uavgjort. Spill runden om igjen.",
  tied: "Det står likt. Spill en runde til.",
  cardsLeft: (name: string) => `Hvor mange kort har ${name} igjen?`,
  whatToCount: "Tell både hånden og trekkbunken.",
  champion: (name: string) => `${name} vant kampen!`,
  again: "Ny kamp",
  settings: "Navn og poeng",
  kind: "Hva vil dere telle?",
  kinds: { rounds: "Runder", points: "Poeng" },
  bestOf: "Best av",
  total: "Poeng for å vinne",
  uncounted: (rounds: number) =>
    `Dere har spilt ${withNoun(rounds, "runde", "runder")} uten å telle kort. Trykk på «Rett et resultat» og tell kortene, så får dere poeng.`,
  whoLeaves: "Hvem er ikke med lenger?",
  whoJoins: "Hvem blir med?",
  newPlayer: "En ny spiller",
  evenNumber: (number: number) =>
    `Best av ${number} kan ende likt. Velg et oddetall, som ${number - 1} eller ${number + 1}.`,
  longName: (name: string, most: number) =>
    `${quoted(name)} er for langt. Et navn kan ha opptil ${most} tegn.`,
  sameName: (name: string) =>
    `To spillere heter ${quoted(name)}. Legg til en bokstav, så dere ser forskjell.`,
};

export const HEAD_START_TEXT = {
  title: "Forsprang",
  give: "Gi forsprang",
  change: "Endre",
  accept: "Ja",
  about: "Den raskeste tar noen kort fra en annen spillers trekkbunke før dere starter.",
  taker: "Hvem tar kort?",
  giver: "Fra hvem?",
  cards: "Antall kort",
  more: "Ta kort fra flere",
  tooMany: (name: string, most: number) =>
    `${name} kan ikke ta eller gi mer enn ${most} kort til sammen.`,
  chosen: (cardsTakenByName: CardsTaken[]) =>
    cardsTakenByName.map((taking) => `${taking.taker} tar ${cardsFrom(taking)}.`).join(" "),
  offer: (cardsTakenByName: CardsTaken[]) => {
    const parts = cardsTakenByName.map((taking) => `${taking.taker} ta ${cardsFrom(taking)}`);
    return `Skal ${parts.join(", og ")}, så det blir jevnere?`;
  },
  offerNone: "Vil dere spille neste runde uten forsprang?",
  where: "Ta kortene fra toppen av trekkbunken, og legg dem på din egen.",
  even: (headStart: string) => `Slik hadde forrige runde blitt jevn: ${headStart}`,
};

export const DEAL_TEXT = {
  step: (number: number, count: number) => `Steg ${number} av ${count}`,
  skip: "Hopp over",
  decks: ["Vi har én kortstokk", "Vi har to kortstokker"],
  inPairs: "Spill heller to og to",
};
