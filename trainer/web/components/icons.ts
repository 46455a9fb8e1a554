// Small line drawings that stand beside a word.

import { button, svg } from "../lib/dom.ts";

const PATHS = {
  sound: "M4 9h4l5-4v14l-5-4H4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5m0-5-5 5",
  review: "M4 4v16h16M8 8l4 5 3-2 5 5",
  share: "M21 3 3 10l7 4 4 7zM10 14 21 3",
  rematch: "M4 8h15l-4-4M20 16H5l4 4",
  resume: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  same: "M5 12a7 7 0 1 0 2-5L4 10M4 5v5h5",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6m-4 4v6",
  people: "M8 5a3 3 0 1 0 .01 0M2 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6m1 3a6 6 0 0 1 5 6",
  daily: "M4 6h16v14H4zM4 11h16M8 3v4m8-4v4",
  intro: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-1 .5-1 1-1 2M12 17v.01",
  ordinary: "M7 3h10v18H7zM12 9l2 3-2 3-2-3z",
  games: "M10 4h10v14H10zM7 7l-4 1 3.5 13.5L14 20",
  more: "m6 9 6 6 6-6",
  practise: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12v.01",
  "step-up": "M3 20h6v-5h6v-5h6V5",
  star: "m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z",
};

export const icon = (name: keyof typeof PATHS) =>
  svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );

/**
 * A button with the drawing that has its action's name.
 * @param kind the button's CSS classes. The default suits a `.toolbar`.
 */
export function iconButton(
  label: string,
  action: keyof typeof PATHS,
  press: () => unknown,
  kind = "quiet",
) {
  const element = button(label, action, press, kind);
  element.prepend(icon(action));
  return element;
}
