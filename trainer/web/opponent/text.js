// The words around the opponents. Their own lines, and what a star takes, come from Python.

export const O = {
  waiting: "Hei, jeg er Snegla! Jeg venter på deg.",
  next: "Neste",
  stars: (/** @type {number} */ n) => `${n} av 3 stjerner`,
  diploma: {
    title: "Diplom",
    earned: "Du har fått et diplom!",
    open: "Se diplomet",
    from: "Speedskolen · Kortspillet Speed (Stress)",
    name: "Navnet ditt",
    date: "Dato",
    witness: "Vitne",
    print: "Skriv ut",
    close: "Lukk",
  },
};
