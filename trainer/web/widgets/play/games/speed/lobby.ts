// What Speed adds to the lobby: playing a friend, a head start, the third star, and more choices.

import { icon } from "../../../../components/icons.ts";
import { button, setChildren } from "../../../../lib/dom.ts";
import { changeSettings, setting } from "../../../../lib/storage/settings.ts";
import type { LobbyActions, LobbyExtras } from "../../lobby/actions.ts";
import type { LobbyData } from "../../lobby/data.ts";
import { shownNames } from "../../names.ts";
import { choiceFields } from "./choices.ts";
import { showFriendMenu } from "./friend.ts";
import { FRIEND_TEXT, SPEED_LOBBY_TEXT } from "./lobby-text.ts";

const isSpeed = (lobby: Py.Lobby): lobby is Py.SpeedLobby => "speed" in lobby;

/** The lobby is shown before a game's own code is fetched, so it calls this for every game. */
export function speedLobbyExtras(
  { lobby, waiting }: LobbyData,
  actions: LobbyActions,
): LobbyExtras {
  if (!isSpeed(lobby)) return {};
  const { challenge_link, people_link } = lobby.speed;
  const openFriendMenu = challenge_link
    ? () => showFriendMenu(lobby, challenge_link, waiting, actions)
    : undefined;
  return {
    fact: headStartFact(lobby),
    goalButton: (rung) => rung.at_table && thirdStarButton(lobby, actions),
    opponentButton: () => {
      if (openFriendMenu) return friendButton(openFriendMenu, actions);
      if (lobby.people === 2)
        return button(SPEED_LOBBY_TEXT.playAnimal, "people", () => actions.open(people_link));
    },
    choiceFields: () => choiceFields(lobby.speed, shownNames(lobby)),
    menusByAnchor: { "#venn": openFriendMenu },
  };
}

function friendButton(openMenu: () => void, actions: LobbyActions) {
  const element = button("", "friend", () => {
    actions.enterMenu();
    openMenu();
  });
  return setChildren(element, icon("people"), FRIEND_TEXT.title);
}

/**
 * This sentence is written here and not in Python, so that it follows the names as they are typed.
 */
function headStartFact(lobby: Py.SpeedLobby) {
  const cards = lobby.speed.choices.head_start;
  if (!cards) return;
  return SPEED_LOBBY_TEXT.headStart(shownNames(lobby)[cards > 0 ? 0 : 1], Math.abs(cards));
}

/** The third star requires both classic cards and manual play, so one press turns both on. */
function thirdStarButton(lobby: Py.SpeedLobby, actions: LobbyActions) {
  const alreadyOn = lobby.speed.choices.manual && setting("real");
  if (alreadyOn || lobby.no_stars || !lobby.choices) return;
  return button(SPEED_LOBBY_TEXT.tryIt, "step-up", () => {
    changeSettings({ real: true });
    return actions.open(lobby.speed.manual_link);
  });
}
