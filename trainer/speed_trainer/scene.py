"""What the page's card renderer draws: zones of cards, the legal moves, and what went where.

Nothing here or in the renderer knows the rules of any game. `zones.py` makes Speed's scenes.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from speed_engine.cards import Card

Spot = tuple[str, int]
"""A zone's name, and a slot in it."""

Zones = dict[str, Sequence[Card | None] | int]
"""What each slot of a zone shows, or for a face-down stack how many cards it has."""


class LegalMove(TypedDict):
    source: Spot
    target: Spot


class Movement(TypedDict):
    """A card that moved, or that was turned back because it was `wrong` or `late`."""

    kind: Literal["moved", "wrong", "late"]
    card: Card
    source: Spot
    target: Spot | None


class Scene(TypedDict):
    zones: Zones
    depths: NotRequired[dict[str, list[int]]]
    """By zone: how many cards lie in each slot."""
    moves: list[LegalMove]
    movements: list[Movement]
    """The cards that have moved since the previous scene."""


def moved(card: Card, source: Spot, target: Spot) -> Movement:
    return Movement(kind="moved", card=card, source=source, target=target)
