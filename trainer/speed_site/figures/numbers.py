"""The numbers in the pages: counts from the engine, and measurements from `measured.json`.

A page names a number by its path, such as `standard.draw` or `measured.faster.25`.
"""

import json
from math import sqrt
from typing import Any

from speed_engine.games.speed.rules import HAND_SIZE, MOST_HEAD_START, PRESETS
from speed_engine.scoring import DEFAULT_POINTS
from speed_engine.tabletop import ligretto
from speed_engine.tabletop.group import SEATINGS
from speed_site.measure import MEASUREMENTS_FILE
from speed_trainer.match.timed import LOCK_MS

_ROUNDING_STEPS = (0.1, 1, 5, 10)
"""The steps that a percentage may be rounded to, in percentage points."""


def number(path: str) -> str:
    """The number as Norwegian text. A path that ends in `%` is a measured share."""
    if not path.endswith("%"):
        return _norwegian(lookup(path))
    path = path.removesuffix("%")
    return percent(lookup(path), _sample_size(path))


def percent(share: float, rounds: int) -> str:
    """A share of this many rounds, rounded to a step no smaller than its 95 % margin of error."""
    margin = 100 * 1.96 * sqrt(share * (1 - share) / rounds)
    step = next(step for step in _ROUNDING_STEPS if step >= margin)
    return f"{_norwegian(round(100 * share / step) * step)}\u00a0%"


def lookup(path: str) -> Any:
    """The value at a dotted path. It may be a number, a list or a dictionary."""
    value: Any = _all_numbers()
    for key in path.split("."):
        value = value[key]
    return value


def _sample_size(path: str) -> int:
    """A measurement's sample size, which is `rounds` in the nearest enclosing dictionary."""
    parent = path.rpartition(".")[0]
    rounds: int | None = lookup(parent).get("rounds")
    return rounds or _sample_size(parent)


def _all_numbers() -> dict[str, Any]:
    presets = {
        name: {
            **rules._asdict(),
            "each": rules.cards_each,
            "deck": len(rules.deck),
            "used": len(rules.deck) - rules.left_over,
            "left_over": rules.left_over,
        }
        for name, rules in PRESETS.items()
    }
    return {
        "hand": HAND_SIZE,
        "head_start": MOST_HEAD_START,
        "points": DEFAULT_POINTS,
        "lock": LOCK_MS / 1000,
        "ligretto": {
            "deck": len(ligretto.DECK),
            "stack": ligretto.STACK,
            "row": {str(players): cards for players, cards in ligretto.ROWS.items()},
            "gain": ligretto.GAIN,
            "loss": ligretto.LOSS,
            "target": ligretto.TARGET,
        },
        "seating": {name: seating._asdict() for name, seating in SEATINGS.items()},
        "measured": json.loads(MEASUREMENTS_FILE.read_bytes()),
        **presets,
    }


def _norwegian(value: float) -> str:
    """Norwegian writes a space between thousands, and a decimal comma."""
    text = f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"
    return text.replace(",", "\u00a0").replace(".", ",")
