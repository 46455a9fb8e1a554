"""One round of any game. Every table in it can be rebuilt from its seed and its events."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from speed_engine.cards import Card, Stack
from speed_engine.game import SEATS, Action, TableT
from speed_engine.seeded_random import SeededRandom

FAILED_ATTEMPTS = ("late", "wrong", "early")
"""The verbs for an attempt that moves no card: `late` came just after the opponent's move,
`wrong` broke the rules, and `early` asked for a flip while a card fitted."""


class Refused(ValueError):
    """The rules do not allow the action. The round is unchanged."""


class Event(NamedTuple):
    """An `Action` that has happened, with its time and whether it shuffled any cards."""

    time: int
    seat: int | None
    verb: str
    card: Card = ""
    place: int | None = None
    other: Card = ""
    shuffled: bool = False

    @property
    def action(self) -> Action:
        return Action(self.seat, self.verb, self.card, self.place, self.other)


class Round(Generic[TableT]):
    def __init__(self, table: TableT, rng: SeededRandom) -> None:
        self.table = table
        self.tables = [table]
        """The deal, and the table after each event."""
        self.events: list[Event] = []
        self.outcome = table.outcome
        self._rng = rng

    @staticmethod
    def dealt(deal: Callable[[SeededRandom], TableT], seed: int) -> "Round[TableT]":
        rng = SeededRandom(seed)
        return Round(deal(rng), rng)

    def apply(self, action: Action, time: int = 0) -> Event:
        """Record a legal move, a miss or the pending action. Anything else raises `Refused`."""
        table, shuffled = self.table, False
        missed = action.verb in FAILED_ATTEMPTS and action.seat in SEATS
        legal = table.moves(action.seat) if action.seat in SEATS else [table.pending]
        if self.outcome or not (missed or action in legal):
            raise Refused(f"event {len(self.events) + 1} is not allowed: {action}")

        def shuffle(cards: Stack) -> Stack:
            nonlocal shuffled
            shuffled = True
            return self._rng.shuffled(cards)

        if not missed:
            self.table = table.after(action, shuffle)
            self.outcome = self.table.outcome
        self.tables.append(self.table)
        self.events.append(Event(time, *action, shuffled))
        return self.events[-1]
