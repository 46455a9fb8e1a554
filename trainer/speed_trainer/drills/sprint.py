"""The sprint: a minute of questions that get harder.

`now` is the page's time in whole milliseconds.
"""

import json
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, TypedDict

from speed_engine.cards import Card
from speed_engine.seeded_random import SeededRandom
from speed_trainer.catalogue import SPRINT
from speed_trainer.clock import Clock
from speed_trainer.drills.dealing import deal_position
from speed_trainer.drills.practice import Practice
from speed_trainer.drills.questions import Question, question
from speed_trainer.drills.schedule import next_topic
from speed_trainer.drills.sprint_score import (
    LENGTH_MS,
    SprintAnimal,
    Tally,
    as_animal,
    hand_size,
    lure_percent,
)
from speed_trainer.errors import InputError
from speed_trainer.marking.answer import mark
from speed_trainer.marking.position import Position
from speed_trainer.progress import json_codec, schema
from speed_trainer.progress.entries import SprintEntry, sprint_entry
from speed_trainer.progress.fields import RoundMs
from speed_trainer.progress.summary import Progress

_RECORD_VERSION = 1
_PENALTY_MS = 5_000
_UNTIMED_QUESTIONS = 20
_SLOW_PERCENT = 150
"""An answer is slow above this percentage of the player's median time per card."""


class LastAnswer(TypedDict):
    right: bool
    text: str


class SprintStanding(TypedDict):
    score: int
    streak: int
    answered: int
    questions: int | None
    """How many questions there are, in a sprint without a clock."""
    last: LastAnswer | None


class Upcoming(TypedDict):
    """The next question and the standing after either verdict, so that the page need not wait."""

    question: Question
    right: SprintStanding
    wrong: SprintStanding


class SprintSummary(TypedDict):
    score: int
    animal: SprintAnimal | None
    """None if the score cannot count as a high score."""
    title: str
    text: str
    note: str
    """Why the score cannot count as a high score, or empty. Whether it is a new high score is
    answered by the call `sprint_high_score`."""
    practice: list[Question]
    """The questions that were missed or slow."""
    entry: SprintEntry | None


class _Screen(TypedDict):
    record: str | None
    """The JSON that `Sprint.restored` takes, or None if it is the same as on the last screen."""


class PlayingSprint(_Screen):
    state: Literal["playing"]
    left_ms: int | None
    question: Question
    standing: SprintStanding
    next: Upcoming | None


class PausedSprint(_Screen):
    state: Literal["paused"]
    score: int


class FinishedSprint(_Screen):
    state: Literal["finished"]
    result: SprintSummary


SprintScreen = PlayingSprint | PausedSprint | FinishedSprint


class _Setup(TypedDict):
    seed: Annotated[int, schema.Max(2**53)]
    same_rank: bool
    focus: Sequence[int]
    timed: bool
    chosen: bool
    """Whether the link chose any of the cards, in which case the score cannot be a high score."""


class _Answer(NamedTuple):
    position: Position
    given: Sequence[str]
    time: int
    """The playing time at which the answer was given."""
    right: bool


class _Dealt(NamedTuple):
    position: Position
    question: Question


class _Record(TypedDict):
    """A saved sprint. The score and the time left are derived from the answers."""

    version: int
    setup: _Setup
    answers: list[tuple[Sequence[Card], Sequence[Card], Sequence[str], RoundMs]]
    """Each answer's top cards, hand, picked cards and playing time."""
    asked: tuple[Sequence[Card], Sequence[Card]]
    """The top cards and the hand of the current question."""
    time: RoundMs


