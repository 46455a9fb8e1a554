"""Speed for two, three or four at a real table.

Each player has a centre pile and a reserve, and anyone lays on any pile.
"""

from itertools import islice
from typing import NamedTuple

from speed_engine.cards import DECK, Stack
from speed_engine.games.speed.rules import HAND_SIZE, STANDARD, Rules
from speed_engine.seeded_random import SeededRandom


class Seating(NamedTuple):
    """One way to deal. `draw` and `reserve` are the cards dealt to each such pile."""

    players: int
    decks: int
    draw: int
    reserve: int

    @property
    def cards_each(self) -> int:
        return HAND_SIZE + self.draw

    @property
    def most_head_start(self) -> int:
        return Rules(draw=self.draw).most_head_start

    @property
    def left_over(self) -> int:
        return self.decks * len(DECK) - self.players * (self.cards_each + 1 + self.reserve)


SEATINGS = {
    "two": Seating(2, 1, STANDARD.draw, STANDARD.reserve),
    "three": Seating(3, 1, draw=8, reserve=3),
    "four": Seating(4, 1, draw=5, reserve=2),
    "four_double": Seating(4, 2, STANDARD.draw, STANDARD.reserve),
}


class GroupDeal(NamedTuple):
    """Each field has one entry per seat, except `out`, which holds the cards left over."""

    hands: tuple[Stack, ...]
    draws: tuple[Stack, ...]
    piles: tuple[Stack, ...]
    reserves: tuple[Stack, ...]
    out: Stack


def deal_group(seating: Seating, rng: SeededRandom) -> GroupDeal:
    deck = iter(rng.shuffled(DECK * seating.decks))

    def stacks_of(size: int) -> tuple[Stack, ...]:
        return tuple(tuple(islice(deck, size)) for _ in range(seating.players))

    return GroupDeal(
        hands=stacks_of(HAND_SIZE),
        draws=stacks_of(seating.draw),
        piles=stacks_of(1),
        reserves=stacks_of(seating.reserve),
        out=tuple(deck),
    )


def after_win(winner: int, other: int, seating: Seating) -> tuple[int, int] | None:
    """The two players' handicaps after the winner has taken one more card from the other player,
    or None if that would pass the limit. A handicap counts cards taken (+) or given away (-)."""
    most = seating.most_head_start
    return (winner + 1, other - 1) if winner < most and other > -most else None
