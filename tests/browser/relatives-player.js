// A player of Speed's relatives. It reads the page, and presses a button every `paceMs`.

export default async function play(root, [paceMs, until]) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const cards = (zone) => all(`[data-zone=${zone}] [data-card]`);
  const rank = (card) => "A23456789TJQK".indexOf(card.dataset.card[0]);
  const fits = (card, top) => [1, 12].includes((rank(card) - rank(top) + 13) % 13);
  const laid = () => cards("hand").find((card) => cards("pile").some((top) => fits(card, top)));
  const size = (pile) => Number.parseInt(pile.dataset.size, 10);

  /** The rank that each pile collects. */
  const goals = new Map();
  let [held, idle] = [-1, 0];
  const fours = () => {
    const [hand, middle, own] = [cards("hand"), cards("pile"), all("[data-zone=own] button")];
    if (!middle.length) return [];
    const count = (wanted) => [...hand, ...middle].filter((card) => rank(card) === wanted).length;
    if (idle++ % 60 === 59) goals.clear();
    else if (hand.length) {
      goals.delete(held);
      const free = [...hand, ...middle].map(rank).filter((n) => ![...goals.values()].includes(n));
      goals.set(held, free.sort((a, b) => count(b) - count(a))[0]);
      const spare = hand.filter((card) => rank(card) !== goals.get(held));
      const wanted = middle.find((card) => rank(card) === goals.get(held));
      if (wanted) return [spare[0], wanted];
      if (idle % 2) return [spare[Math.floor(idle / 7) % spare.length], middle[idle % 4]];
    }
    const next = [1, 2, 3, 4, 5, 6].map((n) => (held + n) % 6).find((n) => own[n].dataset.action);
    held = next ?? held;
    return [own[next]];
  };
  const presses = {
    slap() {
      const [left, right] = cards("pile");
      return [right && rank(left) === rank(right) ? all("[data-action=slap]")[0] : laid()];
    },
    spit: () => [all("[data-action=slap]").sort((a, b) => size(a) - size(b))[0] ?? laid()],
    fours,
  }[root.querySelector(".board").dataset.game];

  const deadline = Date.now() + 240_000;
  const done = () => root.dataset.state !== "playing" || root.querySelector(until);
  while (!done() && Date.now() < deadline) {
    for (const each of presses()) each?.click();
    await globalThis.testClock.skip(paceMs, done);
  }
}
