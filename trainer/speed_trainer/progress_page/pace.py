"""The player's pace round by round, shown among the animals, and one sentence about it.

A pace is measured on the scale of the levels: 4.0 thinks as long as Ekornet, and 4.5 is halfway to
Reven. Only rounds that were played with the same options are compared, and calm rounds have no
pace. The constants are tuned with the simulated players in tests/paces.py, whose rates are in
docs/dev/benchmarks.md.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, exp, floor, log, sqrt
from typing import NamedTuple, TypedDict

from speed_trainer.bots.levels import LEVELS
from speed_trainer.progress.summary import RoundPace
from speed_trainer.wording import listed, seconds

_FIRST, _LAST = min(LEVELS), max(LEVELS)
_LOG_MS_PER_LEVEL = log(LEVELS[_FIRST].fresh_ms / LEVELS[_LAST].fresh_ms) / (_LAST - _FIRST)
_ROUNDS_SHOWN = 40
_LEAST_ANIMALS_SHOWN = 4
_ROUNDS_TO_SWITCH = 3
"""The chart switches to a new set of options once this many rounds have been played with it."""

# The opponent's cards cut the player's slowest decisions short, so the measured pace is too fast.
_BIAS = 0.5
"""How many levels too fast a player measures against an equal opponent."""
_BIAS_PER_LEVEL = 0.09
"""The further bias for each level that the opponent is above the player."""

_RECENT_ROUNDS = 6
_LEAST_COMPARED, _MOST_COMPARED = 3, 15
"""How many of the first rounds are compared with equally many of the latest."""
_EVIDENCE_NEEDED = 3
"""The gain, in standard errors, that counts as an improvement. The threshold is high because the
test is repeated whenever the player looks, which may be after every round."""
_GOOD_DAY = 0.25
"""A gain of this many levels may be no more than a good day."""
_DOUBT_PER_LEVEL = 0.06
"""The extra gain needed for each level that the opponents have risen, since the bias is larger for
some players than `_BIAS_PER_LEVEL` allows for."""
_ASSUMED_SPREAD, _ASSUMED_ROUNDS = 0.55, 4
"""The prior for the spread between rounds, in levels, and its weight in rounds."""
_OPTION_TEXT = {
    "real": "med klassiske kort",
    "manual": "når du trekker selv",
    "hints": "med hjelp",
    "same_rank": "når samme verdi er lov",
    "jokers": "med joker",
}


class PaceDot(TypedDict):
    """One round in the chart."""

    level: float
    trend: float
    """The mean over the recent rounds up to this one."""


class PaceMark(TypedDict):
    """An animal on the chart's axis."""

    level: int
    name: str
    time: str


class PaceReport(TypedDict):
    sentence: str
    faster: bool
    level: int | None
    """The animal that the sentence names."""
    dots: list[PaceDot]
    marks: list[PaceMark]
    caption: str
    spoken: str
    """The chart as a screen reader reads it."""


class Verdict(NamedTuple):
    sentence: str
    level: int | None = None
    faster: bool = False


def pace_report(rounds: Sequence[RoundPace]) -> PaceReport:
    comparable, judged = _comparable(rounds), verdict(rounds)
    dots = _dots(comparable)[-_ROUNDS_SHOWN:]
    return PaceReport(
        sentence=judged.sentence,
        faster=judged.faster,
        level=judged.level,
        dots=dots,
        marks=_marks([dot["level"] for dot in dots]),
        caption=_caption(comparable, some_left_out=len(comparable) < len(rounds)),
        spoken=_chart_in_words(comparable),
    )


def verdict(rounds: Sequence[RoundPace]) -> Verdict:
    comparable = _comparable(rounds)
    if not comparable:
        return Verdict("Her ser du farten din når du har spilt.")
    if improvement := _improvement(comparable):
        return improvement
    recent = _mean([_level(played) for played in comparable[-_RECENT_ROUNDS:]])
    nearest = min(round(recent), _LAST)
    if nearest < _FIRST:
        return Verdict(f"Du er på vei mot {LEVELS[_FIRST].name}.", _FIRST)
    return Verdict(f"Du er omtrent like rask som {LEVELS[nearest].name}.", nearest)


