"""Which card to lay. Both ways of choosing get a seat's view and nothing else."""

from collections.abc import Callable, Sequence

from speed_engine.cards import JOKERS, RANK_OF, Card
from speed_engine.games.speed.runs import after_play, longest_run
from speed_engine.games.speed.table import Table
from speed_engine.seeded_random import SeededRandom
from speed_trainer.games.speed.memory import Memory, ranks_on

# What each feature of a position is worth, in cards gained on the opponent by the round's end.
# docs/dev/bots.md says how the weights were fitted.
RUN = 0.33
"""Each further card that can be laid at once."""
OPENING = (-1.1, -1.0)
"""The opponent can lay a card. The first weight applies straight after the play, and the second
after the whole run."""
FOLLOW_UP = (0.22, 0.66)
"""The opponent can lay a card that this hand can follow. The two weights apply as in `OPENING`."""
OPPONENT_RUN = -0.46
"""The opponent can lay two cards in a row."""
NEIGHBOUR = 0.06
"""Each card left in the hand that fits on another card left in the hand."""


def choose_any(view: Table, seat: int, rng: SeededRandom) -> tuple[Card, int]:
    """Any card on any pile that it fits."""
    return rng.pick(view.plays(seat))


def choose_best(view: Table, seat: int, rng: SeededRandom) -> tuple[Card, int]:
    """The card that is worth most. A joker waits until nothing else fits."""
    plays = view.plays(seat)
    options = [play for play in plays if play[0] not in JOKERS] or plays[:1]
    return options[0] if len(options) == 1 else max(options, key=worth_of_plays(view, seat))


def worth_of_plays(view: Table, seat: int) -> Callable[[tuple[Card, int]], float]:
    """A function that scores any play but a joker. Only differences between scores matter."""
    memory = Memory(view, seat)
    hand = [card for card in view.hand(seat) if card not in JOKERS]

    def ranks_fitting(cards: Sequence[Card]) -> frozenset[int]:
        return ranks_on(tuple(sorted(RANK_OF[card] for card in cards)), view.rules)

    def exposure(held: Sequence[Card], tops: Sequence[Card], moment: int) -> float:
        """The worth of leaving these tops: right away at `moment` 0, or after the run at 1."""
        opening = OPENING[moment] * memory.opponent_holds(ranks_fitting(tops))
        return opening + FOLLOW_UP[moment] * memory.opponent_holds(
            ranks_fitting(tops) & ranks_fitting(held)
        )

    def worth(play: tuple[Card, int]) -> float:
        held, tops = after_play(hand, view.tops, *play)
        run = longest_run(held, tops, view.rules)
        total = RUN * len(run) + exposure(held, tops, 0)
        total += NEIGHBOUR * sum(RANK_OF[card] in ranks_fitting(held) for card in held)
        for rank in sorted(ranks_fitting(tops)):
            first, second = frozenset([rank]), ranks_on((rank,), view.rules)
            total += OPPONENT_RUN * memory.opponent_holds(first) * memory.opponent_holds(second)
        for card, pile in run:
            held, tops = after_play(held, tops, card, pile)
        return total + exposure(held, tops, 1)

    return worth
