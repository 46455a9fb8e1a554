// A match for two to four people.

import { expect, test } from "vitest";
import { visit } from "../../../simulation/page.ts";
import { match, scores } from "../fixtures.ts";

const COUNTDOWN_MS = 3100;

test("a match for three, from the deal to a correction", async () => {
  const page = await visit("ved-bordet/");
  await page.tap("3");
  expect(page.text).toContain("5 kort til hver");
  await page.tap("Neste");
  expect(page.text).toContain("8 nye kort");
  await page.tap(...Array(5).fill("Neste"), "Tell ned og start");
  await page.wait(COUNTDOWN_MS);
  expect(page.text).toContain("Trykk på den som vant");
  expect(page.tones).toEqual([660, 660, 660, 1320]);
  await page.tap("Står dere fast? Tell ned");
  expect(page.text).toContain("reservebunke");
  await page.wait(COUNTDOWN_MS);
  await page.tap("Uavgjort");
  expect(scores(page)).toEqual([0, 0, 0]);

  await page.tap("Navn og poeng");
  await page.fill({ "Spiller 1": " Ada ", "Spiller 2": "<b>Bo</b>" });
  await page.check("Poeng");
  await page.fill({ "Poeng for å vinne": "20." });
  await page.tap("Ferdig", "Ada vant");
  expect(page.text).toContain("har <b>Bo</b> igjen?");
  await page.tap("4", "9", "Ja");
  expect(page.text).toContain("Ada tar 1 kort fra Spiller 3.");
  await page.reload();
  expect(scores(page)).toEqual([13, 0, 0]);
  await page.tap("Ada vant", "12", "3");
  expect(page.state).toBe("finished");
  expect(page.text).toContain("Ada vant kampen!");

  await page.tap("Ny kamp");
  expect(scores(page)).toEqual([0, 0, 0]);
  expect(page.text).toContain("1 kort fra <b>Bo</b> og 1 kort fra Spiller 3");
  await page.tap("Angre");
  expect(scores(page)).toEqual([28, 0, 0]);
  await page.tap("Angre", "Meny", "2", "Spiller 3", "Hopp over", "Navn og poeng");
  await page.fill({ "Spiller 1": "<b>Bo</b>", "Spiller 2": "Ada" });
  await page.tap("Ferdig");
  expect(scores(page)).toEqual([13, 0]);
  await page.tap("Rett et resultat", "<b>Bo</b> vant", "2", "3", "Ferdig");
  expect(scores(page)).toEqual([0, 5]);
});

test("a match asks who left, and loses no score unasked", async () => {
  const page = await match("spillere=4");
  await page.tap("Spiller 4 vant", "Meny", "3");
  expect(page.text).toContain("Hvem er ikke med lenger?");
  await page.tap("Spiller 2", "Hopp over");
  expect(scores(page)).toEqual([0, 0, 1]);
  await page.tap("Meny", "4");
  expect(page.text).toContain("Hvem blir med?");
  await page.tap("Spiller 2", "Hopp over", "Navn og poeng");
  await page.check("Poeng");
  expect(page.text).toContain("1 runde uten å telle kort");
  await page.tap("Ferdig");
  expect(page.text).toContain("1 seier");
  await page.tap("Angre", "Rett et resultat", "Spiller 1 vant", "Ferdig");
  expect(scores(page)).toEqual([1, 0, 0, 0]);
  await page.tap("Angre");
  expect([page.state, scores(page)]).toEqual(["ready", [0, 0, 0, 1]]);
  await page.tap("Spiller 4 vant");
  await page.goto("ved-bordet/?spillere=4");
  expect([page.state, scores(page)]).toEqual(["finished", [0, 0, 0, 2]]);
});

test("a result from another tab leaves a name that is being typed", async () => {
  const page = await match("spillere=2");
  const other = await page.newTab("ved-bordet/");
  await page.tap("Navn og poeng");
  await page.fill({ "Spiller 1": "Ada" });
  await other.tap("Spiller 1 vant");
  await page.tap("Ferdig");
  expect(page.text).toContain("Ada");
  expect(scores(page)).toEqual([1, 0]);
});

