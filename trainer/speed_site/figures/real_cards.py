"""The classic deck, with pips and court cards. Its sprite has the same ids and box as `cards`.

A number card is its paper and two paths, whatever its rank, so that a slow phone paints it quickly.
"""

import re

from speed_engine.cards import DECK, JOKERS, Card
from speed_site.figures.artwork import drawing, pen, sprite_file
from speed_site.figures.cards import BACK, BLACK, RANK_OUTLINES, RED, SUITS
from speed_site.figures.paths import placed, turned_half

_WIDTH, _HEIGHT = 100, 140
"""A card's box. Every position and size in this file is in its units, from the top left."""
_SUIT_SIZE, _SUIT_CENTRE = 100, (50, 50)
"""The size and the centre of the outlines in `SUITS`."""
_RANK_CENTRE = (20, 28)
"""The centre of the outlines in `RANK_OUTLINES`."""
_CORNER_RANK_SCALE = 0.33
_BLUE, _GREEN = "#2f5fa8", "#1f7a58"
_PAPER = (
    '<rect x="1" y="1" width="98" height="138" rx="10" fill="var(--paper,#fffdf8)" stroke="#0004"/>'
)
_TURNED = 'transform="rotate(180 50 70)"'
# A narrow 10, which keeps to the same column as the other ranks.
_RANKS = {
    **RANK_OUTLINES,
    "T": "M0 0L0 56M30 0C17 0 17 14 17 28C17 42 17 56 30 56C43 56 43 42 43 28C43 14 43 0 30 0Z",
}
_PIP_POSITIONS = {
    # The y positions of the pips in each of the two side columns, and in the middle one.
    "A": ((), (70,)),
    "2": ((), (27, 113)),
    "3": ((), (27, 70, 113)),
    "4": ((27, 113), ()),
    "5": ((27, 113), (70,)),
    "6": ((27, 70, 113), ()),
    "7": ((27, 70, 113), (48,)),
    "8": ((27, 70, 113), (48, 92)),
    "9": ((25, 55, 85, 115), (70,)),
    "T": ((25, 55, 85, 115), (40, 100)),
}
_COURT_PARTS = dict(re.findall(r'<g id="(.+?)">(.+?)</g>', drawing("courts")))
"""The shapes in each group of the drawing, by the group's id."""
_COURT_COLOURS = {
    # The colours of the robe, the hair and the skin.
    "KS": (_BLUE, "#e4e4e0", "#fbd9b5"),
    "QS": (_BLUE, "#4a3b45", "#e9b98a"),
    "JS": (_BLUE, "#e8b04a", "#fbd9b5"),
    "KH": (RED, "#fffdf8", "#c98d5e"),
    "QH": (RED, "#f2c65c", "#fbd9b5"),
    "JH": (RED, "#7d4a2b", "#fbd9b5"),
    "KD": ("#e2622b", "#c9772f", "#fbd9b5"),
    "QD": ("#e2622b", "#5c3a2a", "#c98d5e"),
    "JD": ("#e2622b", "#4a3b45", "#e9b98a"),
    "KC": (_GREEN, "#8a5a38", "#e9b98a"),
    "QC": (_GREEN, "#d2692e", "#fbd9b5"),
    "JC": (_GREEN, "#4a3b45", "#c98d5e"),
}


def real_deck() -> bytes:
    faces = {card: face(card) for card in DECK}
    faces |= {card: _joker(ink) for card, ink in zip(JOKERS, (RED, BLACK), strict=True)}
    symbols = [
        f'<symbol id="c-{code}" viewBox="0 0 100 140">{picture}</symbol>'
        for code, picture in {**faces, BACK: _back()}.items()
    ]
    return sprite_file([drawing("deck"), *symbols])


def _corner(card: Card, upside_down: bool = False) -> tuple[str, str]:
    """The two paths in a card's corner: the rank, and the small suit under it."""
    rank, suit = card[0], card[1]
    rank_at, suit_at = ((87, 122), (87, 102.5)) if upside_down else ((13, 18), (13, 37.5))
    scale = -_CORNER_RANK_SCALE if upside_down else _CORNER_RANK_SCALE
    return placed(_RANKS[rank], _RANK_CENTRE, rank_at, scale), _pip(suit, *suit_at, size=12)


