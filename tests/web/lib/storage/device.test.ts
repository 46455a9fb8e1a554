import { expect, test } from "vitest";
import { answer, counted, Device, idle, range } from "./browser.ts";

const [OLA, KARI] = [
  { id: "", name: "Ola" },
  { id: ".1", name: "Kari" },
];
const BACKUP = {
  players: [
    { ...OLA, settings: { real: true }, progress: "[90]", entries: [] },
    { id: null, name: "Per", settings: {}, progress: "[91]", entries: [] },
  ],
  lists: [{ name: "5B", people: ["Ada"] }],
};

test("turning saving off erases the device, in every tab, and leaves only the switch", async () => {
  const device = Object.assign(new Device(), { lagging: true, disk: { other: "site" } });
  const [first, second] = [await device.open(), await device.open()];
  await answer(first, 3);
  first.turnSavingOff();
  await answer(second, 1, 3); // It has not heard of the switch yet.
  second.tab.hear();
  await answer(second, 1, 4);
  expect(device.disk).toEqual({ other: "site", "speedskolen.saving": "off" });
  expect([second.store.status, await counted(second)]).toEqual(["off", [4]]);
  expect(await counted(await second.tab.open())).toEqual([4]);
  expect(await counted(await device.open())).toEqual([]);
});

test("saving can be turned off on a device that has no room left", async () => {
  const device = new Device();
  const page = await device.open();
  await answer(page, 3);
  device.fill(0);
  expect(page.turnSavingOff()).toBe(true);
  expect(device.disk).toEqual({ "speedskolen.saving": "off" });
});

test("turning saving on keeps what every tab has, and a duplicated tab's only once", async () => {
  const device = new Device();
  const first = await device.open({ saving: false });
  await answer(first, 2);
  const duplicate = await device.newTab({ ...first.tab.session }).open({ saving: false });
  await answer(duplicate, 1, 2);
  expect(first.turnSavingOn()).toBe(true);
  await idle();
  await duplicate.tab.open({ saving: false });
  expect(await counted(await device.open({ saving: false }))).toEqual([0, 1, 2]);
  expect([first.tab.session, duplicate.tab.session]).toEqual([{}, {}]);
});

test("a tab whose progress cannot be added to the device's keeps it, and stays off", async () => {
  const device = new Device();
  const [first, second] = [
    await device.open({ saving: false }),
    await device.open({ saving: false }),
  ];
  await answer(first, 50);
  await answer(second, 50, 100);
  first.turnSavingOn();
  await idle();
  expect([second.turnSavingOn(), second.store.status]).toEqual([false, "off"]);
  expect([await counted(first), await counted(second)]).toEqual([range(50), range(50, 100)]);
});

test("a restore replaces the players in the backup and adds the rest", async () => {
  const page = await new Device().open();
  page.savePlayers([OLA, KARI]);
  page.changeSettings({ hints: true });
  await answer(page, 3);
  expect(page.restore(BACKUP)).toBe(true);
  await answer(page, 1, 5);
  expect([await counted(page), page.chosenSettings("")]).toEqual([[90, 5], { real: true }]);
  expect(page.players().map(({ name }) => name)).toEqual(["Ola", "Kari", "Per"]);
  expect(page.lists()).toEqual(BACKUP.lists);
});

test.each([0, 60, 120, 200])(
  "a restore with room for %i characters changes nothing",
  async (room) => {
    const device = new Device();
    const page = await device.open();
    await answer(page, 3);
    const before = { ...device.disk };
    device.fill(room);
    expect([page.restore(BACKUP), device.disk]).toEqual([false, before]);
  },
);

test("a removed player is gone from the others' seats and matches, and their tab reloads", async () => {
  const device = new Device();
  const ola = await device.open();
  ola.savePlayers([OLA, KARI]);
  ola.changeSettings({ player1: "Ola", player2: "kari " });
  const namesIn = (names: string[]) => names;
  new ola.SavedState("against-kari", { version: 1, namesIn }).save(["Ola", "Kari"]);
  new ola.SavedState("against-bo", { version: 1, namesIn }).save(["Ola", "Bo"]);
  const ended = new ola.SavedState("ended-against-kari", { version: 1, namesIn });
  ended.save(["Ola", "Kari"]);
  ended.end();
  const kari = await device.newTab({ "speedskolen.player": '{"id":".1"}' }).open();
  await answer(kari, 1);
  expect(await counted(ola)).toEqual([]);

  ola.removePlayer(KARI);
  await idle();
  expect(ola.store.keys().sort()).toEqual([":name", ":setting:player1", ":state:1:against-bo"]);
  expect([ola.reloads, kari.reloads > 0]).toEqual([0, true]);
});
