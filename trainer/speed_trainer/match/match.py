"""A match as it is played on the page, one round at a time.

Only the set-up and the events are saved. Everything else is worked out from those, so a later
release can restore the match.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from speed_engine.game import Outcome
from speed_engine.round import Event
from speed_engine.scoring import Score
from speed_engine.seeded_random import SEEDS, SeededRandom
from speed_trainer.clock import Clock
from speed_trainer.ladder.character import Character, Opponent
from speed_trainer.match.adapter import GameAdapter
from speed_trainer.match.game_moves import Press
from speed_trainer.match.result import FinishedRound, GameResult, PlayerSettings
from speed_trainer.match.timed import TimedRound

VERSION = 1
_LATER_DEALS_STREAM = 3
"""The random stream that gives the seeds of the rounds after the first."""


class RoundStart(NamedTuple):
    """Everything that a round is set up from."""

    params: Mapping[str, str]
    today: str
    seed: int
    """The page's random seed, which is used unless the link has one."""
    earlier: Sequence[Outcome] = ()
    """The earlier rounds of a match, or of a tally of single rounds between two people."""
    names: Sequence[str] = ()
    turn: int = 0
    """Goes up by one each round, so that the opponent says something new."""


class Match:
    def __init__(
        self, adapter: GameAdapter[Any], start: RoundStart, settings: PlayerSettings, now: int
    ) -> None:
        self.adapter = adapter
        self.setup = adapter.setup
        self.start = start
        self.settings = settings
        self.seed = self._round_seed()
        self.round = adapter.deal(self.seed)
        self.timed = TimedRound(adapter, self.round, self.setup.levels, self.seed)
        self.clock = Clock(now)
        self.events_shown = 0
        self._character = Character(self.setup.level, start.turn)

    def _round_seed(self) -> int:
        """All rounds of a match follow from its first seed. A single round has its own seed."""
        seed = self.start.seed if self.setup.seed is None else self.setup.seed
        if self.setup.goal:
            later_seeds = SeededRandom(seed, _LATER_DEALS_STREAM)
            for _ in self.start.earlier:
                seed = later_seeds.below(SEEDS)
        return seed

    @property
    def score(self) -> Score:
        rounds = [*self.start.earlier, self.round.outcome]
        return self.setup.score._replace(rounds=tuple(Outcome(*each) for each in rounds if each))

    @property
    def opponent(self) -> Opponent:
        scene = self.adapter.scene
        return self._character.look(
            self.round, lambda table, seat: scene.left(scene.view(table), seat)
        )

    @cached_property
    def result(self) -> GameResult:
        """Ask for this only after the round has ended."""
        return self.adapter.result(
            FinishedRound(
                self.setup, self.seed, self.round, self.score, self.timed.skipped_ms, self.settings
            )
        )

    def tick(self, now: int) -> int:
        """Run everything that was due before the page's time `now`, and return the playing time."""
        time = self.clock.at(now)
        self.timed.advance(time)
        return time

    def press(self, press: Press, seen: int, now: int) -> str:
        """Handle a press. Returns why it was refused without a penalty, or an empty string."""
        if press.seat not in self.timed.people or self.clock.paused:
            return ""
        return self.timed.press(press, seen, self.clock.at(now))

    def record(self, now: int) -> str:
        """The match as it is saved. `docs/dev/formats.md` describes the format."""
        record = {
            "version": VERSION,
            "start": self.start,
            "helps": self.settings,
            "notes": self.adapter.scene.notes,
            "time": self.clock.at(now),
            "events": [(event.time, *event.action) for event in self.round.events],
        }
        return json.dumps(record, separators=(",", ":"))

    def restore(self, record: Mapping[str, Any], now: int) -> None:
        """Bring a newly dealt match to the point at which `record` was saved."""
        self.adapter.scene.notes = record["notes"]
        self.timed.replay((Event(*event) for event in record["events"]), record["time"])
        self.events_shown = len(self.round.events)
        self.clock = Clock(now - record["time"])
