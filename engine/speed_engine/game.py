"""What every game is to the clock, the bots and the tests: two seats, no turns, and acts."""

from typing import Any, NamedTuple, Protocol

from speed_engine.cards import Card
from speed_engine.table import Outcome

RELATIVES = ("slap", "spit", "fours")
"""The games beside Speed. Each is a sub-package with a `Table`."""


class Act(NamedTuple):
    """Something that a seat does, or with no seat, something that happens by itself."""

    seat: int | None
    verb: str
    card: Card = ""
    place: int | None = None
    other: Card = ""
    """The card that is taken in exchange."""


FLIP = Act(None, "flip")


class Game(Protocol):
    """A game in progress: `Round` for Speed, and `Played` for the others."""

    outcome: Outcome | None

    @property
    def pending(self) -> Act | None:
        """What will happen by itself after a wait, unless a move changes it first."""

    def view(self, seat: int) -> Any:
        """All that a bot gets. It holds no card that is hidden from the seat."""

    def moves(self, seat: int) -> list[Act]: ...

    def apply(self, act: Act, time: int = 0) -> None:
        """One of the moves, or what is pending. Anything else raises `Refused`."""
