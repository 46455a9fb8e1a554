"""Deals positions that teach: with near misses, cards of the same rank, and hands where nothing
fits. A lure is a card that does not fit, but is within two steps of a top card."""

from collections.abc import Collection, Sequence

from speed_engine.cards import DECK, RANK_OF, Card, steps
from speed_engine.games.speed.rules import HAND_SIZE, Rules, plays, rank_fits
from speed_engine.games.speed.runs import after_play, best_pile, longest_run
from speed_engine.seeded_random import SeededRandom
from speed_trainer.catalogue import DRILLS, Form
from speed_trainer.drills.schedule import DrillTopic, allowed_ranks
from speed_trainer.marking.position import Position

_NOTHING_FITS_PERCENT = 35
"""How often no card in the hand fits, given that the card of `DrillTopic.rank` does not. Such hands
make up about one in six of all hands."""
_LURE_PERCENT = 65
"""The share of lures among the cards that do not fit."""
_BOTH_PILES_PERCENT = 35
"""How often a single card gets a neighbour on the second pile. Left to chance, a card hardly ever
fits both piles."""
_RUN_TURNS_PERCENT = 30
"""How often a run changes direction after a card."""
_RUN_ATTEMPTS = 12


class _Dealer:
    """Deals the topic's two top cards, and then hands for them, from one deck."""

    def __init__(
        self, topic: DrillTopic, ranks: Sequence[int], rules: Rules, rng: SeededRandom
    ) -> None:
        self._rng = rng
        ranks = allowed_ranks(ranks, topic.top)
        self._deck = [card for card in DECK if RANK_OF[card] in ranks]
        tops = (topic.top, topic.other_top)
        self.tops = rng.shuffled([self.take([top]) for top in tops])
        self.fitting_ranks = [
            rank for rank in ranks if any(rank_fits(rank, top, rules) for top in tops)
        ]
        self._other_ranks = [rank for rank in ranks if rank not in self.fitting_ranks]
        self._lure_ranks = [
            rank for rank in self._other_ranks if any(abs(steps(rank, top)) <= 2 for top in tops)
        ]

    def take(self, *preferences: Collection[int]) -> Card:
        """A card from the first set of ranks that the deck still has one of, or else any card."""
        matches = ([card for card in self._deck if RANK_OF[card] in ranks] for ranks in preferences)
        card = self._rng.pick(next((cards for cards in matches if cards), self._deck))
        self._deck.remove(card)
        return card

    def hand(
        self, size: int, fitting: int, rank: int | None, lure_percent: int = _LURE_PERCENT
    ) -> list[Card]:
        """A hand of `size` cards that includes one of `rank`, if given. `fitting` of the cards fit
        a pile, as far as `rank` and `size` allow."""
        cards = [] if rank is None else [self.take([rank])]
        if rank in self.fitting_ranks:
            fitting -= 1
        for _ in range(min(fitting, size - len(cards))):
            cards.append(self.take(self.fitting_ranks))
        while len(cards) < size:
            lures = self._lure_ranks if self._rng.percent(lure_percent) else []
            cards.append(self.take(lures, self._other_ranks))
        return list(self._rng.shuffled(cards))


def deal_position(
    drill: str,
    topic: DrillTopic,
    same_rank: bool,
    rng: SeededRandom,
    size: int = HAND_SIZE,
    lure_percent: int = _LURE_PERCENT,
) -> Position:
    form, rules = DRILLS[drill].form, Rules(same_rank=same_rank)
    if form is Form.RUN:
        attempts = [_deal_run(drill, topic, rules, rng) for _ in range(_RUN_ATTEMPTS)]
        return next(filter(_has_a_trap, attempts), attempts[0])
    if form is Form.PILE and rng.percent(_BOTH_PILES_PERCENT):
        topic = topic._replace(other_top=(topic.rank + rng.pick((-1, 1))) % 13)
    dealer = _Dealer(topic, DRILLS[drill].ranks, rules, rng)
    position = Position(dealer.tops, [], drill, same_rank)
    if form is Form.PILE:
        return position._replace(hand=dealer.hand(1, fitting=0, rank=topic.rank))
    if form is Form.STUCK:
        # Only the card of `topic.rank` can fit, and either player may hold it.
        hands = [dealer.hand(size, fitting=0, rank=rank) for rank in (topic.rank, None)]
        hand, other = rng.shuffled(hands)
        return position._replace(hand=hand, other=other)
    if topic.rank not in dealer.fitting_ranks and rng.percent(_NOTHING_FITS_PERCENT):
        fitting = 0
    else:
        fitting = min(rng.weighted((1, 2, 3), (5, 4, 1)), size - 1)
    return position._replace(hand=dealer.hand(size, fitting, topic.rank, lure_percent))


def _deal_run(drill: str, topic: DrillTopic, rules: Rules, rng: SeededRandom) -> Position:
    """A hand with a run of three or four cards that starts on `topic.top`, and one more card that
    fits."""
    dealer = _Dealer(topic, DRILLS[drill].ranks, rules, rng)
    rank, direction, cards = topic.top, rng.pick((-1, 1)), []
    for _ in range(rng.pick((3, 3, 4))):
        rank = (rank + direction) % 13
        cards.append(dealer.take([rank]))
        if rng.percent(_RUN_TURNS_PERCENT):
            direction = -direction
    has_topic = any(RANK_OF[card] == topic.rank for card in cards)
    cards += dealer.hand(HAND_SIZE - len(cards), fitting=1, rank=None if has_topic else topic.rank)
    return Position(dealer.tops, rng.shuffled(cards), drill, rules.same_rank)


def _has_a_trap(position: Position) -> bool:
    """Whether tapping some card first spoils the longest run."""
    hand, tops, rules = position.hand, position.tops, position.rules
    best = len(longest_run(hand, tops, rules))
    return any(
        1 + len(longest_run(*after_play(hand, tops, card, pile), rules)) < best
        for card, pile in plays(hand, tops, rules)
        if pile == best_pile(card, hand, tops, rules)
    )
