import { expect, test } from "vitest";
import { chooseFile, PROGRESS_V1 } from "../../simulation/backups.ts";
import { type Page, visit } from "../../simulation/page.ts";

const HOUR_MS = 3_600_000;

const openStep = (page: Page, step: string) => page.click(page.find(`[data-step=${step}] button`));

async function answerRightly(page: Page, count: number) {
  for (let answers = 0; answers < count; answers++) {
    await page.answer();
    await page.wait(1000, ".help");
  }
}

test("the session outlives the browser at every step, and shares its result", async () => {
  let page = await visit("dagens-okt/");
  await page.press("start");
  await page.answer(false);
  await page.press("next");
  await answerRightly(page, 2);
  await page.reload();
  await page.press("resume");
  expect(page.find("[role=progressbar]").getAttribute("aria-valuenow")).toBe("3");
  await answerRightly(page, 7);
  expect(page.text).toContain("9 av 10");
  await page.press("next", "start", "pause");

  page = await page.reopen("dagens-okt/");
  expect(page.text).toContain("9 av 10 riktige");
  expect(page.text).toContain("Prøv den du bommet på");
  await page.press("resume");
  await page.wait(61_000, ".just-ended");
  await page.start("next");
  await page.reload();
  await page.press("resume");
  await page.play();

  page = await page.reopen("dagens-okt/");
  expect(page.text).toContain("Ferdig for i dag");
  expect(page.find("[aria-current=date]").dataset.done).toBe("all");
  await page.press("share");
  const shared = (page.find("textarea") as HTMLTextAreaElement).value.split("\n");
  expect([shared.length, shared[1]]).toEqual([6, "Ti oppgaver: 9 av 10 riktige"]);
  await page.goto(shared[5]);
  expect(page.text).toContain("Vennen din");
});

test("yesterday's sprint is not today's, and yesterday's round does not hide the plan", async () => {
  const page = await visit("dagens-okt/");
  await openStep(page, "sprint");
  await page.press("start", "pause");
  await page.reload();
  await openStep(page, "deal");
  await page.press("pause");

  page.device.now += 14 * HOUR_MS;
  await page.reload();
  expect(page.text).toContain("Start økten");
  await openStep(page, "sprint");
  expect([page.root.dataset.speed, page.state]).toEqual(["drill", "ready"]);
  await page.reload();
  await page.press("resume", "resume");
  await page.play();
  await page.press("again");
  expect(page.text).toContain("Har du fem minutter i dag?");
});

test("a sprint's misses outlive the browser, and a restored backup resets the session", async () => {
  let page = await visit("dagens-okt/");
  await openStep(page, "sprint");
  await page.press("start");
  const missed = page.cards("hand");
  await page.answer(false);
  await page.wait(61_000, ".just-ended");

  page = await page.reopen("dagens-okt/");
  expect(page.text).toContain("To steg igjen");
  await page.press("practise");
  expect(page.cards("hand")).toEqual(missed);

  await page.goto("fremgang/");
  await chooseFile(page, PROGRESS_V1);
  await page.press("confirm");
  await page.goto("dagens-okt/");
  expect(page.text).toContain("Start økten");
  expect(page.has("[data-action=practise]")).toBe(false);
});
