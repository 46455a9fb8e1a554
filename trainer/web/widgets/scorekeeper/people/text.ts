// The words of the names field.

import { listed, quoted, someOf, withNoun } from "../app/text.ts";

export const PEOPLE_TEXT = {
  label: "Navn, ett på hver linje",
  hint: "Skriv navnene, eller lim inn klasselisten. Uten navn får alle et nummer.",
  count: "Antall spillere",
  howToEdit: "Trykk på et navn for å rette det.",
  roomFor: (most: number) => `Det er bare plass til ${most}.`,
  edit: (text: string) => `Endre ${text}`,
  name: "Navn",
  ok: "OK",
  numbered: (names: string[]) =>
    `Noen heter det samme, så vi skrev ${someOf(names.map(quoted))}. Bytt gjerne tallet med en bokstav.`,
  leftOut: "Ikke tatt med",
  add: (names: string[]) => `Ta med ${someOf(names)}`,
  editLine: "Endre",
  columns: "Listen har flere kolonner. Kryss av for kolonnene med navn.",
  order: "Hvordan skal vi lese dem?",
  onePerson: (name: string) => `Én person: ${name}`,
  severalPeople: (names: string[]) => `${names.length} personer: ${listed(names)}`,
  samePerson: (name: string) => `${name} har vært med før. Er dette den samme?`,
  isBack: (name: string) => `Ja, ${name} er tilbake`,
  isNew: "Nei, en ny spiller",
  leaving: (names: string[]) => `${someOf(names)} er ikke med lenger.`,
  joining: (names: string[]) => `${someOf(names)} er ${names.length > 1 ? "nye" : "ny"}.`,
  linesLeftOut: (count: number) => `${withNoun(count, "linje", "linjer")} er ikke tatt med.`,
  unanswered: (question: string) => `${question} Svar under listen.`,
  none: "Vi fant ingen navn i listen. Skriv ett navn på hver linje.",
  tooLong: "Teksten er for lang til å være en klasseliste. Lim inn bare navnene.",
  tooMany: (count: number, most: number) =>
    `Listen har ${count} navn, men det er plass til ${most}. Fjern ${count - most}.`,
  tooFew: (count: number, fewest: number) =>
    `Listen har ${count} navn, men dere må være minst ${fewest}.`,
};

export const SAVED_LIST_TEXT = {
  choose: "Lagret liste",
  none: "Velg en liste",
  option: (name: string, count: number) => `${name} (${count})`,
  name: "Navn på listen",
  example: "5B",
  unnamed: (number: number) => `Liste ${number}`,
  save: "Lagre listen",
  saved: (name: string) => `Listen er lagret som ${quoted(name)}.`,
  replaced: (name: string) => `Den gamle listen ${quoted(name)} er byttet ut.`,
  erase: (name: string) => `Slett listen ${name}`,
  erased: (name: string) => `Listen ${quoted(name)} er slettet.`,
  tooMany: (most: number) => `Det er plass til ${most} lister. Slett én først.`,
};
