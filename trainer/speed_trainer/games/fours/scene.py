"""The scene of Stress with four of a kind. The zones are `piles` (the four middle cards), `hand0`
and `hand1` (the pile that each seat holds), and `own0` and `own1` (each seat's six piles)."""

from speed_engine.cards import HIDDEN
from speed_engine.game import SEATS, Action
from speed_engine.games.fours import PILES, SIZE, Table
from speed_engine.round import Event
from speed_trainer.match.game_scene import GameScene
from speed_trainer.scene import LegalMove, Movement, Zones, moved

_MID_HAND = 1
"""The slot that a card moves from when its real slot is hidden, or when a whole pile moves."""


class FoursScene(GameScene[Table]):
    def zones(self, view: Table) -> Zones:
        zones: Zones = {"piles": view.middle}
        for seat in SEATS:
            zones[f"hand{seat}"] = view.hand(seat) or [None] * SIZE
            piles = enumerate(view.piles[seat])
            zones[f"own{seat}"] = [None if n == view.held[seat] else pile[-1] for n, pile in piles]
        return zones

    def depths(self, view: Table) -> dict[str, list[int]]:
        return {
            f"own{seat}": [0 if pile == view.held[seat] else SIZE for pile in range(PILES)]
            for seat in SEATS
        }

    def left(self, view: Table, seat: int) -> int:
        return view.piles_left(seat)

    def spots(self, view: Table, action: Action) -> LegalMove:
        hand = f"hand{action.seat}"
        if action.verb == "take":
            return LegalMove(source=(f"own{action.seat}", action.place or 0), target=(hand, 0))
        slot = view.hand(0).index(action.card) if action.seat == 0 else _MID_HAND
        return LegalMove(source=(hand, slot), target=("piles", view.middle.index(action.other)))

    def movements(self, before: Table, event: Event, after: Table) -> list[Movement]:
        seat = event.seat
        if seat is None:
            return []
        spots, hand, held = self.spots(before, event.action), f"hand{seat}", before.held[seat]
        source, target = spots["source"], spots["target"]
        put_down = []
        if held is not None and after.held[seat] != held:
            put_down.append(moved(HIDDEN, (hand, _MID_HAND), (f"own{seat}", held)))
        if event.verb == "take":
            return put_down + [moved(HIDDEN, source, (hand, slot)) for slot in range(SIZE)]
        return [moved(event.card, source, target), moved(event.other, target, source), *put_down]
