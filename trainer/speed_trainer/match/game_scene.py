"""A `GameScene` says where a game's cards are shown on the page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from speed_engine.cards import Card
from speed_engine.game import Action, TableT
from speed_engine.round import Event
from speed_trainer.match.setup import Setup
from speed_trainer.scene import LegalMove, Movement, Spot, Zones


class GameScene(ABC, Generic[TableT]):
    """Every method but `view` is given the result of `view`, and not the table itself. With the
    default `view`, a hidden card therefore cannot reach the page."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.notes: dict[str, Any] = {}
        """Display state that is saved with the match, since the events do not give it."""

    def view(self, table: TableT) -> TableT:
        """The table as the page may know it. A person who plays alone is in seat 0."""
        return table.view(0)

    @abstractmethod
    def zones(self, view: TableT) -> Zones:
        """The cards by zone. The page's `Hands` draws `hand0`, `hand1`, `piles` and any `drawN`."""

    def depths(self, view: TableT) -> dict[str, list[int]]:
        """By zone: how many cards lie in each slot, where a slot can hold more than one."""
        return {}

    @abstractmethod
    def left(self, view: TableT, seat: int) -> int:
        """What the seat still has to get rid of. The player with the lower count leads."""

    @abstractmethod
    def spots(self, view: TableT, action: Action) -> LegalMove:
        """Where on the page a move starts and ends.

        A card in the bot's hand is `HIDDEN` in the view, so its slot cannot be looked up there.
        Any slot of that hand will do as the source.
        """

    @abstractmethod
    def movements(self, before: TableT, event: Event, after: TableT) -> list[Movement]:
        """The cards that the page animates for an event."""

    def phase(self, view: TableT) -> str:
        """The board's `data-phase`, for a game whose layout changes as it goes on."""
        return ""

    def spot_of(self, view: TableT, card: Card) -> Spot | None:
        """Where the card is shown, or None if the player cannot see it."""
        for name, zone in self.zones(view).items():
            if isinstance(zone, Sequence) and card in zone:
                return name, zone.index(card)
        return None
