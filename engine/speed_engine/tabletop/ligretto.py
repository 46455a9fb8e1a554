"""Ligretto's cards, layout, rule and score. The site has a drill for it, but no game.

A card is a colour and a number: `R7`, `B10`. Each player has a deck of their own.
"""

from collections.abc import Sequence
from typing import NamedTuple

from speed_engine.cards import Card
from speed_engine.seeded_random import SeededRandom

COLOURS = "RYGB"
NUMBERS = range(1, 11)
DECK = tuple(f"{colour}{number}" for colour in COLOURS for number in NUMBERS)
STACK = 10
ROWS = {2: 5, 3: 4, 4: 3}
"""The size of the row, by the number of players. More than four players use the size for four."""
GAIN, LOSS = 1, 2
"""Points gained for each own card in the middle, and lost for each card left in the stack."""
TARGET = 99


class Layout(NamedTuple):
    """One player's cards. The stack lies face up, with its top card last."""

    stack: tuple[Card, ...]
    row: tuple[Card, ...]
    hand: tuple[Card, ...]


def number(card: Card) -> int:
    return int(card[1:])


def starts_pile(card: Card) -> bool:
    return number(card) == NUMBERS[0]


def fits(card: Card, top: Card) -> bool:
    """The next number, in the same colour."""
    return card[0] == top[0] and number(card) == number(top) + 1


def playable(card: Card, tops: Sequence[Card]) -> bool:
    return starts_pile(card) or any(fits(card, top) for top in tops)


def row_size(players: int) -> int:
    return ROWS[min(players, max(ROWS))]


def lay_out(players: int, rng: SeededRandom) -> Layout:
    cards, on_table = rng.shuffled(DECK), STACK + row_size(players)
    return Layout(cards[:STACK], cards[STACK:on_table], cards[on_table:])


def score(in_middle: int, in_stack: int) -> int:
    return GAIN * in_middle - LOSS * in_stack
