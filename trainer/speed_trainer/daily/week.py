"""The row of the last seven days, and what was done on each."""

from datetime import date, timedelta
from typing import Literal, TypedDict

from speed_trainer.progress.summary import DAILY_STEPS, Progress
from speed_trainer.wording import sentence

_Activity = Literal["all", "some"]
_WEEKDAY_NAMES = ("mandag", "tirsdag", "onsdag", "torsdag", "fredag", "lørdag", "søndag")
_ACTIVITY_TEXT = {"all": "hele økten", "some": "øvd eller spilt"}


class Weekday(TypedDict):
    short: str
    done: _Activity | None
    """Whether the whole session was done, or only some practice or play."""
    today: bool
    spoken: str
    """The day as a screen reader reads it."""


def week(progress: Progress, today: str) -> list[Weekday]:
    """The seven days up to and including today. A calendar week would be empty every Monday."""
    last = date.fromisoformat(today)
    days = [last - timedelta(days_ago) for days_ago in reversed(range(7))]
    return [_weekday(progress, day, is_today=day == last) for day in days]


def _weekday(progress: Progress, day: date, is_today: bool) -> Weekday:
    name = sentence(_WEEKDAY_NAMES[day.weekday()])
    done = _activity(progress, day.isoformat())
    words = [name]
    if is_today:
        words.append("i dag")
    if done:
        words.append(_ACTIVITY_TEXT[done])
    return Weekday(short=name[:2], done=done, today=is_today, spoken=", ".join(words))


def _activity(progress: Progress, day: str) -> _Activity | None:
    steps = progress.steps_done(day)
    if steps.issuperset(DAILY_STEPS):
        return "all"
    practised = any(practice_day == day for practice_day, _ in progress.days)
    return "some" if steps or practised or day in progress.played else None
