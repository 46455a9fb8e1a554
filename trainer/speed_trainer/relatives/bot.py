"""The opponent in any game: a `Mind` chooses, and this gives the choice a person's timing."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from speed_engine.chance import Chance
from speed_engine.game import Act
from speed_engine.played import P, Played
from speed_trainer.bots.bot import CALM_MS, Player
from speed_trainer.bots.levels import Level


class Plan(NamedTuple):
    act: Act | None
    """None is to look again after a while."""
    ms: int | None = None
    """The mean time that it takes, or None for a fresh decision."""


class Mind(ABC, Generic[P]):
    """It gets a seat's view and its own stream of chance, and nothing else."""

    def __init__(self, seat: int, level: Level, chance: Chance) -> None:
        self.seat = seat
        self.level = level
        self.chance = chance

    @abstractmethod
    def plan(self, view: P, again: bool) -> Plan | None:
        """`again` says that the last change on the table was its own."""

    @staticmethod
    @abstractmethod
    def waits(game: Played[P]) -> bool:
        """In calm mode: whether the person in seat 0 is to move first."""

    @staticmethod
    def at_once(table: P) -> list[Act]:
        """In play without a clock: the moves that come before any other."""
        return []


class Opponent(Player, Generic[P]):
    """Its `plan` is carried out at `due`, unless the bot sees in time that it no longer can be."""

    def __init__(self, mind: Mind[P], calm: bool = False) -> None:
        super().__init__(mind.level, mind.chance, calm)
        self.plan: Plan | None = None
        self._mind = mind

    @property
    def busy(self) -> bool:
        return self.plan is not None

    def see(self, view: P, now: int, own_card: bool = False, wait: bool = False) -> None:
        act = self.plan and self.plan.act
        if act and not wait and self._goes_on(act in view.moves(self._mind.seat), now):
            return
        plan = self.plan = None if wait else self._mind.plan(view, own_card)
        if plan and plan.ms:
            self.due = now + (CALM_MS if self._calm else self._around(plan.ms))
        elif plan:
            self.due = now + self._time_needed(planned=False)
