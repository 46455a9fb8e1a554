"""Tests whether a player does worse on some pairs of ranks than on the rest, beyond chance.

Every result here is a z-score: a difference divided by its standard error. The constants are tuned
with the simulated learners in tests/learners.py, whose rates are in docs/dev/benchmarks.md.
"""

from math import sqrt

from speed_trainer.progress.pooling import PooledSkill, pooled
from speed_trainer.progress.summary import SKILL_MEMORY, Noise, Skill, percent_slower

_SHARED_TIME_FACTOR = 2
"""One answer's time goes to several pairs, so the true variance is this many times the measured."""
_LEAST_VARIANCE = 100
_ASSUMED_NOISE = Noise(timed=3, variance=900)
"""The prior, which matters until the player's own noise has been measured."""


def worse_z(suspects: list[Skill], rest: list[Skill], noise: Noise) -> float:
    """How much worse the suspects are in time and errors together. Being better counts as 0."""
    pooled_suspects = pooled(suspects)
    slowness = max(_slowness_z(suspects, rest, noise), 0)
    errors = max(_errors_z(pooled_suspects, pooled(rest)), 0)
    # A moving average is as certain as a plain mean over nearly twice its memory, so the error
    # rate rests on more answers than `pooled` counts.
    effective_seen = sum(min(skill.seen, 2 * SKILL_MEMORY - 1) for skill in suspects)
    return sqrt(slowness**2 + effective_seen / pooled_suspects.seen * errors**2)


def _slowness_z(suspects: list[Skill], rest: list[Skill], noise: Noise) -> float:
    """A two-sample z-test on the mean times."""
    usual_ms = pooled(rest).ms
    suspect_times, rest_times = _samples(suspects, usual_ms), _samples(rest, usual_ms)
    if not suspect_times or not rest_times:
        return 0
    difference = sum(suspect_times) / len(suspect_times) - sum(rest_times) / len(rest_times)
    inverse_sizes = 1 / len(suspect_times) + 1 / len(rest_times)
    return difference / sqrt(_SHARED_TIME_FACTOR * _variance(noise) * inverse_sizes)


def _samples(skills: list[Skill], usual_ms: int) -> list[int]:
    """Each skill's `percent_slower`, repeated once for each answer that its time holds."""
    return [
        percent_slower(skill.ms, usual_ms)
        for skill in skills
        for _ in range(min(skill.timed, SKILL_MEMORY))
    ]


def _variance(measured: Noise) -> float:
    """The variance of one answer's time: the weighted mean of the measured one and the prior."""
    estimates = (measured, _ASSUMED_NOISE)
    weighted = sum(estimate.timed * estimate.variance for estimate in estimates)
    return weighted / sum(estimate.timed for estimate in estimates) + _LEAST_VARIANCE


def _errors_z(suspects: PooledSkill, rest: PooledSkill) -> float:
    """Compares the errors that were made on the suspects with what the rest's rate would give."""
    made = _anscombe(suspects.error_percent * suspects.seen / 100)
    expected = _anscombe(rest.error_percent * suspects.seen / 100)
    # The rest's rate is itself an estimate, which adds variance.
    sampling = 1 + suspects.seen / rest.seen
    # A binomial count varies less as its rate nears 100 %. Dividing by 101 keeps this above zero.
    binomial = 1 - rest.error_percent / 101
    return (made - expected) / sqrt(sampling * binomial)


def _anscombe(count: float) -> float:
    """The Anscombe transform, which gives a count a standard deviation of about 1, however small
    the count is."""
    return 2 * sqrt(count + 3 / 8)
