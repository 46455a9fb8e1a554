// Chooses between the large card faces and the classic ones. The choice is a player's setting,
// which a link can change.

import { useDeck } from "../cards/cards.ts";
import { linkMatches, pageConfig } from "../lib/site.ts";
import { wantSprite } from "../lib/sprites.ts";
import { changeSettings, setting } from "../lib/storage/settings.ts";
import { store } from "../lib/storage/store.ts";

/** How long cards may stay blank while the classic faces download. */
const BLANK_CARDS_MS = 500;

/** "late" means that the large faces, which are in the page, stand in until the file arrives. */
let classicFaces: "not fetched" | "on their way" | "late" | "arrived" = "not fetched";

function showChosenDeck() {
  const wantsClassic = setting("real");
  if (wantsClassic && classicFaces === "not fetched") fetchClassicFaces();
  useDeck(wantsClassic && classicFaces !== "late");
}

async function fetchClassicFaces() {
  classicFaces = "on their way";
  const timer = setTimeout(() => {
    classicFaces = "late";
    showChosenDeck();
  }, BLANK_CARDS_MS);
  await wantSprite("ekte.svg");
  clearTimeout(timer);
  classicFaces = "arrived";
  showChosenDeck();
}

/**
 * Show the player's deck from now on. A link that names a deck makes it the player's choice.
 * @returns what is wrong with the link's choice, or an empty string
 */
export function chooseDeck(): string {
  const { deck } = pageConfig();
  const linkNamesKnownDeck = linkMatches(deck.real) || linkMatches(deck.large);
  if (linkNamesKnownDeck) changeSettings({ real: linkMatches(deck.real) });
  store.addEventListener("change", showChosenDeck);
  showChosenDeck();
  return linkMatches(deck.any) && !linkNamesKnownDeck ? deck.problem : "";
}
