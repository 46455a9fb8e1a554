"""Pools the figures of several pairs of ranks into one, and scores how much trouble they give."""

from collections.abc import Iterable
from typing import NamedTuple

from speed_trainer.progress.summary import SKILL_MEMORY, Skill

_ERROR_WEIGHT = 2
"""One percentage point more errors gives as much trouble as being this many percent slower."""
_SEEN_FOR_HALF_WEIGHT = 6
"""The trouble score is scaled down when there are few answers, and is halved at this many."""


class PooledSkill(NamedTuple):
    seen: int
    error_percent: int
    ms: int
    """0 if nothing was timed."""

    def looks_worse(self, other: "PooledSkill") -> bool:
        """Compares the figures as they are shown, with times in tenths of a second."""
        return self.error_percent > other.error_percent or _tenths(self.ms) > _tenths(other.ms)


def pooled(skills: Iterable[Skill]) -> PooledSkill:
    """The mean of the skills, each weighted by how many answers its smoothed figures hold."""
    seen = wrong_thousandths = timed = total_ms = 0
    for skill in skills:
        weight, time_weight = min(skill.seen, SKILL_MEMORY), min(skill.timed, SKILL_MEMORY)
        seen += weight
        wrong_thousandths += weight * (1000 - skill.accuracy)
        timed += time_weight
        total_ms += time_weight * skill.ms
    rounded_percent = (wrong_thousandths // seen + 5) // 10 if seen else 0
    return PooledSkill(seen, rounded_percent, ms=total_ms // timed if timed else 0)


def trouble(part: PooledSkill, overall: PooledSkill) -> int:
    """How much worse `part` is than the player's average, in percent. Negative is better."""
    slower = 100 * (part.ms - overall.ms) // overall.ms if part.ms and overall.ms else 0
    worse = slower + _ERROR_WEIGHT * (part.error_percent - overall.error_percent)
    return worse * part.seen // (part.seen + _SEEN_FOR_HALF_WEIGHT)


def _tenths(ms: int) -> int:
    return (ms + 50) // 100
