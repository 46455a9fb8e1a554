// Asks before names and results are erased, and erases only what the question names.

import { button, html } from "../../lib/dom.ts";
import { changeSettings, setting } from "../../lib/storage/settings.ts";
import { backButton } from "./app/controls.ts";
import { checkbox } from "./app/form.ts";
import type { Scorekeeper } from "./app/scorekeeper.ts";
import { presentPeople } from "./model/score-sheet.ts";
import { eraseSheet, hasSheet, SHEET_NAMES, type SheetName } from "./model/session.ts";
import { ERASE_TEXT } from "./text.ts";

interface Erasable {
  label: string;
  erase: () => void;
}

export const hasAnythingToErase = (app: Scorekeeper) => erasableItems(app).length > 0;

export const showEraseAll = (app: Scorekeeper) => showErase(app, erasableItems(app));

export const showEraseTournament = (app: Scorekeeper) =>
  showErase(app, [erasableSheet(app, "tournament")]);

function erasableItems(app: Scorekeeper): Erasable[] {
  const names = SHEET_NAMES.filter((name) => hasSheet(app.session, name));
  const items = names.map((name) => erasableSheet(app, name));
  if (setting("names"))
    items.push({ label: ERASE_TEXT.remembered, erase: () => changeSettings({ names: "" }) });
  if (app.hasOtherSession)
    items.push({ label: ERASE_TEXT.otherSession, erase: () => app.eraseOtherSession() });
  return items;
}

function erasableSheet(app: Scorekeeper, name: SheetName): Erasable {
  const names = presentPeople(app.sheetOf(name)).map((person) => person.name);
  const labels = {
    tournament: ERASE_TEXT.tournament(names.length),
    match: ERASE_TEXT.match(names),
    ligretto: ERASE_TEXT.ligretto,
  };
  return { label: labels[name], erase: () => eraseSheet(app.session, name) };
}

function showErase(app: Scorekeeper, items: Erasable[]) {
  const ticked = new Set(items);
  const erase = () => {
    for (const item of ticked) item.erase();
    app.tell(ERASE_TEXT.erased).go([]);
  };
  const confirm = button(ERASE_TEXT.confirm, "confirm", erase);
  confirm.disabled = !ticked.size;
  const boxes = items.map((item) =>
    checkbox(item.label, true, (checked) => {
      if (checked) ticked.add(item);
      else ticked.delete(item);
      confirm.disabled = !ticked.size;
    }),
  );
  const cancel = button(ERASE_TEXT.cancel, "cancel", () => app.closeScreen(), "primary");
  app.show({
    name: "erase",
    top: [backButton(app)],
    body: [
      html("h2", {}, ERASE_TEXT.title),
      items.length === 1
        ? html("p", "large highlight", items[0].label)
        : html("div", "menu", ...boxes),
      html("p", "soft", ERASE_TEXT.note),
    ],
    foot: [html("div", "pair", confirm, cancel)],
    hidesTabs: true,
  });
}
