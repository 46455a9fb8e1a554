// @vitest-environment happy-dom

import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { cue } from "../../../../trainer/web/components/sound/cue.ts";
import { python } from "../../../../trainer/web/lib/python/client.ts";
import { Sprint } from "../../../../trainer/web/widgets/drill/sprint.ts";
import { addPageConfig } from "../../lib/fake-page.ts";
import { openShell, PICK, paint, setUpPage } from "./fixtures.ts";

vi.mock("../../../../trainer/web/components/sound/cue.ts");
vi.mock("../../../../trainer/web/lib/sprites.ts");
vi.mock("../../../../trainer/web/lib/storage/progress-store.ts", () => ({
  progressStore: Object.assign(new EventTarget(), { settled: vi.fn(), add: vi.fn() }),
}));

type Reply = Py.Calls["sprint_tick"]["gives"];

const standing = (answered: number, streak: number): Py.SprintStanding => ({
  answered,
  streak,
  score: streak * 3,
  questions: 20,
  last: null,
});

/** A sprint without a clock, after so many right answers. */
const playing = (answered: number): Reply => ({
  state: "playing",
  record: `after ${answered}`,
  left_ms: null,
  question: PICK,
  standing: standing(answered, answered),
  next: {
    question: PICK,
    right: standing(answered + 1, answered + 1),
    wrong: standing(answered + 1, 0),
  },
});

const FINISHED: Reply = {
  state: "finished",
  record: "at the end",
  result: {
    score: 6,
    animal: null,
    title: "6 poeng",
    text: "",
    note: "",
    practice: [],
    entry: null,
  },
};

let closer: AbortController;

beforeAll(addPageConfig);
beforeEach(() => {
  setUpPage();
  closer = new AbortController();
});
afterEach(async () => {
  closer.abort();
  await paint();
});

/** Start a sprint. Python answers a call only when the test calls `reply`. */
async function startSprint(first: Reply) {
  const waiting: ((reply: Reply) => void)[] = [];
  vi.spyOn(python, "call").mockImplementation(() => new Promise((done) => waiting.push(done)));
  const reply = async (screen: Reply) => {
    waiting.shift()?.(screen);
    await paint();
  };
  const page = openShell();
  const savedAs = `${expect.getState().currentTestName}`;
  const options = { link: {}, timed: false, savedAs, signal: closer.signal };
  new Sprint(page.shell, options).open({ startPressed: true });
  await paint();
  await reply(first);
  return { ...page, reply };
}

test("an answer shows the next question and the score before Python replies", async () => {
  const { answer, text } = await startSprint(playing(0));
  answer(true);
  expect(text()).toContain("2 av 203 poeng1 på rad");
});

test("Python's reply does not clear the cards that have been picked meanwhile", async () => {
  const { answer, pick, reply, control } = await startSprint(playing(0));
  answer(true);
  pick("6C");
  await reply(playing(1));
  expect(control("submit")?.textContent).toBe("Sjekk svaret");
});

test("a streak is celebrated, and a miss is heard, with the mute button at hand", async () => {
  const { answer, reply, find, control } = await startSprint(playing(2));
  answer(true);
  await reply(playing(3));
  expect([find(".cheer")?.textContent, vi.mocked(cue).mock.lastCall]).toEqual([
    "3 på rad!",
    ["streak"],
  ]);
  answer(false);
  await paint();
  expect([find(".cheer")?.textContent, vi.mocked(cue).mock.lastCall]).toEqual(["", ["wrong"]]);
  expect(control("sound")).not.toBeNull();
});

test("an end that is reported twice is shown and heard once", async () => {
  const { answer, press, reply, control } = await startSprint(playing(0));
  answer(true);
  await press("pause");
  await reply(FINISHED);
  const again = control("again");
  await reply(FINISHED);
  expect(again?.isConnected).toBe(true);
  expect(vi.mocked(cue).mock.calls.filter(([name]) => name === "win")).toHaveLength(1);
});
