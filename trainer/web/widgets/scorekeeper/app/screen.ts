// The scorekeeper's screens. The one that is shown is the last step of a path from the first screen.

/**
 * A screen's name, followed by its numeric arguments. A screen is a string because it is stored,
 * both in the session and in the browser's history.
 */
export type Screen =
  | "home"
  | "erase"
  // A match for two, three or four.
  | "match"
  | "match-settings"
  | "head-start"
  | "deal"
  | `deal ${number}` // The step.
  | `seats ${number}` // The new number of players.
  | `seats ${number} ${number}` // The same, and a head start from the link.
  // A tournament.
  | "tournament"
  | "signup"
  | `signup ${number}` // The number of players that a link gave.
  | "afresh" // The sign-up for a new tournament, while another is under way.
  | "standings"
  | "games" // Every game so far, to be corrected.
  | `games ${number}` // The page, with 0 for the latest games.
  | "erase-tournament"
  // Ligretto.
  | "ligretto"
  | "players"
  | "rounds"
  | "round"
  | `round ${number}` // The id of a round to correct.
  // "Hvem har rett?"
  | "quarrels"
  | `topic ${number}`
  | `ruling ${number} ${number}` // The topic, and the ruling within it.
  | "check"
  | `check ${number}` // The top card's rank.
  | `check ${number} ${number}` // The same, and the rank of the card to lay on it.
  // The stopwatch.
  | "solo";

type NameOf<Text> = Text extends `${infer Name} ${string}` ? Name : Text;
export type ScreenName = NameOf<Screen>;

/** Draws a screen that a reload should not bring back, such as the countdown. */
export type TemporaryScreen = () => void;
export type Step = Screen | TemporaryScreen;

export function parseScreen(screen: Screen) {
  const [name, ...numbers] = screen.split(" ");
  return { name: name as ScreenName, numbers: numbers.map(Number) };
}
