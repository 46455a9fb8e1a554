"""The summary of all that a player has done, which stops growing however much they play.

These classes are also the stored format (see `schema`). To add a key or a last column, add a field
with a default and mark it `OPTIONAL`.

A full list drops the row that was added first, whatever its date. Rows from a clock that was set
wrong would otherwise stay for good, and push out today's. The `MOST_…` numbers only say when a row
is dropped, and a longer list is still read, so any of them can be changed without a new version.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated

from speed_engine.cards import RANKS
from speed_trainer.bots.levels import LEVELS
from speed_trainer.catalogue import DRILLS, SPEED
from speed_trainer.marking.pairs import PAIRS, Pair
from speed_trainer.progress.fields import (
    CardCount,
    Identifier,
    IsoDate,
    LevelNumber,
    Points,
    RoundMs,
)
from speed_trainer.progress.schema import (
    MOST_STORED_COUNT,
    OPTIONAL,
    Check,
    Max,
    Spelling,
    StoredAsArray,
    StoredAsObject,
)

DAILY_STEPS = ("set", "sprint", "deal")
"""The steps of the daily session."""

DAYS_KEPT = 14
MOST_DAYS = DAYS_KEPT * len(DRILLS)
"""`Progress.days` has a row for each drill on each day."""
MOST_STEPS = 2 * DAYS_KEPT
MOST_MISSES = 12
MOST_SPRINTS = 5
MOST_PACES = 120

SKILL_MEMORY = 6
"""A smoothed figure is the plain mean of up to this many answers, and then a moving average."""
_NOISE_MEMORY = 50
_MISS_RETURNS_AFTER = 3
"""A missed pair is asked again after this many more answers."""
_LONGEST_ANSWER_MS = 600_000
_FIRST_RELEASE_LEVELS = frozenset(range(1, 9))


@dataclass(frozen=True)
class Skill(StoredAsArray):
    """How one pair of ranks has gone. `accuracy` and `ms` are smoothed."""

    seen: int = 0
    accuracy: Annotated[int, Max(1000)] = 0
    """The share of right answers, in thousandths."""
    timed: int = 0
    """How many answers were both right and timed."""
    ms: Annotated[int, Max(_LONGEST_ANSWER_MS)] = 0

    def after(self, right: bool, ms: int | None) -> "Skill":
        seen = self.seen + 1
        accuracy = _smoothed(self.accuracy, 1000 if right else 0, seen)
        if ms is None or not right:
            return replace(self, seen=seen, accuracy=accuracy)
        timed = self.timed + 1
        mean_ms = _smoothed(self.ms, ms, timed)
        return replace(self, seen=seen, accuracy=accuracy, timed=timed, ms=mean_ms)


@dataclass(frozen=True)
class DrillDay(StoredAsArray):
    """The answers in one drill on one day."""

    answers: int = 0
    right: int = 0
    timed: int = 0
    ms: Annotated[int, Max(MOST_STORED_COUNT * _LONGEST_ANSWER_MS)] = 0
    """The sum over the `timed` answers."""

    def after(self, right: bool, ms: int | None) -> "DrillDay":
        day = replace(self, answers=self.answers + 1, right=self.right + int(right))
        if ms is None or not right:
            return day
        return replace(day, timed=self.timed + 1, ms=self.ms + ms)

    def adds_up(self) -> bool:
        counts_agree = self.answers > 0 and self.timed <= self.right <= self.answers
        return counts_agree and self.ms <= self.timed * _LONGEST_ANSWER_MS


@dataclass(frozen=True)
class SprintResult(StoredAsArray):
    score: Points
    right: int
    day: IsoDate


@dataclass(frozen=True)
class WinCounts(StoredAsArray):
    """The rounds or games against one opponent."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn

    def after(self, result: str) -> "WinCounts":
        """`result` is "won", "lost" or "drawn"."""
        return replace(self, **{result: getattr(self, result) + 1})


@dataclass(frozen=True)
class BestWins(StoredAsArray):
    """The best of the wins against one opponent. The second and third star follow from it."""

    margin: CardCount = 0
    """The most cards that the opponent had left."""
    ms: RoundMs = 0
    """The quickest win."""
    as_at_real_table: int = 0
    """How many wins were in manual play with the classic cards."""


