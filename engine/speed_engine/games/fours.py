"""Stress with four of a kind: six piles each, and swaps with four open cards in the middle.

The verbs are `take` (the pile at `place`, after putting down the one in hand) and `swap`.
`stall` ends the game by itself, and its wait starts again whenever a pile is completed.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from speed_engine.cards import RANK_OF, Card, Stack, hidden, put
from speed_engine.game import SEATS, Action, Ending, Outcome, Shuffle

PILES = 6
SIZE = 4

# A table has about twenty moves, and looking an action up is quicker than constructing it.
_take = cache(lambda seat, pile: Action(seat, "take", place=pile))
_swap = cache(lambda seat, card, other: Action(seat, "swap", card, other=other))


@dataclass(frozen=True)
class Table:
    piles: tuple[tuple[Stack, ...], ...]
    """Each seat's six piles, including the one that the player is holding."""
    middle: Stack
    held: tuple[int | None, ...] = (None, None)
    """By seat: the index of the pile in the player's hand."""
    done: tuple[tuple[int, ...], ...] = ((), ())
    """By seat: the indexes of the completed piles, which lie face up."""
    open: bool = False
    """Whether the middle has been turned face up, which starts the play."""
    stalled: bool = False

    @classmethod
    def dealt(cls, deck: Stack) -> Self:
        fours = tuple(deck[start : start + SIZE] for start in range(0, len(deck), SIZE))
        return cls((fours[:PILES], fours[PILES:-1]), fours[-1])

    def view(self, seat: int) -> Self:
        def as_seen(owner: int, index: int) -> Stack:
            in_hand = owner == seat and index == self.held[seat]
            pile = self.piles[owner][index]
            return pile if in_hand or index in self.done[owner] else hidden(pile)

        piles = tuple(tuple(as_seen(owner, index) for index in range(PILES)) for owner in SEATS)
        return replace(self, piles=piles, middle=self.middle if self.open else hidden(self.middle))

    def hand(self, seat: int) -> Stack:
        held = self.held[seat]
        return () if held is None else self.piles[seat][held]

    def piles_left(self, seat: int) -> int:
        return PILES - len(self.done[seat])

    def moves(self, seat: int) -> list[Action]:
        if not self.open:
            return []
        unavailable = (self.held[seat], *self.done[seat])
        takes = [_take(seat, pile) for pile in range(PILES) if pile not in unavailable]
        swaps = [_swap(seat, card, other) for card in self.hand(seat) for other in self.middle]
        return swaps + takes

    @property
    def pending(self) -> Action:
        """The opening flip, and then the stall. The stall's `place` is the number of completed
        piles, so that completing one changes the action and restarts its wait."""
        completed = len(self.done[0] + self.done[1])
        return Action(None, "stall", place=completed) if self.open else Action(None, "flip")

    @property
    def outcome(self) -> Outcome | None:
        """After a stall, the player with more complete piles wins."""
        left = [self.piles_left(seat) for seat in SEATS]
        if all(left) and not self.stalled:
            return None
        ending = Ending.STALL if self.stalled else Ending.OUT
        if left[0] == left[1]:
            return Outcome(ending)
        return Outcome(ending, left.index(min(left)), SIZE * max(left))

    def all_cards(self) -> list[Card]:
        return [card for pile in (*self.piles[0], *self.piles[1], self.middle) for card in pile]

    def after(self, action: Action, shuffle: Shuffle) -> Self:
        seat = action.seat
        if action.verb == "stall":
            return replace(self, stalled=True)
        if seat is None:
            return replace(self, open=True)
        pile = action.place if action.verb == "take" else self.held[seat]
        assert pile is not None
        cards, middle = self.piles[seat][pile], self.middle
        if action.verb == "swap":
            cards = put(cards, cards.index(action.card), action.other)
            middle = put(middle, middle.index(action.other), action.card)
        complete = len({RANK_OF[card] for card in cards}) == 1
        return replace(
            self,
            piles=put(self.piles, seat, put(self.piles[seat], pile, cards)),
            middle=middle,
            held=put(self.held, seat, None if complete else pile),
            done=put(self.done, seat, (*self.done[seat], pile)) if complete else self.done,
        )
