"""Whether an answer was right, and what it says about each pair of ranks."""

from collections.abc import Sequence
from typing import NamedTuple

from speed_engine.cards import JOKERS, RANK_OF, Card
from speed_engine.games.speed.rules import Rules, piles_for, plays
from speed_engine.games.speed.runs import after_play, best_pile, longest_run
from speed_trainer.catalogue import Form
from speed_trainer.marking.pairs import PAIRS, Pair
from speed_trainer.marking.position import Position

PILES_BY_CHOICE = {"left": [0], "right": [1], "both": [0, 1], "neither": []}
_MEASURED_PAIRS = frozenset(PAIRS)


class Marking(NamedTuple):
    right: bool
    pairs: list[tuple[Pair, bool]]
    """Each pair that the answer tells something about, and whether it went right."""
    looks: int = 0
    """The number to divide the answer's time by, to get the time for one pair: one for each card in
    the hand, plus one for the piles. 0 if the time says nothing about single pairs."""


def solution(position: Position) -> list[str]:
    """The right answer: the cards to pick or to lay, or the one choice."""
    tops, hand, rules = position.tops, position.hand, position.rules
    match position.form:
        case Form.PICK:
            return [card for card in hand if piles_for(card, tops, rules)]
        case Form.PILE:
            piles = piles_for(hand[0], tops, rules)
            return [choice for choice, meant in PILES_BY_CHOICE.items() if meant == piles]
        case Form.STUCK:
            return ["open" if plays([*hand, *position.other], tops, rules) else "stuck"]
        case Form.RUN:
            return [card for card, _ in longest_run(hand, tops, rules)]


def pairs_behind(card: Card, tops: Sequence[Card], rules: Rules) -> list[Pair]:
    """The pairs that decide a card: those that it fits, or else those that it nearly fits."""
    if card in JOKERS:
        return []
    deciding = [tops[pile] for pile in piles_for(card, tops, rules)] or tops
    pairs = dict.fromkeys((RANK_OF[top], RANK_OF[card]) for top in deciding)
    return [pair for pair in pairs if pair in _MEASURED_PAIRS]


def pairs_shown(position: Position) -> list[Pair]:
    """Each top card paired with each held card, even if the answer says nothing of that pair."""
    cards = [card for card in (*position.hand, *position.other) if card not in JOKERS]
    return [(RANK_OF[top], RANK_OF[card]) for top in position.tops for card in cards]


def mark(position: Position, given: Sequence[str]) -> Marking:
    tops, hand, rules = position.tops, position.hand, position.rules
    wanted = solution(position)
    right = set(given) == set(wanted)
    match position.form:
        case Form.PICK:
            pairs = [
                (pair, (card in given) == (card in wanted))
                for card in hand
                for pair in pairs_behind(card, tops, rules)
            ]
            return Marking(right, pairs, len(hand) + 1)
        case Form.PILE:
            chosen, fitting_piles = PILES_BY_CHOICE[given[0]], PILES_BY_CHOICE[wanted[0]]
            pairs = [
                (pair, (pile in chosen) == (pile in fitting_piles))
                for pile, top in enumerate(tops)
                for pair in pairs_behind(hand[0], [top], rules)
            ]
            return Marking(right, pairs, 2)
        case Form.STUCK:
            fitting = plays([*hand, *position.other], tops, rules)
            behind = [pair for card, _ in fitting for pair in pairs_behind(card, tops, rules)]
            return Marking(right, [(pair, right) for pair in dict.fromkeys(behind)])
        case Form.RUN:
            return Marking(len(given) == len(wanted) and _all_fit(position, given), [])


def drag_press(card: Card, pile: int) -> str:
    """A card dragged to a pile, as an answer writes it: "8D:1". A tapped card is just "8D"."""
    return f"{card}:{pile}"


def _all_fit(position: Position, presses: Sequence[str]) -> bool:
    """A run's answer lists every press, so one card that did not fit spoils it."""
    hand, tops, rules = position.hand, position.tops, position.rules
    for press in presses:
        card, _, dragged_to = press.partition(":")
        pile = int(dragged_to) if dragged_to else best_pile(card, hand, tops, rules)
        if pile is None or pile not in piles_for(card, tops, rules):
            return False
        hand, tops = after_play(hand, tops, card, pile)
    return True
