import { expect, test } from "vitest";
import { type Page, visit } from "../../../simulation/page.ts";
import { typeNames } from "../fixtures.ts";

async function ligretto(names: string[]) {
  const page = await visit("ved-bordet/");
  await page.tap("Poeng i Ligretto");
  await typeNames(page, names);
  await page.tap("Ferdig");
  return page;
}

/** @param cards by name: what is typed for the cards in the middle, and for those in the stack */
async function count(page: Page, cards: Record<string, [middle: string, stack: string]>) {
  for (const [name, [middle, stack]] of Object.entries(cards))
    await page.fill({ [`${name}: I midten`]: middle, [`${name}: I stabelen`]: stack });
  await page.tap("Ferdig");
}

const totals = (page: Page) => page.texts("td b");

test("a round is checked, its points follow the person, and it can be corrected", async () => {
  const page = await ligretto(["Ada, Bo, Cato"]);
  await page.tap("Tell opp runden", "Ferdig");
  expect(page.text).toContain("ikke fylt ut noe for Ada");
  await page.fill({ "Ada: I midten": "14" });
  await page.pressEnterIn(page.field("Ada: I midten"));
  expect(page.document.activeElement).toBe(page.field("Ada: I stabelen"));
  await page.tap("Ferdig");
  expect(page.text).toContain("ikke fylt ut noe for Bo");
  await count(page, { Bo: ["35", "9"], Cato: ["0", ""] });
  expect(page.text).toContain("Bo har bare 40 kort");
  await count(page, { Bo: [" 2.", "9"] });

  await page.press("settings");
  await typeNames(page, ["Cato", "Bo"]);
  await page.tap("Ferdig");
  await page.reload();
  expect(totals(page)).toEqual(["14", "\u221216", "0"]);
  await page.press("games", "correct");
  await count(page, { Bo: ["3", "0"] });
  expect(totals(page)).toEqual(["14", "3", "0"]);
  await page.press("games");
  await page.tap("Stryk runde 1", "Ferdig");
  expect(totals(page)).toEqual(["0", "0"]);
});

test("the game is won by leading alone from 99", async () => {
  const page = await ligretto(["Bo", "Cato"]);
  for (let round = 1; round <= 3; round++) {
    await page.tap("Tell opp runden");
    await count(page, { Bo: ["35", "1"], Cato: ["33", "0"] });
  }
  expect(totals(page)).toEqual(["99", "99"]);
  expect(page.text).toContain("Det står likt");
  await page.tap("Tell opp runden");
  await count(page, { Bo: ["9", "0"], Cato: ["0", "0"] });
  expect(page.state).toBe("finished");
  expect(page.text).toContain("Bo vant kampen!");
  await page.press("again");
  expect(totals(page)).toEqual(["0", "0"]);
});

test("a round from another tab leaves a late player's name in the field", async () => {
  const page = await ligretto(["Ada", "Bo"]);
  const other = await page.newTab("ved-bordet/");
  await page.press("settings");
  await typeNames(page, ["Ada", "Bo", "Cato"]);
  await other.tap("Tell opp runden");
  await count(other, { Ada: ["14", ""], Bo: ["0", ""] });
  await page.tap("Ferdig");
  expect(totals(page)).toEqual(["14", "0", "0"]);
});
