// A match outlives a reload, Back, other matches and a closed browser.

import { expect, test } from "vitest";
import { type Page, visit } from "../../simulation/page.ts";

const CALM = "spill/?niva=2&rolig=ja&giv=7";
const CHALLENGE = "spill/?fra=Ada&utfordring=2-standard-0-2-1-0-9000--2c342111";
/** The upper player wins this deal. */
const PAIR = "spill/?spillere=2&giv=18";

/** Between two rounds, at 0–1. */
async function behindInMatch() {
  const game = await visit("spill/?niva=8&bestav=3&giv=3");
  await game.start();
  await game.play(900);
  expect(game.text).toContain("Falken vant runden");
  return game;
}

async function playAsPair(game: Page, lower: string, upper: string) {
  await game.fill({ Nederst: lower, Øverst: upper });
  await game.start();
  await game.play();
}

/** By seat: the name and the number of wins. */
const wins = (game: Page) =>
  [0, 1].map((seat) => game.texts(`.seat[data-seat="${seat}"] :is(.name, .total)`));

test("a reload keeps the score and the hands, and each round counts once", async () => {
  const game = await behindInMatch();
  await game.reload();
  expect(game.text).toContain("Falken vant runden");
  await game.press("again", "sort", "pause", "resume");
  const hand = game.cards("hand");
  await game.reload();
  expect(game.text).toContain("Best av 3: Falken leder 1–0");
  await game.press("resume");
  expect(game.cards("hand")).toEqual(hand);
  await game.play(900);
  await game.reload();
  expect(game.text).toContain("Falken vant kampen");
  expect(await game.progressReport()).toContain("2 runder");
});

test("leaving a match asks first, and can be undone", async () => {
  const game = await behindInMatch();
  await game.back();
  expect(game.text).toContain("Vil du avslutte hele kampen?");
  await game.press("resume", "pause", "menu");
  expect(game.text).toContain("Falken leder 1–0");
  await game.press("quit");
  await game.reload();
  expect([game.state, game.has("[data-action=resume]")]).toEqual(["ready", false]);
  await game.press("undo");
  expect(game.state).toBe("paused");
  expect(game.text).toContain("Falken leder 1–0");
});

test("a result keeps its stars, and a round with no move displaces no score", async () => {
  const game = await visit("spill/?niva=1&bestav=3&giv=3");
  await game.start();
  await game.play();
  await game.reload();
  expect(game.text).toContain("Du fikk to stjerner");
  await game.goto("spill/?regler=stress");
  await game.start();
  await game.press("pause", "menu", "quit", "undo");
  expect(game.text).toContain("Du vant runden");
});

test("a pair's tally outlives Back and the menu, and is erased with their names", async () => {
  const game = await visit(PAIR);
  await playAsPair(game, "Kari", "");
  await game.back();
  expect(game.state).toBe("ready");
  await game.press("resume");
  expect(game.text).toContain("leder 1–0");
  await game.press("again");
  expect(game.texts(".total").sort()).toEqual(["0", "1"]);
  expect(game.stored).toContain("Kari");
  await game.press("pause", "menu", "erase");
  expect(game.state).toBe("ready");
  expect(game.stored).not.toContain("Kari");
});

test("a round, and then its review, outlive a closed browser", async () => {
  let game = await visit(CALM);
  await game.start();
  await game.tapCard(game.fitting[0]);
  const hand = game.cards("hand");
  game = await game.reopen("spill/");
  await game.press("resume", "resume");
  expect(game.cards("hand")).toEqual(hand);
  await game.play();
  const { winner } = game;
  game = await game.reopen("spill/");
  expect(game.text).toContain("Siste runde");
  await game.press("resume");
  expect([game.state, game.winner]).toEqual(["finished", winner]);
  await game.press("more", "review");
  expect(game.has(".review")).toBe(true);
});

test("Back in the choices returns to the lobby, and then leaves the page", async () => {
  const game = await visit("spill/?niva=3");
  await game.press("settings");
  await game.back();
  expect(game.text).toContain("Du mot Pinnsvinet");
  await game.back();
  expect(game.address).toBe("about:blank");
});

test("a pair keep their names and their wins in a closed browser", async () => {
  let game = await visit(PAIR);
  await playAsPair(game, "Ada", "Bo");
  await game.start("again");
  game = await game.reopen("spill/");
  expect(game.text).toContain("Fortsett: Ada mot Bo Bo leder 1–0");
  await game.press("resume", "resume");
  expect(wins(game)).toEqual([
    ["Ada", "0"],
    ["Bo", "1"],
  ]);
});