@dataclass(frozen=True)
class RoundPace(StoredAsArray):
    """The mean time for a fresh decision in one round, against an opponent of `level`."""

    ms: RoundMs
    level: LevelNumber
    options: Identifier
    """A word for each option that changes a pace, such as "real manual"."""


@dataclass(frozen=True)
class StepResult(StoredAsArray):
    """The score in the set or the sprint of a day's session."""

    day: IsoDate
    name: Identifier
    score: Points


@dataclass(frozen=True)
class DealResult(StoredAsArray):
    """How the deal of a day went the first time that it was played."""

    day: IsoDate
    level: LevelNumber
    left: CardCount
    other_left: CardCount
    ms: RoundMs
    """The length of the round, or 0 in calm play."""
    plain: Annotated[int, Max(1)]
    """1 if the round had the standard rules and no other option, and can thus be a challenge."""


@dataclass(frozen=True)
class Noise(StoredAsArray):
    """How much the player's times vary on the same pairs."""

    timed: int = 0
    variance: Annotated[int, Max(200**2)] = 0
    """The smoothed square of `percent_slower`, between an answer and its pairs' usual times."""


_StoredPair = Annotated[Pair, Spelling({pair: RANKS[pair[0]] + RANKS[pair[1]] for pair in PAIRS})]
_SkillByPair = Annotated[dict[_StoredPair, Skill], Check(lambda skills: len(skills) == len(PAIRS))]
_DueByPair = dict[_StoredPair, Annotated[int, Max(MOST_STORED_COUNT + _MISS_RETURNS_AFTER)]]
_ByDateAndDrill = dict[tuple[IsoDate, Identifier], Annotated[DrillDay, Check(DrillDay.adds_up)]]
_ByLevel = Annotated[dict[LevelNumber, WinCounts], Check(_FIRST_RELEASE_LEVELS.issubset)]
_ByGameAndLevel = dict[tuple[Identifier, LevelNumber], WinCounts]


