// The backup, erasing, and progress that cannot be read.

import { expect, test } from "vitest";
import {
  chooseFile,
  deviceWithProgress,
  downloadBackup,
  PROGRESS_V1,
} from "../../simulation/backups.ts";
import { visit } from "../../simulation/page.ts";

const withAnswers = (count: number) => PROGRESS_V1.replace('"answers":40', `"answers":${count}`);

test("progress moves to another device through an edited file, and can be erased", async () => {
  const first = await visit("ovelse/");
  for (const right of [true, false]) {
    await first.answer(right);
    await first.press("next");
  }
  await first.goto("spill/?niva=2&regler=pagat&giv=1");
  await first.start();
  await first.play();
  expect(await first.progressReport()).toContain("2 svar og 1 runde");
  expect(first.text).toContain("2 Skilpadda");
  const backup = await downloadBackup(first);

  const second = await visit("fremgang/");
  await chooseFile(second, `\ufeff${JSON.stringify(backup, null, 4).replaceAll("\n", "\r\n")}`);
  expect(second.text).toContain("I filen: 2 svar og 1 runde");
  expect(second.device.disk).toEqual({});
  await second.press("confirm");
  expect(second.text).toContain("hentet fra filen");
  await second.reload();
  expect(await downloadBackup(second)).toEqual(backup);

  await first.press("erase", "confirm");
  expect(first.text).toContain("Ta den første øvelsen");
  expect(first.device.disk).toEqual({});
});

test("an import asks again when another tab has added to what it replaces", async () => {
  const progress = await visit("fremgang/");
  const drill = await progress.newTab("ovelse/");
  await drill.answer();
  await drill.press("next");
  await chooseFile(progress, PROGRESS_V1);
  expect(progress.text).toContain("du har her: 1 svar");
  await drill.answer();
  await progress.press("confirm");
  expect(progress.text).toContain("endret siden");
  expect(progress.text).toContain("du har her: 2 svar");
  await progress.press("confirm");
  expect(progress.text).toContain("hentet fra filen");
  expect(await drill.progressReport()).toContain("40 svar");
});

test("an entry that cannot be read is skipped and kept", async () => {
  const sprint = '{"version":1,"type":"sprint","score":77,"right":9,"day":"2026-05-17"}';
  const damaged = [sprint.slice(0, 30), "null"];
  const device = deviceWithProgress(PROGRESS_V1, [damaged[0], sprint, damaged[1]]);
  const page = await visit("ovelse/", device);
  await page.answer();
  expect(await page.progressReport()).toContain("41 svar");
  expect(page.text).toContain("ikke lest 2 av svarene");
  expect(page.texts("th[scope=row]")).toContain("77");
  expect((await downloadBackup(page)).players[0].inbox).toEqual(damaged);
});

test.each([
  ["skadet", PROGRESS_V1.slice(0, 700)],
  ["nyere utgave", PROGRESS_V1.replace('"version":1', '"version":3')],
])("unreadable progress is left untouched and can be downloaded: %s", async (cause, text) => {
  const page = await visit("ovelse/", deviceWithProgress(text));
  await page.answer();
  await page.press("next");
  expect(page.text).toContain("lar den ligge");
  await page.answer();
  expect(await page.progressReport()).toContain(cause);
  expect((await downloadBackup(page)).players[0].progress).toBe(text);
  await chooseFile(page, PROGRESS_V1);
  await page.press("confirm");
  expect(page.text).toContain("40 svar");
});

test.each([
  ["ikke en sikkerhetskopi", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0xff, 0xfe)],
  ["kuttet eller endret", PROGRESS_V1.slice(0, 900)],
  ["for stor", PROGRESS_V1 + " ".repeat(5_000_000)],
  ["Grensen er 40", `["speedskolen-fremgang",${"[".repeat(398)}${"]".repeat(399)}`],
  ["«answers»", withAnswers(10 ** 12)],
])("a wrong or oversized file changes nothing: %s", async (cause, content) => {
  const page = await visit("fremgang/", deviceWithProgress());
  await chooseFile(page, content);
  expect(page.text).toContain(cause);
  expect(page.text).toContain("Ingenting er endret");
  expect(await page.progressReport()).toContain("40 svar");
});

test("a no to the import changes nothing", async () => {
  const page = await visit("fremgang/", deviceWithProgress());
  await chooseFile(page, withAnswers(7));
  expect(page.text).toContain("I filen: 7 svar");
  expect(page.text).toContain("du har her: 40 svar");
  await page.press("cancel");
  expect(await page.progressReport()).toContain("40 svar");
});

test("a restore without room says so and changes nothing", async () => {
  const page = await visit("ovelse/");
  await page.answer();
  expect(await page.progressReport()).toContain("1 svar");
  const before = await downloadBackup(page);
  page.device.fill();
  await chooseFile(page, PROGRESS_V1);
  await page.press("confirm");
  expect(page.text).toContain("ikke plass");
  await page.reload();
  expect(await downloadBackup(page)).toEqual(before);
});
