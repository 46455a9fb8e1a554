"""Example positions in Speed. The build fails if the engine disagrees with an example."""

from collections.abc import Sequence
from itertools import pairwise

from speed_engine.cards import RANK_OF, RANKS, Card, parse_card, steps
from speed_engine.games.speed.rules import STANDARD, Rules, fits, piles_for, rank_fits
from speed_site.figures.cards import card
from speed_site.figures.felt import figure
from speed_trainer.wording import RANK_SIGNS, card_name, listed, rank_name, sentence, why


def position(
    tops: str, hand: str, fitting: str, other: str = "", same_rank: bool = False, caption: str = ""
) -> str:
    """The centre piles, a hand and optionally the `other` player's hand. `fitting` must name
    exactly the cards in both hands that the engine says fit."""
    top_cards, own_hand, other_hand = _cards(tops), _cards(hand), _cards(other)
    rules = Rules(same_rank=same_rank)
    shown = top_cards + own_hand + other_hand
    if len(set(shown)) != len(shown):
        raise ValueError("a card is there twice")
    playable = [code for code in own_hand + other_hand if piles_for(code, top_cards, rules)]
    if set(playable) != set(_cards(fitting)):
        raise ValueError(f"the cards that fit are {playable}, not {fitting!r}")

    def hand_row(cards: Sequence[Card], label: str) -> str:
        places = [
            _card_html(code, "passer", "yes") if code in playable else _card_html(code)
            for code in cards
        ]
        return _row(places, label)

    rows = [
        _row([_card_html(top) for top in top_cards], "Midtbunkene"),
        hand_row(own_hand, "Din hånd"),
    ]
    sentences = [f"I midten: {_names(top_cards)}.", f"Du har {_names(own_hand)}."]
    if other_hand:
        rows.insert(0, hand_row(other_hand, "Motstanderen"))
        sentences.append(f"Motstanderen har {_names(other_hand)}.")
    sentences += [why(code, top_cards, rules) for code in playable] or ["Ingen kort passer."]
    return figure("".join(rows), " ".join(sentences), caption)


def rule(top: str, caption: str = "") -> str:
    """The main rule in one picture: a pile between the two ranks that fit it."""
    pile = parse_card(top)
    lower, higher = _ranks_that_fit(RANK_OF[pile])
    arrow = '<span class="arrow {}"></span>'
    places = [
        _card_html(RANKS[lower] + "S", "ett lavere"),
        arrow.format("right"),
        _card_html(pile, "midtbunke", "stacked"),
        arrow.format("left"),
        _card_html(RANKS[higher] + "C", "ett høyere"),
    ]
    description = f"På {card_name(pile)} kan du legge {rank_name(lower)} eller {rank_name(higher)}."
    return figure(_row(places), description, caption, "rule")


def run(cards: str, caption: str = "") -> str:
    """A run: cards that each fit on the one before."""
    laid = _cards(cards)
    for under, over in pairwise(laid):
        if not fits(over, under, STANDARD):
            raise ValueError(f"{over} does not fit on {under}")
    arrow = '<span class="arrow right"></span>'
    picture = _row([arrow.join(map(_card_html, laid))])
    return figure(picture, f"På rad: {_names(laid)}.", caption, "run")


def row(cards: str, caption: str = "") -> str:
    """A plain row of cards, which is not checked against Speed's rules."""
    shown = _cards(cards)
    return figure(_row([_card_html(each) for each in shown]), sentence(_names(shown)), caption)


def neighbours() -> str:
    """Each rank between the two that it fits."""
    cells = []
    for top, sign in enumerate(RANK_SIGNS):
        lower, higher = _ranks_that_fit(top)
        cells.append(f"<li>{RANK_SIGNS[lower]} <b>{sign}</b> {RANK_SIGNS[higher]}</li>")
    label = 'aria-label="Hver verdi mellom de to naboene sine"'
    return f'<ul class="neighbours" {label} data-search-exclude>{"".join(cells)}</ul>'


def _ranks_that_fit(top: int) -> list[int]:
    """The ranks that the engine allows on this one, the lower first."""
    fitting = [rank for rank in range(len(RANKS)) if rank_fits(rank, top, STANDARD)]
    return sorted(fitting, key=lambda rank: steps(rank, top))


def _cards(text: str) -> list[Card]:
    return [parse_card(word) for word in text.split()]


def _names(cards: Sequence[Card]) -> str:
    return listed([card_name(each) for each in cards])


def _card_html(code: Card, label: str = "", kind: str = "") -> str:
    caption = f"<b>{label}</b>" if label else ""
    return f'<span class="place {kind}">{card(code)}{caption}</span>'


def _row(places: Sequence[str], label: str = "") -> str:
    heading = f'<span class="row-label">{label}</span>' if label else ""
    return f'{heading}<span class="row">{"".join(places)}</span>'
