import { expect, test } from "vitest";
import { Device } from "./browser.ts";

test("a setting that is chosen off differs from one that was never chosen", async () => {
  const page = await new Device().open();
  page.changeSettings({ hints: false });
  expect([page.isChosen("hints"), page.isChosen("sound")]).toEqual([true, false]);
});

test("two tabs that change settings in the same moment both get their way", async () => {
  const device = Object.assign(new Device(), { lagging: true });
  const [first, second] = [await device.open(), await device.open()];
  first.changeSettings({ hints: true });
  second.changeSettings({ real: true });
  expect((await device.open()).chosenSettings("")).toEqual({ hints: true, real: true });
});

test("a value of the wrong type gives the default, and an unknown setting is kept", async () => {
  const page = await new Device().open();
  page.store.write(page.settingWrites("", { level: 7, later: "x" }));
  expect([page.setting("level"), page.chosenSettings("").later]).toEqual(["1", "x"]);
});

test("an override is not saved, and gives way to the player's own change", async () => {
  const page = await new Device().open();
  page.overrideSettings({ real: true, hints: true });
  page.changeSettings({ hints: false });
  expect([page.setting("real"), page.setting("hints")]).toEqual([true, false]);
  expect(page.chosenSettings("")).toEqual({ hints: false });
});
