// Speed: two hands, and a reserve on each side of the piles. Two people can share the board.

import { SEAT_KEYS } from "../../../../cards/keys.ts";
import { ZONE_TEXT } from "../../../../cards/text.ts";
import { Stack } from "../../../../cards/zones.ts";
import { setAttributes } from "../../../../lib/dom.ts";
import type { Board, Layout } from "../../board.ts";
import { Hands } from "../hands.ts";
import { ManualPlay } from "./manual-play.ts";
import { SPEED_TEXT } from "./text.ts";

export { fetchReward, resultExtras } from "./result.ts";

export function layout(board: Board): Layout {
  const { people, manual: isManual }: Py.SpeedScreen = board.screen;
  const manual = isManual && new ManualPlay(board);
  const hands = new Hands(
    board,
    manual && {
      pressablePiles: true,
      pressableDraw: true,
      onTap: (seat, card) => manual.lift(seat, card),
      onPileKey: (seat, pile) => manual.layLifted(seat, pile),
    },
  );
  // A person who plays alone has the same key for both reserves.
  const [reserve0, reserve1] = [0, people - 1].map(
    (seat) => new Stack(ZONE_TEXT.reserve, { key: manual && SEAT_KEYS[seat].flip }),
  );
  hands.middle.prepend(reserve0.element);
  hands.middle.append(reserve1.element);
  for (const [seat, { tools }] of board.seats.slice(0, people).entries()) {
    const sort = () => board.actions.send("game_sort", { seat });
    tools.append(board.barButton(SPEED_TEXT.sort, "sort", SEAT_KEYS[seat].sort, sort));
  }
  setAttributes(board.element, { "data-manual": Boolean(manual) });
  return {
    zones: { ...hands.zones, reserve0, reserve1 },
    parts: hands.parts,
    keyHelp: manual ? SPEED_TEXT.manualKeyHelp : SPEED_TEXT.keyHelp,
    listen() {
      hands.listen();
      manual?.listen();
    },
    update: (screen: Py.SpeedScreen) => screen.manual && manual?.update(screen.manual),
    rival: ({ ghost }: Py.SpeedScreen) => ghost && { ...ghost, ghost: true },
  };
}
