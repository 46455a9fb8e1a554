// Buttons with a second line, which the lobby and its menus share.

import { fittedText } from "../../../components/fit-words.ts";
import { button, html, setChildren } from "../../../lib/dom.ts";
import type { LobbyActions } from "./actions.ts";
import type { WaitingMatch } from "./data.ts";

export function describedButton(
  label: string,
  description: string,
  action: string,
  onPress: () => unknown,
) {
  const element = button("", action, onPress, "described");
  return setChildren(
    element,
    html("b", {}, fittedText(label)),
    " ",
    html("small", {}, fittedText(description)),
  );
}

export function resumeButton({ saved, summary }: WaitingMatch, actions: LobbyActions) {
  return describedButton(summary.label, summary.detail, "resume", () => actions.resume(saved));
}
