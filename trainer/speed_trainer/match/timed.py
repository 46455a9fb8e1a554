"""A round against the clock: its bots, its countdowns, the lock after a wrong card, and races.

Time is an argument, in whole milliseconds from the deal. Whatever is due runs at its own time, so
an extra call never changes the outcome.
"""

from collections.abc import Iterable, Sequence
from typing import Generic

from speed_engine.game import SEATS, Action, TableT
from speed_engine.round import FAILED_ATTEMPTS, Event, Round
from speed_engine.seeded_random import SeededRandom
from speed_trainer.bots.bot import Bot
from speed_trainer.bots.levels import Level
from speed_trainer.match.adapter import GameAdapter
from speed_trainer.match.game_moves import Press, PressContext, Refusal
from speed_trainer.match.game_wording import Wait

LOCK_MS = 1500
"""How long a hand is locked after a wrong card. With 500 ms, pressing every card in turn beats a
player who thinks."""
REACTION_MS = 600
"""A player is taken not to have noticed what the opponent changed within this time."""
STILL_MS = 900
"""While the player has no move: the longest wait for a flip, or for a calm bot's move."""
CARD_MS = 600
"""While the player has no move: the longest wait for a bot's card outside calm mode. This is
shorter than `STILL_MS`, because several cards may come in a row."""


