// The words of the screens that are not specific to a match, a tournament or Ligretto.

import { COMMON_TEXT } from "../../lib/text.ts";
import { listed, SCOREKEEPER_TEXT } from "./app/text.ts";

export const HOME_TEXT = {
  title: "Hvor mange er dere?",
  note: "Finn frem en kortstokk, så viser vi resten.",
  more: "Flere enn fire",
  resume: {
    tournament: "Fortsett turneringen",
    match: "Fortsett kampen",
    ligretto: "Fortsett med Ligretto",
  },
  see: { tournament: "Se turneringen", match: "Se kampen", ligretto: "Se poengene i Ligretto" },
  otherSession: "Bytt til det dere holdt på med før",
  toTournament: "Sett heller opp en turnering",
  withPlayers: (count: number) => `Spill heller med ${count} spillere`,
  withHeadStart: "Bruk forspranget fra lenken",
  withoutLink: "Start uten lenken",
};

export const ERASE_TEXT = {
  open: "Slett navn og resultater",
  title: "Vil du slette dette?",
  tournament: (players: number) =>
    players ? `Turneringen med ${SCOREKEEPER_TEXT.players(players)}` : "Navnene til turneringen",
  match: (names: string[]) => `Kampen mellom ${listed(names)}`,
  ligretto: "Navn og poeng i Ligretto",
  remembered: "Navn dere har brukt her før",
  otherSession: "Det dere holdt på med før",
  note: "Du kan ikke angre. Lagrede klasselister blir ikke slettet.",
  confirm: "Ja, slett",
  cancel: "Nei, behold",
  erased: "Det er slettet.",
};

export const CORRECTIONS_TEXT = {
  how: "Trykk på den som vant, eller stryk kampen med krysset.",
  round: "Runde",
  game: "Kamp",
  heat: "Omgang",
  show: "Vis",
  range: (word: string, first: number, last: number) =>
    first === last ? `${word} ${first}` : `${word} ${first}–${last}`,
};

export const REFEREE_TEXT = {
  check: "Passer kortet?",
  houseRule: "husregel",
  top: "Hva ligger øverst i bunken?",
  card: "Hvilket kort skal oppå?",
  slots: ["I bunken", "Oppå"],
  fits: "Ja, det passer!",
  doesNotFit: "Nei, det passer ikke.",
  another: "Sjekk et nytt kort",
};

export const STOPWATCH_TEXT = {
  title: "Hele kortstokken på tid",
  start: "Start klokka",
  stop: "Ferdig!",
  again: "Prøv igjen",
  rules: "Slik gjør du",
  best: (ms: number) => `Rekorden din er ${COMMON_TEXT.seconds(ms)}`,
  newBest: "Ny rekord!",
  firstBest: "Nå har du en rekord å slå!",
  done: "Godt jobbet!",
  tooFast: "Så fort går det ikke med ekte kort, så tiden teller ikke.",
  clockWasSet: "Noen stilte klokka på enheten, så vi mistet tiden.",
  discard: "Stryk tiden",
  forget: "Slett rekorden",
};
