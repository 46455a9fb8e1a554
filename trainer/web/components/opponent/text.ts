// The words around the opponents. Their own remarks, and what is required for a star, come from
// Python.

export const OPPONENT_TEXT = {
  next: "Neste",
  levelName: ({ level, name }: Py.Rung) => `Nivå ${level}: ${name}`,
  stars: (n: number) => `${n} av 3 stjerner`,
  diploma: {
    title: "Diplom",
    open: "Se diplomet ditt",
    from: "Speedskolen · Kortspillet Speed (Stress)",
    name: "Navnet ditt",
    date: "Dato",
    witness: "Vitne",
    print: "Skriv ut",
    close: "Lukk",
  },
};