def face(card: Card) -> str:
    """The shapes of a card's face. Only the ace of spades needs the rest of the sprite file."""
    ink = RED if card[1] in "HD" else BLACK
    top_rank, top_suit = _corner(card)
    bottom_rank, bottom_suit = _corner(card, upside_down=True)
    portrait = _court(card) if card in _COURT_COLOURS else ""
    suits = f'<path d="{top_suit}{bottom_suit}{_large_pips(card)}" fill="{ink}"/>'
    ranks = (
        f'<path d="{top_rank}{bottom_rank}" fill="none" stroke="{ink}" stroke-width="3.3" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
    ornament = '<use href="#ace-ornament"/>' if card == "AS" else ""
    return _PAPER + portrait + suits + ranks + ornament


def _large_pips(card: Card) -> str:
    """The path of all suit symbols but those in the corners."""
    rank, suit = card[0], card[1]
    if card in _COURT_COLOURS:
        return _pip(suit, 79, 23, size=19) + _pip(suit, 21, 117, size=19)
    if card == "AS":
        return _pip(suit, 50, 67, size=64)
    side_ys, middle_ys = _PIP_POSITIONS[rank]
    centres = [(x, y) for x in (33, 67) for y in side_ys] + [(50, y) for y in middle_ys]
    return "".join(_pip(suit, x, y, size=34 if rank == "A" else 20) for x, y in centres)


def _court(card: Card) -> str:
    """A court card's picture, from the upper halves that are drawn in art/courts.svg."""
    robe, hair, skin = _COURT_COLOURS[card]
    head, hand = (
        _COURT_PARTS[f"court-{name}"].replace("<path ", f'<path fill="{skin}" ')
        for name in ("face", "hand")
    )
    upper = _COURT_PARTS[f"{card[0]}-behind"] + head + _COURT_PARTS[f"{card[0]}-front"] + hand
    figure = _with_lower_half(upper).replace("currentColor", hair)
    frame, belt = _COURT_PARTS["court-frame"], _COURT_PARTS["court-belt"]
    return f'<g fill="{robe}" {pen(1.2)}>{frame}{figure}{belt}</g>'


def _with_lower_half(shapes: str) -> str:
    """Make each path draw its own turned copy too, since fewer elements are painted faster."""
    path_text = r'(?<= d=")[^"]+'
    return re.sub(path_text, lambda path: path[0] + turned_half(path[0], _WIDTH, _HEIGHT), shapes)


def _joker(ink: str) -> str:
    return (
        f'{_PAPER}<g fill="{ink}" color="{ink}"><use href="#joker-index"/>'
        f'<use href="#joker-index" {_TURNED}/></g>'
        f'<use href="#joker" fill="{RED if ink == RED else _BLUE}" color="{_GREEN}" {pen(1.2)}/>'
    )


def _back() -> str:
    """A lattice in an 80×120 frame. Each line ends on the frame, since nothing can be clipped."""
    lattice = ""
    for step in range(10, 200, 10):
        # The diagonals start along the frame's top edge, and then down its side.
        x, y = min(step, 80), max(step - 80, 0)
        length = min(x, 120 - y)
        lattice += f"M{10 + x} {10 + y}l-{length} {length}M{90 - x} {10 + y}l{length} {length}"
    return (
        f'{_PAPER}<g fill="var(--card-back,#b8352b)">'
        '<rect x="7" y="7" width="86" height="126" rx="5"/>'
        f'<path d="M10 10h80v120h-80z{lattice}" fill="none" stroke="#fffdf8" stroke-opacity=".55" '
        'stroke-width=".8"/><use href="#back-medallion"/></g>'
    )


def _pip(suit: str, x: float, y: float, size: float) -> str:
    """A suit symbol centred on (x, y). Pips on the lower half of the card are upside down."""
    scale = size / _SUIT_SIZE
    upside_down = y > _HEIGHT / 2
    return placed(SUITS[suit], _SUIT_CENTRE, (x, y), -scale if upside_down else scale)
