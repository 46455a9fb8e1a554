"""Building blocks for pictures of a card table seen from above."""

from collections.abc import Callable, Collection, Sequence
from html import escape
from math import atan2, degrees, hypot
from typing import NamedTuple

from speed_engine.cards import Card
from speed_site.figures.cards import BACK, use

Point = tuple[float, float]
DrawFace = Callable[[Card], str]

_SCALE = 0.42
_CARD_HEIGHT = 140 * _SCALE
_TABLE_WIDTH = 300
_MARGIN = 8
_PILE_SPACING = 48
_FAN_SPACING = 32


class Pile(NamedTuple):
    """The cards that lie in one place. With no cards, it is drawn as an empty place."""

    top: Card = BACK
    cards: int = 1


class PileGroup(NamedTuple):
    """Piles side by side, centred on `x`. The table is 300 units wide."""

    x: int
    piles: Sequence[Pile]
    label: str = ""
    fanned: bool = False


def figure(picture: str, description: str, caption: str = "", kind: str = "") -> str:
    """A picture on green felt. `description` is for screen readers, and `kind` is a CSS class."""
    figcaption = f"<figcaption>{escape(caption)}</figcaption>" if caption else ""
    return (
        f'<figure class="picture {kind}" data-search-exclude>'
        f'<div class="felt" role="img" aria-label="{escape(description)}">{picture}</div>'
        f"{figcaption}</figure>"
    )


def piles_of(*stacks: Sequence[Card], face_down: bool = False) -> list[Pile]:
    return [Pile(stack[-1] if stack and not face_down else BACK, len(stack)) for stack in stacks]


def singles(cards: Sequence[Card]) -> list[Pile]:
    return [Pile(card) for card in cards]


def draw_table(
    rows: Sequence[Sequence[PileGroup]],
    marked: Collection[Card] = (),
    arrows: Sequence[tuple[Card, Card]] = (),
    thumbnail: bool = False,
    face: DrawFace = use,
) -> str:
    """Draws the rows from the top down. Each arrow goes between two piles, named by their top
    cards. A thumbnail has no labels or counts, since they would be too small to read."""
    parts: list[str] = []
    centres: dict[Card, Point] = {}
    y = float(_MARGIN)
    for row in rows:
        for group in row:
            spacing = _FAN_SPACING if group.fanned else _PILE_SPACING
            for index, pile in enumerate(group.piles):
                x = group.x + spacing * (index - (len(group.piles) - 1) / 2)
                centres[pile.top] = (x, y + _CARD_HEIGHT / 2)
                is_marked = pile.top in marked
                parts.append(pile_svg(pile, x, y, is_marked, counted=not thumbnail, face=face))
            if group.label and not thumbnail:
                label_y = y + _CARD_HEIGHT + 19
                parts.append(f'<text x="{group.x}" y="{label_y:g}">{group.label}</text>')
        if thumbnail:
            gap = 6
        elif arrows or any(group.label for group in row):
            gap = 24
        else:
            gap = 14
        y += _CARD_HEIGHT + _MARGIN + gap
    parts += [_arrow_between_cards(centres[source], centres[target]) for source, target in arrows]
    return f'<svg viewBox="0 0 {_TABLE_WIDTH} {y - 4:g}" aria-hidden="true">{"".join(parts)}</svg>'


def pile_svg(
    pile: Pile,
    x: float,
    y: float,
    marked: bool = False,
    counted: bool = False,
    scale: float = _SCALE,
    face: DrawFace = use,
) -> str:
    """Draws a pile with the middle of its top edge at (x, y). `counted` shows its size on it."""
    layers_under = min(pile.cards - 1, 2)
    parts = [
        f'<rect class="under" x="{4 * layer}" y="{4 * layer}" width="99" height="139" rx="10"/>'
        for layer in range(layers_under, 0, -1)
    ]
    if not pile.cards:
        parts.append(_outline("gap"))
    else:
        parts.append(use(BACK) if pile.top == BACK else face(pile.top))
    if marked:
        parts.append(_outline("marked"))
    placement = f"translate({x - 50 * scale:.4g} {y:.4g})scale({scale})"
    badge = _count_badge(pile, x, y, 140 * scale) if counted and pile.cards > 1 else ""
    return f'<g transform="{placement}">{"".join(parts)}</g>{badge}'


def arrow(source: Point, target: Point) -> str:
    x, y = source
    across, down = target[0] - x, target[1] - y
    placement = f"translate({x:g} {y:g})rotate({degrees(atan2(down, across)):.0f})"
    path = f"M0 0H{hypot(across, down):.0f}m-7-6 7 6-7 6"
    return f'<path class="move-arrow" transform="{placement}" d="{path}"/>'


def _outline(css_class: str) -> str:
    return f'<rect class="{css_class}" x="-2" y="-2" width="104" height="144" rx="12"/>'


def _count_badge(pile: Pile, x: float, y: float, height: float) -> str:
    """A face-up pile gets a small badge in its corner, so that the rank stays readable."""
    if pile.top == BACK:
        y, radius, size = y + height / 2, 15, ""
    else:
        x, y, radius, size = x + 15, y + height - 6, 10, " small"
    number = f'<text class="count{size}" x="{x:g}" y="{y + radius * 0.42:g}">{pile.cards}</text>'
    return f'<circle class="{size}" cx="{x:g}" cy="{y:g}" r="{radius}"/>{number}'


def _arrow_between_cards(source: Point, target: Point) -> str:
    """The arrow runs from edge to edge, so that it covers neither card's rank."""
    direction = 1 if target[1] > source[1] else -1
    return arrow(
        (source[0], source[1] + direction * (_CARD_HEIGHT / 2 + 2)),
        (target[0], target[1] - direction * (_CARD_HEIGHT / 2 + 4)),
    )
