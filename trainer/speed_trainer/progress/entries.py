"""An entry is the JSON that describes one answer, sprint, round, game or step of the daily session.

Python makes the entry. The page adds the day and what only it knows, and saves the entry until
`counting` has added it to the progress. Versions 1 and 2 are read alike.
"""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal, NotRequired, TypedDict

from speed_engine.cards import Card
from speed_trainer.catalogue import GAMES, SPEED
from speed_trainer.marking.pairs import PAIRS, Pair
from speed_trainer.marking.position import Position
from speed_trainer.progress.fields import CardCount, LevelNumber, Points, RoundMs
from speed_trainer.progress.schema import Check, Max
from speed_trainer.progress.stored import VERSION

_RESULT_BY_WINNER = {0: "won", 1: "lost", None: "drawn"}
_Result = Annotated[str, Check(lambda result: result in _RESULT_BY_WINNER.values())]


class AnsweredPosition(TypedDict):
    """The fields of a `Position`."""

    tops: Sequence[Card]
    hand: Sequence[Card]
    drill: str
    same_rank: bool
    other: Sequence[Card]


class AnswerEntry(TypedDict):
    version: int
    type: Literal["answer"]
    position: AnsweredPosition


class SprintEntry(TypedDict):
    version: int
    type: Literal["sprint"]
    score: Points
    right: int


class StepEntry(TypedDict):
    version: int
    type: Literal["step"]
    name: Literal["set", "sprint"]


class Win(TypedDict):
    margin: CardCount
    """The cards that the opponent had left."""
    ms: RoundMs


class PaceEntry(TypedDict):
    ms: RoundMs
    level: LevelNumber
    rules: list[str]
    """Those of "same_rank" and "jokers" that were in play."""


class DealEntry(TypedDict):
    """A round with a chosen seed. It is counted if the seed is that of the deal of the day."""

    seed: Annotated[int, Max(10**15)]
    daily: bool
    """Whether the link asked for the deal of the day. That day may have ended during the round."""
    level: LevelNumber
    left: Annotated[list[CardCount], Check(lambda seats: len(seats) == 2)]
    ms: RoundMs
    plain: bool


class RoundEntry(TypedDict):
    """A round of Speed against a bot."""

    version: int
    type: Literal["round"]
    level: LevelNumber | None
    """None in calm play or with a head start: the misses are counted, and the result is not."""
    result: _Result
    misses: Sequence[Annotated[Pair, Check(lambda pair: pair in PAIRS)]]
    manual: NotRequired[bool]
    real: NotRequired[bool]
    """Whether the classic deck was in use for the whole round."""
    hints: NotRequired[bool]
    win: NotRequired[Win]
    pace: NotRequired[PaceEntry]
    deal: NotRequired[DealEntry]


class GameEntry(TypedDict):
    """A whole game of anything other than Speed."""

    version: int
    type: Literal["game"]
    game: Annotated[str, Check(lambda game: game in GAMES and game != SPEED)]
    level: LevelNumber
    result: _Result


def answer_entry(position: Position) -> AnswerEntry:
    tops, hand, drill, same_rank, other = position
    fields = AnsweredPosition(tops=tops, hand=hand, drill=drill, same_rank=same_rank, other=other)
    return AnswerEntry(version=VERSION, type="answer", position=fields)


def sprint_entry(score: int, right: int) -> SprintEntry:
    return SprintEntry(version=VERSION, type="sprint", score=score, right=right)


def step_entry(name: Literal["set", "sprint"]) -> StepEntry:
    return StepEntry(version=VERSION, type="step", name=name)


def round_entry(level: int | None, result: str, misses: Sequence[Pair]) -> RoundEntry:
    return RoundEntry(version=VERSION, type="round", level=level, result=result, misses=misses)


def game_entry(game: str, level: int, winner: int | None) -> GameEntry:
    result = _RESULT_BY_WINNER[winner]
    return GameEntry(version=VERSION, type="game", game=game, level=level, result=result)


def seed_of(day: str) -> int:
    """The seed of a day's deal: 20260517 for "2026-05-17"."""
    return int(date.fromisoformat(day).isoformat().replace("-", ""))
