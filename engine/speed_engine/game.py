"""The protocol that every game's rules implement. A game has two seats and no turns."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Protocol, Self, TypeVar

from speed_engine.cards import Card, Stack

SEATS = (0, 1)

Shuffle = Callable[[Stack], Stack]


def no_shuffle(cards: Stack) -> Stack:
    """A `Shuffle` that keeps the order, for trying a move outside a round."""
    return cards


class Action(NamedTuple):
    """A player's move. An action with no seat happens by itself, as a flip does."""

    seat: int | None
    verb: str
    """The game's own word for the move, such as `lay`. The verbs in `round.FAILED_ATTEMPTS` are
    reserved."""
    card: Card = ""
    place: int | None = None
    """The pile or slot that the verb applies to."""
    other: Card = ""
    """The card that is taken in exchange."""


FLIP = Action(None, "flip")


class Ending(StrEnum):
    OUT = "out"
    """A player has got rid of their cards."""
    DEAD = "dead"
    """No flip or shuffle could let anyone lay a card."""
    STALL = "stall"
    """Nobody made progress for too long."""


class Outcome(NamedTuple):
    ending: Ending
    winner: int | None = None
    """The winner's seat, or None for a draw."""
    loser_cards: int = 0


class GameTable(Protocol):
    """Where every card lies at one moment of a game. A table is immutable."""

    @property
    def pending(self) -> Action | None:
        """The action that happens by itself after a wait. A new value restarts the wait."""

    @property
    def outcome(self) -> Outcome | None:
        """How the round ended, or None while it goes on."""

    def moves(self, seat: int) -> list[Action]:
        """The seat's legal moves. This is also called on that seat's `view`."""

    def after(self, action: Action, shuffle: Shuffle) -> Self:
        """The next table. `Round` has already checked that the action is allowed."""

    def view(self, seat: int) -> Self:
        """The same table with `HIDDEN` for each card that the seat cannot see."""

    def all_cards(self) -> list[Card]:
        """Every card of the deck, including those that are out of play. The tests use this to
        check that no card is lost or copied."""


TableT = TypeVar("TableT", bound=GameTable)
