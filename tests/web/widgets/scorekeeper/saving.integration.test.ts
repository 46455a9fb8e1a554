// What the scorekeeper stores, and what it erases.

import { expect, test } from "vitest";
import SESSIONS_V1 from "../../lib/storage/migrations/sessions-v1.json";
import { Device, visit } from "../../simulation/page.ts";
import { match, SIX, scores, signUp, typeNames } from "./fixtures.ts";

const NOTHING = "[{},{}]";

test("only opening a link stores nothing", async () => {
  const page = await visit("ved-bordet/?spillere=3");
  await page.reload();
  expect(page.text).toContain("5 kort til hver");
  expect(page.stored).toBe(NOTHING);
});

test("a framed scorekeeper stores nothing, and leaves the history alone", async () => {
  const page = await visit("bygg-inn/ved-bordet/?spillere=2");
  await page.tap("Hopp over", "Navn og poeng");
  await page.fill({ "Spiller 1": "Ada" });
  await page.tap("Ferdig", "Ada vant");
  expect(scores(page)).toEqual([1, 0]);
  expect(page.text).toContain("blir borte når du går fra siden");
  expect([page.stored, page.history.state]).toEqual([NOTHING, null]);
});

test("Back and a reload keep what is typed in every form", async () => {
  const page = await match("spillere=2");
  const typeAndLeave = async (opener: string, label: string, text: string) => {
    await page.tap(opener);
    await page.fill({ [label]: text });
    await page.reload();
    expect(page.field(label).value).toBe(text);
    await page.back();
    await page.tap(opener);
    expect(page.field(label).value).toBe(text);
  };
  await typeAndLeave("Navn og poeng", "Spiller 1", "Ada");
  await page.tap("Angre endringene", "Ferdig");
  expect(page.text).toContain("Spiller 1");
  await typeAndLeave("Gi forsprang", "Antall kort", "4");
  await page.tap("Ferdig", "Meny");
  await typeAndLeave("Poeng i Ligretto", "Navn, ett", "Liv, Jon");
  await page.tap("Ferdig");
  await typeAndLeave("Tell opp runden", "Liv: I midten", "14");
  await page.tap("Tilbake", "Meny");
  await typeAndLeave("Flere enn fire", "Navn, ett", "Ada, Bo, Cato");
  await page.press("submit");
  await typeAndLeave("Navn og valg", "kortstokker", "7");
});

test("erasing asks first, and takes only what it names", async () => {
  const page = await match("spillere=2");
  await page.tap("Spiller 1 vant", "Meny", "Poeng i Ligretto");
  await typeNames(page, ["Liv", "Jon"]);
  await page.tap("Ferdig", "Meny", "Flere enn fire");
  await signUp(page, SIX.slice(0, 5), 2);
  await page.tap("Ada vant");
  await page.press("standings", "finish", "erase");
  expect(page.text).toContain("Turneringen med 5 spillere");
  await page.tap("Nei, behold");
  expect(page.text).toContain("Ada vant!");
  await page.press("erase", "confirm");
  expect(page.text).toContain("Fortsett kampen");
  expect(page.stored).not.toContain("Aksel");

  await page.press("erase");
  await page.check("Kampen mellom", false);
  await page.press("confirm", "resume");
  expect(scores(page)).toEqual([1, 0]);
  expect(page.stored).not.toContain("Liv");
});

test.each([
  ["stays", "Neste i køen: Even, Bo"],
  ["four", "Først til 40 poeng"],
] as const)("a session of version 1 opens where it was: %s", async (name, shown) => {
  const session = { "speedskolen.table": JSON.stringify(SESSIONS_V1[name]) };
  const page = await visit("ved-bordet/", new Device(), session);
  expect(page.text).toContain(shown);
});
