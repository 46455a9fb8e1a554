"""Version 1 of the progress file, frozen. It imports nothing of today's levels, drills or limits.

Version 2 only adds keys and columns, so every file must hold at least what is checked here.
"""

from collections.abc import Callable
from datetime import date
from typing import Any

_RANKS = "A23456789TJQK"
_PAIRS = {_RANKS[top] + _RANKS[(top + step) % 13] for top in range(13) for step in range(-2, 3)}


def _wholes(values: list[Any], count: int) -> bool:
    """Whether it starts with so many whole numbers."""
    return len(values) >= count and all(type(n) is int and 0 <= n <= 10**12 for n in values[:count])


def _is_day(text: str) -> bool:
    return date.fromisoformat(text).isoformat() == text


def _pairs(rows: Any) -> bool:
    return rows.keys() == _PAIRS and all(_wholes(r, 4) and r[1] <= 1000 for r in rows.values())


def _misses(dues: Any) -> bool:
    return len(dues) <= 12 and dues.keys() <= _PAIRS and _wholes([*dues.values()], len(dues))


def _day(day: Any, drill: Any, *counts: Any) -> bool:
    answers, right, timed = counts[:3]
    named = _is_day(day) and type(drill) is str
    return named and _wholes([*counts], 4) and timed <= right <= answers > 0


def _days(rows: Any) -> bool:
    once = len({(row[0], row[1]) for row in rows}) == len(rows) <= 84
    return type(rows) is list and once and all(_day(*row) for row in rows)


def _sprints(rows: Any) -> bool:
    return (
        type(rows) is list and len(rows) <= 5 and all(_wholes(r, 2) and _is_day(r[2]) for r in rows)
    )


def _levels(rows: Any) -> bool:
    numbered = rows.keys() >= set("12345678") and all(str(int(name)) == name for name in rows)
    return numbered and all(_wholes(row, 3) for row in rows.values())


CHECKS: dict[str, Callable[[Any], bool]] = {
    "answers": lambda count: _wholes([count], 1),
    "pairs": _pairs,
    "misses": _misses,
    "days": _days,
    "sprints": _sprints,
    "levels": _levels,
}
"""By key. A value of the wrong shape may raise instead of giving False."""
