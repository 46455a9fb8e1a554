"""A seeded random generator that gives the same results in every version of Python.

Python promises only the sequence of `Random(seed).random()`, so everything is built on that.
Weights are integers, because float sums differ between versions.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

SEEDS = 10**15
"""The number of seeds, counted from 0. JavaScript can hold each of them exactly."""


class SeededRandom:
    """One stream of random numbers. A seed has many streams, which do not affect each other."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._random = Random(seed + (stream << 64)).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def percent(self, likelihood: int) -> bool:
        """True in `likelihood` cases out of 100."""
        return self.below(100) < likelihood

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        left = self.below(sum(weights))
        for item, weight in zip(items, weights, strict=True):
            left -= weight
            if left < 0:
                return item
        raise ValueError("at least one weight must be above zero")

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)
