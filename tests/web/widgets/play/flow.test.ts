// @vitest-environment happy-dom
// The real flow, lobby and store, with a stand-in for Python and for the match that is dealt.

import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { Shell } from "../../../../trainer/web/components/shell.ts";
import { Failure } from "../../../../trainer/web/lib/failure.ts";
import { python } from "../../../../trainer/web/lib/python/client.ts";
import { cacheLadders, ladderSources } from "../../../../trainer/web/lib/storage/ladder-cache.ts";
import { progressStore } from "../../../../trainer/web/lib/storage/progress-store.ts";
import { store } from "../../../../trainer/web/lib/storage/store.ts";
import { PlayFlow } from "../../../../trainer/web/widgets/play/flow.ts";
import { addPageConfig } from "../../lib/fake-page.ts";

vi.mock("../../../../trainer/web/lib/sprites.ts");
vi.mock("../../../../trainer/web/widgets/play/heading.ts");
vi.mock("../../../../trainer/web/widgets/play/fetch-screens.ts");
vi.mock("../../../../trainer/web/lib/download.ts", () => ({
  reloadIfNeeded: () => false,
  fetchPrebuilt: async (): Promise<Py.PrebuiltLobbies> => ({
    param_names: "niva|giv",
    links: { "": [0, 1], "niva=1": [0, 0], "niva=2": [1, 1] },
    lobbies: [lobby(1), lobby(2)],
    ladders: ladders(false),
  }),
}));

function lobby(level: number) {
  const made: Partial<Py.Lobby> = {
    game: "speed",
    kind: "speed",
    title: `Nivå ${level}`,
    facts: [],
    people: 1,
    level,
    link: { niva: `${level}` },
    level_links: { 1: { niva: "1" }, 2: { niva: "2" } },
  };
  return made as Py.Lobby;
}

function ladders(firstIsBeaten: boolean) {
  const rung = (level: number, won: boolean) => ({ level, stars: [won] }) as Py.Rung;
  const rungs = [rung(1, firstIsBeaten), rung(2, false)];
  return { speed: { rungs, opens_on: { 1: firstIsBeaten ? 2 : 1, 2: 2 } } };
}

let flow: PlayFlow;
let runtime: { arrive: () => Promise<unknown>; fail: () => Promise<unknown> };
const deal = vi.fn();

beforeAll(addPageConfig);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("reportError", (error: unknown) => expect.fail(String(error)));
  deal.mockReset();
  store.remove(store.keys());
  holdRuntimeBack();
  const root = document.body.appendChild(document.createElement("div"));
  flow = new PlayFlow(new Shell(root));
  flow.deal = deal;
});

function holdRuntimeBack() {
  python.ready = false;
  const started = new Promise<void>((resolve, reject) => {
    runtime = {
      arrive() {
        python.ready = true;
        resolve();
        return wait(1);
      },
      fail() {
        reject(new Failure("network"));
        return wait(1);
      },
    };
  });
  python.start = () => started;
  python.call = (async (name: string, { params, level }: { params?: Params; level?: number }) => {
    await started;
    if (name === "game_open") return lobby(Number(params?.niva ?? level ?? 1));
    return name === "ladder_open" ? ladders(true) : { progress: "", skipped: [] };
  }) as typeof python.call;
}

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const find = (selector: string) => flow.shell.root.querySelector<HTMLElement>(selector);
const heading = () => find("h2")?.textContent;
const dealtLinks = () => deal.mock.calls.map(([match]) => match.round.params);

async function open(...request: Parameters<PlayFlow["openLobby"]>) {
  flow.openLobby(...request);
  await wait(1);
}

async function press(action: string, thenWaitMs = 1) {
  find(`[data-action=${action}]`)?.click();
  await wait(thenWaitMs);
}

test("a short wait after Start shows no loading screen", async () => {
  await open({});
  await press("start", 500);
  expect(flow.shell.state).toBe("ready");
  await runtime.arrive();
  expect([flow.shell.state, dealtLinks()]).toEqual(["ready", [{ niva: "1" }]]);
});

test("an early Start shows the progress, and then deals the opponent that was just chosen", async () => {
  await open({});
  find("[data-level='2'] input")?.click();
  await press("start", 5000);
  expect([flow.shell.state, dealtLinks()]).toEqual(["loading", []]);
  await runtime.arrive();
  expect(dealtLinks()).toEqual([{ niva: "2" }]);
});

test("going back from the loading screen takes the Start back", async () => {
  await open({});
  await press("start", 5000);
  await press("back");
  await runtime.arrive();
  expect([heading(), dealtLinks()]).toEqual(["Nivå 1", []]);
});

test("a Start outlives a failed download", async () => {
  await open({ niva: "2" });
  await press("start", 5000);
  await runtime.fail();
  expect(flow.shell.state).toBe("error");
  holdRuntimeBack();
  await press("retry");
  await runtime.arrive();
  expect(dealtLinks()).toEqual([{ niva: "2" }]);
});

test.each<[Params, string]>([
  [{ NIVA: "2", utm_source: "brev" }, "ready"],
  [{ giv: "7" }, "loading"],
  [{ kort: "ekte;giv=7" }, "loading"],
])("only Python reads a link that the build has not: %o is %s", async (link, state) => {
  await open(link);
  expect(flow.shell.state).toBe(state);
});

test("stored stars are shown at once, also after more answers, and choose the next animal", async () => {
  progressStore.add({ type: "round" });
  cacheLadders(ladders(true), ladderSources());
  progressStore.add({ type: "answer" });
  await open({});
  expect([heading(), find("[data-level='1']")?.dataset.stars]).toEqual(["Nivå 2", "1"]);
});

test("stars from before the last round are never shown", async () => {
  progressStore.add({ type: "round" });
  cacheLadders(ladders(false), ladderSources());
  progressStore.add({ type: "round" });
  await open({});
  expect(flow.shell.state).toBe("loading");
  await runtime.arrive();
  expect(find("[data-level='1']")?.dataset.stars).toBe("1");
});

test("a link keeps its beaten animal, except straight after the win", async () => {
  await runtime.arrive();
  await open({ niva: "1" });
  expect(heading()).toBe("Nivå 1");
  await open({ niva: "1" }, { afterWin: true });
  expect(heading()).toBe("Nivå 2");
});
