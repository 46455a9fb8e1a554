// What the result of a round shows, and what it offers to press.

import { expect, test } from "vitest";
import { fits, type Page, visit } from "../../../simulation/page.ts";

async function resultOf(link: string, patienceMs = 0) {
  const game = await visit(`spill/?${link}`);
  await game.start();
  await game.play(patienceMs);
  return game;
}

const offered = (game: Page) =>
  game
    .all(".result-buttons [data-action]:not([data-action=sound])")
    .filter((control) => !control.closest("[hidden], .notice"))
    .map(({ dataset }) => dataset.action);

const stars = (page: Page, level: number) => page.find(`[data-level="${level}"]`).dataset.stars;
const deck = (page: Page) => page.document.documentElement.dataset.deck;
const sharedLink = (game: Page) => (game.find("[name=link]") as HTMLInputElement).value;

test("a first win has three things to press", async () => {
  const game = await resultOf("niva=1&forsprang=7&giv=1");
  expect(offered(game)).toEqual(["suggested", "again", "menu", "more"]);
  expect(game.text).toContain("Spill om stjernen");
  await game.start("suggested");
  await game.play();
  expect(game.text).toContain("stjerne");
  await game.press("more");
  expect(offered(game).slice(4, 7)).toEqual(["review", "share", "same"]);
});

test("stars are shown as they are earned, and outlast a reload", async () => {
  const game = await visit("spill/?niva=2&giv=1");
  expect(game.text).toContain("Første stjerne");
  expect(stars(game, 2)).toBe("0");
  await game.start();
  await game.play();
  await game.press("more", "review", "back");
  expect(game.text).toContain("Du fikk to stjerner");
  await game.press("more", "same");
  await game.play();
  expect([game.winner, game.has("[data-new]")]).toEqual(["player", false]);

  await game.press("menu");
  expect([stars(game, 1), stars(game, 2)]).toEqual(["0", "2"]);
  expect(game.texts("[data-next]")[0]).toContain("Pinnsvinet");
  await game.reload();
  expect(stars(game, 2)).toBe("2");
  await game.check("Nivå 2");
  await game.press("step-up");
  expect(game.text).toContain("Trekk selv");
  expect(deck(game)).toBe("real");
  expect(await game.progressReport()).toContain("2 runder");
  expect(stars(game, 2)).toBe("2");
});

async function winInManualPlay(game: Page) {
  while (game.state === "playing") {
    const [card] = game.fitting;
    if (card) {
      const pileKey = fits(card, game.cards("pile")[0]) ? "q" : "w";
      await game.keys(`${game.find(`[data-card="${card}"]`).dataset.key}`, pileKey, "t");
    } else {
      await game.keys("t", "r");
      await game.wait(1500);
    }
    await game.wait();
  }
  expect(game.winner).toBe("player");
}

test.each([
  [true, 1],
  [false, 0],
])(
  "the third star takes the classic deck all round, even across a reload (kept: %s)",
  async (keptClassicDeck, earned) => {
    const game = await visit("spill/?selv=ja&kort=ekte&regler=pagat&giv=38");
    await game.start();
    for (const classic of [keptClassicDeck, true]) {
      await game.press("pause");
      await game.check("Klassiske kort", classic);
      await game.press("resume");
    }
    await game.reload();
    await game.press("resume");
    await winInManualPlay(game);
    expect(game.has(".reward .stars")).toBe(true);
    expect(game.all(".reward .stars > :last-child[data-earned]")).toHaveLength(earned);
  },
);

test("a loss has one tip, and a button to practise it", async () => {
  const game = await resultOf("niva=6&giv=3", 1500);
  expect(game.text).toContain("Lær naboene utenat");
  await game.press("more", "practise");
  await game.answer();
  expect(game.has("[data-speed=drill][data-verdict=right]")).toBe(true);
  await game.press("back");
  expect(game.text).toContain("Haren vant");
});

test("a win against a quick opponent offers classic cards, and then manual play", async () => {
  const game = await resultOf("niva=3&giv=1");
  await game.press("more");
  expect(game.text).toContain("Klassiske kort");
  await game.start("step-up");
  expect(deck(game)).toBe("real");
  await game.play();
  await game.press("more");
  expect(game.text).toContain("Trekk selv");
  await game.start("step-up");
  expect(game.has("[data-action=draw]")).toBe(true);
});

test("a round that is played for a friend has its link as the main button", async () => {
  const game = await visit("spill/?niva=2&rolig=ja");
  await game.press("friend");
  await game.back();
  await game.press("friend");
  expect(game.text).toContain("Du spiller først, mot Skilpadda");
  await game.start("challenge");
  await game.play();
  expect(game.mainAction).toBe("share");
});

test("a friend races a challenge with a typed name, and sends a rematch", async () => {
  const sender = await resultOf("niva=2&giv=1");
  await sender.press("more", "share");
  expect(sender.field("Navnet ditt").value).toBe("");
  expect(sharedLink(sender)).not.toContain("fra=");
  await sender.fill({ "Navnet ditt": "Åse <b>og Co" });

  const friend = await visit(sharedLink(sender));
  expect(friend.text).toContain("Åse <b>og Co utfordrer deg!");
  await friend.start();
  expect(friend.texts("[data-ghost]")[0]).toContain("Åse <b>og Co");
  await friend.wait(5000);
  expect(Number(friend.find("[data-ghost]").dataset.ghost)).toBeLessThan(20);
  await friend.play();
  expect(friend.text).toContain("Åse <b>og Co vant denne gangen");
  expect(friend.texts(".race-result b")).toContain("Åse <b>og Co");
  expect(offered(friend)).toEqual(["rematch", "again", "menu", "more"]);

  await friend.press("rematch");
  expect(friend.text).toContain("Du spiller først");
  await friend.press("back", "rematch");
  await friend.start();
  await friend.play();
  await friend.reload();
  expect(friend.text).toContain("Send til Åse <b>og Co");
  expect(offered(friend)).toEqual(["share", "again", "menu", "more"]);
  await friend.press("share");
  await friend.fill({ "Navnet ditt": "Bo" });

  await sender.goto(sharedLink(friend));
  expect(sender.text).toContain("Bo vil ha omkamp!");
  expect(sender.text).toContain("Du vant sist.");
});
