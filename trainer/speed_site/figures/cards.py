"""The default deck, as SVG symbols that both the figures and the widgets refer to.

Ranks are drawn as strokes, so they look the same whatever fonts a phone has. Every element in a
card slows down the repaint after a press, so a card is only a few flat paths.
"""

import re
from html import escape
from itertools import cycle

from speed_engine.cards import DECK, JOKERS, Card
from speed_site.figures.artwork import definitions
from speed_trainer.wording import card_name

BACK = "back"
RED, BLACK = "#c9252d", "#1b2430"
# `_placed` reads every pair of numbers as a point, so these paths use only M, L, C, Q and Z.
RANK_OUTLINES = {
    "A": "M2 56L20 0L38 56M9 39L31 39",
    "2": "M4 14C4-4 36-5 36 15C36 29 12 40 4 56L37 56",
    "3": "M5 9C12-5 35-2 35 13C35 22 27 26 18 26C29 26 37 31 37 41C37 59 10 61 3 47",
    "4": "M29 56L29 0L1 40L40 40",
    "5": "M34 0L9 0L6 26C18 16 37 22 37 38C37 59 11 61 3 48",
    "6": "M31 2C14-4 3 12 3 36C3 50 10 56 20 56C31 56 37 48 37 39C37 18 7 17 3 37",
    "7": "M3 0L37 0L15 56",
    "8": "M20 26C0 26 0 0 20 0C40 0 40 26 20 26C-3 26-3 56 20 56C43 56 43 26 20 26Z",
    "9": "M9 54C26 60 37 44 37 20C37 6 30 0 20 0C9 0 3 8 3 17C3 38 33 39 37 19",
    "T": "M-11 9L0 0L0 56M33 0C12 0 12 56 33 56C54 56 54 0 33 0Z",
    "J": "M14 0L33 0L33 39C33 61 6 61 4 43",
    "Q": "M20 0C-6 0-6 55 20 55C46 55 46 0 20 0ZM24 39L41 59",
    "K": "M5 0L5 56M35 0L5 33M16 22L37 56",
}
SUITS = {
    "S": "M50 3C76 28 94 41 94 59C94 71 85 79 74 79C66 79 59 75 55 69C56 81 60 89 67 96L33 96"
    "C40 89 44 81 45 69C41 75 34 79 26 79C15 79 6 71 6 59C6 41 24 28 50 3Z",
    "H": "M50 94C20 68 4 52 4 33C4 18 15 9 28 9C38 9 46 15 50 24C54 15 62 9 72 9"
    "C85 9 96 18 96 33C96 52 80 68 50 94Z",
    "D": "M50 2Q66 29 88 50Q66 71 50 98Q34 71 12 50Q34 29 50 2Z",
    "C": "M37 42C29 36 26 26 29 17C32 8 40 2 50 2C60 2 68 8 71 17C74 26 71 36 63 42"
    "C71 37 81 37 88 43C95 48 99 58 96 67C93 75 86 82 77 82C68 83 59 78 55 70Q56 86 67 96"
    "L33 96Q44 86 45 70C41 78 32 83 23 82C14 82 7 75 4 67C1 58 5 48 12 43C19 37 29 37 37 42"
    "Z",
}
_STAR = "M50 26 59 50 85 51 64 67 72 92 50 77 28 92 36 67 15 51 41 50Z"
_BOLT = "M58 32 30 77H47L42 108 70 62H53Z"
_PANEL = "M13 7H87Q93 7 93 13V127Q93 133 87 133H13Q7 133 7 127V13Q7 7 13 7Z"
_FRAME = "M16 13H84Q87 13 87 16V124Q87 127 84 127H16Q13 127 13 124V16Q13 13 16 13Z"
_PAPER = '<rect x="1" y="1" width="98" height="138" rx="10" fill="var(--paper)" stroke="#0004"/>'


def sprite() -> str:
    """A symbol for each card. The widgets read a card's Norwegian name from its `data-name`."""
    symbols = [_symbol(card, card_name(card), _face(card)) for card in DECK]
    symbols += [_symbol(card, card_name(card), _joker_face()) for card in JOKERS]
    back = _filled(_PANEL, "var(--card-back)") + _stroked(_FRAME, "#fff5", 1)
    symbols.append(_symbol(BACK, "skjult kort", back + _filled(_BOLT, "#ffc53d")))
    return f'<svg class="sprite" aria-hidden="true">{definitions(symbols)}</svg>'


def card(code: Card) -> str:
    return f'<svg class="card" viewBox="0 0 100 140" aria-hidden="true">{use(code)}</svg>'


def use(code: Card, placement: str = "") -> str:
    """An SVG `<use>` element that draws the card from the page's sprite."""
    return f'<use href="#c-{code}" width="100" height="140" {placement}/>'


def _placed(path: str, x: int, y: int, scale: float) -> str:
    """The path scaled, and moved so that its origin is at (x, y)."""
    origin = cycle((x, y))
    return re.sub(r" ?(-?\d+)", lambda n: f" {next(origin) + scale * int(n[1]):.1f}", path)


def _symbol(code: Card, name: str, drawing: str) -> str:
    return (
        f'<symbol id="c-{code}" data-name="{escape(name)}" viewBox="0 0 100 140">'
        f"{_PAPER}{drawing}</symbol>"
    )


def _face(code: Card) -> str:
    """A face has one large rank and no upside-down copy, in which a 9 would read as a 6. Both
    digits are underlined for the player on the other side of the table."""
    rank, suit = RANK_OUTLINES[code[0]], SUITS[code[1]]
    ink = RED if code[1] in "HD" else BLACK
    underline = _stroked("M33 80H67", ink, 3.5) if code[0] in "69" else ""
    return (
        _stroked(_placed(rank, 31, 16, 0.95), ink, 9.5)
        + underline
        + _filled(_placed(suit, 29, 88, 0.42), ink)
    )


def _joker_face() -> str:
    """A star above a row of the four suits."""
    pips = {suit: _placed(SUITS[suit], 11 + 20 * n, 104, 0.18) for n, suit in enumerate(SUITS)}
    black, red = pips["S"] + pips["C"], pips["H"] + pips["D"]
    return _filled(_STAR, "#6d35c4") + _filled(black, BLACK) + _filled(red, RED)


def _filled(path: str, ink: str) -> str:
    return f'<path d="{path}" fill="{ink}"/>'


def _stroked(path: str, ink: str, width: float) -> str:
    pen = f'stroke="{ink}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {pen}/>'
