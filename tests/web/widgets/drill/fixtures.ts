// Questions as Python sends them, and a shell to ask them in.

import { vi } from "vitest";
import { Shell } from "../../../../trainer/web/components/shell.ts";

const note = (card: string, given: boolean, mark: Py.Note["mark"], text: string): Py.Note => ({
  only_if: given ? card : "",
  unless: given ? "" : card,
  card,
  mark,
  where: "",
  bold_start: "",
  text,
});

/** 6C and 8D fit the left pile, AH fits the right, and 2C fits neither. */
export const PICK: Py.PickQuestion = {
  form: "pick",
  drill: "kort",
  prompt: "Hvilke kort kan du legge?",
  rule: "",
  same_rank: false,
  tops: ["7H", "KS"],
  hand: ["6C", "2C", "8D", "AH"],
  other: [],
  scene: {
    zones: { piles: ["7H", "KS"], hand0: ["6C", "2C", "8D", "AH"] },
    moves: [],
    movements: [],
  },
  solution: ["6C", "8D", "AH"],
  answer: "Tre kort passer.",
  piles_by_card: { "6C": [0], "8D": [0], AH: [1] },
  notes: [
    note("6C", false, "missed", "6 er ett lavere enn 7."),
    note("2C", true, "wrong", "2 er to steg fra konge."),
    note("8D", true, "right", "8 er ett høyere enn 7."),
  ],
  entry: null,
};

/** Let promises settle, and a frame be painted. */
export const paint = () => vi.advanceTimersByTimeAsync(50);

/** A shell on an empty page, used through its public hooks. */
export function openShell() {
  const root = document.createElement("div");
  root.className = "speed";
  root.dataset.placement = "page";
  document.body.replaceChildren(root);
  const find = (selector: string) => root.querySelector<HTMLElement>(selector);
  const control = (action: string) => find(`[data-action=${action}]`);
  const click = (element: HTMLElement | null) => {
    if (!element) throw new Error("There is nothing to press");
    element.click();
  };
  const pick = (card: string) => click(find(`[data-zone=hand] [data-card="${card}"]`));
  return {
    shell: new Shell(root),
    root,
    find,
    control,
    pick,
    text: () => find(".view")?.textContent ?? "",
    async press(action: string) {
      click(control(action));
      await paint();
    },
    /** Answer `PICK`. The next frame has not been painted when this returns. */
    answer(right: boolean) {
      for (const card of right ? PICK.solution : ["2C"]) pick(card);
      click(control("submit"));
    },
  };
}

/** Call this before each test. happy-dom has no animations, so they are recorded in place. */
export function setUpPage() {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("fetch", async () => new Response("<svg></svg>"));
  const animate = vi.fn(() => ({}) as Animation);
  Element.prototype.animate = animate;
  return animate;
}
