// The progress page's words.

export const PROGRESS_TEXT = {
  emptyTitle: "Her kommer fremgangen din",
  empty: "Ta en øvelse, så ser du hvilke kort du er rask på.",
  firstDrill: "Ta den første øvelsen",
  session: "Dagens økt",
  pace: "Farten din",
  paceBefore: "Før",
  paceNow: "Nå",
  ranks: "Kort for kort",
  ringLabel: "De tretten verdiene i en ring. Tabellen under viser det samme.",
  ringCentre: ["Tid per kort", "og riktige svar"],
  asTable: "Vis som tabell",
  rankColumns: ["Verdi", "Tid", "Riktig", "Hvordan går det?"],
  days: "Tid per svar",
  dayColumns: ["Dag", "Tid", "Svar", "Riktig"],
  daysLabel: (drill: string) => `${drill}: tid per svar, dag for dag`,
  records: "Rekorder",
  stopwatch: "Hele kortstokken på tid",
  sprints: "Sprintrekorder",
  sprintColumns: ["Poeng", "Dyr", "Riktige", "Dag"],
  ladder: "Motstanderne",
  results: "Seire og tap",
  levelColumns: ["Nivå", "Seire", "Tap", "Uavgjort"],
  skipped: (count: number) =>
    `Vi får ikke lest ${count === 1 ? "ett" : count} av svarene dine. Resten er telt med.`,
  unchanged: "Ingenting er endret.",
  unreadableTitle: "Vi får ikke lest fremgangen",
  unreadable: "Vi lar den ligge urørt, og du kan laste den ned. Nye svar blir ikke telt med.",
};

export const BACKUP_TEXT = {
  title: "Sikkerhetskopi",
  about:
    "Alt ligger bare i denne nettleseren, og der kan det bli slettet. Last ned en fil med alle spillerne, så har du en trygg kopi.",
  toHomeScreen:
    "Legger du Speedskolen på Hjem-skjermen, følger ikke fremgangen med. Last ned filen her først, og hent den der.",
  fromSafari:
    "Har du spilt i Safari? Åpne «Fremgangen din» der, og trykk på «Last ned som fil». Kom så hit igjen, og trykk på «Hent fra fil».",
  export: "Last ned som fil",
  exported: (players: number) =>
    `Filen har med ${players > 1 ? `${allOf(players)} spillerne` : "alt du har gjort"}.`,
  import: "Hent fra fil",
  question: "Vil du hente dette fra filen?",
  changedMeanwhile: "Fremgangen på enheten er endret siden vi spurte.",
  fetch: "Ja, hent",
  replace: "Ja, erstatt",
  add: "Legg til som ny spiller",
  restored: "Fremgangen er hentet fra filen.",
  failed: "Det gikk ikke denne gangen.",
  erase: "Slett alt",
  eraseQuestion: (players: number) =>
    `Vil du slette alt på denne enheten${players > 1 ? `, for ${allOf(players)} spillerne` : ""}? Det gjelder fremgang, klasselister og det du holder på med. Du kan ikke angre.`,
  eraseYes: "Ja, slett",
  erased: "Alt er slettet.",
};

export const SWITCH_TEXT = {
  title: "Lagring",
  label: "Lagre på denne enheten",
  on: "Låner du enheten, eller brukes den av mange? Da kan du slå av lagringen.",
  off: "Lagringen er slått av. Det du gjør, blir bare husket i denne fanen.",
  question: "Vil du slå av lagringen? Da sletter vi dette, og du kan ikke angre:",
  questionWhenEmpty: "Vil du slå av lagringen? Ingenting er lagret ennå.",
  eraseYes: "Ja, slå av og slett",
  yes: "Ja, slå av",
  turnedOff: "Alt er slettet.",
  erasedButStillOn: "Alt er slettet, men vi fikk ikke slått av lagringen.",
  turnedOn: "Lagringen er slått på.",
  stuckInTab:
    "Vi fikk ikke lagret det som er gjort i denne fanen. Enheten er full, eller den har annen fremgang fra før. Trykk på «Last ned som fil», så har du en kopi.",
};

export const CONTENTS_TEXT = {
  progress: "Stjerner, rekorder og svar",
  players: (names: string[]) => `Spillere: ${names.join(", ")}`,
  stopwatch: "Rekorden med stoppeklokka",
  lists: (count: number) => (count === 1 ? "Én klasseliste" : `${count} klasselister`),
  unfinished: "Spill, øvelser og turneringer som ikke er ferdige",
  settings: "Innstillinger",
};

export const PLAYER_LIST_TEXT = {
  title: "Spillere",
  alone: "Er dere flere om denne enheten? Da kan hver få sin egen fremgang.",
  playingNow: "spiller nå",
  add: "Legg til spiller",
  addYes: "Legg til",
  added: (name: string) => `${name} er lagt til.`,
  notSaved: "Lagringen er slått av, så navnene blir bare husket i denne fanen.",
  unnamedPlayerField: "Hva heter du som har spilt hittil?",
  newPlayerField: "Hva heter den nye spilleren?",
  edit: "Endre",
  nameField: "Navn",
  rename: "Lagre navnet",
  renamed: "Navnet er endret.",
  remove: "Fjern spilleren",
  removeQuestion: (name: string) =>
    `Vil du fjerne ${name} og slette fremgangen? Kamper der ${name} er med, blir også slettet. Du kan ikke angre.`,
  removeYes: "Ja, fjern",
  removed: (name: string) => `${name} er fjernet.`,
};

const allOf = (count: number) => (count === 2 ? "begge" : `alle de ${count}`);
