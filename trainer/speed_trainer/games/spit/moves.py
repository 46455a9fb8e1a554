"""Why a press is refused in Spit."""

from speed_engine.cards import Card
from speed_engine.games.spit import Table
from speed_trainer.games.rows.moves import RowsMoves
from speed_trainer.match.game_moves import IGNORED, Refusal
from speed_trainer.scene import Spot


class SpitMoves(RowsMoves[Table]):
    row_move_refusal = "Flytt bare til en tom plass, og bare et kort som dekker et annet."

    def refusal(self, view: Table, card: Card, target: Spot | None) -> Refusal:
        """A card that is pressed after the deal has ended is ignored."""
        return IGNORED if view.slappers else super().refusal(view, card, target)
