// "Flere valg": what kind of match it is, and the player's own switches.

import { html, setText } from "../../../lib/dom.ts";
import { playerSwitches } from "../switches.ts";
import type { ChoiceFields, LobbyActions } from "./actions.ts";
import { CHOICES_TEXT, LOBBY_TEXT } from "./text.ts";

export function showChoices(
  lobby: Py.Lobby,
  gameFields: ChoiceFields | undefined,
  actions: LobbyActions,
) {
  const { shell } = actions;
  const calm = html("input", { type: "checkbox", name: "calm", checked: lobby.choices?.calm });
  const problem = html("p", { class: "highlight", role: "alert" });
  const form = html(
    "form",
    { class: "choices", id: "speed-choices" },
    ...(gameFields?.fields ?? []),
    html("label", {}, calm, CHOICES_TEXT.calm),
    ...playerSwitches(),
  );
  const done = html(
    "button",
    { form: form.id, class: "button primary", "data-action": "done" },
    CHOICES_TEXT.done,
  );
  const show = () =>
    shell.show("ready", "panel choosing", html("h2", {}, LOBBY_TEXT.choices), form, problem, done);
  const values = () => ({ ...gameFields?.values(), calm: calm.checked });
  const valuesAtOpening = JSON.stringify(values());

  form.addEventListener("input", () => setText(problem, ""));
  // Enter in a field clicks this button too. A frame without `allow-forms` gets no submit event.
  done.addEventListener("click", async (event) => {
    event.preventDefault();
    // The switches are saved as they are pressed, so changing only those needs no runtime.
    if (JSON.stringify(values()) === valuesAtOpening) return actions.open(lobby.link);
    const refusal = await actions.choose(lobby.link, values());
    if (!refusal) return;
    if (!form.isConnected) show(); // The loading screen has been shown meanwhile.
    setText(problem, refusal);
  });
  actions.enterMenu();
  show();
  form.querySelector<HTMLElement>("select, input")?.focus({ preventScroll: true });
}
