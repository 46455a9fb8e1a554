"""A real table for two, three or four players, seen from above, with the counts of a real deal."""

from typing import NamedTuple

from speed_engine.seeded_random import SeededRandom
from speed_engine.tabletop.group import SEATINGS, GroupDeal, Seating, deal_group
from speed_site.figures.cards import BACK, use
from speed_site.figures.felt import figure

PARTS = ("hands", "draws", "piles", "reserves")
"""The parts of the table, in the order in which they are dealt."""

_SCALE = 0.36
_CARD_WIDTH, _CARD_HEIGHT = 100 * _SCALE, 140 * _SCALE
_FAN_SPACING = 8
_MAT_WIDTH, _MAT_HEIGHT = 154, 78
_MIDDLE_Y = 104
_MIDDLE_ROW_HEIGHT = 58


class _Seat(NamedTuple):
    """Where one player's cards go. The hand and the draw pile lie on a mat."""

    mat_x: int
    near_side: bool
    pile_x: int
    reserve_x: int
    middle_row: int


_SEATS_BY_PLAYERS = {
    2: [_Seat(83, False, 118, 44, 0), _Seat(83, True, 166, 240, 0)],
    3: [_Seat(2, False, 118, 44, 0), _Seat(164, False, 166, 240, 0), _Seat(83, True, 142, 216, 1)],
    4: [
        _Seat(2, False, 118, 44, 0),
        _Seat(164, False, 166, 240, 0),
        _Seat(2, True, 118, 44, 1),
        _Seat(164, True, 166, 240, 1),
    ],
}


class _Part(NamedTuple):
    """One kind of pile, such as the reserves, at every seat."""

    corners: list[tuple[int, int]]
    """The top left corner of each pile."""
    cards_each: int
    label: str
    label_positions: list[tuple[int, int]]
    fanned: bool = False

    @property
    def offsets(self) -> list[float]:
        """How far to the right of the first card each visible card lies."""
        if self.fanned:
            return [_FAN_SPACING * index for index in range(self.cards_each)]
        return [1.5 * index for index in range(min(self.cards_each, 3))]


def seating(name: str) -> str:
    """The finished deal, with a caption that adds its cards up."""
    chosen = SEATINGS[name]
    dealt = deal_group(chosen, SeededRandom(0))
    each = len(dealt.hands[0] + dealt.draws[0])
    middle = sum(len(pile) for pile in dealt.piles + dealt.reserves)
    terms = f"{chosen.players} \N{MULTIPLICATION SIGN} {each} + {middle} i midten"
    if dealt.out:
        terms += f" + {len(dealt.out)} til overs"
    description = (
        f"Hver av de {chosen.players} spillerne har {len(dealt.hands[0])} kort på hånden, "
        f"{len(dealt.draws[0])} i trekkbunken, ett kort i midten og en reservebunke med "
        f"{len(dealt.reserves[0])} kort."
    )
    total = chosen.players * each + middle + len(dealt.out)
    return figure(from_above(chosen), description, f"{terms} = {total} kort", "seating")


def from_above(chosen: Seating, being_dealt: str | None = None) -> str:
    """The table as an SVG. `being_dealt` names one of `PARTS`, which is highlighted. The
    parts after it are drawn as outlines."""
    seats = _SEATS_BY_PLAYERS[chosen.players]
    middle_rows = seats[-1].middle_row + 1
    near_y = _MIDDLE_Y + _MIDDLE_ROW_HEIGHT * middle_rows + 6
    mats = [(seat.mat_x, near_y if seat.near_side else 0) for seat in seats]
    shapes = [
        f'<rect class="mat" x="{x}" y="{y}" width="{_MAT_WIDTH}" height="{_MAT_HEIGHT}" rx="12"/>'
        for x, y in mats
    ]
    for name, part in _parts(deal_group(chosen, SeededRandom(0)), seats, mats).items():
        if being_dealt and PARTS.index(name) > PARTS.index(being_dealt):
            shapes += [_outline(part, x, y) for x, y in part.corners]
            continue
        piles = "".join(_pile(part, x, y) for x, y in part.corners)
        labels = "".join(
            f'<text x="{x}" y="{y}">{part.label}</text>' for x, y in part.label_positions
        )
        highlight = ' class="now"' if name == being_dealt else ""
        shapes.append(f"<g{highlight}>{piles}{labels}</g>")
    box = f"0 0 320 {near_y + _MAT_HEIGHT}"
    return f'<svg class="above" viewBox="{box}" aria-hidden="true">{"".join(shapes)}</svg>'


def _parts(dealt: GroupDeal, seats: list[_Seat], mats: list[tuple[int, int]]) -> dict[str, _Part]:
    def middle_y(seat: _Seat) -> int:
        return _MIDDLE_Y + seat.middle_row * _MIDDLE_ROW_HEIGHT

    above_middle = _MIDDLE_Y - 7
    return {
        "hands": _Part(
            [(x + 7, y + 7) for x, y in mats],
            len(dealt.hands[0]),
            "hånd",
            [(x + 41, y + 72) for x, y in mats],
            fanned=True,
        ),
        "draws": _Part(
            [(x + 94, y + 7) for x, y in mats],
            len(dealt.draws[0]),
            "trekkbunke",
            [(x + 112, y + 72) for x, y in mats],
        ),
        "piles": _Part(
            [(seat.pile_x, middle_y(seat)) for seat in seats],
            len(dealt.piles[0]),
            "midtbunker",
            [(160, above_middle)],
        ),
        "reserves": _Part(
            [(seat.reserve_x, middle_y(seat)) for seat in seats],
            len(dealt.reserves[0]),
            "reservebunke",
            [(62, above_middle), (258, above_middle)],
        ),
    }


def _pile(part: _Part, x: int, y: int) -> str:
    backs = "".join(
        use(BACK, f'transform="translate({x + offset:g} {y})scale({_SCALE})"')
        for offset in part.offsets
    )
    badge_x, badge_y = x + part.offsets[-1] + _CARD_WIDTH / 2, y + _CARD_HEIGHT / 2
    count = f'<text class="count" x="{badge_x:g}" y="{badge_y + 6:g}">{part.cards_each}</text>'
    return f'{backs}<circle cx="{badge_x:g}" cy="{badge_y:g}" r="13"/>{count}'


def _outline(part: _Part, x: int, y: int) -> str:
    size = f'width="{_CARD_WIDTH + part.offsets[-1]:g}" height="{_CARD_HEIGHT:g}"'
    return f'<rect class="later" x="{x}" y="{y}" {size} rx="4"/>'
