"""What an attentive player can work out about the cards that they cannot see."""

from functools import cache

from speed_engine.cards import DECK, JOKERS, RANK_OF, Card
from speed_engine.games.speed.rules import Rules, rank_fits
from speed_engine.games.speed.table import Flipped, Table


@cache
def ranks_on(tops: tuple[int, ...], rules: Rules) -> frozenset[int]:
    """The ranks that fit at least one of these top ranks."""
    return frozenset(rank for rank in range(13) for top in tops if rank_fits(rank, top, rules))


class Memory:
    """The unseen cards by rank, and for each of the opponent's cards the ranks it cannot be.

    A card that stayed in the hand while the round was stuck did not fit those tops.
    """

    def __init__(self, view: Table, seat: int) -> None:
        seen = _seen_cards(view, seat)
        unseen_by_rank = [0] * 13
        for card in DECK:
            if card not in seen:
                unseen_by_rank[RANK_OF[card]] += 1
        # For each card that the opponent holds: how many unseen cards of each rank it could be.
        self._candidates_by_card = [
            [0 if rank in ruled_out else count for rank, count in enumerate(unseen_by_rank)]
            for ruled_out in _ruled_out_ranks(view, opponent=1 - seat)
        ]
        self._likelihood_cache: dict[frozenset[int], float] = {}

    def opponent_holds(self, ranks: frozenset[int]) -> float:
        """The likelihood that the opponent holds at least one of `ranks`."""
        if ranks not in self._likelihood_cache:
            holds_none = 1.0
            for counts in self._candidates_by_card:
                holds_none *= 1 - sum(counts[rank] for rank in ranks) / (sum(counts) or 1)
            self._likelihood_cache[ranks] = 1 - holds_none
        return self._likelihood_cache[ranks]


def _seen_cards(view: Table, seat: int) -> set[Card]:
    """The cards that the opponent cannot hold: the seat's own hand, and those shown on a pile."""
    seen = set(view.hand(seat))
    for shown in view.history:
        if isinstance(shown, Flipped):
            seen.update(shown.tops)
        elif shown.card in JOKERS:
            seen = set(view.hand(seat))  # The piles went back among the hidden cards.
        else:
            seen.add(shown.card)
    return seen


def _ruled_out_ranks(view: Table, opponent: int) -> list[frozenset[int]]:
    """For each card that the opponent holds: the ranks that would have fitted before a flip."""
    hand = view.hands[opponent]
    by_slot: list[frozenset[int]] = [frozenset()] * len(hand)
    for shown in view.history:
        if isinstance(shown, Flipped):
            fitting = ranks_on(tuple(RANK_OF[top] for top in shown.stuck_on), view.rules)
            by_slot = [ranks | fitting for ranks in by_slot]
        elif shown.seat == opponent:
            by_slot[shown.slot] = frozenset()  # Nothing is known about the slot's next card.
    return [ranks for ranks, card in zip(by_slot, hand, strict=True) if card]
