// The words about those who share a device.

export const W = {
  who: "Hvem spiller?",
  unnamed: "Spiller 1",
  playing: (/** @type {string} */ name) => `${name} spiller. Bytt spiller`,
  manage: "Legg til eller endre",
  title: "Spillere",
  alone: "Er dere flere om denne enheten? Da kan hver få sin egen fremgang.",
  now: "spiller nå",
  add: "Legg til spiller",
  addYes: "Legg til",
  added: (/** @type {string} */ name) => `${name} er lagt til.`,
  firstName: "Hva heter du som har spilt hittil?",
  newName: "Hva heter den nye spilleren?",
  edit: "Endre",
  name: "Navn",
  rename: "Lagre navnet",
  renamed: "Navnet er endret.",
  remove: "Fjern spilleren",
  removeQuestion: (/** @type {string} */ name) =>
    `Vil du fjerne ${name} og slette fremgangen? Du kan ikke angre.`,
  removeYes: "Ja, fjern",
  removed: (/** @type {string} */ name) => `${name} er fjernet.`,
};
