// What is said about the offline copy and a new release.

export const O = {
  keep: "Lagre for bruk uten nett",
  copy: {
    none: "",
    saving: "Lagrer sidene og spillet …",
    ready: `Sidene ${self.runsPyodide ? "og spillet " : ""}virker nå uten nett.`,
    failed: "Vi fikk ikke lagret alt. Prøv igjen.",
  },
  newRelease: "Ny utgave er klar",
  update: "Oppdater",
  later: "Senere",
};
