// Rounds and matches, from Start to the result.

import { expect, test } from "vitest";
import { Device, fits, visit } from "../../simulation/page.ts";

/** The player has 4C, 9H, 2H, 4D and 5S for the piles' 4H and 5H, and the bot cannot lay. */
const ONLY_THE_PLAYER_CAN_LAY = "giv=11";

test("a round is lost, and the same cards can be had again", async () => {
  const game = await visit("spill/?niva=8&giv=3");
  await game.press("start");
  const hand = game.cards("hand");
  await game.play(900);
  expect(game.winner).toBe("bot");
  expect(game.text).toContain("Falken vant");
  await game.press("more", "same");
  expect(game.cards("hand")).toEqual(hand);
});

test("a match for points is set up in the lobby and played to its end", async () => {
  const game = await visit("spill/?giv=1");
  await game.check("Nivå 5: Reven");
  expect(game.text).toContain("Du mot Reven");
  await game.press("settings");
  await game.select("Regler", "Store reservebunker");
  await game.select("Kamp", "Poeng");
  await game.fill({ "Poeng for å vinne": "null" });
  await game.press("done");
  expect(game.text).toContain("må være et helt tall");
  await game.fill({ "Poeng for å vinne": "16" });
  await game.press("done");
  expect(game.address).toBe("spill/?niva=5&poeng=16&regler=pagat&giv=1");
  expect(game.text).toContain("Først til 16 poeng");

  let rounds = 0;
  while (!game.text.includes("Ny kamp")) {
    await game.start(rounds ? "again" : "start");
    await game.play();
    expect(game.texts(".scoreboard")[0]).toContain(`Runde ${++rounds}`);
  }
  expect(rounds).toBeGreaterThan(1);
  expect(game.text).toContain("vant kampen");
  const totals = game.texts(".scoreboard tbody tr:last-child td").map(Number);
  expect(totals.map((total) => total >= 16).sort()).toEqual([false, true]);
  await game.start("again");
  expect(game.texts(".total")).toEqual(["0", "0"]);
});

test("a joker hands the piles to the bot", async () => {
  const game = await visit("spill/?regler=wild&giv=1");
  await game.start();
  await game.tapCard("X1");
  expect(game.text).toContain("Joker!");
  expect(game.text).toContain("23 kort igjen");
  await game.wait(5000, "[data-zone=pile] [data-card]");
  expect(game.cards("pile")).toHaveLength(2);
});

test("a dead round is a draw, and can be played again", async () => {
  // In calm mode, this deal dies if the first card that fits is always laid.
  const game = await visit("spill/?regler=wild&rolig=ja&giv=55");
  await game.start();
  await game.play();
  expect(game.winner).toBe("draw");
  expect(game.text).toContain("Uavgjort");
  await game.start("again");
});

test("a calm round is finished by keyboard, with every move spoken", async () => {
  const game = await visit("spill/?rolig=ja&regler=pagat&giv=4");
  const spoken = () => game.texts("[role=log] p");
  await game.keys("Enter");
  await game.wait(5000, "[data-zone=pile] [data-card]");
  await game.keys("b");
  expect(spoken().join()).toContain("Du har ruter konge på plass 1");

  const heard = new Set<string>();
  while (game.state === "playing") {
    const [card] = game.fitting;
    if (card) await game.keys(`${game.find(`[data-card="${card}"]`).dataset.key}`);
    await game.wait(card ? 320 : 1000);
    for (const sentence of spoken()) heard.add(sentence);
  }
  for (const words of ["Du la", "Du trakk", "Snegla la", "vant"])
    expect([...heard].join()).toContain(words);
  await game.wait(2000);
  await game.keys("Enter");
  expect(game.state).toBe("playing");
});

test.each([
  ["1-standard-0-4-123", "kuttet eller endret"],
  ["9".repeat(3000), "for lang"],
])("a spoiled challenge gets a message and a new game (%#)", async (word, cause) => {
  const game = await visit(`spill/?utfordring=${word}`);
  expect(game.state).toBe("error");
  expect(game.text).toContain(cause);
  await game.press("retry");
  await game.start();
});

test("the deal of the day follows the date in Norway", async () => {
  const device = Object.assign(new Device(), { now: Date.parse("2026-05-16T22:30:00Z") });
  const game = await visit("spill/", device);
  await game.press("games", "daily");
  expect(game.text).toContain("like for alle");
  await game.press("start");
  expect(game.cards("hand")).toEqual(["4D", "KS", "3C", "6C", "AH"]);
});

test("a tab that is hidden for a minute in a countdown comes back paused", async () => {
  const game = await visit("spill/?niva=8&giv=5");
  await game.press("start");
  game.setHidden(true);
  await game.wait(60_000);
  game.setHidden(false);
  await game.wait();
  expect([game.state, game.has("[data-card]")]).toEqual(["paused", false]);
  await game.press("resume");
  expect([game.cards("pile"), game.texts(".who b")]).toEqual([[], ["20", "20"]]);
});

