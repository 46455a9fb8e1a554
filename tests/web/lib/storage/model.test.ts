// The store against a model: tabs open, close, answer and finish games in random order, while they
// hear of each other late, the clock jumps and the device fills up. The model is only the list of
// results that the player was told were saved.

import fc from "fast-check";
import { expect, test } from "vitest";
import { counted, Device, idle, type Page } from "./browser.ts";

const TABS = 3;
/** No tab is further behind the others than this many results. The store allows for 20. */
const LONGEST_LAG = 15;
const HOUR_MS = 3_600_000;

class World {
  device = Object.assign(new Device(), { lagging: true });
  pages: Page[] = [];
  /** The results that must be counted. */
  saved: number[] = [];
  /** By tab: results that its page has said it could not save. */
  unsaved: number[][] = Array.from({ length: TABS }, () => []);
  /** The results of finished games. Each was saved with a screen that has its id. */
  games: number[] = [];
  #nextId = 0;

  async open(index: number, runtime: boolean, newTab: boolean) {
    this.noteWhatIsSaved();
    this.unsaved[index] = [];
    const old = this.pages[index]?.tab;
    if (newTab) old?.close();
    this.pages[index] = await (old && !newTab ? old : this.device.newTab()).open({ runtime });
  }

  record(index: number, write: (id: number) => void) {
    const id = this.#nextId++;
    if (id % LONGEST_LAG === 0) this.everyoneHears();
    this.noteWhatIsSaved();
    write(id);
    this.unsaved[index].push(id);
    this.noteWhatIsSaved();
    this.pages[index].progressStore.settled();
  }

  everyoneHears() {
    for (const { tab } of this.pages) tab.hear();
  }

  noteWhatIsSaved() {
    for (const [index, page] of this.pages.entries())
      if (page.store.status === "saving") this.saved.push(...this.unsaved[index].splice(0));
  }
}

type Step = (world: World) => unknown;

const anyTab = fc.nat(TABS - 1);
const step = <Values extends unknown[]>(
  weight: number,
  name: string,
  values: { [Index in keyof Values]: fc.Arbitrary<Values[Index]> },
  run: (world: World, ...values: Values) => unknown,
) => ({
  weight,
  arbitrary: fc.tuple<Values>(...values).map((chosen): Step => {
    const describe = () => `${name}(${chosen})`;
    return Object.assign((world: World) => run(world, ...chosen), { toString: describe });
  }),
});

const steps = fc.oneof(
  step(12, "answer", [anyTab, fc.integer({ min: 1, max: 6 })], (world, tab, count) => {
    for (let answers = 0; answers < count; answers++)
      world.record(tab, (id) => world.pages[tab].progressStore.add({ type: "answer", id }));
  }),
  step(3, "finishGame", [anyTab], (world, tab) =>
    world.record(tab, (id) => {
      world.games.push(id);
      const screen = new world.pages[tab].SavedState(`game-${id}`, { version: 1 });
      screen.save("finished", { entries: [{ type: "round", id }] });
    }),
  ),
  step(5, "hear", [anyTab, fc.nat(30)], (world, tab, count) => world.pages[tab].tab.hear(count)),
  step(6, "letPythonAnswer", [], idle),
  step(2, "open", [anyTab, fc.boolean(), fc.boolean()], (world, tab, runtime, newTab) =>
    world.open(tab, runtime, newTab),
  ),
  step(2, "moveClock", [fc.integer({ min: -48, max: 48 })], (world, hours) => {
    world.device.now += hours * HOUR_MS;
  }),
  step(1, "fill", [fc.nat(200)], (world, room) => world.device.fill(room)),
  step(3, "makeRoom", [], (world) => {
    world.device.quota = Infinity;
    // Any tab's next write is an event in the others, which then try again.
    world.everyoneHears();
    for (const page of world.pages) page.store.refresh();
    world.everyoneHears();
  }),
);

test("every saved result counts once, with its screen, whatever the tabs do", async () => {
  let compactions = 0;
  const scenario = fc.array(steps, { minLength: 40, maxLength: 120 });
  const holds = fc.asyncProperty(scenario, async (chosen) => {
    const world = new World();
    for (let tab = 0; tab < TABS; tab++) await world.open(tab, true, true);
    for (const run of chosen) await run(world);
    await idle();
    world.noteWhatIsSaved();
    for (const { tab } of world.pages) tab.close();

    const page = await world.device.open();
    const ascending = (a: number, b: number) => a - b;
    expect((await counted(page)).sort(ascending)).toEqual(world.saved.sort(ascending));
    const screens = world.games.filter((id) => page.store.text(`:state:1:game-${id}`));
    expect(screens).toEqual(world.games.filter((id) => world.saved.includes(id)));
    compactions += page.store.keys(":checkpoint:").length;
  });
  await fc.assert(holds, { seed: 1, numRuns: 40 });
  expect(compactions).toBeGreaterThan(30);
});

test("damage to one key never costs another key", async () => {
  const damage = fc.constantFrom("", "{", "null", "7", '{"version":9}');
  const holds = fc.asyncProperty(fc.nat(), damage, async (pick, text) => {
    const device = new Device();
    const page = await device.open();
    for (let id = 0; id < 45; id++) page.progressStore.add({ id });
    await counted(page);
    page.changeSettings({ soloMs: 83_000 });
    page.saveList("5B", ["Ada"]);
    new page.SavedState("match", { version: 1 }).save("begun");
    page.tab.close();

    const keys = Object.keys(device.disk).filter((key) => !key.endsWith(":ladder"));
    device.disk[keys[pick % keys.length]] = text;
    const before = Object.fromEntries(keys.map((key) => [key, device.disk[key]]));
    await counted(await device.open());
    expect(device.disk).toMatchObject(before);
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});
