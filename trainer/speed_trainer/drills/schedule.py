"""Chooses the ranks for the next question. Ranks that the player gets slowly or wrong come more
often, a missed pair comes back soon, and every rank still comes now and then."""

from collections.abc import Sequence
from typing import NamedTuple

from speed_engine.seeded_random import SeededRandom
from speed_trainer.catalogue import ALL_RANKS
from speed_trainer.marking.pairs import NEAR_STEPS
from speed_trainer.progress.pooling import pooled, trouble
from speed_trainer.progress.ranks import RankAssessment
from speed_trainer.progress.summary import Progress

_USUAL_WEIGHT = 10
_RAISED_WEIGHT = 30
_HIGHEST_WEIGHT = 100
_SAME_TOP_WEIGHT = 1
"""Two top cards of the same rank are made rare, because such a question tests only one rank."""


class DrillTopic(NamedTuple):
    """The ranks of a question: `top` and `other_top` on the piles, and `rank` in the hand."""

    top: int
    rank: int
    other_top: int


def next_topic(
    progress: Progress,
    rng: SeededRandom,
    ranks: Sequence[int] = ALL_RANKS,
    focus: Sequence[int] = (),
    measures_pairs: bool = True,
) -> DrillTopic:
    """A topic within `ranks`. With a `focus`, one of those ranks is on a pile in every question.

    `measures_pairs` says whether the drill records how each pair of ranks went. If it does not,
    practice could never lower a rank's trouble score, so the score is ignored and only the ranks
    that are known to be weak are favoured.
    """
    assessment = RankAssessment(progress)
    weights = [_rank_weight(rank, assessment, measures_pairs) for rank in ALL_RANKS]
    tops = list(focus or ranks)
    due_misses = [
        (top, rank)
        for (top, rank), due_at in progress.misses.items()
        if due_at <= progress.answers and top in tops and rank in allowed_ranks(ranks, top)
    ]
    if due_misses:
        top, rank = due_misses[0]
    else:
        top = rng.weighted(tops, [weights[rank] for rank in tops])
        near = [rank for rank in _near_ranks(top) if rank in allowed_ranks(ranks, top)]
        skills = [pooled([progress.pairs[top, rank]]) for rank in near]
        troubles = [trouble(skill, assessment.overall) if measures_pairs else 0 for skill in skills]
        rank = rng.weighted(near, [_trouble_weight(each) for each in troubles])
    other_weights = [_SAME_TOP_WEIGHT if other == top else weights[other] for other in ranks]
    return DrillTopic(top, rank, other_top=rng.weighted(ranks, other_weights))


def allowed_ranks(ranks: Sequence[int], top: int) -> Sequence[int]:
    """The drill's `ranks`, and the neighbours of `top` if a link has chosen one outside them."""
    return ranks if top in ranks else sorted({*ranks, *_near_ranks(top)})


def _near_ranks(top: int) -> list[int]:
    return [(top + step) % 13 for step in NEAR_STEPS]


def _rank_weight(rank: int, assessment: RankAssessment, measures_pairs: bool) -> int:
    if not measures_pairs:
        return _RAISED_WEIGHT if rank in assessment.weak else _USUAL_WEIGHT
    if not assessment.ranks[rank].seen:
        return _RAISED_WEIGHT
    return _trouble_weight(assessment.troubles[rank])


def _trouble_weight(percent_worse: int) -> int:
    return min(_HIGHEST_WEIGHT, _USUAL_WEIGHT + max(percent_worse, 0) ** 2 // 4)
