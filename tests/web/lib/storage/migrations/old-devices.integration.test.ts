// What the earlier releases stored, opened with the real pages and Python.

import { expect, test } from "vitest";
import { downloadBackup } from "../../../simulation/backups.ts";
import { Device, visit } from "../../../simulation/page.ts";
import { putBack, recording } from "../../../simulation/recordings.ts";

async function progressPageOn(name: string) {
  const [old, device] = [recording(name), new Device()];
  await putBack(device, old);
  return visit("fremgang/", device, { ...old.sessionStorage });
}

test.each([
  ["2c43b8a-yes", "3 svar og 1 runde"],
  ["2c43b8a-parcels", "5 svar og 1 runde"],
])("the first release's progress and settings open: %s", async (name, total) => {
  const page = await progressPageOn(name);
  expect(page.text).toContain(total);
  const { players } = await downloadBackup(page);
  expect(players).toMatchObject([{ settings: { level: "2", sound: true } }]);
  expect(await page.progressReport()).toContain(total);
});

// Of these two releases, only ec0c369 stored a no to saving, a class list or a sprint.
test.each([
  { name: "eba0984-yes", saving: true, lists: [] },
  { name: "eba0984-no", saving: true, lists: [] },
  { name: "eba0984-unanswered", saving: true, lists: [] },
  { name: "ec0c369-yes", saving: true, lists: [{ name: "5B" }] },
  { name: "ec0c369-no", saving: false, lists: [] },
  { name: "ec0c369-unanswered", saving: true, lists: [] },
])("the players, their progress, a match and a tournament open: $name", async (old) => {
  const page = await progressPageOn(old.name);
  expect(page.text).toContain("3 svar og 2 runder");
  expect(page.find("input[name=saving]")).toMatchObject({ checked: old.saving });
  expect(await downloadBackup(page)).toMatchObject({
    players: [
      { name: "Ola", progress: { answers: 3 } },
      { name: "Kari", progress: { answers: 1 } },
    ],
    lists: old.lists,
  });

  await page.goto("spill/");
  expect(page.text).toContain("Fortsett mot Snegla Du leder 1–0");
  await page.press("resume", "resume");
  await page.play();
  expect(page.text).toContain("Du vant kampen");
  if (old.name.startsWith("ec0c369")) {
    await page.goto("ovelse/?type=sprint");
    await page.press("resume");
    expect(page.state).toBe("playing");
  }
  await page.goto("ved-bordet/");
  expect(page.text).toContain("Ada");
  await page.goto("fremgang/");
  await page.switchPlayer("Kari");
  expect(page.text).toContain("1 svar.");
});