test("wins follow two who swap their names, and a new pair starts from nothing", async () => {
  const game = await visit(PAIR);
  await playAsPair(game, "Ada", "Bo");
  await game.goto(PAIR);
  await game.fill({ Nederst: "Bo", Øverst: "Ada" });
  await game.click(game.find(".primary"));
  expect(game.text).toContain("Bo leder 1–0");
  await game.press("again");
  expect(wins(game)).toEqual([
    ["Bo", "1"],
    ["Ada", "0"],
  ]);

  await game.goto("spill/?spillere=2");
  expect(game.texts(".primary")[0]).toContain("Bo mot Ada Bo leder 1–0");
  await game.fill({ Nederst: "Cato", Øverst: "Dina" });
  await game.click(game.find(".primary"));
  await game.press("pause");
  await game.goto("spill/");
  expect(game.texts("[data-action=resume]")[0]).toContain("Cato mot Dina");
});

test("a round is resumed with its own card faces, and is counted with them", async () => {
  let game = await visit("spill/?niva=1&giv=1&kort=ekte");
  await game.start();
  game = await game.reopen("ovelse/?kort=store");
  await game.goto("spill/");
  await game.press("resume");
  expect(game.field("Klassiske kort").checked).toBe(true);
  await game.press("resume");
  await game.play();
  const { disk } = game.device;
  const results = Object.keys(disk).filter((key) => key.includes(":result:"));
  expect(results.map((key) => JSON.parse(disk[key]).real)).toEqual([true]);
  expect(disk["speedskolen:2::setting:real"]).toBe("false");
});

test("a match waits while other kinds are started, quit and finished", async () => {
  const game = await behindInMatch();
  for (const link of [CHALLENGE, "spill/?dagens=ja", "spill/?kortspill=spit&niva=2"]) {
    await game.goto(link);
    await game.press("start", "pause");
  }
  await game.press("menu", "quit");
  await game.goto(PAIR);
  await playAsPair(game, "", "");
  await game.goto("spill/?niva=3");
  expect(game.texts("[data-action=resume]")).toEqual([
    "Fortsett: Spiller 1 mot Spiller 2 Spiller 2 leder 1–0 · Speed",
    expect.stringContaining("Speed · Dagens kort"),
    expect.stringContaining("Speed · Utfordring fra"),
    "Fortsett mot Falken Falken leder 1–0 · Speed · Best av 3",
  ]);
  await game.click(game.all("[data-action=resume]")[3]);
  expect(game.text).toContain("Falken vant runden");
});

test.each([CHALLENGE, "spill/?dagens=ja", "spill/?regler=stress"])(
  "beside a waiting match, the main button opens what the link named: %s",
  async (link) => {
    const game = await visit(CALM);
    await game.start();
    await game.tapCard(game.fitting[0]);
    await game.goto(link);
    expect(game.mainAction).toBe("start");
    expect(game.texts("[data-action=resume]")[0]).toContain(
      "Fortsett mot Skilpadda Speed · Rolig spill",
    );
    await game.start();
    expect(game.address).toContain(link.split("=").at(-1));
  },
);

test("the offer to bring a round back ends when the next game is finished", async () => {
  const game = await visit("spill/?niva=1&giv=1");
  await game.start();
  await game.press("pause", "menu", "quit");
  expect(game.text).toContain("Hent tilbake forrige spill");
  await game.start();
  await game.play();
  await game.press("menu");
  expect([game.has("[data-action=undo]"), game.has(".goal")]).toEqual([false, true]);
});

test("the plain address resumes a match whose first round moved the ladder on", async () => {
  const game = await visit("spill/?niva=1&bestav=3&giv=1");
  await game.start();
  await game.play();
  await game.goto("spill/");
  expect(game.text).toContain("Du mot Snegla");
  expect(game.mainAction).toBe("resume");
});

test("Spit is restored between two deals", async () => {
  const game = await visit("spill/?kortspill=spit&giv=2&niva=2");
  await game.start();
  await game.playRelative(400, "[data-phase=between]");
  const heaps = game.texts(".heaps b");
  expect(Number.parseInt(heaps[0], 10) + Number.parseInt(heaps[1], 10)).toBe(52);
  await game.reload();
  await game.press("resume");
  expect(game.texts(".heaps b")).toEqual(heaps);
});
