"""`GameMoves` says which move a press means, or why it is refused."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from speed_engine.cards import Card
from speed_engine.game import Action, TableT
from speed_engine.round import Event
from speed_trainer.match.game_scene import GameScene
from speed_trainer.match.game_wording import Announcement
from speed_trainer.scene import Spot

TOO_LATE = "For sent!"


class Press(NamedTuple):
    seat: int
    card: Card
    """Empty unless the press was on a face-up card."""
    source: Spot
    target: Spot | None = None
    """Where the card was dragged to, or None for a tap."""


class PressContext(NamedTuple, Generic[TableT]):
    """The tables that a press is judged by."""

    table: TableT
    """The table as it is now."""
    seen: TableT
    """The table when the finger came down."""
    recent: Sequence[TableT]
    """Tables that the opponent changed too recently for the player to have noticed."""
    counting: bool
    """Whether a countdown is running. During a countdown, an illegal press is not penalised."""


class Refusal(NamedTuple):
    """Why a press is not a move."""

    note: str = ""
    """The reason to show to the player."""
    wrong: bool = False
    """Whether the press counts as a wrong card, which locks the hand."""


IGNORED = Refusal()
"""The press does nothing, and the player is told nothing."""


class GameMoves(Generic[TableT]):
    """The defaults suit any game whose moves go from one spot in the scene to another."""

    def __init__(self, scene: GameScene[TableT]) -> None:
        self.scene = scene

    def offered(self, view: TableT, seat: int) -> list[Action]:
        """The moves that the page offers. A tap makes the first one that starts at its spot."""
        return view.moves(seat)

    def awaited(self, view: TableT) -> list[int]:
        """The seats of the people to remind, when nothing will happen until one of them moves."""
        return [0] if view.moves(0) else []

    def judge(self, press: Press, context: PressContext[TableT]) -> Action | Refusal:
        """The action to log for a press: a move, or a `late` or `wrong` attempt. A press that is
        refused without a penalty is not logged."""
        seat, card, source, target = press
        view = self.scene.view(context.table)
        if card and self.scene.spot_of(view, card) != source:
            return IGNORED
        legal_now = self._matching(press, context.table)
        intended = self._matching(press, context.seen)[:1]
        legal_recently = [move for table in context.recent for move in self._matching(press, table)]
        if legal_now:
            # The move is not made if the press meant another move on a table that the player saw.
            move = legal_now[0]
            same_verb = all(each.verb == move.verb for each in intended)
            same_exchange = all(each.other == move.other for each in intended + legal_recently)
            if same_verb and same_exchange:
                return move
        refusal = self.refusal(view, card, target)
        if refusal.note and not refusal.wrong:
            return refusal
        if intended or legal_recently:
            return Action(seat, "late", card) if card else IGNORED
        if refusal.wrong and not context.counting:
            return Action(seat, "wrong", card, target[1] if target else None)
        return IGNORED

    def refusal(self, view: TableT, card: Card, target: Spot | None) -> Refusal:
        """Why a press matches no legal move. By default such a press is ignored."""
        return IGNORED

    def explain_failed_attempt(self, view: TableT, attempt: Event) -> Announcement:
        if attempt.verb == "late":
            return Announcement(TOO_LATE, TOO_LATE)
        target = None if attempt.place is None else ("piles", attempt.place)
        note = self.refusal(view, attempt.card, target).note
        return Announcement(note, note)

    def predict(self, seat: int, context: PressContext[TableT]) -> Iterator[tuple[Press, Action]]:
        """Presses whose outcome is certain until the next event. The page shows these without
        waiting for Python, and never takes a card back, so leave out any that is in doubt."""
        return iter(())

    def _matching(self, press: Press, table: TableT) -> list[Action]:
        """The moves on `table` that start and end where the press does."""
        view, matching = self.scene.view(table), []
        for move in self.offered(view, press.seat):
            spots = self.scene.spots(view, move)
            starts_here = move.card == press.card and spots["source"] == press.source
            if starts_here and press.target in (None, spots["target"]):
                matching.append(move)
        return matching