test("a head start is offered, and counts only after a yes", async () => {
  const page = await match("spillere=2");
  await page.tap("Spiller 1 vant");
  expect(page.text).toContain("Skal Spiller 1 ta 1 kort fra Spiller 2");
  await page.tap("Spiller 2 vant");
  expect(page.text).not.toContain("Forsprang:");
  expect(page.text).toContain("Skal Spiller 2 ta 1 kort");
  await page.tap("Ja");
  expect(page.text).toContain("Forsprang: Spiller 2 tar 1 kort fra Spiller 1");
  expect(page.has("[data-action=accept]")).toBe(false);
});

test("a link gives a head start, and a bad one is told why", async () => {
  const page = await match("Spillere=2&amp;forsprang=3.");
  expect(page.text).toContain("Spiller 2 tar 3 kort fra Spiller 1");
  await page.tap("Spiller 1 vant");
  await page.reload();
  await page.tap("Ja");
  expect(page.text).toContain("Spiller 2 tar 2 kort");

  await page.goto("ved-bordet/?spillere=tre");
  expect(page.state).toBe("error");
  expect(page.text).toContain("ikke «tre»");
  await page.tap("Start uten lenken");
  expect(scores(page)).toEqual([1, 0]);

  await page.goto("ved-bordet/?spillere=3");
  expect(scores(page)).toEqual([1, 0]);
  await page.tap("Spill heller med 3 spillere", "Hopp over");
  expect(scores(page)).toEqual([1, 0, 0]);
  await page.tap("Endre", "Ta kort fra flere", "Ferdig");
  expect(page.text).toContain("Spiller 2 tar 2 kort fra Spiller 1 og 1 kort fra Spiller 3");
});

test("a head start can be changed, and a lopsided round says what would be even", async () => {
  const page = await match("forsprang=-2");
  await page.tap("Navn og poeng");
  await page.check("Poeng");
  await page.tap("Ferdig", "Spiller 1 vant", "12", "Ja");
  expect(page.text).toContain("Spiller 1 tar 3 kort");
  await page.tap("Endre");
  expect(page.text).toContain("jevn: Spiller 1 tar 8 kort");
  await page.fill({ "Antall kort": "10" });
  await page.tap("Ferdig", "Spiller 1 vant", "1");
  expect(scores(page)).toEqual([13, 0]);
  expect(page.text).toContain("Spiller 1 tar 10 kort");
});

test("a bad field is named, and nothing that was typed is lost", async () => {
  const page = await match("spillere=2");
  await page.tap("Navn og poeng");
  for (const [typed, message] of [
    [{ "Spiller 1": "Å".repeat(21) }, "opptil 20 tegn"],
    [{ "Spiller 1": "Å".repeat(20), "Spiller 2": "å".repeat(20) }, "To spillere"],
    [{ "Spiller 2": "Bo", "Best av": "4" }, "oddetall"],
    [{ "Best av": "5" }, "Først til 3 seire"],
  ] as const) {
    await page.fill(typed);
    await page.tap("Ferdig");
    expect(page.text).toContain(message);
  }
  expect(page.text).toContain("Å".repeat(20));
});

test("a quarrel is settled without losing the score", async () => {
  const page = await match("spillere=2");
  await page.tap("Spiller 2 vant", "Hvem har rett?", "Passer kortet?", "K, konge", "A, ess");
  expect(page.text).toContain("Ja, det passer!");
  await page.tap("Sjekk et nytt kort", "7", "7");
  expect(page.text).toMatch(/Nei.*samme verdi/);
  await page.tap("Hvem har rett?", "Hvem var først?", "Ingen så hvem som var først");
  expect(page.text).toContain("underst");
  await page.tap("Spill videre");
  expect(scores(page)).toEqual([0, 1]);
});
