// The words of Dagens økt that do not come from Python.

export const D = {
  week: "Denne uken",
  start: "Start økten",
  done: "Ferdig",
  overview: "Se dagens økt",
  share: "Del resultatet",
  shareLabel: "Teksten du kan dele",
  more: "Spill mer",
  progress: "Se fremgangen",
};
