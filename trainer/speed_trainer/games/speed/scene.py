"""Speed's scene, with each hand in the order that its player has sorted it. `zones.py` names the
zones."""

from speed_engine.cards import HIDDEN, Card, by_rank
from speed_engine.game import SEATS, Action
from speed_engine.games.speed.rules import HAND_SIZE
from speed_engine.games.speed.table import Table
from speed_engine.round import Event
from speed_trainer import zones
from speed_trainer.match.game_scene import GameScene
from speed_trainer.match.setup import Setup
from speed_trainer.scene import LegalMove, Movement, Zones


class SpeedScene(GameScene[Table]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.people = range(setup.people)
        # By seat: the engine's slots, in the order that they are shown.
        self.notes = {"orders": [list(range(HAND_SIZE)) for _ in SEATS]}

    def view(self, table: Table) -> Table:
        """The whole table, because with two people both hands are face up. A bot's cards are hidden
        by `hand` instead."""
        return table

    def zones(self, view: Table) -> Zones:
        return zones.zones(view, [self.hand(view, seat) for seat in SEATS])

    def left(self, view: Table, seat: int) -> int:
        return view.cards_left(seat)

    def spots(self, view: Table, action: Action) -> LegalMove:
        hand = (f"hand{action.seat}", self.slot(view, action))
        if action.verb == "draw":
            return LegalMove(source=(f"draw{action.seat}", 0), target=hand)
        return LegalMove(source=hand, target=("piles", action.place or 0))

    def movements(self, before: Table, event: Event, after: Table) -> list[Movement]:
        slot = self.slot(before, event.action) if event.verb in ("lay", "draw") else 0
        return zones.movements(event.action, before, after, slot)

    def hand(self, table: Table, seat: int) -> list[Card | None]:
        """The hand in the order that it is shown, and face down if it is a bot's."""
        hand = [table.hands[seat][slot] for slot in self._order(seat)]
        return hand if seat in self.people else [HIDDEN if card else None for card in hand]

    def slot(self, table: Table, action: Action) -> int:
        """Where the action's card is shown, or for a draw, the gap that it fills."""
        seat = action.seat or 0
        return self._order(seat).index(table.hands[seat].index(action.card or None))

    def sort(self, table: Table, seat: int) -> None:
        """Show the hand from ace to king, with its gaps last."""
        hand = table.hands[seat]
        self._order(seat).sort(key=lambda slot: (not hand[slot], by_rank(hand[slot] or "")))

    def _order(self, seat: int) -> list[int]:
        order: list[int] = self.notes["orders"][seat]
        return order
