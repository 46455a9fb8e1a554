// Several players on one device.

import { expect, test } from "vitest";
import {
  BACKUP_V3,
  chooseFile,
  deviceWithProgress,
  downloadBackup,
  PROGRESS_V1,
} from "../../simulation/backups.ts";
import { type Device, type Page, visit } from "../../simulation/page.ts";

const MARKUP = "<img src=x> Kari";

async function typeNames(page: Page, ...names: string[]) {
  const fields = page.all("form label input") as HTMLInputElement[];
  for (const [index, name] of names.entries()) fields[index].value = name;
  await page.pressEnterIn(fields[0]);
}

/** `fremgang/`, as the first of two players who have just been named. */
async function withTwoPlayers(first: string, second: string, device?: Device) {
  const page = await visit("fremgang/", device);
  await page.press("add-player");
  await typeNames(page, first, second);
  expect(page.text).toContain("er lagt til");
  return page;
}

test("what is saved is the first player's, and two tabs count for one each", async () => {
  const ola = await withTwoPlayers("Ola", MARKUP, deviceWithProgress());
  expect(ola.text).toContain("40 svar");
  const kari = await ola.newTab("ovelse/?kort=ekte");
  expect(kari.text).toContain("Hvem spiller?");
  await kari.tap(MARKUP);
  await ola.goto("ovelse/");
  for (const page of [kari, ola, kari]) {
    await page.answer();
    await page.press("next");
  }
  expect(await ola.progressReport()).toContain("41 svar");
  expect(await kari.progressReport()).toContain("2 svar");
  const { players } = await downloadBackup(ola);
  expect(players).toMatchObject([{ name: "Ola" }, { name: MARKUP, settings: { real: true } }]);
  expect(players[0].settings.real).toBeUndefined();

  await ola.tap(`Endre ${MARKUP}`);
  await ola.press("remove", "confirm");
  expect(ola.text).toContain("er fjernet");
  expect(kari.text).toContain("41 svar");
});

test("a device with one player never asks who plays", async () => {
  const page = await visit("fremgang/", deviceWithProgress());
  expect(page.text).toContain("40 svar");
  expect(page.document.querySelector("[data-action=switch]")).toBeNull();
});

test("a match waits for its player, and each has their own results", async () => {
  const page = await withTwoPlayers("Ola", MARKUP);
  await page.goto("spill/?niva=2&regler=pagat&giv=1");
  await page.start();
  await page.press("pause");
  await page.switchPlayer(MARKUP);
  expect([page.state, page.has("[data-action=resume]")]).toEqual(["ready", false]);
  await page.switchPlayer("Ola");
  await page.press("resume");
  await page.play();
  await page.goto("ovelse/");
  await page.switchPlayer(MARKUP);
  await page.answer();

  const other = await page.reopen("fremgang/");
  await other.tap("Ola");
  expect(other.text).toContain("Du har spilt én runde");
  await other.switchPlayer(MARKUP);
  expect(other.text).toContain("1 svar.");
});

test("a backup replaces only those who are in it, and all can be erased", async () => {
  const page = await withTwoPlayers("Kari", "Per", deviceWithProgress());
  await chooseFile(page, BACKUP_V3);
  expect(page.text).toContain("det Kari har her: 40 svar");
  expect(page.text).toContain("Ingenting skjer med Per");
  await page.press("confirm");
  const { players, lists } = await downloadBackup(page);
  expect(players).toMatchObject([
    { name: "Kari", progress: { answers: 40 } },
    { name: "Per", progress: { answers: 0 } },
    { name: "Ola", progress: { answers: 52 } },
  ]);
  expect(players[2].settings).toEqual({ level: "4", soloMs: 83000 });
  expect(lists).toEqual([{ name: "5B", people: ["Ada", "Bo", "Åse"] }]);

  await page.press("erase");
  expect(page.text).toContain("alle de 3");
  await page.press("cancel", "edit", "remove", "confirm");
  await page.tap("Ola");
  expect(page.text).toContain("52 svar");
  expect(page.text).toContain("1 min 23");
  await page.press("erase", "confirm");
  expect(page.text).toContain("Ta den første øvelsen");
  expect(page.device.disk).toEqual({});
});

test("a file without a name can be added as a player", async () => {
  const page = await visit("fremgang/", deviceWithProgress());
  await chooseFile(page, JSON.stringify({ ...JSON.parse(PROGRESS_V1), answers: 7 }));
  expect(page.text).toContain("I filen: 7 svar");
  await page.press("add");
  await typeNames(page, "kari", "Kari");
  expect(page.text).toContain("To kan ikke hete");
  await typeNames(page, "Ola");
  expect(page.text).toContain("7 svar");
  await page.switchPlayer("Ola");
  expect(page.text).toContain("40 svar");
});

test("a removed player's name is gone from the seats and from the others' matches", async () => {
  const page = await withTwoPlayers("Ola", "Kari");
  await page.goto("spill/?spillere=2");
  expect(page.field("Øverst").value).toBe("Kari");
  await page.fill({ Nederst: "OLA" });
  await page.start();
  await page.goto("fremgang/");
  await page.tap("Endre Kari");
  await page.press("remove", "confirm");
  await page.goto("spill/?spillere=2");
  expect(page.field("Øverst").value).toBe("");
  expect(page.stored).not.toContain("Kari");
});
