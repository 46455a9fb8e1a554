"""Stress with a slap: a row of four each, and a race to slap when the centre piles are alike.

The verbs are `lay`, `stack` (onto the row's `place`) and `slap`, and `flip` happens by itself.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from speed_engine.cards import RANK_OF, Stack, hidden, put
from speed_engine.game import FLIP, SEATS, Action, Ending, Outcome, Shuffle
from speed_engine.games.rows import Rows

ROW = 4
"""The number of stacks in a player's row."""


@dataclass(frozen=True)
class Table(Rows):
    @classmethod
    def dealt(cls, deck: Stack) -> Self:
        empty_row = ((),) * ROW
        table = cls(rows=(empty_row, empty_row), draws=(deck[:26], deck[26:]))
        return table._filled(0)._filled(1)

    def view(self, seat: int) -> Self:
        return replace(self, draws=tuple(map(hidden, self.draws)))

    @property
    def tops_match(self) -> bool:
        """Whether the two centre piles show the same rank."""
        left, right = self.piles
        return bool(left and right) and RANK_OF[left[-1]] == RANK_OF[right[-1]]

    def moves(self, seat: int) -> list[Action]:
        if self.tops_match:
            return [Action(seat, "slap")]
        return self._lays[seat] + self.row_moves(seat)

    def row_moves(self, seat: int) -> list[Action]:
        """A whole stack can be put on another stack of the same rank."""
        tops = [(slot, stack[-1]) for slot, stack in enumerate(self.rows[seat]) if stack]
        return [
            Action(seat, "stack", card, slot)
            for _, card in tops
            for slot, other in tops
            if card[0] == other[0] and card != other and not self.tops_match
        ]

    def reveals_card(self, action: Action) -> bool:
        return bool(self.draws[action.seat or 0])

    @property
    def pending(self) -> Action | None:
        return None if self.tops_match or any(self._lays) else FLIP

    @cached_property
    def outcome(self) -> Outcome | None:
        """An empty row wins even if a slap is due. If both rows empty at once, it is a draw."""
        out = [seat for seat in SEATS if not any(self.rows[seat])]
        if len(out) == 1:
            return Outcome(Ending.OUT, out[0], self.cards_left(1 - out[0]))
        return Outcome(Ending.OUT) if out else None

    def after(self, action: Action, shuffle: Shuffle) -> Self:
        if action.seat is None:
            return self._flipped()
        if action.verb == "slap":
            return self._piles_taken(1 - action.seat, shuffle)
        assert action.place is not None
        if action.verb == "lay":
            return self._laid(action.seat, action.card, action.place)._filled(action.seat)
        row, slot = self.rows[action.seat], self.slot(action.seat, action.card)
        row = put(row, action.place, row[action.place] + row[slot])
        row = put(row, slot, ())
        return replace(self, rows=put(self.rows, action.seat, row))._filled(action.seat)

    def _piles_taken(self, seat: int, shuffle: Shuffle) -> Self:
        """The slower player shuffles both centre piles into their draw pile."""
        draw = shuffle(self.draws[seat] + self.piles[0] + self.piles[1])
        return replace(self, draws=put(self.draws, seat, draw), piles=((), ()))._filled(seat)

    def _flipped(self) -> Self:
        """A player with no draw pile turns the leftmost card of the row instead."""
        table = self._turned()
        for seat in SEATS:
            if not self.draws[seat]:
                table = table._laid(seat, self.hand(seat)[0], seat)
        return table

    def _filled(self, seat: int) -> Self:
        """Fill the gaps in the row from the draw pile."""
        row, draw = self.rows[seat], self.draws[seat]
        if all(row) or not draw:
            return self
        while draw and not all(row):
            row, draw = put(row, row.index(()), draw[-1:]), draw[:-1]
        return replace(self, rows=put(self.rows, seat, row), draws=put(self.draws, seat, draw))
