// One game as a row: where it is played, a button for each possible winner, and a cross to strike it.

import { button, html, setAttributes } from "../../../lib/dom.ts";
import type { Game } from "../model/score-sheet.ts";
import { crossButton, fittedName } from "./controls.ts";
import type { Scorekeeper } from "./scorekeeper.ts";
import { SCOREKEEPER_TEXT } from "./text.ts";

interface RowOptions {
  /** Such as "Bord" and 3. */
  label: [word: string, number: number];
  /** The names to show, by id. */
  names: string[];
  /** @param winner null for a draw */
  onReport: (winner: number | null) => void;
  allowsDraw?: boolean;
  /** A few words to show under a name, by id. */
  notes?: Record<number, string>;
}

export function gameRow(app: Scorekeeper, game: Game, options: RowOptions) {
  const [word, number] = options.label;
  const winners = options.allowsDraw ? [...game.people, null] : game.people;
  return html(
    "li",
    { "data-struck": game.struck },
    html("span", "where", html("small", {}, word), ` ${number}`),
    html("div", "sides", ...winners.map((winner) => winnerButton(app, game, winner, options))),
    strikeButton(app, game),
  );
}

function winnerButton(app: Scorekeeper, game: Game, winner: number | null, options: RowOptions) {
  const action = winner === null ? "tie" : "won";
  const kind = game.result || game.struck ? "" : "paper";
  const control = button("", action, () => options.onReport(winner), kind);
  setAttributes(control, { "aria-pressed": String(game.result?.winner === winner) });
  if (winner === null) {
    control.append(SCOREKEEPER_TEXT.draw);
    return control;
  }
  const note = options.notes?.[winner];
  setAttributes(control, {
    "aria-label": SCOREKEEPER_TEXT.won(app.sheet.people[winner].name),
    title: note,
  });
  control.append(fittedName(options.names[winner]));
  if (note) control.append(html("small", {}, note));
  return control;
}

function strikeButton(app: Scorekeeper, game: Game) {
  const names = game.people.map((id) => app.sheet.people[id].name);
  const control = crossButton(SCOREKEEPER_TEXT.strike(names), "strike", () => {
    app.append([{ type: "strike", id: game.id }]);
    app.tell(SCOREKEEPER_TEXT.struck(names)).redraw();
  });
  control.disabled = Boolean(game.struck);
  return control;
}
