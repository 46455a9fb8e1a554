"""The rules as numbered pictures on one A4 page, for those who cannot read the text.

The counts come from a real deal, and the engine is asked which cards fit. Each panel's function
returns its SVG shapes and its description for screen readers.
"""

from collections.abc import Sequence
from math import cos, sin, tau

from speed_engine.cards import JOKERS, RANKS, Card
from speed_engine.games.speed.deal import deal
from speed_engine.games.speed.rules import HAND_SIZE, STANDARD, fits, plays
from speed_engine.seeded_random import SeededRandom
from speed_site.figures.cards import BACK
from speed_site.figures.felt import Pile, arrow, figure, pile_svg

_WIDTH, _HEIGHT = 300, 212
_OWN_ANIMAL, _OTHER_ANIMAL = 5, 6
"""The levels of the two animals that stand for the players."""
_TOPS = ("4S", "TH")
_HANDS = (("2D", "7H", "4H", "KS", "QD"), ("6S", "8H", "AC", "7D", "TC"))


def wordless() -> str:
    panels = (
        *(_deck, _deal, _start, _lay, _ring, _refill),
        *(_stuck, _shuffle_the_piles, _new_reserves, _win),
    )
    figures = []
    for step, panel in enumerate(panels, 1):
        shapes, description = panel()
        picture = (
            f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" aria-hidden="true">{shapes}'
            f'<text class="step" x="14" y="22">{step}</text></svg>'
        )
        figures.append(figure(picture, f"Bilde {step}: {description}", kind="deal"))
    return f'<div class="wordless">{"".join(figures)}</div>'


def _deck() -> tuple[str, str]:
    cards = len(STANDARD.deck)
    parts = [
        _animal(112, 10),
        _animal(188, 10, _OTHER_ANIMAL),
        pile_svg(Pile(BACK, cards), 85, 100, counted=True),
        _row(JOKERS, 210, 100),
        _tick_or_cross(85, 186, True),
        _tick_or_cross(210, 186, False),
    ]
    return "".join(parts), f"Dere er to og bruker {cards} kort, uten jokere."


def _deal() -> tuple[str, str]:
    table = deal(STANDARD, SeededRandom(0))
    draw, reserve = len(table.draws[0]), len(table.reserves[0])
    parts = [
        _animal(264, 8, _OTHER_ANIMAL),
        pile_svg(Pile(BACK, draw), 56, 6, counted=True),
        _row([BACK] * HAND_SIZE, 160, 6, 22),
        _middle([BACK, BACK], 76, reserve),
        _animal(36, 148),
        _row([BACK] * HAND_SIZE, 140, 146, 22),
        pile_svg(Pile(BACK, draw), 244, 146, counted=True),
    ]
    return "".join(parts), (
        f"Hver får {HAND_SIZE} kort på hånden og {draw} i trekkbunken. I midten ligger to kort, "
        f"med {reserve} kort på hver side."
    )


def _start() -> tuple[str, str]:
    parts = [
        '<text class="big" x="104" y="50">3… 2… 1…</text>',
        _row([BACK, BACK], 66, 76),
        arrow((122, 106), (162, 106)),
        _row(_TOPS, 218, 76),
        _animal(268, 4, _OTHER_ANIMAL, "startled", 48),
        arrow((250, 50), (242, 71)),
        _animal(166, 160, _OWN_ANIMAL, "startled", 48),
        arrow((186, 162), (194, 140)),
    ]
    return "".join(parts), "Tell ned, og snu de to midtkortene samtidig. Ingen venter på tur."


def _lay() -> tuple[str, str]:
    top, tried = "7H", ("5H", "6S", "7C", "8D", "9C")
    parts = [pile_svg(Pile(top, 3), 150, 10)]
    for place, card in enumerate(tried):
        x, fitting = 42 + 54 * place, fits(card, top, STANDARD)
        parts += [pile_svg(Pile(card), x, 110, marked=fitting), _tick_or_cross(x, 190, fitting)]
        if fitting:
            parts.append(arrow((x, 103), (150 + (x - 150) * 0.35, 78)))
    return "".join(parts), "På 7 passer 6 og 8 i alle farger, men ikke 5, 7 eller 9."


def _ring() -> tuple[str, str]:
    cards = [rank + "SHCD"[n % 4] for n, rank in enumerate(RANKS)]
    if not fits(cards[0], cards[-1], STANDARD):
        raise ValueError("the ace does not fit on the king")
    parts = []
    for n, card in enumerate(cards):
        angle = tau * n / len(cards)
        angle -= sin(2 * angle) / 11  # Spaces the cards evenly, though they are taller than wide.
        x, y = 150 + 104 * sin(angle), 87 - 81 * cos(angle)
        parts.append(pile_svg(Pile(card), x, y, scale=0.28))
    for side, sweep in ((1, 1), (-1, 0)):
        bend = f"M150 64A62 42 0 0 {sweep} {150 + 62 * side} 112m-7-8 7 8 7-8"
        parts.append(f'<path class="move-arrow" d="{bend}"/>')
    return "".join(parts), "Verdiene går i ring begge veier. Esset ligger mellom konge og 2."


