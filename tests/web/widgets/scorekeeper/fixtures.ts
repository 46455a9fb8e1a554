// Reading and filling in the scorekeeper's screens, for its integration tests.

import { type Page, visit } from "../../simulation/page.ts";

export const SIX = ["Ada", "Aksel", "Amalie", "Bo", "Elias", "Ella"];

export const typeNames = (page: Page, names: string[]) =>
  page.fill({ "Navn, ett": names.join("\n") });

/** Type in the field that pressing "Endre" beside a name has opened. */
export async function rename(page: Page, name: string) {
  const field = page.find("input[name=name]") as HTMLInputElement;
  await page.type(field, name);
  await page.pressEnterIn(field);
}

export async function signUp(page: Page, names: string[], decks: number) {
  await typeNames(page, names);
  await page.fill({ kortstokker: `${decks}` });
  await page.press("submit");
}

export async function tournament(names: string[], decks: number) {
  const page = await visit("ved-bordet/?spillere=6");
  await signUp(page, names, decks);
  return page;
}

/** A match whose deal has been skipped. */
export async function match(link: string) {
  const page = await visit(`ved-bordet/?${link}`);
  await page.tap("Hopp over");
  return page;
}

export const scores = (page: Page) => page.texts(".scores b").map(Number);

/** The names at the tables, table by table. */
export const seated = (page: Page) => page.texts("[data-action=won]");

/** The games that have no result yet. */
export function openGames(page: Page) {
  const buttons = page.all("[data-action=won].paper");
  const names = buttons.map((button) =>
    `${button.getAttribute("aria-label")}`.replace(/ vant$/, ""),
  );
  return names.flatMap((name, index) => (index % 2 ? [] : [[name, names[index + 1]]]));
}

/** By name: the wins and the games played. */
export async function standings(page: Page) {
  await page.press("standings");
  const rows = page.all("tbody tr").map((row) => {
    const [name, wins, games] = [...row.children].map(({ textContent }) => `${textContent}`);
    return [name.replace(/^\d+\. /, ""), [Number(wins), Number(games)]];
  });
  await page.press("resume");
  return Object.fromEntries(rows) as Record<string, [wins: number, games: number]>;
}
