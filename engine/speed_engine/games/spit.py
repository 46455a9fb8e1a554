"""Spit: five stock piles each, and deal after deal until someone has no cards.

`rows` are the stock piles and `draws` the spit cards. The verbs are `lay`, `move` (into the gap at
`place`) and `slap` (the pile at `place`). `flip`, `block` and `deal` happen by themselves.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Self

from speed_engine.cards import Stack, hidden, put
from speed_engine.game import FLIP, SEATS, Action, Ending, Outcome, Shuffle
from speed_engine.games.rows import Row, Rows

STOCKS = 5
BLOCK = Action(None, "block")
"""Ends a deal in which nobody can lay a card and nobody has a spit card left to flip."""
DEAL = Action(None, "deal")

_LAYOUT = [stock for layer in range(STOCKS) for stock in range(layer, STOCKS)]
"""The index of the stock pile that each of the first 15 cards goes to. The cards are dealt layer by
layer into piles of 1, 2, 3, 4 and 5 cards."""
_NO_ROWS: tuple[Row, ...] = (((),) * STOCKS,) * 2


@dataclass(frozen=True)
class Table(Rows):
    deals: int = 0
    picker: int | None = None
    """After a deal in which nobody could lay or flip: the only player who may take a pile."""

    @classmethod
    def dealt(cls, deck: Stack) -> Self:
        return cls(_NO_ROWS, (deck[:26], deck[26:]))._laid_out()

    def view(self, seat: int) -> Self:
        rows = tuple(tuple(hidden(stock[:-1]) + stock[-1:] for stock in row) for row in self.rows)
        return replace(self, rows=rows, draws=tuple(map(hidden, self.draws)))

    @property
    def between_deals(self) -> bool:
        """Whether the piles have been taken, and the next deal is not laid out yet."""
        return self.rows == _NO_ROWS

    @cached_property
    def slappers(self) -> tuple[int, ...]:
        """Who may slap a pile: nobody until the deal has ended."""
        if self.picker is not None:
            return (self.picker,)
        one_row_is_empty = any(self.rows[0]) != any(self.rows[1])
        return SEATS if one_row_is_empty else ()

    def moves(self, seat: int) -> list[Action]:
        if self.slappers:
            return [Action(seat, "slap", place=pile) for pile in SEATS if seat in self.slappers]
        return self._lays[seat] + self.row_moves(seat)

    def row_moves(self, seat: int) -> list[Action]:
        """A card can be moved into a gap, but only if that uncovers another card."""
        row = self.rows[seat]
        if all(row) or self.slappers:
            return []
        gaps = [slot for slot, stock in enumerate(row) if not stock]
        covering = [stock[-1] for stock in row if len(stock) > 1]
        return [Action(seat, "move", card, gap) for card in covering for gap in gaps]

    @property
    def pending(self) -> Action | None:
        if self.slappers or any(self._lays):
            return None
        if self.between_deals:
            return DEAL
        return FLIP if any(self.draws) else BLOCK

    @property
    def outcome(self) -> Outcome | None:
        if all(self.draws) or not self.between_deals:
            return None
        winner = self.draws.index(())
        return Outcome(Ending.OUT, winner, self.cards_left(1 - winner))

    def after(self, action: Action, shuffle: Shuffle) -> Self:
        if action == BLOCK:
            return replace(self, picker=self._fewer_stock_cards(shuffle))
        if action.seat is None:
            return self._turned() if action == FLIP else self._laid_out()
        assert action.place is not None
        if action.verb == "lay":
            return self._laid(action.seat, action.card, action.place)
        if action.verb == "slap":
            by_seat = tuple(self.piles[pile_taken(action, seat)] for seat in SEATS)
            return self._taken(by_seat, shuffle)
        row, slot = self.rows[action.seat], self.slot(action.seat, action.card)
        row = put(row, action.place, (action.card,))
        row = put(row, slot, row[slot][:-1])
        return replace(self, rows=put(self.rows, action.seat, row))

    def _fewer_stock_cards(self, shuffle: Shuffle) -> int:
        """The seat with fewer stock cards. A tie is settled by shuffling one card from each."""
        lots = tuple(self.hand(seat)[0] for seat in SEATS)
        if self.in_row(0) == self.in_row(1):
            return lots.index(shuffle(lots)[0])
        return min(SEATS, key=self.in_row)

    def _taken(self, piles: tuple[Stack, ...], shuffle: Shuffle) -> Self:
        """Each player shuffles their pile, which may be empty, with all their remaining cards."""
        draws = tuple(
            shuffle((*piles[seat], *self.draws[seat], *chain(*self.rows[seat]))) for seat in SEATS
        )
        return replace(self, rows=_NO_ROWS, draws=draws, piles=((), ()), picker=None)

    def _laid_out(self) -> Self:
        """Lay out the next deal. A player with 15 cards or fewer has none left to spit with."""
        rows = tuple(map(_stock_piles, self.draws))
        draws = tuple(cards[: -len(_LAYOUT)] for cards in self.draws)
        return replace(self, rows=rows, draws=draws, deals=self.deals + 1)


def pile_taken(slap: Action, seat: int) -> int:
    """The centre pile that `seat` gets. The slapper gets the slapped pile, and the opponent gets
    the other one."""
    slapped = slap.place or 0
    return slapped if seat == slap.seat else 1 - slapped


def _stock_piles(cards: Stack) -> Row:
    """The five stock piles, dealt from the top of `cards` as far as the cards go."""
    stocks: list[Stack] = [()] * STOCKS
    for stock, card in zip(_LAYOUT, reversed(cards), strict=False):
        stocks[stock] += (card,)
    return tuple(stocks)
