// The words that all of the scorekeeper's screens share. What is said about cards comes from Python.

export const withNoun = (count: number, one: string, many: string) =>
  `${count}\u00a0${count === 1 ? one : many}`;

export const listed = (words: string[]) =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} og ${words.at(-1)}` : words.join("");

/** Lists up to four words. A longer list becomes the first three and a count of the rest. */
export const someOf = (words: string[]) =>
  listed(words.length > 4 ? [...words.slice(0, 3), `${words.length - 3} til`] : words);

/** Something that was typed, in quotes and short enough to show. */
export function quoted(text: string) {
  const letters = [...text];
  return `«${letters.slice(0, 20).join("")}${letters.length > 20 ? "…" : ""}»`;
}

const butNot = (typed: string) => typed && `, ikke ${quoted(typed)}`;

export const SCOREKEEPER_TEXT = {
  tabs: { label: "Ved bordet", play: "Spill", quarrels: "Hvem har rett?", solo: "Alene" },
  menu: "Meny",
  done: "Ferdig",
  resume: "Spill videre",
  showDeal: "Slik deler dere ut",
  correct: "Rett et resultat",
  players: (count: number) => withNoun(count, "spiller", "spillere"),
  wins: (count: number) => withNoun(count, "seier", "seire"),
  won: (name: string) => `${name} vant`,
  draw: "Uavgjort",
  remove: (name: string) => `Fjern ${name}`,
  strike: (names: string[]) => `Stryk kampen mellom ${listed(names)}`,
  struck: (names: string[]) => `Kampen mellom ${listed(names)} er strøket.`,
  undo: "Angre",
  undone: "Det siste er angret.",
  undoneWin: (name: string) => `Seieren til ${name} er angret.`,
  discard: "Angre endringene",
  notKeptInFrame: "Dette blir borte når du går fra siden.",
  keptFor30Days: "Navn og resultater ligger på denne enheten i 30 dager.",
};

export const COUNTDOWN_TEXT = {
  start: "Tell ned og start",
  stuck: "Står dere fast? Tell ned",
  plain: "Tell ned",
  flip: "Snu!",
  go: "Kjør!",
  centre: "Gjør dere klare til å snu kortene i midten.",
  reserve: "Gjør klart ett kort fra hver reservebunke.",
  everyone: "Gjør dere klare til å snu.",
  solo: "Klokka starter når du hører den lyse tonen.",
};

export const TYPING_ERROR_TEXT = {
  number: (what: string, lowest: number, highest: number, typed: string) =>
    `«${what}» må være et helt tall fra ${lowest} til ${highest}${butNot(typed)}.`,
  twice: (what: string) => `«${what}» står flere ganger i lenken, med ulike tall.`,
  tooManyPlayers: (what: string) => `«${what}» virker bare for to, tre eller fire spillere.`,
};