def _improvement(rounds: Sequence[RoundPace]) -> Verdict | None:
    """The verdict if the latest rounds beat the first ones by more than noise can explain."""
    count = min(len(rounds) // 3 + 1, _MOST_COMPARED)
    if count < _LEAST_COMPARED:
        return None
    levels = [_level(played) for played in rounds]
    opponents = [played.level for played in rounds]
    first, latest, spread = _mean(levels[:count]), _mean(levels[-count:]), _spread(levels)
    opponents_rise = max(_mean(opponents[-count:]) - _mean(opponents[:count]), 0)
    standard_error = spread * sqrt(2 / count)
    noise = _EVIDENCE_NEEDED * standard_error + _GOOD_DAY + _DOUBT_PER_LEVEL * opponents_rise
    if latest - first <= noise:
        return None
    recent = levels[-min(count, _RECENT_ROUNDS) :]
    lower_bound = _mean(recent) - _EVIDENCE_NEEDED * spread / sqrt(len(recent))
    passed = min(floor(lower_bound), _LAST)
    if passed >= max(round(first), _FIRST):
        return Verdict(f"Du er raskere enn {LEVELS[passed].name} nå.", passed, faster=True)
    return Verdict("Du er blitt raskere!", faster=True)


def _comparable(rounds: Sequence[RoundPace]) -> list[RoundPace]:
    """The rounds with one set of options: the latest that has enough rounds, or the commonest."""
    options = [played.options for played in rounds]
    counts = Counter(options)
    settled = [each for each in options if counts[each] >= _ROUNDS_TO_SWITCH]
    shown = settled[-1] if settled else max(options, key=lambda each: counts[each], default="")
    return [played for played in rounds if played.options == shown]


def _level(played: RoundPace) -> float:
    """The round's pace as a level, corrected for the bias."""
    measured = _FIRST + log(LEVELS[_FIRST].fresh_ms / max(played.ms, 1)) / _LOG_MS_PER_LEVEL
    # This solves measured = level + _BIAS + _BIAS_PER_LEVEL * (opponent - level) for the level.
    return (measured - _BIAS - _BIAS_PER_LEVEL * played.level) / (1 - _BIAS_PER_LEVEL)


def _thinking_time(played: RoundPace) -> str:
    ms = LEVELS[_FIRST].fresh_ms * exp((_FIRST - _level(played)) * _LOG_MS_PER_LEVEL)
    return seconds(round(ms))


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _spread(levels: Sequence[float]) -> float:
    """The standard deviation, estimated from successive rounds so that a steady gain adds none."""
    squares = [(later - earlier) ** 2 / 2 for earlier, later in pairwise(levels)]
    return sqrt(_mean(squares + [_ASSUMED_SPREAD**2] * _ASSUMED_ROUNDS))


def _dots(rounds: Sequence[RoundPace]) -> list[PaceDot]:
    dots, levels = [], []
    for played in rounds:
        level = round(min(max(_level(played), _FIRST - 1), _LAST + 1), 2)
        levels.append(level)
        dots.append(PaceDot(level=level, trend=round(_mean(levels[-_RECENT_ROUNDS:]), 2)))
    return dots


def _marks(levels: Sequence[float]) -> list[PaceMark]:
    """The animals on the axis: enough to span the dots, and at least `_LEAST_ANIMALS_SHOWN`. Faster
    animals are added first."""
    slowest, fastest = floor(min(levels, default=_FIRST)), ceil(max(levels, default=_FIRST))
    span = _LEAST_ANIMALS_SHOWN - 1
    low = max(min(slowest, _LAST - span), _FIRST)
    high = min(max(fastest, low + span), _LAST)
    return [
        PaceMark(level=level, name=LEVELS[level].name, time=seconds(LEVELS[level].fresh_ms))
        for level in range(low, high + 1)
    ]


def _caption(rounds: Sequence[RoundPace], some_left_out: bool) -> str:
    options = rounds[0].options.split() if rounds else []
    named = listed([_OPTION_TEXT[option] for option in options if option in _OPTION_TEXT])
    subject = f"Tenketid per kort {named}" if named else "Tenketid per kort"
    caption = f"{subject}, runde for runde."
    return f"{caption} Runder med andre valg er ikke med." if some_left_out else caption


def _chart_in_words(rounds: Sequence[RoundPace]) -> str:
    if not rounds:
        return "Dyrene står i rekkefølge fra treg til rask. Du har ingen runder her ennå."
    first = f"Tenketid per kort. Første runde: {_thinking_time(rounds[0])}."
    if len(rounds) == 1:
        return first
    recent = [_thinking_time(played) for played in rounds[-_RECENT_ROUNDS:]]
    return f"{first} De siste: {listed(recent)}."