test("the nudge is on by default, and hints can be turned on", async () => {
  const game = await visit(`spill/?${ONLY_THE_PLAYER_CAN_LAY}`);
  await game.start();
  expect(game.has("[data-hint]")).toBe(false);
  await game.wait(4100);
  expect(game.text).toContain("Du har et kort som passer");
  await game.press("pause");
  await game.check("Vis kort som passer");
  await game.press("resume");
  expect(game.all("[data-hint]").map(({ dataset }) => dataset.card)).toEqual(["4C", "4D", "5S"]);
});

test("a wrong card locks the hand for a moment", async () => {
  const game = await visit(`spill/?${ONLY_THE_PLAYER_CAN_LAY}`);
  await game.start();
  await game.tapCard("9H");
  await game.tapCard("5S");
  expect([game.all("[data-locked]").length, game.cards("pile")]).toEqual([1, ["4H", "5H"]]);
  await game.wait(1400);
  await game.tapCard("5S");
  expect([game.all("[data-locked]").length, game.cards("pile")]).toEqual([0, ["5S", "5H"]]);
});

test("in manual play, an offer to flip while a card fits locks the hand", async () => {
  const game = await visit(`spill/?selv=ja&${ONLY_THE_PLAYER_CAN_LAY}`);
  await game.start();
  await game.press("flip");
  expect(game.text).toContain("Du har et kort som passer.");
  expect(game.all("[data-locked]")).toHaveLength(1);
});

test("in manual play, a round is won by keyboard", async () => {
  const game = await visit("spill/?selv=ja&kort=ekte&rolig=ja&forsprang=10&giv=2");
  const used = new Set<string>();
  await game.start();
  while (game.state === "playing") {
    const [[card], tops] = [game.fitting, game.cards("pile")];
    if (game.cards("hand").length < 5 && !game.has("[data-action=draw][data-empty]")) {
      await game.keys("t");
      used.add("draw");
    } else if (card) {
      const slot = game.find(`[data-card="${card}"]`);
      await game.keys(`${slot.dataset.key}`);
      expect([slot.getAttribute("aria-pressed"), game.cards("pile")]).toEqual(["true", tops]);
      await game.keys(fits(card, tops[0]) ? "ArrowLeft" : "ArrowRight");
    } else {
      await game.keys("r");
      used.add("flip");
      await game.wait(6000);
    }
    await game.wait(300);
  }
  expect([game.winner, [...used].sort()]).toEqual(["player", ["draw", "flip"]]);
  await game.press("call");
  expect(game.text).toContain("Speed!");
});

test("two people share a keyboard", async () => {
  const game = await visit("spill/?spillere=2&giv=0");
  await game.start();
  await game.keys("p", "0");
  expect(game.cards("pile")[1]).toBe("JS");
});

test("two on one screen have names, a tally and an offer of a head start", async () => {
  const game = await visit("spill/");
  await game.press("friend", "names");
  await game.fill({ Nederst: "<b>Kari</b>", Øverst: "<b>kari</b>" });
  await game.press("start");
  expect(game.text).toContain("To kan ikke hete");
  await game.fill({ Øverst: "Ola" });

  await game.goto("spill/?spillere=2&giv=1");
  await game.start();
  expect(game.text).toContain("<b>Kari</b>");
  await game.play();
  await game.reload();
  expect(game.text).toContain("Ola leder 1–0");
  await game.press("again");
  expect(game.texts(".total")).toEqual(["1", "0"]);
  await game.press("pause", "menu", "quit");

  await game.goto("spill/?spillere=2&giv=1");
  await game.start();
  await game.play();
  expect(game.text).toContain("</b> får");
  await game.press("suggested");
  const [upper, lower] = game.texts(".who b").map(Number);
  expect([upper > 20, lower < 20]).toEqual([true, true]);
  expect(game.address).not.toContain("Kari");
});

test("the animal's remarks can be turned off", async () => {
  const game = await visit("spill/?giv=2");
  await game.press("start");
  expect(game.texts(".bubble")).not.toEqual([""]);
  await game.press("pause");
  await game.check("Dyrene snakker", false);
  await game.press("resume");
  expect(game.texts(".bubble")).toEqual([""]);
});

test.each([
  ["klask", 8, 4000, "bot"],
  ["spit", 8, 4000, "bot"],
  ["firelike", 1, 500, "player"],
])("%s is played to its result", async (word, level, paceMs, winner) => {
  const game = await visit(`spill/?kortspill=${word}&niva=${level}&giv=5`);
  await game.start();
  await game.playRelative(paceMs);
  expect([game.state, game.winner]).toEqual(["finished", winner]);
});
