"""Counts saved entries into the progress."""

import json
from collections.abc import Iterable
from datetime import date
from typing import Literal, TypedDict

from speed_trainer.marking.answer import mark, pairs_shown
from speed_trainer.marking.position import Position
from speed_trainer.progress import json_codec, stored
from speed_trainer.progress.entries import (
    AnswerEntry,
    DealEntry,
    GameEntry,
    RoundEntry,
    SprintEntry,
    StepEntry,
    seed_of,
)
from speed_trainer.progress.fields import IsoDate, Points
from speed_trainer.progress.summary import DealResult, Progress, RoundPace, SprintResult, StepResult

_QUICKEST_MS = 200
"""A quicker answer is an accident, so its time is not counted."""
_SLOWEST_MS = 30_000
"""A slower answer includes a break, so its time is not counted."""
_PACE_OPTIONS = ("real", "manual", "hints")
_PACE_RULES = ("same_rank", "jokers")


class _SavedEntry(TypedDict):
    """What every entry has once the page has saved it."""

    type: Literal["answer", "sprint", "step", "round", "game"]
    day: IsoDate


class _SavedAnswer(AnswerEntry):
    given: list[str]
    ms: float | None
    """None if the tab was hidden meanwhile."""


class _SavedStep(StepEntry):
    score: Points


def count_entries(progress: Progress, texts: Iterable[str]) -> list[str]:
    """Count each entry that can be read, and return those that are damaged or too new."""
    unreadable = []
    for text in texts:
        try:
            count_entry(progress, text)
        except (ValueError, LookupError, RecursionError):
            # The marking raises LookupError for a card, drill or answer that it does not know.
            unreadable.append(text)
    return unreadable


def count_entry(progress: Progress, text: str) -> None:
    """All of an entry is read before any of it is counted, so a damaged one changes nothing."""
    data = json.loads(text)
    stored.check_version(data)
    saved = json_codec.read(_SavedEntry, data)
    day = saved["day"]
    match saved["type"]:
        case "answer":
            _count_answer(progress, json_codec.read(_SavedAnswer, data), day)
        case "sprint":
            sprint = json_codec.read(SprintEntry, data)
            progress.count_sprint(SprintResult(sprint["score"], sprint["right"], day))
        case "step":
            step = json_codec.read(_SavedStep, data)
            progress.count_step(StepResult(day, step["name"], step["score"]))
        case "round":
            _count_round(progress, json_codec.read(RoundEntry, data), day)
        case "game":
            game = json_codec.read(GameEntry, data)
            progress.count_game(game["game"], game["level"], game["result"])
            progress.count_played(day)


def _count_answer(progress: Progress, entry: _SavedAnswer, day: str) -> None:
    """The time is shared evenly between the answer's cards and one look at the piles."""
    position, given_ms = Position(**entry["position"]), entry["ms"]
    ms = int(given_ms) if given_ms and _QUICKEST_MS <= given_ms <= _SLOWEST_MS else None
    marking = mark(position, entry["given"])
    progress.count_asked(pairs_shown(position))
    progress.count_answer(day, position.drill, marking.right, ms)
    progress.count_pairs(marking.pairs, ms // marking.looks if ms and marking.looks else None)


def _count_round(progress: Progress, entry: RoundEntry, day: str) -> None:
    """A round records only the pairs that were missed, so it does not affect any pair's
    accuracy."""
    if "deal" in entry:
        _count_deal(progress, entry["deal"], day)
    if level := entry["level"]:
        progress.count_round(level, entry["result"])
        if win := entry.get("win"):
            as_at_real_table = entry.get("manual", False) and entry.get("real", False)
            progress.count_win(level, win["margin"], win["ms"], as_at_real_table)
    if pace := entry.get("pace"):
        options: list[str] = [option for option in _PACE_OPTIONS if entry.get(option)]
        options += [rule for rule in _PACE_RULES if rule in pace["rules"]]
        progress.count_pace(RoundPace(pace["ms"], pace["level"], " ".join(options)))
    progress.count_played(day)
    for pair in entry["misses"]:
        progress.count_miss(pair)


def _count_deal(progress: Progress, deal: DealEntry, day: str) -> None:
    if deal["daily"]:
        # A round that ended after midnight belongs to the day whose cards it had.
        day = date.fromisoformat(str(deal["seed"])).isoformat()
    if deal["seed"] == seed_of(day):
        left, other_left = deal["left"]
        plain = int(deal["plain"])
        progress.count_deal(DealResult(day, deal["level"], left, other_left, deal["ms"], plain))
