// @vitest-environment happy-dom

import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { cue, cueCardInRun } from "../../../../trainer/web/components/sound/cue.ts";
import { StepScreen } from "../../../../trainer/web/widgets/lesson/step.ts";
import { addPageConfig } from "../../lib/fake-page.ts";
import { openShell, setUpPage } from "../drill/fixtures.ts";

vi.mock("../../../../trainer/web/components/sound/cue.ts");
vi.mock("../../../../trainer/web/lib/sprites.ts");

const scene = (top: string, hand0: Slot[]): Py.Scene => ({
  zones: { piles: [top], hand0 },
  moves: [],
  movements: [],
});

/** Flip, and then lay 8S and 9D. */
const MOVE_GRAPH: Py.GraphNode[] = [
  { scene: scene("2H", ["9D", "8S"]), presses: { flip: { to: 1, movements: [] } } },
  {
    scene: scene("7H", ["9D", "8S"]),
    presses: { "9D": "9 er to steg fra 7.", "8S": { to: 2, movements: [] } },
  },
  { scene: scene("8S", ["9D", null]), presses: { "9D": { to: 3, movements: [] } } },
  { scene: scene("9D", [null, null]), presses: {}, end: { right: true, text: "Flott!" } },
];

function openStep() {
  const page = openShell();
  const steps = [{ task: "Legg begge kortene.", move_graph: MOVE_GRAPH }];
  const solved = vi.fn();
  const lesson = { teacher: 1, help: "", link: {}, steps };
  const step = new StepScreen(page.shell, lesson, 0, { solved, next: vi.fn(), backButton: null });
  return { ...page, step, solved };
}

beforeAll(addPageConfig);
beforeEach(() => {
  setUpPage();
});

test("a refused card gives its reason, and the step shows which card can be laid", async () => {
  const { press, pick, text, step, root } = openStep();
  expect(step.playableSlot).toBeUndefined();
  await press("flip");
  pick("9D");
  expect(text()).toContain("9 er to steg fra 7.");
  expect([root.dataset.verdict, step.playableSlot?.dataset.card]).toEqual(["wrong", "8S"]);
  expect(vi.mocked(cue).mock.calls).toEqual([["flip"], ["wrong"]]);
});

test("the last card solves the step, after a tone that rises through the run", async () => {
  const { press, pick, text, solved, control } = openStep();
  await press("flip");
  pick("8S");
  expect(solved).not.toHaveBeenCalled();
  pick("9D");
  expect(solved).toHaveBeenCalledOnce();
  expect(text()).toContain("Flott!");
  expect([control("next"), control("sound")]).not.toContain(null);
  expect(vi.mocked(cueCardInRun).mock.calls).toEqual([[1], [2]]);
  expect(cue).toHaveBeenLastCalledWith("right");
});
