import { expect, test } from "vitest";
import { visit } from "../../../simulation/page.ts";
import {
  openGames,
  rename,
  SIX,
  seated,
  signUp,
  standings,
  tournament,
  typeNames,
} from "../fixtures.ts";

const CLASS = [
  ...[...SIX, "Emil", "Emma Berg", "Emma Lie", "Filip", "Frida", "Henrik", "Ingrid", "Isak"],
  ...["Jakob", "Kristoffer Andersen", "Leah", "Lucas", "Maja", "Mats", "Mohammed", "Nora"],
  ...["Oda", "Olivia", "Sofie", "Tuva", "Øystein"],
];

test("a class of 27 with six decks has a lesson in which everything happens", async () => {
  let page = await visit("ved-bordet/?spillere=20");
  const winners = new Map<string, string>();
  const playHeat = async ({ unreported = 0 } = {}) => {
    for (const pair of openGames(page).slice(unreported)) {
      const [winner] = [...pair].sort();
      winners.set(pair.join(), winner);
      await page.tap(`${winner} vant`);
    }
    await page.press("next");
  };

  await typeNames(page, ["Klasse 5B:", ...CLASS.map((name, index) => `${index + 1}\t${name}`)]);
  await page.fill({ kortstokker: "6" });
  expect(page.text).toContain("27 spillere");
  expect(page.text).toContain("omtrent 35 minutter");
  await page.press("submit");
  expect(page.text).toContain("Omgang 1 av 12");
  await playHeat();
  await playHeat({ unreported: 1 });
  expect(page.text).toContain("spiller de videre");

  await page.press("settings");
  await typeNames(page, [...CLASS, "Sara"]);
  await page.press("submit");
  await playHeat();
  const [leaver] = openGames(page).at(-1) ?? [];
  await page.press("settings");
  await page.tap(`Fjern ${leaver}`);
  await page.press("submit");
  expect(page.text).toContain("Omgang 4");
  expect(openGames(page).flat()).not.toContain(leaver);
  await playHeat();

  await page.press("games");
  await page.click(page.all('[aria-label="Aksel vant"]').at(-1) as HTMLElement);
  winners.set("Ada,Aksel", "Aksel");
  await page.press("resume");
  const beforeClosing = openGames(page);
  page = await page.reopen("ved-bordet/?spillere=3");
  expect(page.text).toContain("Omgang 5");
  expect(openGames(page)).toEqual(beforeClosing);
  while (page.state !== "finished") await playHeat();

  const table = await standings(page);
  const reported = (name: string) => [
    [...winners.values()].filter((winner) => winner === name).length,
    [...winners.keys()].filter((pair) => pair.split(",").includes(name)).length,
  ];
  expect(table).toEqual(Object.fromEntries([...CLASS, "Sara"].map((n) => [n, reported(n)])));
  delete table[leaver];
  const games = Object.values(table).map(([, played]) => played);
  expect(games.sort().slice(0, 26)).toEqual(Array(26).fill(5));
});

test("a result from another tab leaves a late pupil's name in the field", async () => {
  const page = await tournament(SIX, 3);
  const other = await page.newTab("ved-bordet/");
  await page.press("settings");
  await typeNames(page, [...SIX, "Tuva"]);
  await other.tap("Ada vant");
  await page.press("submit");
  expect(await standings(page)).toMatchObject({ Ada: [1, 1], Tuva: [0, 0] });
});

test("a pasted table shows its columns, and every line that was left out", async () => {
  const page = await visit("ved-bordet/?spillere=6");
  const rows = ["Berg\tAda\t05.03.2014", "Lie\tBo\t17.11.2014", "Ås\tCato\t01.01.2015"];
  await typeNames(page, [...rows, "Selma: kom sent", "Lærar: Kari Nes"]);
  const boxes = page.all(".questions [type=checkbox]") as HTMLInputElement[];
  expect(boxes.map(({ checked }) => checked)).toEqual([true, true, false]);
  await page.check("Én person: Ada Berg");
  expect(page.text).toContain("2 linjer er ikke tatt med");
  expect(page.texts(".pasted-line > span")).toEqual(["Selma: kom sent", "Lærar: Kari Nes"]);
  await page.tap("Ta med Selma", "Endre Lærar: Kari Nes");
  await rename(page, "Kari, Per");
  await page.press("submit");
  expect(seated(page)).toEqual(["Ada Berg", "Bo Lie", "Cato Ås", "Selma", "Kari", "Per"]);
  expect(page.stored).not.toMatch(/\.2014|kom sent/);
});

test("too long a list is refused, with the limit", async () => {
  const pupils = Array.from({ length: 70 }, (_, number) => `Elev ${number}`);
  const page = await tournament(pupils, 3);
  expect(page.text).toContain("Listen har 70 navn, men det er plass til 64");
});

