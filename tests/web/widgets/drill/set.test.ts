// @vitest-environment happy-dom

import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { cue } from "../../../../trainer/web/components/sound/cue.ts";
import { Failure } from "../../../../trainer/web/lib/failure.ts";
import { requireSprite } from "../../../../trainer/web/lib/sprites.ts";
import { askSet, type SetOptions } from "../../../../trainer/web/widgets/drill/set.ts";
import { addPageConfig, fire } from "../../lib/fake-page.ts";
import { openShell, PICK, paint, setUpPage } from "./fixtures.ts";

vi.mock("../../../../trainer/web/components/sound/cue.ts");
vi.mock("../../../../trainer/web/lib/sprites.ts");

let animate: ReturnType<typeof setUpPage>;

beforeAll(addPageConfig);
beforeEach(() => {
  animate = setUpPage();
});
afterEach(async () => {
  await paint();
  vi.unstubAllGlobals();
});

async function openSet(options: SetOptions = {}) {
  const page = openShell();
  const onDone = vi.fn();
  await askSet(page.shell, async () => PICK, onDone, { save: () => true, ...options });
  await paint();
  const mood = () => page.find(".coach use")?.getAttribute("href")?.split("-").at(-1);
  const laid = () =>
    [...page.root.querySelectorAll(".pile")].map((pile) =>
      [...pile.querySelectorAll(".laid use")].map((use) => use.getAttribute("href")),
    );
  return { ...page, onDone, mood, laid };
}

test("the button stands out only while a card is picked", async () => {
  const { control, pick } = await openSet();
  const look = () => [control("submit")?.textContent, control("submit")?.matches(".primary")];
  expect(look()).toEqual(["Ingen passer", false]);
  pick("6C");
  expect(look()).toEqual(["Sjekk svaret", true]);
  pick("6C");
  expect(look()).toEqual(["Ingen passer", false]);
});

test("Enter still answers that no card fits", async () => {
  const { root } = await openSet();
  fire(document.body, "keydown", { key: "Enter" });
  expect(root.dataset.verdict).toBe("wrong");
});

test("the verdict and Neste come at once, and the celebration after the paint", async () => {
  const { answer, root, control, laid, mood } = await openSet();
  answer(true);
  expect([root.dataset.verdict, control("next")?.textContent]).toEqual(["right", "Neste"]);
  expect([laid(), mood()]).toEqual([[[], []], "calm"]);
  await paint();
  expect([laid(), mood()]).toEqual([[["#c-6C", "#c-8D"], ["#c-AH"]], "pleased"]);
  expect(animate).toHaveBeenCalledTimes(4);
});

test("Neste does not wait for the cards to land, and clears the piles", async () => {
  const { answer, press, root, laid, mood } = await openSet();
  answer(true);
  await paint();
  await press("next");
  expect([root.dataset.verdict, laid(), mood()]).toEqual([undefined, [[], []], "calm"]);
  expect(root.querySelectorAll("[data-laid], [data-mark] .card")).toHaveLength(0);
});

test("under reduced motion the cards reach their piles, and nothing moves", async () => {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  const { answer, laid, mood } = await openSet();
  answer(true);
  await paint();
  expect([laid()[1], mood()]).toEqual([["#c-AH"], "pleased"]);
  expect(animate).not.toHaveBeenCalled();
});

test("the reasons for a right answer are one press away, with the cards back", async () => {
  const { answer, press, text, laid } = await openSet();
  answer(true);
  await paint();
  expect(text()).not.toContain("8 er ett høyere enn 7.");
  await press("why");
  expect(text()).toContain("8 er ett høyere enn 7.");
  expect(laid()).toEqual([[], []]);
});

test("a wrong answer is explained, and its cards stay in the hand", async () => {
  const { answer, text, laid, mood } = await openSet();
  answer(false);
  await paint();
  expect(text()).toContain("6 er ett lavere enn 7.2 er to steg fra konge.");
  expect([laid(), mood()]).toEqual([[[], []], "thinking"]);
  expect(cue).toHaveBeenLastCalledWith("wrong");
});

test("the tone rises through a streak, which is celebrated at 3 and at every fifth", async () => {
  const { answer, press, find, onDone } = await openSet();
  const [cheers, sounds] = [[] as unknown[], [] as unknown[]];
  for (let question = 0; question < 10; question++) {
    answer(true);
    await paint();
    cheers.push(find(".cheer")?.textContent);
    sounds.push(vi.mocked(cue).mock.lastCall?.join(" "));
    await press("next");
  }
  expect(cheers).toEqual(["", "", "3 på rad!", "", "5 på rad!", "", "", "", "", "10 på rad!"]);
  expect(sounds.slice(0, 5)).toEqual(["right 0", "right 1", "streak", "right 3", "streak"]);
  expect(onDone).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ streak: 10 }));
});

test("a set that moves on by itself does so after a right answer, and stops at a miss", async () => {
  const { answer, root, control } = await openSet({ movesOn: true });
  answer(true);
  expect(control("next")).toBeNull();
  await vi.advanceTimersByTimeAsync(900);
  expect(root.dataset.verdict).toBeUndefined();
  answer(false);
  await vi.advanceTimersByTimeAsync(5000);
  expect(root.dataset.verdict).toBe("wrong");
});

test("a miss is saved with the set, and ends the streak", async () => {
  const save = vi.fn(() => true);
  const { answer } = await openSet({ save, begun: { streak: 4, marks: [true] } });
  answer(false);
  await paint();
  const misses = [{ ...PICK, release: "release-1" }];
  expect(save).toHaveBeenLastCalledWith({ streak: 0, marks: [true, false], misses }, []);
});

test("Neste asks nothing once the player has chosen another drill", async () => {
  const closer = new AbortController();
  const { answer, press, root } = await openSet({ signal: closer.signal });
  answer(true);
  closer.abort();
  await press("next");
  expect(root.dataset.verdict).toBe("right");
});

test("a question whose cards could not be downloaded is asked after Prøv igjen", async () => {
  const { shell, root, press, find } = openShell();
  const own_cards = { sprite: "ligretto.svg", names: {}, piles: ["1", "2"], hand: "Rekken" };
  const supply = vi.fn(async () => ({ ...PICK, own_cards }));
  vi.stubGlobal("reportError", () => {});
  vi.mocked(requireSprite).mockRejectedValueOnce(new Failure("download"));
  await askSet(shell, supply, vi.fn());
  await paint();
  expect(root.dataset.state).toBe("error");
  await press("retry");
  expect(find("[data-zone=hand] [data-card='6C']")).not.toBeNull();
  expect(supply).toHaveBeenCalledOnce();
});
