"""How a sprint is scored, and which animal a score is worth."""

from typing import NamedTuple, TypedDict

from speed_engine.games.speed.rules import HAND_SIZE
from speed_trainer.bots.levels import LEVELS, Level

LENGTH_MS = 60_000
_FIRST_HAND_SIZE = 3
_RIGHT_PER_STAGE = 4
"""The questions get harder each time the player has given this many more right answers."""
_STREAK_PER_BONUS = 3
"""Every third right answer in a row adds a point to each that follows, up to `_MOST_BONUS`."""
_MOST_BONUS = 5


class Tally(NamedTuple):
    score: int = 0
    streak: int = 0
    right: int = 0
    answered: int = 0

    def after(self, right: bool, cards: int) -> "Tally":
        """A right answer gives a point for each of the `cards` in the hand, and the bonus."""
        if not right:
            return self._replace(streak=0, answered=self.answered + 1)
        points = cards + min(self.streak // _STREAK_PER_BONUS, _MOST_BONUS)
        return Tally(self.score + points, self.streak + 1, self.right + 1, self.answered + 1)


class SprintAnimal(TypedDict):
    level: int
    name: str
    """Empty for a score below the first animal's."""
    text: str


def hand_size(right_answers: int) -> int:
    return min(_FIRST_HAND_SIZE + right_answers // _RIGHT_PER_STAGE, HAND_SIZE)


def lure_percent(right_answers: int) -> int:
    """The share of near misses among the cards that do not fit."""
    return min(20 + 20 * (right_answers // _RIGHT_PER_STAGE), 100)


def as_animal(score: int) -> SprintAnimal:
    """The best animal whose score the player has reached, and the score needed for the next one."""
    scores = {number: _score_of(level) for number, level in LEVELS.items()}
    reached = max((number for number, needed in scores.items() if score >= needed), default=0)
    name = LEVELS[reached].name if reached else ""
    sentences = [f"Du sprinter som {name}!"] if reached else []
    if ahead := LEVELS.get(reached + 1):
        sentences.append(f"{ahead.name} klarer {scores[reached + 1]} poeng.")
    return SprintAnimal(level=reached or min(LEVELS), name=name, text=" ".join(sentences))


def _score_of(level: Level) -> int:
    """The score that this level would get without mistakes. Each question takes one fresh decision
    and three presses: two cards and the submit button."""
    tally = Tally()
    for _ in range(LENGTH_MS // (level.fresh_ms + 3 * level.run_ms)):
        tally = tally.after(True, hand_size(tally.right))
    return tally.score