test("only renaming a person moves wins to another name", async () => {
  const page = await tournament(["Marte", "Bo", "Emma", "Jon", "Liv"], 2);
  await page.tap("Marte vant", "Emma vant");
  await page.press("settings");
  await typeNames(page, ["Martin", "Bo", "Jon", "Liv"]);
  expect(page.text).toContain("Marte og Emma er ikke med lenger. Martin er ny.");
  await page.tap("Endre Bo");
  await rename(page, "Bo L");
  await page.press("submit", "settings");
  await typeNames(page, ["Martin", "Bo L", "Jon", "Liv", "Emma"]);
  await page.press("submit");
  expect(page.text).toContain("Er dette den samme? Svar");
  await page.check("Nei, en ny spiller");
  await page.tap("Ta med Marte");
  await page.press("submit");
  expect(await standings(page)).toEqual({
    ...{ Marte: [1, 1], Emma: [1, 1], "Bo L": [0, 1], Jon: [0, 1] },
    ...{ Martin: [0, 0], "Emma 2": [0, 0], Liv: [0, 0] },
  });
});

test("a free table is offered to a latecomer, and not just taken", async () => {
  const five = SIX.slice(0, 5);
  const page = await tournament(five, 3);
  await page.press("settings");
  await typeNames(page, [...five, "Sara"]);
  await page.press("submit");
  expect(seated(page)).toEqual(["Ada", "Aksel", "Amalie", "Bo"]);
  expect(page.text).toContain("Skal Elias og Sara spille nå?");
  await page.tap("Ja");
  expect(seated(page)).toEqual([...five, "Sara"]);
});

test("a list is saved, and outlives the tournament", async () => {
  const page = await visit("ved-bordet/?spillere=6");
  await typeNames(page, SIX);
  await page.fill({ "Navn på listen": "5B" });
  await page.pressEnterIn(page.field("Navn på listen"));
  expect(page.text).toContain("lagret som «5B»");
  await page.press("submit");
  await page.tap("Ada vant", "Meny", "Slett navn og resultater", "Ja, slett", "Flere enn fire");

  await page.select("Lagret liste", "5B (6)");
  await page.tap("Fjern Aksel", "Fjern Bo", "Ta med Bo");
  await page.press("submit");
  expect(seated(page)).toEqual(["Ada", "Amalie", "Bo", "Elias"]);
  expect(page.text).toContain("Gjør dere klare: Ella");
  await page.tap("Ada vant");
  await page.press("settings");
  expect(page.text).toContain("Ikke tatt med");
  await page.press("again");
  await page.back();
  expect(page.text).toContain("Omgang 1");

  await page.press("settings", "again");
  await page.select("Lagret liste", "5B (6)");
  await page.press("submit");
  expect(await standings(page)).toEqual(Object.fromEntries(SIX.map((name) => [name, [0, 0]])));
  await page.press("undo");
  expect(seated(page)).toEqual(["Ada", "Amalie", "Bo", "Elias"]);
});

test("a score that cannot be saved says so, and is saved when there is room", async () => {
  const page = await tournament(SIX, 3);
  page.device.fill();
  await page.tap("Ada vant", "Bo vant");
  expect(page.text).toContain("ikke plass til å lagre");
  page.device.quota = Infinity;
  await page.tap("Ella vant");
  expect(page.text).not.toContain("ikke plass til å lagre");
  await page.reload();
  expect(await standings(page)).toMatchObject({ Ada: [1, 1], Bo: [1, 1], Ella: [1, 1] });
});

test("the winner stays on, and the loser goes to the back of the queue", async () => {
  const page = await visit("ved-bordet/?spillere=6");
  await page.check("Vinneren blir sittende");
  await signUp(page, ["Ada, Bo, Cato, Dina, Even, Frida"], 3);
  expect(seated(page)).toEqual(["Ada", "Bo", "Cato", "Dina"]);
  expect(page.text).toContain("Even, Frida");
  await page.tap("Dina vant");
  expect(seated(page)).toEqual(["Ada", "Bo", "Even", "Dina"]);
  expect(page.text).toContain("Even går til bord 2");
  await page.tap("Dina vant");
  expect(page.text).toContain("Cato, Even");
  expect(page.text).toContain("Skal vinneren ta ett kort");
  expect(page.texts(".sides small")).toEqual([]);
  await page.tap("Ja");
  expect(page.texts(".sides small")).toEqual(["tar 2 kort"]);
  await page.tap("Angre", "Angre");
  expect(seated(page)).toEqual(["Ada", "Bo", "Even", "Dina"]);
  await page.press("finish");
  expect(page.text).toContain("Dina vant!");
});

test("the corrections show one heat at a time, and reach the oldest", async () => {
  const pupils = Array.from({ length: 40 }, (_, number) => `Elev ${number + 1}`);
  const page = await tournament(pupils, 20);
  for (let heat = 1; heat <= 2; heat++) {
    for (const [first] of openGames(page)) await page.tap(`${first} vant`);
    await page.press("next");
  }
  const [winsBefore] = (await standings(page))["Elev 2"];
  await page.press("games");
  expect(page.all("ol > li")).toHaveLength(20);
  await page.select("", "Omgang 1");
  await page.tap("Elev 2 vant");
  await page.press("resume");
  expect((await standings(page))["Elev 2"]).toEqual([winsBefore + 1, 2]);
});
