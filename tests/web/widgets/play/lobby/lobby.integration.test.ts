// The lobby, which comes before the runtime.

import { expect, test } from "vitest";
import { visit } from "../../../simulation/page.ts";

test("a returning player has stars, the next animal and a waiting game without Python", async () => {
  const game = await visit("spill/?niva=1&giv=1");
  await game.start();
  await game.play();
  await game.press("menu");
  await game.goto("spill/?dagens=ja");
  await game.start();

  game.device.pythonIsSilent = true;
  await game.goto("spill/");
  expect(game.text).toContain("Du mot Skilpadda");
  expect(game.text).toContain("Dagens kort");
  expect(game.find("[data-level='1']").dataset.stars).toBe("2");
  expect(game.find("[data-next] input")).toMatchObject({ value: "2", checked: true });
  await game.press("resume");
  expect(game.state).toBe("loading");
});

test("a calm round says beforehand that it gives no stars", async () => {
  const game = await visit("spill/?rolig=ja");
  expect(game.text).toContain("Rolig spill gir ingen stjerner");
});

test("a game that is started as Stress is headed so", async () => {
  const game = await visit("spill/?regler=stress");
  await game.start();
  expect(game.document.querySelector("h1")?.textContent).toBe("Spill Stress");
  expect(game.document.title).toMatch(/^Spill Stress på nett/);
  await game.press("pause", "menu", "quit", "settings");
  await game.select("Regler", "Vanlig Speed");
  await game.press("done");
  expect(game.document.title).toMatch(/^Spill Speed på nett/);
});

test("a relative heads its page and its frame", async () => {
  const game = await visit("spill/");
  await game.press("games");
  await game.back();
  expect(game.text).toContain("Du mot Snegla");
  await game.press("games");
  await game.click(game.find("[data-game=spit]"));
  expect(game.document.querySelector("h1")?.textContent).toBe("Spill Spit");
  expect(game.document.title).toMatch(/^Spill Spit/);
  await game.goto("bygg-inn/spill/?kortspill=Fire like");
  expect(game.text).toContain("Spill Stress med fire like");
});

test("each playable variant links into the game with that choice made", async () => {
  const page = await visit("varianter/");
  const links = page.document.querySelectorAll<HTMLAnchorElement>("article a[href*='spill/?']");
  const lobbies = [];
  for (const { href } of links) lobbies.push((await visit(href)).text);
  const facts = [
    "Du mot Snegla", // The lobby names only what is unusual.
    "Store reservebunker",
    "Vanlig Stress (Speed)",
    "med joker",
    "25 poeng",
    "Best av 3",
    "Samme verdi",
    "3 kort i forsprang",
  ];
  expect(lobbies).toEqual(facts.map((fact) => expect.stringContaining(fact)));
});
