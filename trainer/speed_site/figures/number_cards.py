"""Plain number cards for Ligretto, drawn by us. Each colour also has its own shape.

A figure inlines the cards that it shows, and the drill fetches the whole deck as a sprite file.
"""

from speed_engine.cards import Card
from speed_engine.tabletop.ligretto import DECK, number
from speed_site.figures.artwork import sprite_file
from speed_site.figures.cards import BLACK, RANK_OUTLINES, RED

_WHITE = "#fffdf8"
_COLOURS = {
    "R": (RED, _WHITE, "M33 107a17 17 0 1 0 34 0a17 17 0 1 0-34 0Z"),
    "Y": ("#f7b928", BLACK, "M50 87l6 14 15 1-12 10 4 15-13-8-13 8 4-15-12-10 15-1Z"),
    "G": ("#1f8a4c", _WHITE, "M50 89l20 34H30Z"),
    "B": ("#1f5fc4", _WHITE, "M35 92h30v30H35Z"),
}
"""For each colour: the background, the shape's fill, and the shape's path."""
_DIGITS = {1: "M9 10L23 0L23 56", 10: RANK_OUTLINES["T"]}


def face(card: Card) -> str:
    """The shapes of a card's face, in a box of 100 by 140."""
    colour, ink, shape = _COLOURS[card[0]]
    digits = _DIGITS.get(number(card)) or RANK_OUTLINES[card[1]]
    return (
        f'<rect x="1" y="1" width="98" height="138" rx="10" fill="{_WHITE}" stroke="#0004"/>'
        f'<rect x="7" y="81" width="86" height="52" rx="6" fill="{colour}"/>'
        f'<path d="{shape}" fill="{ink}"/>'
        f'<path d="{digits}" transform="translate(32 17)scale(.9)" fill="none" stroke="{BLACK}" '
        'stroke-width="10" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def number_deck() -> bytes:
    return sprite_file(
        f'<symbol id="c-{card}" viewBox="0 0 100 140">{face(card)}</symbol>' for card in DECK
    )
