// The words of a tournament.

import { listed, someOf, withNoun } from "../app/text.ts";

const tables = (numbers: number[]) => `bord\u00a0${listed(numbers.map(String))}`;

const games = (count: number) => withNoun(count, "kamp", "kamper");

function roughly(minutes: number) {
  if (minutes >= 100) return `${Math.round(minutes / 60)}\u00a0timer`;
  return `${minutes > 15 ? Math.round(minutes / 5) * 5 : minutes}\u00a0minutter`;
}

export const SIGNUP_TEXT = {
  title: "Turnering",
  settings: "Navn og valg",
  again: "Ny turnering",
  decks: "Antall kortstokker",
  kind: "Hvordan vil dere spille?",
  kinds: (gamesEach: number) => ({
    some: `Omtrent ${gamesEach} kamper hver`,
    all: "Alle mot alle",
    stays: "Vinneren blir sittende",
  }),
  headStart: "Vinneren tar ett kort fra utfordreren for hver seier på rad",
  duration: (heats: number, tableCount: number, minutes: number) =>
    `${withNoun(heats, "omgang", "omganger")} på ${tableCount}\u00a0bord tar omtrent ${roughly(minutes)}.`,
  remaining: (heats: number, minutes: number) =>
    heats
      ? `Etter denne omgangen er det ${heats} igjen. Det tar omtrent ${roughly(minutes)}.`
      : "Dette er siste omgang.",
  openEnded: (tableCount: number) => `Dere spiller på ${tableCount} bord, så lenge dere vil.`,
  fewerGames: (names: string[], count: number) =>
    `${someOf(names)} rekker ${count ? games(count) : "ingen kamper"}.`,
  start: "Sett opp kampene",
  canStartNow: (names: string[]) => `Et bord er ledig. Skal ${someOf(names)} spille nå?`,
  yes: "Ja",
};

export const OVERVIEW_TEXT = {
  heat: (number: number) => `Omgang ${number}`,
  heatOf: (number: number, count: number) => `Omgang ${number} av ${count}`,
  table: "Bord",
  whoWon: "Trykk på vinneren",
  next: "Neste omgang",
  finish: "Se hvem som vant",
  waitsFor: (open: number[]) =>
    `Vi venter på ${tables(open)}. Trykk på vinneren, eller stryk kampen med krysset.`,
  goesOn: (open: number[]) => `På ${tables(open)} spiller de videre.`,
  getReady: "Gjør dere klare",
  resting: "Pause",
  queue: "Neste i køen",
  goesTo: (name: string, table: number) => `${name} går til ${tables([table])}.`,
  offerHeadStart: "Skal vinneren ta ett kort fra utfordreren for hver seier på rad?",
  yes: "Ja",
  no: "Nei",
  takes: (cards: number) => `tar ${cards}\u00a0kort`,
  fullscreen: "Fullskjerm",
};

export const STANDINGS_TEXT = {
  title: "Stilling",
  unit: "seire av kamper",
  columns: ["Spiller", "Seire", "Kamper"],
  gone: "Er ikke med lenger",
  ties: "Den med flest seire vinner. Har flere like mange, vinner den med færrest tap. Står det helt likt, deler dere plassen.",
  end: "Avslutt nå, og kår en vinner",
  medals: ["Gull", "Sølv", "Bronse"],
  champions: (names: string[]) =>
    names.length > 3 ? `${names.length} spillere deler seieren!` : `${listed(names)} vant!`,
  over: "Turneringen er ferdig",
  erase: "Slett turneringen",
};

export const PRINT_TEXT = {
  print: "Skriv ut",
  circleWinner: "Sett ring rundt vinneren.",
  tableNumbers: "Tallet foran er bordnummeret.",
  stays: "Taperen stiller seg bakerst i køen. Sett en strek for hver seier.",
  undecided: "En som har få seire",
};
