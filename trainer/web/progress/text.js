// The progress page's words.

export const P = {
  emptyTitle: "Her kommer fremgangen din",
  empty: "Ta en øvelse, så ser du hvilke kort du er rask på.",
  firstDrill: "Ta første øvelse",
  paceEnds: ["Før", "Nå"],
  ranks: "Kort for kort",
  ringLabel: "De tretten verdiene i en ring. Tabellen under viser det samme.",
  ringCentre: ["Tid per kort", "og riktige svar"],
  asTable: "Vis som tabell",
  rankColumns: ["Verdi", "Tid", "Riktig", "Hvordan går det?"],
  figures: "Tallene dine",
  days: "Tid per svar",
  dayColumns: ["Dag", "Tid", "Svar", "Riktig"],
  daysLabel: (/** @type {string} */ drill) => `${drill}: tid per svar, dag for dag`,
  sprints: "Sprintrekorder",
  sprintColumns: ["Poeng", "Dyr", "Riktige", "Dag"],
  ladder: "Motstanderne",
  levels: "Mot boten",
  levelColumns: ["Nivå", "Seire", "Tap", "Uavgjort"],
  yours: "Fremgangen er din",
  yoursText:
    "Den ligger bare i denne nettleseren, og nettleseren kan slette den. Last ned en fil, så har du en trygg kopi. Den kan du også åpne på en annen enhet.",
  unsaved: "Dette blir borte når du lukker fanen. Vil du lagre det på enheten?",
  save: "Lagre",
  skipped: (/** @type {number} */ count) =>
    `Vi får ikke lest ${count === 1 ? "ett" : count} av svarene dine. Resten er telt med.`,
  export: "Last ned som fil",
  import: "Hent fra fil",
  erase: "Slett alt",
  eraseQuestion: (/** @type {number} */ players) =>
    players > 1
      ? `Vil du slette all fremgang for ${players === 2 ? "begge" : `alle de ${players}`} spillerne? Du kan ikke angre.`
      : "Vil du slette all fremgang på denne enheten? Du kan ikke angre.",
  eraseYes: "Ja, slett",
  erased: "Fremgangen er slettet.",
  inFile: (/** @type {string} */ name) => (name ? `I filen (${name}): ` : "I filen: "),
  onDevice: (/** @type {string} */ name) =>
    name ? `På denne enheten (${name}): ` : "På denne enheten: ",
  nothing: "Ingen fremgang ennå.",
  importQuestion:
    "Vil du erstatte fremgangen du har, eller legge til en ny spiller? Alt lagres på enheten.",
  changedMeanwhile: "Fremgangen på enheten er endret siden vi spurte.",
  importYes: "Erstatt",
  importAdd: "Legg til som ny spiller",
  imported: "Fremgangen er hentet fra filen.",
  unchanged: "Ingenting er endret.",
  unreadableFile: "Vi fikk ikke åpnet filen.",
  unreadableTitle: "Vi får ikke lest fremgangen",
  unreadable: "Vi lar den ligge urørt, og du kan laste den ned. Nye svar blir ikke telt med.",
};
