"""The bot in Spit."""

from speed_engine.game import SEATS, Action
from speed_engine.games.spit import Table
from speed_engine.round import Round
from speed_trainer.bots.bot import Plan
from speed_trainer.games.rows.bot import RowsStrategy

_HARD_TO_TELL = 3
"""The bot can mistake the larger pile for the smaller if they differ by at most this many cards."""


def smaller_pile(table: Table) -> int:
    return min(SEATS, key=lambda pile: len(table.piles[pile]))


def _first_slapper(table: Table) -> int:
    """The player who emptied their stock piles, or who picks a pile after a blocked deal."""
    return min(table.slappers, key=table.in_row)


class SpitStrategy(RowsStrategy[Table]):
    def slap(self, view: Table) -> Plan:
        """The player who goes out is ready to slap, while the other must first notice."""
        level, pile = self.level, smaller_pile(view)
        close = all(view.piles) and abs(len(view.piles[0]) - len(view.piles[1])) <= _HARD_TO_TELL
        if close and self.rng.percent(level.overlook):
            pile = 1 - pile
        surprise = 0 if _first_slapper(view) == self.seat else level.fresh_ms
        return Plan(Action(self.seat, "slap", place=pile), level.slap_ms + surprise)

    @staticmethod
    def person_goes_first(round_: Round[Table]) -> bool:
        if round_.table.slappers:
            return _first_slapper(round_.table) == 0
        return RowsStrategy.person_goes_first(round_)

    @staticmethod
    def immediate_moves(table: Table) -> list[Action]:
        if table.slappers:
            return [Action(_first_slapper(table), "slap", place=smaller_pile(table))]
        return RowsStrategy.immediate_moves(table)
