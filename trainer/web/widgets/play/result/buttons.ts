// Everything that can be pressed after a round, in order of importance.

import { iconButton } from "../../../components/icons.ts";
import { portrait } from "../../../components/opponent/portrait.ts";
import { button, setChildren } from "../../../lib/dom.ts";
import type { ResultExtras } from "../games/extras.ts";
import { PLAY_TEXT } from "../text.ts";
import type { EndedRound, ResultActions } from "./actions.ts";
import { RESULT_TEXT } from "./text.ts";

/** The first is the main button, and "Spill igjen" is always one of the first two. */
export function resultButtons(
  result: Py.GameResult,
  actions: ResultActions,
  { home, reward }: EndedRound,
  { mainButton, urgentButtons = [], otherButtons = [] }: ResultExtras,
): HTMLElement[] {
  const { same_deal, goes_on } = result;
  // In a match that goes on, or a widget with its own `home` button, no other round is offered.
  const suggestion = goes_on || home ? undefined : result.suggestion;
  const rewardOfWin = result.winner === "player" ? reward : undefined;
  const suggested = suggestion && suggestionButton(suggestion, actions, rewardOfWin);
  const buttons = [
    mainButton || (suggestion?.primary && suggested),
    button(home?.label ?? result.again, "again", home?.go ?? actions.again),
    ...urgentButtons,
    suggested,
    ...otherButtons,
    same_deal && iconButton(RESULT_TEXT.sameDeal, "same", () => actions.play(same_deal), ""),
    actions.erase && button(PLAY_TEXT.erase, "erase", actions.erase),
  ];
  return [...new Set(buttons.filter((each) => each instanceof HTMLElement))];
}

function suggestionButton(
  { label, level, params }: Py.Suggestion,
  actions: ResultActions,
  pendingReward: EndedRound["reward"],
) {
  const element = button(label, "suggested", () => actions.play(params));
  if (level) element.prepend(portrait(level));
  // A win suggests the level above, but the player may have beaten that one too. The reward, which
  // arrives later, names the next opponent.
  pendingReward?.then((reward) => {
    if (!reward?.next || reward.next.level === level) return;
    params = { ...params, ...reward.next.link };
    setChildren(element, portrait(reward.next.level), RESULT_TEXT.tryAnimal(reward.next.name));
  });
  return element;
}
