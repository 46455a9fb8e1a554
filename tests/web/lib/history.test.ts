// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ScreenHistory } from "../../../trainer/web/lib/history.ts";
import { SimulatedHistory } from "../simulation/history.ts";

let browser: SimulatedHistory;
let onPopState: () => void;
let directions: string[];

beforeEach(() => {
  vi.useFakeTimers();
  browser = new SimulatedHistory({ onPopState: () => onPopState() });
  directions = [];
  vi.stubGlobal("history", browser);
  vi.stubGlobal("addEventListener", (_: string, listener: () => void) => {
    onPopState = listener;
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function loadPage(framed = false) {
  const onNavigate = (direction: string) => directions.push(direction);
  return new ScreenHistory<() => void>({ name: "widget", framed, onNavigate });
}

function press(button: "back" | "forward") {
  browser.go(button === "back" ? -1 : 1);
  vi.runAllTimers();
}

test("Back goes up one screen, and Forward down again", () => {
  const screens = loadPage();
  screens.go(["match", "standings"]);
  press("back");
  expect(screens.path).toEqual(["match"]);
  press("forward");
  expect([screens.path, directions]).toEqual([
    ["match", "standings"],
    ["back", "forward"],
  ]);
});

test("going up by a button gives the entries back, and is not reported as Back", () => {
  const screens = loadPage();
  screens.go(["match", "standings"]);
  screens.go([]);
  vi.runAllTimers();
  expect([browser.index, directions]).toEqual([0, []]);
});

test("going to the same path again adds no entry", () => {
  const screens = loadPage();
  screens.go(["match"]);
  screens.go(["match"]);
  expect(browser.entries).toHaveLength(2);
});

test("a press that comes while the browser is still going back gets its entry", () => {
  const screens = loadPage();
  screens.go(["match"]);
  screens.go([]);
  screens.go(["solo"]);
  vi.runAllTimers();
  expect([browser.index, loadPage().restoredPath, directions]).toEqual([1, ["solo"], []]);
});

test("a reload restores the path, but not a temporary step", () => {
  expect(loadPage().restoredPath).toBeUndefined();
  loadPage().go(["match", () => {}]);
  expect(loadPage().restoredPath).toEqual(["match"]);
});

test("replacing the path adds no entry, and a reload restores it", () => {
  loadPage().replace(["match", "standings"]);
  expect([browser.entries.length, loadPage().restoredPath]).toEqual([1, ["match", "standings"]]);
});

test("a link to a heading leaves the screen as it is, and so does Back from there", () => {
  const screens = loadPage();
  screens.go(["match"]);
  browser.pushState(null);
  onPopState();
  press("back");
  expect([screens.path, directions]).toEqual([["match"], []]);
});

test("an entry from an earlier release counts as a new visit", () => {
  browser.replaceState({ widget: true });
  expect(loadPage().restoredPath).toBeUndefined();
});

test("a frame leaves the history of the page around it alone", () => {
  const screens = loadPage(true);
  screens.go(["match"]);
  screens.replace(["solo"]);
  expect([screens.path, browser.entries.length, browser.state]).toEqual([["solo"], 1, null]);
});
