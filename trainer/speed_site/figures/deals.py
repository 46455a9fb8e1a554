"""Pictures of Speed's table for two, with the counts taken from the engine."""

from speed_engine.games.speed.deal import deal as deal_cards
from speed_engine.games.speed.rules import PRESETS, plays
from speed_engine.seeded_random import SeededRandom
from speed_site.figures.cards import BACK, use
from speed_site.figures.felt import Pile, arrow, figure, pile_svg
from speed_trainer.wording import listed, preset_name, short_name

_SCALE = 0.42
_CARD_WIDTH, _CARD_HEIGHT = 100 * _SCALE, 140 * _SCALE


def deal(preset: str) -> str:
    """The table after the deal, with a caption that adds its cards up."""
    table = deal_cards(PRESETS[preset], SeededRandom(0))
    hand, draw, reserve = len(table.hands[0]), len(table.draws[0]), len(table.reserves[0])
    cards_each = table.cards_left(0)
    in_middle = sum(map(len, table.piles + table.reserves))
    parts = [
        _stack(26, 8, draw, "trekkbunke"),
        _fan(118, 8, hand, "motstanderens hånd"),
        _stack(26, 100, reserve, "reservebunke"),
        _stack(101, 100, len(table.piles[0]), ""),
        _stack(157, 100, len(table.piles[1]), ""),
        _label(150, 100, "midtbunker"),
        _stack(232, 100, reserve, "reservebunke"),
        _fan(52, 192, hand, "din hånd"),
        _stack(232, 192, draw, "trekkbunke"),
    ]
    total = f"{cards_each} + {cards_each} + {in_middle} i midten"
    if table.out:
        total += f" + {len(table.out)} til overs"
    description = (
        f"{preset_name(preset)}: Hver spiller har {hand} kort på hånden og {draw} i trekkbunken. "
        f"Mellom dem ligger to midtkort, med en reservebunke på {reserve} kort på hver side."
    )
    picture = f'<svg viewBox="0 0 300 276" aria-hidden="true">{"".join(parts)}</svg>'
    return figure(picture, description, f"{total} = {len(table.all_cards())} kort", "deal")


def overview(preset: str) -> str:
    """The reader's side of the table, short enough to share a phone's screen with the rules."""
    rules = PRESETS[preset]
    tops, hand = ("7H", "KS"), ("3D", "8S", "7C", "AH", "TS")
    pile_xs = (150, 190)
    hand_xs = {card: 98 + 36 * slot for slot, card in enumerate(hand)}
    pile_for_card = dict(plays(hand, tops, rules))

    def pile_at(x: float, y: float, top: str = BACK, cards: int = 1) -> str:
        marked = top in pile_for_card
        return pile_svg(Pile(top, cards), x, y, marked, counted=True, scale=0.32)

    middle = [pile_at(x, 1, top) for x, top in zip(pile_xs, tops, strict=True)]
    middle += [pile_at(x, 1, cards=rules.reserve) for x in (92, 248)]
    own_cards = [pile_at(x, 64, card) for card, x in hand_xs.items()]
    own_cards.append(pile_at(298, 52, cards=rules.draw))
    arrows = [
        arrow((hand_xs[card], 61), (pile_xs[pile], 49)) for card, pile in pile_for_card.items()
    ]
    labels = [
        f'<text x="{x}" y="{y}">{label}</text>'
        for x, y, label in ((40, 28, "reserve"), (48, 91, "hånd"), (301, 111, "trekkbunke"))
    ]
    moves = [
        f"{short_name(card)} på {short_name(tops[pile])}" for card, pile in pile_for_card.items()
    ]
    description = (
        "Bordet: Midtbunkene ligger mellom reservebunkene, og du har hånd og trekkbunke foran deg. "
        f"Her kan du legge {listed(moves)}."
    )
    shapes = "".join(middle + own_cards + arrows + labels)
    picture = f'<svg viewBox="0 0 340 114" aria-hidden="true">{shapes}</svg>'
    return figure(picture, description, kind="deal overview")


def _back(x: float, y: float) -> str:
    return use(BACK, f'transform="translate({x:g} {y:g})scale({_SCALE})"')


def _stack(x: float, y: float, count: int, label: str) -> str:
    visible_cards = min(count, 3)
    layers = [_back(x + layer * 1.5, y + layer * 1.5) for layer in reversed(range(visible_cards))]
    return (
        "".join(layers)
        + _count_badge(x + _CARD_WIDTH / 2, y, count)
        + _label(x + _CARD_WIDTH / 2, y, label)
    )


def _fan(x: float, y: float, count: int, label: str) -> str:
    middle = x + (22 * (count - 1) + _CARD_WIDTH) / 2
    cards = "".join(_back(x + 22 * index, y) for index in range(count))
    return cards + _count_badge(middle, y, count) + _label(middle, y, label)


def _count_badge(x: float, y: float, count: int) -> str:
    y += _CARD_HEIGHT / 2
    number = f'<text class="count" x="{x:g}" y="{y + 6:g}">{count}</text>'
    return f'<circle cx="{x:g}" cy="{y:g}" r="15"/>{number}'


def _label(x: float, y: float, text: str) -> str:
    return f'<text x="{x:g}" y="{y + _CARD_HEIGHT + 18:g}">{text}</text>' if text else ""
