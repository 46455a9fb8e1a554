// old-devices.integration.test.ts opens the same devices with the real pages and Python.

import { expect, test, vi } from "vitest";
import { putBack, putDatabase, type Recording, recording } from "../../../simulation/recordings.ts";
import { answer, Device, type Page } from "../browser.ts";

async function deviceWith(old: Recording) {
  const device = new Device();
  await putBack(device, old);
  return device;
}

async function opened(name: string, options = {}) {
  const old = recording(name);
  const device = await deviceWith(old);
  return device.newTab({ ...old.sessionStorage }).open({ runtime: false, ...options });
}

/** By name: the answers in each player's summary, and how many results come after it. */
const totals = (page: Page) =>
  page.devicePlayers().map(({ name, progress, entries }) => {
    return [name, JSON.parse(progress ?? "{}").answers ?? 0, entries.length];
  });

const SAVED = [
  ["Ola", 2, 1],
  ["Kari", 1, 0],
];
const IN_THE_TAB = [
  ["Ola", 0, 5],
  ["Kari", 0, 1],
];

test.each([
  ["eba0984-yes", "saving", SAVED],
  ["eba0984-no", "saving", IN_THE_TAB], // That release did not store a no.
  ["eba0984-unanswered", "saving", IN_THE_TAB],
  ["ec0c369-yes", "saving", SAVED],
  ["ec0c369-no", "off", IN_THE_TAB],
  ["ec0c369-unanswered", "saving", IN_THE_TAB],
])("%s opens whole, with the status %s, and leaves no old key", async (name, status, expected) => {
  const page = await (await opened(name)).tab.open({ runtime: false });
  expect([page.store.status, totals(page), page.setting("sound")]).toEqual([
    status,
    expected,
    true,
  ]);
  expect(page.SavedState.names("match:", 2)).toHaveLength(1);
  expect(new page.SavedState("evening", { version: 2, shared: true }).value).toBeDefined();
  const keys = Object.keys({ ...page.tab.device.disk, ...page.tab.session });
  expect(keys.filter((key) => !/^speedskolen(:2:|\.saving$|\.player$)/.test(key))).toEqual([]);
});

test("after a no nothing but the switch is on the device", async () => {
  expect((await opened("ec0c369-no")).tab.device.disk).toEqual({ "speedskolen.saving": "off" });
});

test("a yes stands against a publisher's default of off", async () => {
  const page = await opened("ec0c369-yes", { saving: false });
  expect([page.store.status, page.lists()[0].name]).toEqual(["saving", "5B"]);
});

test("a database with no key beside it is found in the background", async () => {
  const page = await opened("2c43b8a-yes");
  await vi.waitFor(() => expect(totals(page)).toEqual([["", 2, 1]]));
  expect([page.setting("level"), page.setting("sound")]).toEqual(["2", true]);
});

test("a batch of results counts once, though the database has some of it and it turns up again", async () => {
  const page = await opened("2c43b8a-parcels");
  expect([totals(page), page.setting("sound")]).toEqual([[["", 2, 3]], true]);
  const { device } = page.tab;
  Object.assign(device.disk, recording("2c43b8a-parcels").localStorage);
  expect(totals(await device.open({ runtime: false }))).toEqual([["", 2, 3]]);
});

test("the database is deleted only by the timer, and is then not missed", async () => {
  const page = await opened("ec0c369-yes");
  const { device } = page.tab;
  expect(await device.indexedDB.databases()).toHaveLength(1);
  await Promise.all(page.timers.map((timer) => timer()));
  expect(await device.indexedDB.databases()).toEqual([]);
  expect(totals(await device.open({ runtime: false }))).toEqual(SAVED);
});

test("an empty list of databases is not taken for an erasure", async () => {
  const device = await deviceWith(recording("ec0c369-yes"));
  device.indexedDB.databases = async () => [];
  const page = await device.open({ runtime: false });
  expect([totals(page), page.setting("sound")]).toEqual([SAVED, true]);
});

test("a database that cannot be opened costs no setting, and is imported later", async () => {
  const device = await deviceWith(recording("ec0c369-yes"));
  const failing = vi.spyOn(device.indexedDB, "open").mockImplementation(() => {
    throw new DOMException("lost", "UnknownError");
  });
  expect((await device.open({ runtime: false })).setting("sound")).toBe(true);
  failing.mockRestore();
  const page = await device.open({ runtime: false });
  await vi.waitFor(() => expect(totals(page)).toEqual(SAVED));
});

test("old progress that turns up beside a newer checkpoint gets a player of its own", async () => {
  const device = new Device();
  await answer(await device.open(), 40);
  await putDatabase(device, { progress: '{"answers":7}' });
  const page = await device.open({ runtime: false });
  await vi.waitFor(() => expect(totals(page)[1]).toEqual(["Fra før 1", 7, 0]));
  expect(page.devicePlayers()[0].entries).toHaveLength(20);
});

test("without room the old data stays, and a later page takes it", async () => {
  const old = recording("ec0c369-yes");
  const device = await deviceWith(old);
  device.fill();
  await device.open({ runtime: false });
  expect(device.disk).toEqual(old.localStorage);
  device.quota = Infinity;
  expect(totals(await device.open({ runtime: false }))).toEqual(SAVED);
});

test("old keys that cannot be read are left alone", async () => {
  const unreadable = {
    "speedskolen-6-1": '{"version":2,"page":6,"first":0,"lines":["{}"]}',
    "speedskolen-7-1": '{"version":1,"pa',
    "speedskolen-8-1": '{"version":1,"page":8,"first":0,"lines":null}',
    "speedskolen.lists": "[",
  };
  const device = await deviceWith({ database: null, localStorage: unreadable });
  await device.open();
  expect(device.disk).toEqual(unreadable);
});
