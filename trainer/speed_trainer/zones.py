"""Speed's table as a scene, for the game, the lesson and the demonstrations. The zones are `piles`
(the centre piles), `hand0`, `draw0` and `reserve0`, and the same three for seat 1."""

from collections.abc import Sequence

from speed_engine.cards import HIDDEN, Card
from speed_engine.game import SEATS, Action
from speed_engine.games.speed.table import Table
from speed_trainer.scene import LegalMove, Movement, Zones, moved

Hand = Sequence[Card | None]


def tops(table: Table) -> Hand:
    return table.tops or [HIDDEN if pile else None for pile in table.piles]


def zones(table: Table, hands: Sequence[Hand]) -> Zones:
    """`hands` are as they are shown: in the player's order, and with backs for hidden cards."""
    shown: Zones = {"piles": tops(table)}
    for side in SEATS:
        shown[f"hand{side}"] = hands[side]
        shown[f"draw{side}"] = len(table.draws[side])
        shown[f"reserve{side}"] = len(table.reserves[side])
    return shown


def legal_moves(table: Table, seat: int, hand: Hand) -> list[LegalMove]:
    return [
        LegalMove(source=(f"hand{seat}", hand.index(card)), target=("piles", pile))
        for card, pile in table.plays(seat)
    ]


def movements(action: Action, before: Table, after: Table, slot: int = 0) -> list[Movement]:
    """The cards that an action moves. `slot` is where the laid card was shown in the hand, and a
    drawn card goes there face down."""
    if action.seat is None:
        return [
            moved(top, (f"reserve{side}", 0), ("piles", side))
            for side, top in enumerate(after.tops)
            if top not in before.piles[side][-1:]
        ]
    hand = (f"hand{action.seat}", slot)
    moves = [moved(action.card, hand, ("piles", action.place or 0))] if action.card else []
    if len(after.draws[action.seat]) < len(before.draws[action.seat]):
        moves.append(moved(HIDDEN, (f"draw{action.seat}", 0), hand))
    return moves
