"""A `GameWording` holds what is said about a game, in Norwegian."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from speed_engine.game import TableT
from speed_engine.round import Event
from speed_trainer.match.game_scene import GameScene

OPENING_MS = 2100
"""The countdown before the first cards are turned."""
FLIP_MS = 1500
"""The countdown before a later flip."""

_OWN_LAST_CARDS_TEXT = {3: "Tre igjen!", 2: "To igjen!", 1: "Siste kort!"}
_BOTS_LAST_CARDS_TEXT = {3: "har tre igjen!", 2: "har to igjen!", 1: "har ett igjen!"}


class Announcement(NamedTuple):
    spoken: str
    """For a screen reader."""
    note: str = ""
    """Shown briefly on the board."""


class Wait(NamedTuple):
    """The wait before a table's pending action happens."""

    ms: int
    words: str
    counted: bool = True
    """Whether the page counts 3, 2, 1."""
    quiet_ms: int = 0
    """How long the wait runs before its words are shown."""
    stuck: bool = False
    """Whether the wait is only there because nobody can lay. Such a wait may be shortened."""


class GameWording(ABC, Generic[TableT]):
    """Every method but `ending` is given tables as `GameScene.view` returns them."""

    tip = ""
    """One thing to try after a loss."""

    def __init__(self, scene: GameScene[TableT]) -> None:
        self.scene = scene
        self.setup = scene.setup
        self.names = scene.setup.names

    @abstractmethod
    def announce(self, before: TableT, event: Event, after: TableT) -> Announcement:
        """The words for a move, or for an action that happened by itself."""

    @abstractmethod
    def wait(self, view: TableT) -> Wait:
        """The length and the words of the wait for `view.pending`."""

    def status(self, view: TableT) -> str:
        """The text of the board's status line, unless a `Wait` is showing its words there."""
        return ""

    def final_stretch(self, view: TableT, seat: int) -> str:
        """What the board calls out when the seat is about to finish, or an empty string."""
        return self._last_cards(seat, self.scene.left(view, seat))

    def _last_cards(self, seat: int, cards: int) -> str:
        if seat < self.setup.people:
            return _OWN_LAST_CARDS_TEXT.get(cards, "")
        text = _BOTS_LAST_CARDS_TEXT.get(cards)
        return f"{self.names[seat]} {text}" if text else ""

    @abstractmethod
    def reminder(self, view: TableT, seat: int, nudge: int) -> str:
        """What to tell a player who holds up the round. `nudge` is 1 at first, and later 2."""

    @abstractmethod
    def read(self, view: TableT) -> str:
        """The whole table, for a screen reader."""

    @abstractmethod
    def ending(self, table: TableT) -> str:
        """How the round ended, for the result."""

    def intro_ending(self) -> str:
        """What is said after the last move of the introduction."""
        return "Det var alt! Ingen venter på tur, så vær rask."
