// "Andre spill": the other card games, and the deal of the day.

import { iconButton } from "../../../components/icons.ts";
import { button, html, setAttributes } from "../../../lib/dom.ts";
import { COMMON_TEXT } from "../../../lib/text.ts";
import type { LobbyActions } from "./actions.ts";
import { describedButton } from "./buttons.ts";
import { LOBBY_TEXT } from "./text.ts";

export function showOtherGames(lobby: Py.Lobby, actions: LobbyActions) {
  const gameButtons = lobby.games.map(({ game, label, about, link }) => {
    const element = describedButton(label, about, "game", () => actions.open(link));
    setAttributes(element, { "data-game": game });
    return element;
  });
  actions.enterMenu();
  actions.shell.show(
    "ready",
    "panel lobby lobby-menu",
    html("div", "half", html("h2", {}, LOBBY_TEXT.otherGames), ...gameButtons),
    html(
      "div",
      "half",
      iconButton(LOBBY_TEXT.dailyDeal, "daily", () => actions.open(lobby.other_deal), ""),
      button(COMMON_TEXT.back, "back", () => actions.open(lobby.link), "quiet"),
    ),
  );
}
