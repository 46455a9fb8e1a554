"""What may be laid on what, and the presets."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from speed_engine.cards import DECK, JOKERS, RANK_OF, Card, steps

HAND_SIZE = 5
MOST_HEAD_START = 10


class Rules(NamedTuple):
    """One way to play. `draw` and `reserve` are the cards dealt to each such pile."""

    draw: int = 15
    reserve: int = 5
    jokers: bool = False
    same_rank: bool = False
    call_at_flip: bool = False
    """Whether the players shout "Stress!" at each flip. The shout does not affect the play."""
    head_start: int = 0
    """The cards that the first player hands to the second. Below zero, they go the other way."""
    manual: bool = False
    """Manual play: the players choose the pile, draw, and offer to flip themselves."""

    @property
    def deck(self) -> tuple[Card, ...]:
        return DECK + JOKERS if self.jokers else DECK

    @property
    def cards_each(self) -> int:
        return HAND_SIZE + self.draw

    @property
    def most_head_start(self) -> int:
        """A head start comes from a draw pile and never from a hand, so the pile limits it."""
        return min(MOST_HEAD_START, self.draw)

    @property
    def left_over(self) -> int:
        """Cards that the deal does not use: each side has a centre card and a reserve."""
        return len(self.deck) - 2 * (self.cards_each + self.reserve + 1)


PRESETS = {
    "standard": Rules(),
    "pagat": Rules(draw=10, reserve=10),
    "stress": Rules(reserve=4, call_at_flip=True),
    "wild": Rules(draw=16, jokers=True),
}
STANDARD = PRESETS["standard"]


def rank_fits(rank: int, top: int, rules: Rules) -> bool:
    """One up or one down. The ranks form a ring, so the ace joins king and two."""
    distance = abs(steps(rank, top))
    return distance == 1 or (distance == 0 and rules.same_rank)


@cache
def cards_on(top: Card, rules: Rules) -> frozenset[Card]:
    """The cards that may be laid on `top`. Suit never matters, and a joker always fits."""
    return frozenset(
        [*(card for card in DECK if rank_fits(RANK_OF[card], RANK_OF[top], rules)), *JOKERS]
    )


def fits(card: Card, top: Card, rules: Rules) -> bool:
    return card in cards_on(top, rules)


def piles_for(card: Card, tops: Sequence[Card], rules: Rules) -> list[int]:
    """The piles that `card` fits: 0 is the left and 1 the right."""
    return [pile for pile, top in enumerate(tops) if fits(card, top, rules)]


def plays(hand: Sequence[Card], tops: Sequence[Card], rules: Rules) -> list[tuple[Card, int]]:
    """Every card and pile that go together."""
    piles = [(pile, cards_on(top, rules)) for pile, top in enumerate(tops)]
    return [(card, pile) for card in hand for pile, fitting in piles if card in fitting]
