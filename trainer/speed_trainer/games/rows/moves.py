"""What a press means in a game with rows."""

from collections.abc import Iterator

from speed_engine.cards import Card
from speed_engine.game import Action
from speed_engine.games.rows import Rows, RowsT
from speed_engine.games.speed.rules import STANDARD
from speed_trainer.games.rows.runs import lays, run_after
from speed_trainer.match.game_moves import IGNORED, GameMoves, Press, PressContext, Refusal
from speed_trainer.scene import Spot
from speed_trainer.wording import why


def is_made_by_tap(table: Rows, action: Action) -> bool:
    """Whether a move within the row is the one that the player gets by tapping its card."""
    tapped_move = next(move for move in table.moves(0) if move.card == action.card)
    return tapped_move == action


class RowsMoves(GameMoves[RowsT]):
    row_move_refusal: str
    """Why a card cannot go where it was dragged within the row."""

    def offered(self, view: RowsT, seat: int) -> list[Action]:
        """As in Speed, a tapped card that fits both piles goes where it leaves the longer run."""
        best_first = sorted(lays(view, seat), key=lambda lay: -run_after(view, lay))
        return best_first + [move for move in view.moves(seat) if move.verb != "lay"]

    def refusal(self, view: RowsT, card: Card, target: Spot | None) -> Refusal:
        if target and target[0] != "piles":
            return Refusal(self.row_move_refusal)
        tops = view.piles[target[1]][-1:] if target else view.tops
        return Refusal(why(card, tops, STANDARD), wrong=True) if card and tops else IGNORED

    def predict(self, seat: int, context: PressContext[RowsT]) -> Iterator[tuple[Press, Action]]:
        """Each card that can be laid: dragged to a pile that it fits, or tapped."""
        view, tapped = self.scene.view(context.table), set()
        for move in self.offered(view, seat):
            if move.verb == "lay":
                drag = Press(seat, move.card, **self.scene.spots(view, move))
                yield drag, move
                if move.card not in tapped:
                    yield drag._replace(target=None), move
                tapped.add(move.card)
