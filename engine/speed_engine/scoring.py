"""Several rounds as one match: best of N or points."""

from typing import NamedTuple

from speed_engine.game import SEATS, Outcome

DEFAULT_POINTS = 25


class Score(NamedTuple):
    """A match so far. A single round is best of one."""

    target: int = 1
    """The number of points, or of rounds won, that wins the match."""
    by_points: bool = False
    rounds: tuple[Outcome, ...] = ()

    @staticmethod
    def best_of(rounds: int) -> "Score":
        if rounds < 1 or rounds % 2 == 0:
            raise ValueError("best of N needs an odd N")
        return Score(rounds // 2 + 1)

    @staticmethod
    def to_points(total: int = DEFAULT_POINTS) -> "Score":
        if total < 1:
            raise ValueError("the total must be at least 1")
        return Score(total, by_points=True)

    def worth(self, outcome: Outcome, seat: int) -> int:
        """The winner gets the round, or a point for each card that the loser has left."""
        if outcome.winner != seat:
            return 0
        return outcome.loser_cards if self.by_points else 1

    def after(self, outcome: Outcome) -> "Score":
        return self._replace(rounds=(*self.rounds, outcome))

    @property
    def totals(self) -> list[int]:
        return [sum(self.worth(outcome, seat) for outcome in self.rounds) for seat in SEATS]

    @property
    def winner(self) -> int | None:
        return next((seat for seat in SEATS if self.totals[seat] >= self.target), None)
