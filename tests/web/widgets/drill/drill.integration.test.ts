// Choosing a drill, and how a set and a sprint outlive the page, the browser and the release.

import { expect, test } from "vitest";
import { deviceWithProgress } from "../../simulation/backups.ts";
import { type Page, visit } from "../../simulation/page.ts";

const SPRINT = "ovelse/?type=sprint";

const answered = (page: Page) =>
  Number(page.find("[role=progressbar]").getAttribute("aria-valuenow"));

/** Make the saved set one from an earlier release, of whose questions only the cards are trusted. */
function ageSavedSet({ device: { disk } }: Page) {
  const aged = ({ drill, same_rank, tops, hand, other }: Record<string, unknown>) => ({
    ...{ drill, same_rank, tops, hand, other },
    release: "earlier",
  });
  const key = `${Object.keys(disk).find((each) => each.includes(":set:"))}`;
  const [, touched, json] = /^(\d+) (.*)/.exec(disk[key]) ?? [];
  const saved = JSON.parse(json, (_, each) => (each?.release ? aged(each) : each));
  disk[key] = `${touched} ${JSON.stringify(saved)}`;
}

test("a set outlives a closed browser and a new release, with its miss", async () => {
  let drill = await visit("ovelse/");
  const missed = drill.cards("hand");
  await drill.answer(false);
  await drill.press("next");
  drill.close();
  ageSavedSet(drill);

  drill = await drill.reopen("ovelse/");
  expect(answered(drill)).toBe(1);
  for (let answers = 1; answers < 10; answers++) {
    await drill.answer();
    await drill.press("next");
  }
  expect(drill.text).toContain("9 av 10");
  await drill.press("practise");
  expect(drill.cards("hand")).toEqual(missed);
});

test("a reload after the linked question asks the next one", async () => {
  const linked = ["6C", "8D", "AH", "7S", "2C"];
  const drill = await visit(`ovelse/?bord=7H,KS&hand=${linked}`);
  await drill.reload();
  expect(drill.cards("hand")).toEqual(linked);
  await drill.answer();
  await drill.reload();
  expect(answered(drill)).toBe(1);
  expect(drill.cards("hand")).not.toEqual(linked);
});

test("moving on by itself is a remembered switch, and stops at a miss", async () => {
  const drill = await visit("ovelse/");
  const switches = [...drill.document.querySelectorAll("label")];
  await drill.click(switches.filter((label) => label.textContent?.includes("Gå rett videre"))[0]);
  await drill.reload();
  await drill.answer();
  await drill.wait(1000);
  await drill.answer(false);
  await drill.wait(5000);
  expect([drill.root.dataset.verdict, answered(drill)]).toEqual(["wrong", 2]);
});

test.each([
  [["8D", "9C", "TC"], "right", "Du la 3 kort."],
  [["6S"], "wrong", "Du la 1 kort, men"],
])("a run is laid to its end, and the best one is shown: %s", async (laid, verdict, text) => {
  const drill = await visit("ovelse/?type=rekke&bord=7H,KS&hand=8D,9C,TC,6S,3H");
  for (const card of laid) await drill.tapCard(card);
  if (verdict === "right") await drill.press("why");
  expect(drill.root.dataset.verdict).toBe(verdict);
  expect(drill.text).toContain(text);
  expect(drill.texts(".longest-run li")).toEqual(["8 på 7", "9 på 8", "10 på 9"]);
});

test("a deck that does not exist is named, and the drill can go on", async () => {
  const drill = await visit("ovelse/?kort=fine");
  expect(drill.state).toBe("error");
  expect(drill.text).toContain("«kort» må være ekte eller store");
  await drill.press("retry");
  await drill.answer();
  expect(drill.root.dataset.verdict).toBe("right");
});

test("a sprint in a frame starts with one press", async () => {
  const drill = await visit(`bygg-inn/${SPRINT}`);
  await drill.press("start");
  expect(drill.state).toBe("playing");
  expect(drill.text).toContain("0 poeng");
});

test("a sprint outlives the browser, is ended only by a press, and counts once", async () => {
  let drill = await visit(SPRINT);
  drill.find("[data-action=start]").click(); // An impatient second press follows.
  await drill.press("start");
  await drill.answer();
  const asked = drill.cards("hand");

  drill = await drill.reopen(SPRINT);
  expect(drill.state).toBe("paused");
  await drill.press("again");
  expect(drill.text).toContain("0 poeng");
  await drill.press("pause", "undo", "resume");
  expect(drill.text).toContain("3 poeng");
  expect(drill.cards("hand")).toEqual(asked);
  await drill.answer(false);
  await drill.wait(60_000);
  expect(drill.text).toContain("Ny rekord!");

  await drill.reload();
  expect(drill.text).toContain("Du fikk 1 av 2 riktige");
  await drill.press("practise");
  expect(drill.cards("hand")).toEqual(asked);
  await drill.goto(SPRINT);
  expect(drill.text).toContain("Rekorden din er 3 poeng");
  expect(drill.stored.match(/score/g)).toHaveLength(1);

  drill = await drill.reopen(SPRINT);
  await drill.press("practise");
  expect(drill.cards("hand")).toEqual(asked);
});

test("a sprint's answer outlives a reload before Python has answered", async () => {
  const drill = await visit(SPRINT);
  await drill.press("start");
  drill.device.pythonIsSilent = true;
  await drill.answer();
  const asked = drill.cards("hand");
  drill.device.pythonIsSilent = false;
  await drill.reload();
  expect(drill.text).toContain("3 poeng");
  await drill.press("resume");
  expect(drill.cards("hand")).toEqual(asked);
});

test("a resumed sprint is measured against the record as it is now", async () => {
  let drill = await visit(SPRINT);
  await drill.press("start");
  await drill.answer();
  drill.close();
  const record = { version: 2, type: "sprint", score: 35, right: 9, day: "2026-05-17" };
  Object.assign(drill.device.disk, deviceWithProgress(null, [JSON.stringify(record)]).disk);
  drill = await drill.reopen(SPRINT);
  await drill.press("resume");
  await drill.wait(61_000);
  expect(drill.text).toContain("Rekorden din er 35 poeng");
});

test("an answer is not timed if the tab was hidden", async () => {
  const drill = await visit("ovelse/");
  drill.setHidden(true);
  drill.setHidden(false);
  await drill.answer();
  await drill.press("next");
  await drill.answer();
  const results = Object.entries(drill.device.disk).filter(([key]) => key.includes(":result:"));
  expect(results.map(([, text]) => JSON.parse(text).ms)).toEqual([null, expect.any(Number)]);
});
