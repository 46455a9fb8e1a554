// The words of the phone beside the cards. What is said about cards and rules comes from Python.

import { T } from "../text.js";

/** @type {(n: number, one: string, many: string) => string} */
const counted = (n, one, many) => `${n}\u00a0${n === 1 ? one : many}`;

/** @param {string[]} words */
const listed = (words) =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} og ${words.at(-1)}` : words.join("");

/** @param {string} text what someone typed, short enough to show */
const quoted = (text) => `«${[...text].slice(0, 20).join("")}${[...text].length > 20 ? "…" : ""}»`;

/** @param {number} n */
const wins = (n) => counted(n, "seier", "seire");

/** @param {[number, string]} handover */
const cardsFrom = ([n, giver]) => `${n}\u00a0kort fra ${giver}`;

/** @param {string} text */
const not = (text) => text && `, ikke ${quoted(text)}`;

export const C = {
  tabs: { label: "Ved bordet", play: "Spill", quarrels: "Hvem har rett?", solo: "Alene" },
  player: (/** @type {number} */ n) => `Spiller ${n}`,
  players: (/** @type {number} */ n) => `${n} spillere`,
  won: (/** @type {string} */ name) => `${name} vant`,
  undo: "Angre",
  undone: "Det siste er angret.",
  done: "Ferdig",
  showDeal: "Slik deler dere ut",
  count: {
    title: "Hvor mange er dere?",
    note: "Finn frem en kortstokk, så viser vi resten.",
    back: "Antall",
    more: "Flere enn fire",
    resume: "Fortsett der dere slapp",
    replaces: "Velger dere på nytt, starter poengene på null.",
    fresh: "Start uten lenken",
  },
  deal: {
    step: (/** @type {number} */ n, /** @type {number} */ all) => `Steg ${n} av ${all}`,
    skip: "Hopp over",
    decks: ["Vi har én kortstokk", "Vi har to kortstokker"],
    inPairs: "Spill heller to og to",
  },
  countdown: {
    start: "Tell ned og start",
    flip: "Står fast? Tell ned",
    plain: "Tell ned",
    now: "Snu!",
    go: "Kjør!",
    centre: "Gjør dere klare til å snu kortene i midten.",
    reserve: "Gjør klart ett kort fra hver reservebunke.",
    both: "Gjør dere klare til å snu.",
    solo: "Klokka starter når du hører den lyse tonen.",
  },
  match: {
    round: (/** @type {number} */ n) => `Runde ${n}`,
    toWins: (/** @type {number} */ n) => `Først til ${wins(n)}`,
    toPoints: (/** @type {number} */ n) => `Først til ${n} poeng`,
    who: "Trykk på den som vant",
    deal: "Stokk og del ut.",
    unit: (/** @type {number} */ n, /** @type {boolean} */ points) =>
      points ? "poeng" : n === 1 ? "seier" : "seire",
    draw: "Uavgjort",
    drawn: "Uavgjort. Spill runden om igjen.",
    left: (/** @type {string} */ name) => `Hvor mange kort har ${name} igjen?`,
    leftNote: "Tell både hånden og trekkbunken.",
    champion: (/** @type {string} */ name) => `${name} vant kampen!`,
    again: "Ny kamp",
    settings: "Navn og poeng",
    kind: "Hva vil dere telle?",
    kinds: ["Runder", "Poeng"],
    amounts: ["Best av", "Poeng for å vinne"],
    restarts: "Bytter dere mellom runder og poeng, starter en ny kamp.",
  },
  headStart: {
    title: "Forsprang",
    give: "Gi forsprang",
    change: "Endre",
    about: "Den raskeste tar noen kort fra trekkbunken til en annen før dere starter.",
    taker: "Hvem tar kort?",
    giver: "Fra hvem?",
    cards: "Antall kort",
    suggest: "Foreslå nytt forsprang etter hver runde",
    takes: (/** @type {string} */ taker, /** @type {[number, string][]} */ from) =>
      `${taker} tar ${listed(from.map(cardsFrom))}.`,
    where: "Ta kortene fra toppen av trekkbunken, og legg dem på din egen.",
    even: (/** @type {string} */ how) => `Dette ville gjort forrige runde jevn: ${how}`,
  },
  tournament: {
    title: "Turnering",
    players: "Antall spillere",
    decks: "Antall kortstokker",
    kind: "Hvordan vil dere spille?",
    kinds: ["Vinneren blir sittende", "Alle mot alle"],
    names: "Navn, ett på hver linje",
    namesNote: "Uten navn får hver spiller et nummer.",
    restarts: "Endrer dere noe annet enn navnene, starter turneringen på nytt.",
    start: "Sett opp kampene",
    settings: "Navn og valg",
    heat: (/** @type {number} */ n) => `Omgang ${n}`,
    heatOf: (/** @type {number} */ n, /** @type {number} */ all) => `Omgang ${n} av ${all}`,
    table: (/** @type {number} */ n) => `Bord ${n}`,
    against: "mot",
    next: "Neste omgang",
    finish: "Se hvem som vant",
    comesNext: (/** @type {string[]} */ games) => `Neste: ${games.join(", ")}`,
    queue: (/** @type {string[]} */ names) => `Neste i køen: ${names.join(", så ")}`,
    resting: (/** @type {string[]} */ names) => `Pause: ${listed(names)}`,
    comesIn: (/** @type {string} */ name, /** @type {number} */ table) =>
      `${name} går til bord\u00a0${table}.`,
    standings: "Stilling",
    columns: ["Spiller", "Seire", "Kamper"],
    champions: (/** @type {string[]} */ names) =>
      names.length > 3 ? `${names.length} spillere deler seieren!` : `${listed(names)} vant!`,
    over: "Turneringen er ferdig",
    again: "Ny turnering",
    print: "Skriv ut",
    circle: "Sett ring rundt vinneren.",
    numbers: "Tallet foran er bordnummeret.",
    stays: "Taperen stiller seg bakerst i køen. Sett en strek for hver seier.",
    line: "Kø",
  },
  ligretto: {
    title: "Poeng i Ligretto",
    leave: "Speed",
    players: "Spillere",
    restarts: "Endrer dere antallet, starter poengene på null.",
    round: (/** @type {number} */ n) => `Ligretto, runde ${n}`,
    columns: ["Spiller", "Sist", "Poeng"],
    points: (/** @type {number} */ n) => `${n}`.replace("-", "−"),
    signed: (/** @type {number | undefined} */ n) =>
      n === undefined ? "" : n > 0 ? `+${n}` : `${n}`.replace("-", "−"),
    tie: "Det står likt. Spill en runde til.",
    count: "Tell opp runden",
    counted: ["I midten", "I stabelen"],
    how: (/** @type {number} */ gain, /** @type {number} */ loss) =>
      `Tell kortene. Hvert kort i midten gir ${gain} poeng, og hvert kort i stabelen koster ${loss}.`,
    tooMany: (/** @type {string} */ name, /** @type {number} */ deck) =>
      `${name} har bare ${deck} kort til sammen. Tell en gang til.`,
  },
  names: {
    kept: "Navnene blir husket på denne enheten.",
    forgotten: "Navnene blir glemt når du lukker siden.",
    keep: "Lagre navn og fremgang her",
  },
  quarrels: {
    check: "Passer kortet?",
    house: "husregel",
    top: "Hva ligger øverst i bunken?",
    card: "Hvilket kort skal oppå?",
    labels: ["I bunken", "Oppå"],
    yes: "Ja, det passer!",
    no: "Nei, det passer ikke.",
    another: "Sjekk et nytt kort",
    resume: "Spill videre",
  },
  solo: {
    title: "Hele kortstokken på tid",
    start: "Start klokka",
    stop: "Ferdig!",
    again: "Prøv igjen",
    rules: "Slik gjør du",
    time: T.seconds,
    best: (/** @type {number} */ ms) => `Rekorden din: ${T.seconds(ms)}`,
    record: "Ny rekord!",
    first: "Nå har du en rekord å slå!",
    done: "Godt jobbet!",
    tooFast: "Så fort går det ikke med ekte kort, så tiden teller ikke.",
    discard: "Stryk tiden",
    forget: "Slett rekorden",
  },
  bad: {
    /** @type {(what: string, lowest: number, highest: number, text: string) => string} */
    number: (what, lowest, highest, text) =>
      `«${what}» må være et helt tall fra ${lowest} til ${highest}${not(text)}.`,
    even: (/** @type {string} */ what, /** @type {number} */ n) =>
      `${what} ${n} kan ende likt. Velg et oddetall, som ${n - 1} eller ${n + 1}.`,
    twice: (/** @type {string} */ what) => `«${what}» står flere ganger i lenken, med ulike tall.`,
    crowd: (/** @type {string} */ what) => `«${what}» virker bare for to, tre eller fire spillere.`,
    long: (/** @type {string} */ name, /** @type {number} */ most) =>
      `${quoted(name)} er for langt. Et navn kan ha opptil ${most} tegn.`,
    same: (/** @type {string} */ name) =>
      `To spillere heter ${quoted(name)}. Legg til en bokstav, så dere ser forskjell.`,
    many: (/** @type {number} */ names, /** @type {number} */ players) =>
      `Du har skrevet ${names} navn, men dere er ${players} spillere.`,
  },
};
