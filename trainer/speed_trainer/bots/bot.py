"""The opponent in any game. A `Strategy` chooses a move, and `Bot` gives it a person's timing: the
bot commits to the move first, and makes it later."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from speed_engine.game import Action, TableT
from speed_engine.round import Round
from speed_engine.seeded_random import SeededRandom
from speed_trainer.bots.levels import Level

MOST_LOOKS = 3
"""A card is overlooked at most twice in a row, so the round never hangs on the bot."""

CALM_MS = 1300
"""The pace in calm mode: slow enough to follow, and for a screen reader to name the card."""


class Plan(NamedTuple):
    action: Action | None
    """None means to wait, and then plan again."""
    ms: int | None = None
    """The mean time that the move takes, or None for the level's time for a fresh decision."""
    chore: bool = False
    """Whether the move races nobody, as drawing a card does. A chore is never late, and a calm bot
    does it while it holds back its other moves."""
    calm_ms: int = CALM_MS
    """The time that the move takes in calm mode."""


class Strategy(ABC, Generic[TableT]):
    """A strategy gets only its seat's view and its own random stream, so it cannot cheat."""

    shows_late_moves = False
    """Whether a move that loses a race is recorded and shown as late, or is silently dropped."""

    def __init__(self, seat: int, level: Level, rng: SeededRandom) -> None:
        self.seat = seat
        self.level = level
        self.rng = rng

    @abstractmethod
    def plan(self, view: TableT, just_moved: bool) -> Plan | None:
        """The bot's next move, or None to do nothing until the table changes. `just_moved` says
        that the last change on the table was this bot's own move."""

    def untimed(self, view: TableT) -> Action | None:
        """The move to make in play without a clock."""
        plan = self.plan(view, just_moved=False)
        return plan.action if plan else None

    def plan_chore(self, view: TableT) -> Plan | None:
        """The chore, if any, that a calm bot does while it waits for the person to move."""
        return None

    def still_valid(self, action: Action, view: TableT) -> bool:
        """Whether a planned move is still the one to make after the table has changed."""
        return action in view.moves(self.seat)

    @staticmethod
    def person_goes_first(round_: Round[TableT]) -> bool:
        """In calm mode: whether the bot holds back until the person in seat 0 has moved."""
        return bool(round_.table.moves(0))

    @staticmethod
    def immediate_moves(table: TableT) -> list[Action]:
        """In play without a clock: the moves, of either seat, that come before any other."""
        return []


class Bot(Generic[TableT]):
    """A bot carries out `plan` at the time `due`, unless it notices in time that the move has
    become impossible."""

    def __init__(self, strategy: Strategy[TableT], calm: bool = False) -> None:
        self.plan: Plan | None = None
        self.due = 0
        self._strategy = strategy
        self._calm = calm

    def see(
        self, view: TableT, now: int, just_moved: bool = False, hold_back: bool = False
    ) -> None:
        """React to a change on the table, by keeping the plan or by making a new one. With
        `hold_back`, the bot is waiting for the person in calm mode, and plans only chores."""
        strategy, plan = self._strategy, self.plan
        if plan and plan.action and (plan.chore or not hold_back):
            too_late_to_stop = not plan.chore and self.due - now <= strategy.level.notice_ms
            if too_late_to_stop or strategy.still_valid(plan.action, view):
                return
        self.plan = strategy.plan_chore(view) if hold_back else strategy.plan(view, just_moved)
        if self.plan:
            self.due = now + self._time_for(self.plan)

    def action_on(self, table: TableT) -> Action | None:
        """The action to apply when the plan is due. A move that is no longer legal has lost a
        race, and becomes `late` or None."""
        action = self.plan.action if self.plan else None
        if action is None or action in table.moves(self._strategy.seat):
            return action
        return action._replace(verb="late") if self._strategy.shows_late_moves else None

    def _time_for(self, plan: Plan) -> int:
        level = self._strategy.level
        if self._calm:
            return plan.calm_ms
        if plan.ms:
            return self._around(plan.ms)
        # `fresh_ms` includes looking again after overlooking a card, so a single look is shorter.
        look_ms = level.fresh_ms * (100 - level.overlook) // 100
        looks = 1
        while looks < MOST_LOOKS and self._strategy.rng.percent(level.overlook):
            looks += 1
        return max(level.notice_ms, sum(self._around(look_ms) for _ in range(looks)))

    def _around(self, mean_ms: int) -> int:
        """From 60 to 140 % of the mean, most often near the middle."""
        below = self._strategy.rng.below
        return mean_ms * (600 + below(401) + below(401)) // 1000
