import { expect, test } from "vitest";
import { type Page, visit } from "../../simulation/page.ts";

async function startClock(page: Page, ...buttons: string[]) {
  await page.tap(...buttons);
  await page.wait(3100);
  expect(page.texts(".clock")[0]).toMatch(/^0:0/);
}

/** In a locked phone the date moves on, and the page's own clock may stand still. */
async function finishAfterLock(page: Page, lockedMs: number) {
  page.setHidden(true);
  page.device.now += lockedMs;
  page.setHidden(false);
  await page.tap("Ferdig!");
}

test("the stopwatch runs through a reload, and keeps only a better time", async () => {
  const page = await visit("ved-bordet/");
  await startClock(page, "Alene", "Start klokka");
  await page.reload();
  await finishAfterLock(page, 600_000);
  expect(page.text).toContain("rekord å slå");
  for (const [lockedMs, verdict] of [
    [900_000, "Rekorden din er 10 min"],
    [0, "teller ikke"],
    [120_000, "Ny rekord!"],
  ] as const) {
    await startClock(page, "Prøv igjen");
    await finishAfterLock(page, lockedMs);
    expect(page.text).toContain(verdict);
  }
  await page.reload();
  expect(page.text).toContain("Rekorden din er 2 min");
});

test("setting the device's clock back does not shorten the time", async () => {
  const page = await visit("ved-bordet/");
  await startClock(page, "Alene", "Start klokka");
  await page.wait(61_000);
  page.device.now -= 45_000;
  await page.tap("Ferdig!");
  expect(page.text).toContain("1 min");
});
