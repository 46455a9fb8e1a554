// What the home page says to a returning player.

export const WELCOME_TEXT = {
  welcome: "Velkommen tilbake!",
  noStars: "Vinn, så får du en stjerne.",
  starTotal: (earned: number, all: number) => `Du har ${earned} av ${all} stjerner.`,
  playAnyAnimal: "Spill mot dyrene",
  playAgainst: (name: string) => `Spill mot ${name}`,
};