class TimedRound(Generic[TableT]):
    """A seat with a level is a bot, and a seat with None is a person who calls `press`."""

    def __init__(
        self,
        adapter: GameAdapter[TableT],
        round_: Round[TableT],
        levels: Sequence[Level | None],
        seed: int,
    ) -> None:
        self.adapter = adapter
        self.round = round_
        self.bots: dict[int, Bot[TableT]] = {}
        for seat, level in enumerate(levels):
            if level:
                strategy = adapter.strategy(seat, level, SeededRandom(seed, stream=1 + seat))
                self.bots[seat] = Bot(strategy, adapter.setup.calm)
        self.people = [seat for seat in SEATS if seat not in self.bots]
        self.locked_until = [0, 0]
        self.changed_at = 0
        self.wait: Wait | None = None
        """The wait for the table's pending action, which ends at `wait_ends`."""
        self.wait_ends = 0
        self.skipped_ms = 0
        """The total time by which `_hurry` has shortened the waits."""
        self._pending: Action | None = None
        self._table_changed(0)

    @property
    def due(self) -> int | None:
        """When something next happens by itself."""
        times = [bot.due for bot in self.bots.values() if bot.plan]
        if self.wait:
            times.append(self.wait_ends)
        return None if self.round.outcome else min(times, default=None)

    @property
    def hurrying(self) -> bool:
        """Whether the player can only wait, and the waiting is therefore being shortened."""
        wait_is_fixed = self.wait and not self.wait.stuck
        return (
            self.adapter.setup.shortens_waits
            and not wait_is_fixed
            and not self.round.table.moves(0)
        )

    def advance(self, now: int) -> None:
        """Run what was due before `now`. What is due at `now` waits, so a person wins a tie."""
        while (due := self.due) is not None and due < now:
            if (seat := self._bot_due_at(due)) is not None:
                self._carry_out(seat, due)
            elif self._pending:
                self._apply(self._pending, due)

    def play_out(self) -> Round[TableT]:
        """Run until the round ends, or until only a person can move."""
        while (due := self.due) is not None:
            self.advance(due + 1)
        return self.round

    def replay(self, events: Iterable[Event], now: int) -> None:
        """Replay saved events up to the time `now`. The bots plan as they did when the events
        happened, so the round goes on exactly as it would have. Events from a release with other
        bots can be replayed too, since only the events decide what happened."""
        for event in events:
            # In a tie a person moves before a bot, and a bot before the pending action.
            self._replay_idle_plans(before=event.time + 1 if event.seat is None else event.time)
            self._apply(event.action, event.time)
        self._replay_idle_plans(before=now)
        self.wait_ends = max(self.wait_ends, now)
        for seat, bot in self.bots.items():
            # An overdue plan is a move that the saved events do not have, so it is dropped.
            if bot.plan and bot.due < now:
                self._plan_again(seat, now)

    def may_press(self, seat: int, now: int) -> bool:
        """Whether the round is still going, and the seat's hand is not locked."""
        return not self.round.outcome and now >= self.locked_until[seat]

    def press(self, press: Press, seen: int, now: int) -> str:
        """Judge a press by a person who had seen `seen` events. Returns why it was refused without
        a penalty, or an empty string."""
        self.advance(now)
        if not self.may_press(press.seat, now):
            return ""
        verdict = self.adapter.moves.judge(press, self.press_context(press.seat, seen, now))
        if isinstance(verdict, Refusal):
            return verdict.note
        self._apply(verdict, now)
        return ""

    def press_context(self, seat: int, seen: int, now: int) -> PressContext[TableT]:
        """The tables to judge a press by. `seen` is how many events the player's screen showed."""
        tables, events, recent = self.round.tables, self.round.events, []
        seen = max(0, min(seen, len(events)))
        for index in reversed(range(len(events))):
            event = events[index]
            is_recent = now - event.time <= REACTION_MS
            if index < seen and not is_recent:
                break
            if event.verb in FAILED_ATTEMPTS:
                continue
            if event.seat == seat:  # A player has always seen their own move.
                seen = max(seen, index + 1)
            elif event.seat is not None and is_recent:
                recent.append(tables[index])
        return PressContext(self.round.table, tables[seen], recent, bool(self.wait))

    def _bot_due_at(self, time: int) -> int | None:
        due = (seat for seat, bot in self.bots.items() if bot.plan and bot.due == time)
        return next(due, None)

    def _carry_out(self, seat: int, now: int) -> None:
        if action := self.bots[seat].action_on(self.round.table):
            self._apply(action, now)
        else:
            self._plan_again(seat, now)

    def _replay_idle_plans(self, before: int) -> None:
        """Repeat the bots' plans that left no event: those that only waited, or that lost a race
        without being recorded as late. Each new plan draws random numbers, so skipping these would
        change the bot's later moves."""
        while (due := self.due) is not None and due < before:
            seat = self._bot_due_at(due)
            if seat is None or self.bots[seat].action_on(self.round.table):
                return
            self._plan_again(seat, due)

    def _apply(self, action: Action, now: int) -> None:
        self.round.apply(action, now)
        seat = action.seat
        if seat is None:
            self._pending = self.wait = None
        elif seat in self.bots:
            self.bots[seat].plan = None
        if seat is None or action.verb not in FAILED_ATTEMPTS:
            self._table_changed(now, seat)
        elif seat in self.bots:
            self._plan_again(seat, now)
        elif action.verb != "late" and not self.adapter.setup.calm:
            self.locked_until[seat] = now + LOCK_MS

    def _plan_again(self, seat: int, now: int) -> None:
        bot = self.bots[seat]
        bot.plan = None
        bot.see(self.round.table.view(seat), now)
        self._hurry(now)

    def _table_changed(self, now: int, mover: int | None = None) -> None:
        """Start or stop the wait for a pending action, and let the bots look at the new table."""
        adapter, table = self.adapter, self.round.table
        self.changed_at = now
        if self.round.outcome:
            self.wait = None
            return
        if (pending := table.pending) != self._pending:
            self._pending = pending
            self.wait = adapter.wording.wait(adapter.scene.view(table)) if pending else None
            self.wait_ends = now + (self.wait.ms if self.wait else 0)
        hold_back = adapter.setup.calm and adapter.strategy.person_goes_first(self.round)
        for seat, bot in self.bots.items():
            bot.see(table.view(seat), now, just_moved=seat == mover, hold_back=hold_back)
        self._hurry(now)

    def _hurry(self, now: int) -> None:
        """Bring everything that is due forward while the player can only wait. The bot has already
        chosen its move, so the same cards are laid in the same order as without hurrying."""
        longest = STILL_MS if self.wait or self.adapter.setup.calm else CARD_MS
        due = self.due if self.hurrying else None
        skip = due - now - longest if due else 0
        if skip > 0:
            self.skipped_ms += skip
            if self.wait:
                self.wait = self.wait._replace(ms=self.wait.ms - skip)
            self.wait_ends -= skip
            for bot in self.bots.values():
                bot.due -= skip