@dataclass
class Progress(StoredAsObject):
    answers: int = 0
    pairs: _SkillByPair = field(default_factory=lambda: dict.fromkeys(PAIRS, Skill()))
    misses: _DueByPair = field(default_factory=dict)
    """Each missed pair, and the count of answers at which it is to be asked again."""
    days: _ByDateAndDrill = field(default_factory=dict)
    sprints: list[SprintResult] = field(default_factory=list)
    """The highest scores, the best first."""
    levels: _ByLevel = field(default_factory=lambda: dict.fromkeys(LEVELS, WinCounts()))
    """The rounds of Speed."""
    games: Annotated[_ByGameAndLevel, OPTIONAL] = field(default_factory=dict)
    """The results in the games other than Speed."""
    noise: Annotated[Noise, OPTIONAL] = field(default_factory=Noise)
    paces: Annotated[list[RoundPace], OPTIONAL] = field(default_factory=list)
    steps: Annotated[list[StepResult], OPTIONAL] = field(default_factory=list)
    deals: Annotated[list[DealResult], OPTIONAL] = field(default_factory=list)
    played: Annotated[list[IsoDate], OPTIONAL] = field(default_factory=list)
    """The days with a round or a game."""
    bests: Annotated[dict[LevelNumber, BestWins], OPTIONAL] = field(default_factory=dict)

    @property
    def is_empty(self) -> bool:
        return self == Progress()

    @property
    def rounds(self) -> int:
        return sum(results.played for results in (*self.levels.values(), *self.games.values()))

    @property
    def best_sprint(self) -> int:
        return self.sprints[0].score if self.sprints else 0

    def is_new_high_score(self, score: int) -> bool:
        """Whether a sprint that has been counted beat all the others. A tie is not enough."""
        at_least_as_good = [sprint for sprint in self.sprints if sprint.score >= score]
        return score >= self.best_sprint and len(at_least_as_good) <= 1

    def results(self, game: str, level: int) -> WinCounts:
        found = self.levels.get(level) if game == SPEED else self.games.get((game, level))
        return found or WinCounts()

    def steps_done(self, day: str) -> set[str]:
        """Which of the `DAILY_STEPS` are done on that day."""
        steps = {step.name for step in self.steps if step.day == day}
        return steps | {"deal" for deal in self.deals if deal.day == day}

    def count_answer(self, day: str, drill: str, right: bool, ms: int | None) -> None:
        self.answers += 1
        self.days[day, drill] = self.days.get((day, drill), DrillDay()).after(right, ms)
        if len(self.days) > MOST_DAYS:
            del self.days[next(iter(self.days))]

    def count_pairs(self, marked: Iterable[tuple[Pair, bool]], ms: int | None = None) -> None:
        """Count the pairs of one question, each with whether it went right.

        The misses are counted last, so that a pair that went both ways is asked again.
        """
        marked = list(marked)
        hits = [pair for pair, right in marked if right]
        misses = [pair for pair, right in marked if not right]
        if ms:
            self._count_noise([self.pairs[pair] for pair in hits], ms)
        for pair in hits:
            self.pairs[pair] = self.pairs[pair].after(True, ms)
            self.misses.pop(pair, None)
        for pair in misses:
            self.pairs[pair] = self.pairs[pair].after(False, ms)
            self.count_miss(pair)

    def count_miss(self, pair: Pair) -> None:
        """Schedule the pair to be asked again, without changing its accuracy."""
        self.misses.pop(pair, None)
        self.misses[pair] = self.answers + _MISS_RETURNS_AFTER
        if len(self.misses) > MOST_MISSES:
            del self.misses[next(iter(self.misses))]

    def count_asked(self, pairs: Iterable[Pair]) -> None:
        """Forget the misses that were due and have now been shown.

        A miss comes back only once, also in a drill that cannot tell how that pair went.
        """
        for pair in pairs:
            if pair in self.misses and self.misses[pair] <= self.answers:
                del self.misses[pair]

    def _count_noise(self, skills: list[Skill], ms: int) -> None:
        squares = [percent_slower(ms, skill.ms) ** 2 for skill in skills if skill.timed]
        if squares:
            timed, square = self.noise.timed + 1, sum(squares) // len(squares)
            variance = _smoothed(self.noise.variance, square, timed, _NOISE_MEMORY)
            self.noise = replace(self.noise, timed=timed, variance=variance)

    def count_sprint(self, result: SprintResult) -> None:
        ranked = sorted([*self.sprints, result], key=lambda sprint: -sprint.score)
        self.sprints = ranked[:MOST_SPRINTS]

    def count_round(self, level: int, result: str) -> None:
        self.levels[level] = self.levels.get(level, WinCounts()).after(result)

    def count_win(self, level: int, margin: int, ms: int, as_at_real_table: bool) -> None:
        best = self.bests.get(level, BestWins())
        self.bests[level] = replace(
            best,
            margin=max(best.margin, margin),
            ms=min(best.ms, ms) if best.ms else ms,
            as_at_real_table=best.as_at_real_table + int(as_at_real_table),
        )

    def count_game(self, game: str, level: int, result: str) -> None:
        self.games[game, level] = self.games.get((game, level), WinCounts()).after(result)

    def count_pace(self, pace: RoundPace) -> None:
        self.paces = [*self.paces, pace][-MOST_PACES:]

    def count_step(self, step: StepResult) -> None:
        """Only a step's first result on each day is kept."""
        if step.name not in self.steps_done(step.day):
            self.steps = [*self.steps, step][-MOST_STEPS:]

    def count_deal(self, deal: DealResult) -> None:
        """Only the first result of each day's deal is kept."""
        if "deal" not in self.steps_done(deal.day):
            self.deals = [*self.deals, deal][-DAYS_KEPT:]

    def count_played(self, day: str) -> None:
        if day not in self.played:
            self.played = [*self.played, day][-DAYS_KEPT:]


def percent_slower(ms: int, than: int) -> int:
    """The difference in percent of the mean of the two times, so that it never exceeds 200."""
    return round(200 * (ms - than) / (ms + than or 1))


def _smoothed(old: int, new: int, count: int, memory: int = SKILL_MEMORY) -> int:
    return old + round((new - old) / min(count, memory))