class Sprint:
    def __init__(self, setup: _Setup, clock: Clock) -> None:
        self.clock = clock
        self._setup = setup
        self._tally = Tally()
        self._answers: list[_Answer] = []
        self._queue: list[_Dealt] = []
        """The current question and the next one."""
        self._last_record = ""

    @staticmethod
    def started(practice: Practice, seed: int, now: int) -> "Sprint":
        setup = _Setup(
            seed=seed,
            same_rank=practice.same_rank,
            focus=practice.focus,
            timed=practice.timed,
            chosen=bool(practice.focus or practice.position),
        )
        sprint = Sprint(setup, Clock(now))
        sprint._deal(practice.position)
        sprint._deal()
        return sprint

    @staticmethod
    def restored(text: str, now: int) -> "Sprint":
        """Restore a saved sprint. The record holds the cards and not just the seed, so the score is
        the same in a release that deals differently."""
        try:
            record = json_codec.read(_Record, json.loads(text))
            if record["version"] != _RECORD_VERSION:
                raise ValueError(record["version"])
            sprint = Sprint(record["setup"], Clock(now - record["time"]))
            same_rank = record["setup"]["same_rank"]
            for tops, hand, given, time in record["answers"]:
                sprint._count(Position(tops, hand, SPRINT, same_rank), given, time)
            tops, hand = record["asked"]
            sprint._deal(Position(tops, hand, SPRINT, same_rank))
            sprint._deal()
        except (LookupError, ValueError) as error:
            raise InputError("Sprinten du holdt på med, kan ikke fortsette.") from error
        return sprint

    def answer(self, given: Sequence[str], now: int) -> None:
        if not self._is_over(now) and not self.clock.paused:
            self._count(self._queue.pop(0).position, given, self.clock.at(now))
            self._deal()

    def screen(self, now: int) -> SprintScreen:
        record = self._record_if_changed(now)
        if self._is_over(now):
            return FinishedSprint(state="finished", record=record, result=self._summary())
        if self.clock.paused:
            return PausedSprint(state="paused", record=record, score=self._tally.score)
        return PlayingSprint(
            state="playing",
            record=record,
            left_ms=self._end_ms - self.clock.at(now) if self._setup["timed"] else None,
            question=self._queue[0].question,
            standing=self._standing(self._tally),
            next=self._upcoming(),
        )

    @property
    def _end_ms(self) -> int:
        mistakes = self._tally.answered - self._tally.right
        return LENGTH_MS - _PENALTY_MS * mistakes

    def _is_over(self, now: int) -> bool:
        if self._setup["timed"]:
            return self.clock.at(now) >= self._end_ms
        return self._tally.answered >= _UNTIMED_QUESTIONS

    def _count(self, position: Position, given: Sequence[str], time: int) -> None:
        right = mark(position, given).right
        self._answers.append(_Answer(position, given, time, right))
        self._tally = self._tally.after(right, len(position.hand))

    def _deal(self, position: Position | None = None) -> None:
        """Add the given position to the queue, or else a new one.

        The next question is dealt before the current one is answered, as hard as a right answer
        would make it. The player's progress is not used, so that all scores can be compared.
        """
        if position is None:
            setup, waiting = self._setup, len(self._queue)
            right = self._tally.right + waiting
            rng = SeededRandom(setup["seed"], len(self._answers) + waiting)
            topic = next_topic(Progress(), rng, focus=setup["focus"])
            position = deal_position(
                SPRINT, topic, setup["same_rank"], rng, hand_size(right), lure_percent(right)
            )
        self._queue.append(_Dealt(position, question(position)))

    def _record_if_changed(self, now: int) -> str | None:
        asked = self._queue[0].position
        record = _Record(
            version=_RECORD_VERSION,
            setup=self._setup,
            answers=[
                (position.tops, position.hand, given, time)
                for position, given, time, _ in self._answers
            ],
            asked=(asked.tops, asked.hand),
            time=LENGTH_MS if self._is_over(now) else self.clock.at(now),
        )
        text = json.dumps(record, separators=(",", ":"))
        if text == self._last_record:
            return None
        self._last_record = text
        return text

    def _upcoming(self) -> Upcoming | None:
        if not self._setup["timed"] and self._tally.answered + 1 >= _UNTIMED_QUESTIONS:
            return None
        current, following = self._queue
        cards = len(current.position.hand)
        return Upcoming(
            question=following.question,
            right=self._standing(self._tally.after(True, cards)),
            wrong=self._standing(self._tally.after(False, cards)),
        )

    def _standing(self, tally: Tally) -> SprintStanding:
        return SprintStanding(
            score=tally.score,
            streak=tally.streak,
            answered=tally.answered,
            questions=None if self._setup["timed"] else _UNTIMED_QUESTIONS,
            last=self._last_answer(right=tally.streak > 0) if tally.answered else None,
        )

    def _last_answer(self, right: bool) -> LastAnswer:
        if right:
            return LastAnswer(right=True, text="Riktig!")
        penalty = f" Du mistet {_PENALTY_MS // 1000} sekunder." if self._setup["timed"] else ""
        return LastAnswer(right=False, text=f"Feil!{penalty}")

    def _summary(self) -> SprintSummary:
        score, _, right, answered = self._tally
        can_be_high_score = self._setup["timed"] and not self._setup["chosen"] and score > 0
        return SprintSummary(
            score=score,
            animal=as_animal(score) if can_be_high_score else None,
            title=f"{score} poeng",
            text=f"Du fikk {right} av {answered} riktige." if answered else "Tiden er ute.",
            note=self._why_no_high_score(),
            practice=_missed_or_slow(self._answers),
            entry=sprint_entry(score, right) if can_be_high_score else None,
        )

    def _why_no_high_score(self) -> str:
        if not self._setup["timed"]:
            return "Uten klokke teller ikke poengene som rekord."
        if self._setup["chosen"]:
            return "Når kortene er valgt på forhånd, teller ikke poengene som rekord."
        return ""


def _missed_or_slow(answers: Sequence[_Answer]) -> list[Question]:
    asked_at = [0, *(answer.time for answer in answers)]
    with_ms_per_card = [
        (answer, (answer.time - start) // len(answer.position.hand))
        for answer, start in zip(answers, asked_at, strict=False)
    ]
    right_times = sorted(ms for answer, ms in with_ms_per_card if answer.right)
    median = right_times[len(right_times) // 2] if right_times else 0
    return [
        question(answer.position)
        for answer, ms in with_ms_per_card
        if not answer.right or ms > median * _SLOW_PERCENT // 100
    ]
