"""How well the player does on each of the thirteen ranks, pooled over the pairs that it is part of.

There are two measures. A rank's trouble is a rough score that decides what is asked more often.
The player is told which ranks are `weak`, so a weak rank must also pass a statistical test.
"""

from collections.abc import Collection
from functools import cached_property

from speed_trainer.catalogue import ALL_RANKS
from speed_trainer.marking.pairs import PAIRS
from speed_trainer.progress.pooling import pooled, trouble
from speed_trainer.progress.significance import worse_z
from speed_trainer.progress.summary import Progress

LEAST_ANSWERS = 20
"""No rank is called weak before this many answers."""
LEAST_SEEN = 3
"""A rank that has been seen fewer times is not judged."""
_LEAST_TROUBLE = 12
"""No rank is called weak unless some rank has this much trouble."""
_Z_NEEDED = (3, 2.6, 2.6)
"""The z-score that the first, the second and the third weak rank must reach."""
_CANDIDATES = 3
"""How many of the most troubled ranks are tested each time."""

_PAIRS_BY_RANK = [[pair for pair in PAIRS if rank in pair] for rank in ALL_RANKS]


class RankAssessment:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.overall = pooled(progress.pairs.values())
        self.ranks = [pooled(progress.pairs[pair] for pair in pairs) for pairs in _PAIRS_BY_RANK]
        self.troubles = [trouble(rank, self.overall) for rank in self.ranks]
        self._worst_first = sorted(ALL_RANKS, key=lambda rank: -self.troubles[rank])

    @cached_property
    def weak(self) -> list[int]:
        """Up to three weak ranks, the surest first."""
        weak: list[int] = []
        if self._progress.answers < LEAST_ANSWERS or max(self.troubles) < _LEAST_TROUBLE:
            return weak
        for needed in _Z_NEEDED:
            candidates = [rank for rank in self._worst_first if rank not in weak][:_CANDIDATES]
            z_score, surest = max((self._z_score(rank, weak), rank) for rank in candidates)
            if z_score < needed:
                break
            weak.append(surest)
        return weak

    def _z_score(self, rank: int, weak: Collection[int]) -> float:
        """How surely the pairs with this rank go worse than the pairs without it."""
        # Pairs with a rank that is already known to be weak are left out, since that rank explains
        # their results.
        pairs = [pair for pair in PAIRS if pair[0] not in weak and pair[1] not in weak]
        # The worst other rank is left out too, or two weak ranks would hide each other.
        worst_other = next(other for other in self._worst_first if other != rank)
        skills = self._progress.pairs
        with_rank = [skills[pair] for pair in pairs if rank in pair]
        rest = [skills[pair] for pair in pairs if rank not in pair and worst_other not in pair]

        pooled_rest = pooled(rest)
        if min(pooled(with_rank).seen, pooled_rest.seen) < LEAST_SEEN:
            return 0
        if not self.ranks[rank].looks_worse(pooled_rest):
            return 0  # The progress page's own figures would contradict the judgement.
        return worse_z(with_rank, rest, self._progress.noise)
