// Saving by default, its switch, and what the widgets say when nothing can be saved.

import { expect, test } from "vitest";
import { deviceWithProgress } from "../../simulation/backups.ts";
import { Device, type Page, visit } from "../../simulation/page.ts";

const MATCH = "spill/?niva=1&giv=1";
const NOT_SAVED = "Dette blir ikke lagret";
const DAY_MS = 24 * 3_600_000;

const savingSwitch = (page: Page) => page.find("input[name=saving]") as HTMLInputElement;

test("the first answer says once that it is saved", async () => {
  const drill = await visit("ovelse/");
  await drill.answer();
  expect(drill.text).toContain("lagres på denne enheten");
  expect(drill.find(".notice a").getAttribute("href")).toMatch(/fremgang\/$/);
  await drill.reload();
  await drill.answer();
  await drill.press("next");
  expect(drill.texts(".notice")).toEqual([""]);
});

test("turning saving off asks first, and offers the backup", async () => {
  const page = await visit(MATCH, deviceWithProgress());
  await page.start();
  await page.goto("fremgang/");
  await page.click(savingSwitch(page));
  expect(page.text).toContain("Stjerner, rekorder og svar");
  expect(page.text).toContain("som ikke er ferdige");
  await page.click(page.find("#lagring [data-action=export]"));
  expect(page.downloads).toHaveLength(1);
  await page.press("cancel");
  expect(page.text).toContain("40 svar");
  expect(savingSwitch(page).checked).toBe(true);
});

test("with saving off, every screen says so, and nothing outlives the tab", async () => {
  let page = await visit("fremgang/", deviceWithProgress());
  await page.click(savingSwitch(page));
  await page.press("confirm");
  expect(page.text).toContain("Ta den første øvelsen");
  await page.goto(MATCH);
  await page.press("start", "pause");
  expect(page.text).toContain(NOT_SAVED);
  await page.press("resume");
  await page.play();
  expect(page.text).toContain(NOT_SAVED);
  await page.press("menu");
  expect(page.text).toContain(NOT_SAVED);
  expect(await page.progressReport()).toContain("én runde");
  expect(page.text).toContain(NOT_SAVED);
  expect(page.device.disk).toEqual({ "speedskolen.saving": "off" });

  page = await page.reopen("fremgang/");
  expect(page.text).toContain("Ta den første øvelsen");
  expect(savingSwitch(page).checked).toBe(false);
});

test("a switch that cannot be stored stays on, and the page says that the data is gone", async () => {
  const page = await visit("fremgang/", deviceWithProgress());
  page.device.quota = 0;
  await page.click(savingSwitch(page));
  await page.press("confirm");
  expect(page.device.disk).toEqual({});
  expect(page.text).toContain("Alt er slettet, men vi fikk ikke slått av lagringen.");
  expect(savingSwitch(page).checked).toBe(true);
});

test("a publisher can make saving start off, and turning it on keeps the tab's answer", async () => {
  const device = new Device();
  device.editPage = (html) => html.replace('"saving": true', '"saving": false');
  let page = await visit("ovelse/", device);
  await page.answer();
  expect(page.text).toContain(NOT_SAVED);
  expect(device.disk).toEqual({});
  await page.goto("fremgang/");
  await page.click(savingSwitch(page));
  page = await page.reopen("fremgang/");
  expect(page.text).toContain("1 svar");
  expect(savingSwitch(page).checked).toBe(true);
});

test("a match waits for thirty days, and is then deleted", async () => {
  let game = await visit(MATCH);
  await game.start();
  const hand = game.cards("hand");
  await game.press("pause");
  game.device.now += 29 * DAY_MS;
  game = await game.reopen(MATCH);
  await game.press("resume");
  expect(game.cards("hand")).toEqual(hand);
  game.close();
  game.device.now += 31 * DAY_MS;
  game = await game.reopen("regler/");
  expect(game.stored).not.toContain(":state:");
});

test("a framed drill stores nothing", async () => {
  const page = await visit("fremgang/", deviceWithProgress());
  const before = page.stored;
  await page.goto("bygg-inn/ovelse/");
  await page.answer();
  await page.press("next");
  expect(page.stored).toBe(before);
});
