"""The bot in a game with rows. Each game's subclass implements `slap`."""

from abc import abstractmethod

from speed_engine.cards import Card
from speed_engine.game import Action
from speed_engine.games.rows import RowsT
from speed_engine.games.speed.rules import STANDARD, plays
from speed_engine.round import Round
from speed_trainer.bots.bot import Plan, Strategy
from speed_trainer.games.rows.runs import after_lay, lays, run_after


class RowsStrategy(Strategy[RowsT]):
    _known: tuple[Card, ...] = ()
    """The bot's top cards when it last planned. Those are quicker to lay in a run."""

    @abstractmethod
    def slap(self, view: RowsT) -> Plan: ...

    def plan(self, view: RowsT, just_moved: bool) -> Plan | None:
        moves, level = view.moves(self.seat), self.level
        known, self._known = self._known, tuple(view.hand(self.seat))
        if moves and moves[0].verb == "slap":
            return self.slap(view)
        if options := lays(view, self.seat):
            careful = len(options) > 1 and self.rng.percent(level.care)
            lay = self._best(view, options) if careful else self.rng.pick(options)
            return Plan(lay, level.run_ms if just_moved and lay.card in known else None)
        useful = [move for move in moves if view.reveals_card(move)]
        return Plan(self.rng.pick(useful), level.notice_ms + level.run_ms) if useful else None

    def _best(self, view: RowsT, options: list[Action]) -> Action:
        """The card that begins the longest run, and then gives the opponent fewest plays."""
        theirs = view.hand(1 - self.seat)

        def worth(lay: Action) -> tuple[int, int]:
            _, tops = after_lay(view, lay)
            return run_after(view, lay), -len(plays(theirs, tops, STANDARD))

        return max(options, key=worth)

    @staticmethod
    def person_goes_first(round_: Round[RowsT]) -> bool:
        """The bot waits for a card or a slap, but not for a move within the person's row."""
        return round_.table.moves(0) != round_.table.row_moves(0)

    @staticmethod
    def immediate_moves(table: RowsT) -> list[Action]:
        return table.row_moves(0) or table.row_moves(1)
