import { expect, test } from "vitest";
import { visit } from "../../simulation/page.ts";

test("the lesson's round outlives a reload, but a new visit opens the lesson", async () => {
  const page = await visit("laer/");
  for (let step = 1; step <= 8; step++) {
    expect(page.text).toContain(`Steg ${step}`);
    await page.press("skip");
  }
  expect(page.state).toBe("finished");
  await page.start();
  expect(page.text).toContain("11 kort igjen");
  await page.reload();
  expect([page.root.dataset.speed, page.state]).toEqual(["game", "paused"]);

  await page.goto("laer/");
  expect(page.text).toContain("Steg 1");
  await page.press("resume", "resume");
  expect(page.state).toBe("playing");
  expect(page.text).toContain("Snegla");
});
