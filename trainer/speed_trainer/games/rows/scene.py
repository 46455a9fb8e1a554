"""The scene of a game with rows. The zones are `piles` (the centre piles), `hand0` and `hand1` (the
top cards of each seat's row), and `draw0` and `draw1`."""

from speed_engine.cards import HIDDEN
from speed_engine.game import SEATS, Action
from speed_engine.games.rows import RowsT
from speed_engine.round import Event
from speed_trainer.match.game_scene import GameScene
from speed_trainer.scene import LegalMove, Movement, Zones, moved


class RowsScene(GameScene[RowsT]):
    def zones(self, view: RowsT) -> Zones:
        zones: Zones = {"piles": [pile[-1] if pile else None for pile in view.piles]}
        for seat in SEATS:
            zones[f"hand{seat}"] = [stack[-1] if stack else None for stack in view.rows[seat]]
            zones[f"draw{seat}"] = len(view.draws[seat])
        return zones

    def depths(self, view: RowsT) -> dict[str, list[int]]:
        stacks = {"hand0": view.rows[0], "hand1": view.rows[1], "piles": view.piles}
        return {zone: list(map(len, each)) for zone, each in stacks.items()}

    def left(self, view: RowsT, seat: int) -> int:
        return view.cards_left(seat)

    def spots(self, view: RowsT, action: Action) -> LegalMove:
        hand = f"hand{action.seat}"
        return LegalMove(
            source=(hand, view.slot(action.seat or 0, action.card)),
            target=("piles" if action.verb == "lay" else hand, action.place or 0),
        )

    def movements(self, before: RowsT, event: Event, after: RowsT) -> list[Movement]:
        if event.verb == "flip":
            flippers = [seat for seat in SEATS if after.piles[seat] != before.piles[seat]]
            return [self._flipped(before, after, seat) for seat in flippers]
        movements = [moved(event.card, **self.spots(before, event.action))] if event.card else []
        for seat in SEATS:
            if len(after.draws[seat]) < len(before.draws[seat]):
                drawn = [card for card in after.hand(seat) if card not in before.hand(seat)]
                spots = [(f"hand{seat}", after.slot(seat, card)) for card in drawn]
                movements += [moved(HIDDEN, (f"draw{seat}", 0), spot) for spot in spots]
        return movements

    def _flipped(self, before: RowsT, after: RowsT, seat: int) -> Movement:
        card = after.piles[seat][-1]
        from_row = card in before.hand(seat)
        source = (f"hand{seat}", before.slot(seat, card)) if from_row else (f"draw{seat}", 0)
        return moved(card, source, ("piles", seat))