def _refill() -> tuple[str, str]:
    hand = _HANDS[0]
    parts = [
        _row([*hand[:-1], ""], 120, 36, 45),
        pile_svg(Pile(BACK, 3), 270, 36),
        arrow((246, 66), (208, 66)),
        _row(hand, 120, 128, 45),
        _tick_or_cross(268, 158, True),
    ]
    return "".join(parts), f"Trekk fra trekkbunken til du har {HAND_SIZE} kort på hånden."


def _stuck() -> tuple[str, str]:
    if any(plays(hand, _TOPS, STANDARD) for hand in _HANDS):
        raise ValueError("somebody can lay")
    parts = [
        _row(_HANDS[1], 150, 6, 32),
        _tick_or_cross(268, 36, False),
        _middle(_TOPS, 76, 3, counted=False),
        arrow((60, 106), (99, 106)),
        arrow((240, 106), (201, 106)),
        _row(_HANDS[0], 150, 146, 32),
        _tick_or_cross(268, 176, False),
        _animal(32, 148, mood="thinking"),
    ]
    return "".join(parts), "Når ingen kan legge, snur dere ett kort fra hver reservebunke."


def _shuffle_the_piles() -> tuple[str, str]:
    mixed = [
        f'<g transform="rotate({angle} {x} {y + 30})">{pile_svg(Pile(), x, y)}</g>'
        for x, y, angle in ((120, 140, -24), (180, 138, 20), (140, 132, 8), (162, 144, -10))
    ]
    parts = [
        *(pile_svg(Pile(cards=0), x, 34) for x in (34, 266)),
        *(f'<text class="big" x="{x}" y="73">0</text>' for x in (34, 266)),
        *(pile_svg(Pile(cards=3), x, 48) for x in (124, 176)),
        _row(_TOPS, 150, 14, 52),
        *(arrow((x, 114), (x, 130)) for x in (124, 176)),
        *mixed,
        '<path class="move-arrow" d="M82 196Q58 170 82 144m-10 0h10v10"/>',
        '<path class="move-arrow" d="M218 144Q242 170 218 196m10 0h-10v-10"/>',
    ]
    return "".join(parts), (
        "Er reservebunkene tomme, lar dere det øverste kortet i hver midtbunke ligge og stokker "
        "resten."
    )


def _new_reserves() -> tuple[str, str]:
    parts = [
        _middle(_TOPS, 34, 3, counted=False),
        arrow((60, 64), (99, 64)),
        arrow((240, 64), (201, 64)),
        pile_svg(Pile(cards=3), 150, 136),
        arrow((120, 164), (48, 104)),
        arrow((184, 164), (252, 104)),
        *(f'<text class="big" x="{x}" y="166">½</text>' for x in (62, 240)),
    ]
    return "".join(parts), "Del de stokkede kortene i to nye reservebunker, og snu igjen."


def _win() -> tuple[str, str]:
    cup = "M-15 0H15V12A15 15 0 0 1 3 27V35H11V41H-11V35H-3V27A15 15 0 0 1-15 12Z"
    handles = "M-15 4H-23Q-23 18-13 19M15 4H23Q23 18 13 19"
    parts = [
        _animal(112, 14, mood="pleased", size=104),
        f'<g class="cup" transform="translate(212 42)scale(1.6)"><path d="{cup}"/>'
        f'<path d="{handles}" fill="none"/></g>',
        _row([""] * HAND_SIZE, 120, 138, 45),
        pile_svg(Pile(cards=0), 270, 138),
        '<text class="big" x="120" y="177">0</text><text class="big" x="270" y="177">0</text>',
    ]
    return "".join(parts), "Den som først har tom hånd og tom trekkbunke, vinner."


def _row(cards: Sequence[Card], middle: float, y: float, spacing: float = 48) -> str:
    """Cards side by side, centred on `middle`. An empty string is an empty place."""
    first = middle - spacing * (len(cards) - 1) / 2
    return "".join(
        pile_svg(Pile(card, 1 if card else 0), first + spacing * n, y)
        for n, card in enumerate(cards)
    )


def _middle(tops: Sequence[Card], y: float, reserve: int, counted: bool = True) -> str:
    reserves = (pile_svg(Pile(BACK, reserve), x, y, counted=counted) for x in (34, 266))
    return _row(tops, 150, y) + "".join(reserves)


def _animal(
    x: float, y: float, level: int = _OWN_ANIMAL, mood: str = "calm", size: int = 56
) -> str:
    box = f'x="{x - size / 2:g}" y="{y}" width="{size}" height="{size}"'
    return f'<use href="speed:dyr.svg#a{level}-{mood}" {box}/>'


def _tick_or_cross(x: float, y: float, right: bool) -> str:
    kind, path = ("tick", "M-10 1-3 8 10-8") if right else ("cross", "M-8-8 8 8M8-8-8 8")
    return f'<path class="{kind}" transform="translate({x} {y})" d="{path}"/>'
