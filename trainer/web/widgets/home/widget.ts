// Shows a returning player's stars and next opponent on the home page. Both come from the cached
// ladder, so the runtime is not needed. The page reserves space for them, so the layout does not
// shift.

import { stars } from "../../components/opponent/ladder.ts";
import { OPPONENT_TEXT } from "../../components/opponent/text.ts";
import { html, setChildren } from "../../lib/dom.ts";
import { type CachedLadder, cachedLadder } from "../../lib/storage/ladder-cache.ts";
import { mustChoosePlayer } from "../../lib/storage/players.ts";
import { store } from "../../lib/storage/store.ts";
import { WELCOME_TEXT } from "./text.ts";

const NEW_VISITORS_LADDER: CachedLadder = { stars: [], next: 1 };

export function mount(root: HTMLElement) {
  const animals = [...root.querySelectorAll<HTMLAnchorElement>(".animals a")];
  const starTotal = root.querySelector(".star-total") as HTMLElement;
  const playButton = root.querySelector(".next-opponent") as HTMLAnchorElement;
  const lobbyAddress = playButton.href;

  function render() {
    const ladder = knownLadder();
    for (const [index, animal] of animals.entries())
      markAnimal(animal, ladder?.stars[index] ?? [], ladder?.next === index + 1);
    starTotal.textContent = describeStars(ladder);

    // A player who has beaten them all is offered the last animal again.
    const opponent = ladder && animals[(ladder.next || animals.length) - 1];
    const name = opponent?.querySelector(".name")?.textContent;
    playButton.href = opponent?.href ?? lobbyAddress;
    playButton.textContent = name ? WELCOME_TEXT.playAgainst(name) : WELCOME_TEXT.playAnyAnimal;
  }

  render();
  store.addEventListener("change", render);
}

/**
 * The ladder is unknown while several players share the device and none is chosen, and for progress
 * that the runtime has not read yet.
 */
function knownLadder(): CachedLadder | undefined {
  if (!document.documentElement.hasAttribute("data-returning")) return NEW_VISITORS_LADDER;
  return mustChoosePlayer() ? undefined : cachedLadder();
}

function markAnimal(animal: HTMLElement, earned: boolean[], isNext: boolean) {
  animal.toggleAttribute("data-next", isNext);
  const badge = animal.querySelector(".badge") as HTMLElement;
  if (earned.includes(true)) setChildren(badge, stars(earned));
  else setChildren(badge, isNext && html("b", {}, OPPONENT_TEXT.next));
}

function describeStars(ladder: CachedLadder | undefined): string {
  const all = ladder?.stars.flat() ?? [];
  // An earlier release's data names the next opponent, but only the runtime can count its stars.
  if (all.length === 0) return WELCOME_TEXT.welcome;
  const earned = all.filter(Boolean).length;
  return earned ? WELCOME_TEXT.starTotal(earned, all.length) : WELCOME_TEXT.noStars;
}
