"""The kinds of value that the progress, its entries and the backup share, each with its limit."""

from datetime import date
from typing import Annotated

from speed_trainer.progress.schema import Check, Max

LONGEST_ROUND_MS = 10**10
"""A round can be left open for weeks."""


def _is_iso_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


IsoDate = Annotated[str, Check(_is_iso_date)]
"""A date in Norway, such as "2026-05-17"."""
LevelNumber = Annotated[int, Max(99)]
"""An opponent's level. The limit leaves room for the levels of a later release."""
CardCount = Annotated[int, Max(54)]
Points = Annotated[int, Max(100_000)]
RoundMs = Annotated[int, Max(LONGEST_ROUND_MS)]
Identifier = Annotated[str, Max(60)]
"""The key of a drill, a game or a step, which may be one that only a later release knows."""
