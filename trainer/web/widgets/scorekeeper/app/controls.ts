// Small pieces that several of the scorekeeper's screens use.

import { widestWordStyle, widthInEm } from "../../../components/fit-words.ts";
import { button, type Child, html, setAttributes } from "../../../lib/dom.ts";
import { COMMON_TEXT } from "../../../lib/text.ts";
import type { Scorekeeper } from "./scorekeeper.ts";
import type { Step } from "./screen.ts";
import { SCOREKEEPER_TEXT } from "./text.ts";

export const backButton = (
  app: Scorekeeper,
  label = COMMON_TEXT.back,
  onPress = () => app.closeScreen(),
) => button(label, "back", onPress, "quiet back");

export const menuButton = (app: Scorekeeper) => backButton(app, SCOREKEEPER_TEXT.menu);

/** A quiet button that opens another screen. */
export const screenButton = (app: Scorekeeper, label: string, action: string, step: Step) =>
  button(label, action, () => app.open(step), "quiet");

export const correctButton = (app: Scorekeeper, step: Step = "games") =>
  screenButton(app, SCOREKEEPER_TEXT.correct, "games", step);

/** Undo is disabled for the log's first item, which is the set-up of the players and rules. */
export function undoButton(app: Scorekeeper) {
  const control = button(SCOREKEEPER_TEXT.undo, "undo", () => app.undo(), "quiet");
  control.disabled = app.session.logs[app.sheetName].length < 2;
  return control;
}

/** A button that shows only a cross. */
export function crossButton(label: string, action: string, onPress: () => void) {
  const control = button("", action, onPress, "quiet cross");
  setAttributes(control, { "aria-label": label, title: label });
  return control;
}

export const buttonRow = (...buttons: Child[]) => html("div", "actions", ...buttons);

/** A question or a fact, with the buttons that answer or change it. */
export const offerBox = (text: Child[], ...buttons: Child[]) =>
  html("div", "proposal", html("p", {}, ...text), ...buttons);

/** A name that shrinks to fit the width that it is given, so that no word in it is broken. */
export function fittedName(name: string) {
  const style = `${widestWordStyle(name)}; --whole-name: ${widthInEm(name).toFixed(1)}`;
  return html("span", { class: "fitted", style }, html("span", {}, name));
}
