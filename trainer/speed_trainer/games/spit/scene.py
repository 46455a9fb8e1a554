"""Spit's scene. The phase is `slap` while the player may take a pile, and `between` between
deals."""

from speed_engine.cards import HIDDEN
from speed_engine.game import SEATS, Action
from speed_engine.games.spit import Table, pile_taken
from speed_engine.round import Event
from speed_trainer.games.rows.scene import RowsScene
from speed_trainer.scene import LegalMove, Movement, moved


class SpitScene(RowsScene[Table]):
    def phase(self, view: Table) -> str:
        if 0 in view.slappers:
            return "slap"
        return "between" if view.between_deals else ""

    def spots(self, view: Table, action: Action) -> LegalMove:
        if action.verb == "slap":
            return LegalMove(source=("piles", action.place or 0), target=("draw0", 0))
        return super().spots(view, action)

    def movements(self, before: Table, event: Event, after: Table) -> list[Movement]:
        if event.verb != "slap":
            return super().movements(before, event, after)
        taken = {seat: pile_taken(event.action, seat) for seat in SEATS}
        return [
            moved(HIDDEN, ("piles", pile), (f"draw{seat}", 0))
            for seat, pile in taken.items()
            if before.piles[pile]
        ]
