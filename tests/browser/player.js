// A player for the tests. It reads the cards from the page and presses the page's own buttons.
// With clock.js in the page, it skips the waiting.

export default async function play(root, patienceMs) {
  const rank = (card) => "A23456789TJQK".indexOf(card.dataset.card[0]);
  const fits = (card, top) =>
    rank(card) < 0 || [1, 12].includes((rank(card) - rank(top) + 13) % 13);
  const cards = (zone) => [...root.querySelectorAll(`[data-zone=${zone}] [data-card]`)];
  const counts = () => [...root.querySelectorAll(".who b")].map((b) => b.textContent).join();
  const deadline = Date.now() + 120_000;
  const playing = () => root.dataset.state === "playing" && Date.now() < deadline;
  const table = () =>
    cards("pile")
      .map((top) => top.dataset.card)
      .join();
  let seen = "";
  let since = 0;
  const rest = (ms) =>
    globalThis.testClock?.skip(ms, () => table() !== seen || !playing()) ??
    new Promise((resolve) => setTimeout(resolve, 20));
  while (playing()) {
    if (table() !== seen) [seen, since] = [table(), performance.now()];
    if (performance.now() - since >= patienceMs) {
      const card = cards("hand").find((each) => cards("pile").some((top) => fits(each, top)));
      const before = counts();
      card?.click();
      // A card leaves the hand before Python has answered with the one that is drawn.
      while (card && !card.dataset.card && counts() === before && playing()) await rest(0);
    }
    await rest(350);
  }
}
