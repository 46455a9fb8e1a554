"""Where every card lies in Speed, and what a move does to them.

The verbs are `lay` (on the pile at `place`), and in manual play `draw` and `offer` ("I am stuck").
`flip` happens by itself.
"""

from typing import NamedTuple, Self

from speed_engine.cards import HIDDEN, JOKERS, Card, Stack, hidden, put
from speed_engine.game import FLIP, SEATS, Action, Ending, Outcome, Shuffle
from speed_engine.games.speed.rules import Rules, fits, plays

Slots = tuple[Card | None, ...]
"""A hand. A card keeps its slot until it is laid, and an empty slot is None."""


_REBUILT_RESERVE = 5
"""After a joker, an empty reserve is filled up to this many cards."""
_NO_OFFERS = (False, False)


class Laid(NamedTuple):
    """A card that was laid, and the slot in the hand that both players saw it come from."""

    seat: int
    slot: int
    card: Card


class Flipped(NamedTuple):
    """A flip: the new top cards, and the earlier ones that nobody could lay on."""

    tops: Stack
    stuck_on: Stack


class Table(NamedTuple):
    """One moment of a round. Hands and draw piles are by seat, piles and reserves by side."""

    rules: Rules
    hands: tuple[Slots, ...]
    draws: tuple[Stack, ...]
    piles: tuple[Stack, ...]
    reserves: tuple[Stack, ...]
    out: Stack = ()
    """The cards that are out of play: left over from the deal, or jokers that have been laid."""
    open: bool = True
    """False before the opening turn, and between a joker and its flip."""
    offers: tuple[bool, ...] = _NO_OFFERS
    """Who has offered to flip since the tops last changed, in manual play."""
    history: tuple[Laid | Flipped, ...] = ()
    """What both players have seen so far. A careful bot counts cards from it."""

    @property
    def tops(self) -> Stack:
        """The two cards to lay on, or none while the table is not open."""
        return (self.piles[0][-1], self.piles[1][-1]) if self.open else ()

    @property
    def face_down(self) -> bool:
        """The two centre cards of the deal have not been turned yet."""
        return not self.open and all(self.piles)

    def hand(self, seat: int) -> list[Card]:
        return [card for card in self.hands[seat] if card]

    def cards_left(self, seat: int) -> int:
        return len(self.hand(seat)) + len(self.draws[seat])

    def plays(self, seat: int) -> list[tuple[Card, int]]:
        return plays(self.hand(seat), self.tops, self.rules)

    def must_draw(self, seat: int) -> bool:
        """Whether the hand has an empty slot that the player must fill, in manual play."""
        return self.rules.manual and bool(self.draws[seat]) and not all(self.hands[seat])

    @property
    def stuck(self) -> bool:
        """Both hands are refilled, and nobody holds a card that fits."""
        return self.open and not any(self.plays(seat) or self.must_draw(seat) for seat in SEATS)

    @property
    def pending(self) -> Action | None:
        """The flip, if one is due. In manual play it is due when both players have offered to flip,
        which a player can do only while holding no card that fits."""
        due = not self.open or (all(self.offers) if self.rules.manual else self.stuck)
        return FLIP if due else None

    @property
    def outcome(self) -> Outcome | None:
        """How the round ended, or None while it goes on."""
        for seat in SEATS:
            if not any(self.hands[seat]) and not self.draws[seat]:
                return Outcome(Ending.OUT, seat, self.cards_left(1 - seat))
        if self.stuck:
            middle = [card for stack in self.piles + self.reserves for card in stack]
            held = self.hand(0) + self.hand(1)
            if not any(fits(card, top, self.rules) for top in middle for card in held):
                return Outcome(Ending.DEAD)
        return None

    def all_cards(self) -> list[Card]:
        stacks = (*self.hands, *self.draws, *self.piles, *self.reserves, self.out)
        return [card for stack in stacks for card in stack if card]

    def view(self, seat: int) -> Self:
        other_hand = tuple(HIDDEN if card else None for card in self.hands[1 - seat])
        return self._replace(
            hands=put(self.hands, 1 - seat, other_hand),
            draws=tuple(map(hidden, self.draws)),
            piles=self.piles if self.open else tuple(map(hidden, self.piles)),
            reserves=tuple(map(hidden, self.reserves)),
            out=hidden(self.out),
        )

    def moves(self, seat: int) -> list[Action]:
        """A player can offer to flip only with a full hand in which no card fits."""
        lays = [Action(seat, "lay", card, pile) for card, pile in self.plays(seat)]
        if self.must_draw(seat):
            return [*lays, Action(seat, "draw")]
        may_offer = self.rules.manual and self.open and not self.offers[seat]
        return [Action(seat, "offer")] if may_offer and not lays else lays

    def after(self, action: Action, shuffle: Shuffle) -> Self:
        if action.seat is None:
            turned = self._turned(shuffle)
            return turned._replace(history=(*self.history, Flipped(turned.tops, self.tops)))
        if action.verb == "draw":
            return self._drawn(action.seat)
        if action.verb == "offer":
            return self._replace(offers=put(self.offers, action.seat, True))
        return self._laid(action.seat, action.card, action.place or 0, shuffle)

    def _laid(self, seat: int, card: Card, pile: int, shuffle: Shuffle) -> Self:
        """Laying a card cancels any offer to flip, since there is a new top card to look at."""
        slot = self.hands[seat].index(card)
        table = self._replace(
            hands=put(self.hands, seat, put(self.hands[seat], slot, None)),
            offers=_NO_OFFERS,
            history=(*self.history, Laid(seat, slot, card)),
        )._refilled(seat)
        if card not in JOKERS:
            return table._replace(piles=put(table.piles, pile, (*table.piles[pile], card)))
        table = table._replace(out=(*table.out, card))
        return table._piles_taken(1 - seat, shuffle) if table.cards_left(seat) else table

    def _turned(self, shuffle: Shuffle) -> Self:
        """Turn the opening cards, or a card from each reserve that has one. If both reserves are
        empty, the cards under the tops are first shuffled into new ones, the left taking the odd
        card."""
        if self.face_down:
            return self._replace(open=True)
        piles, reserves = self.piles, self.reserves
        if not any(reserves):
            cards = shuffle(piles[0][:-1] + piles[1][:-1])
            half = (len(cards) + 1) // 2
            piles, reserves = tuple(pile[-1:] for pile in piles), (cards[:half], cards[half:])
        return self._replace(
            piles=tuple(pile + reserve[-1:] for pile, reserve in zip(piles, reserves, strict=True)),
            reserves=tuple(reserve[:-1] for reserve in reserves),
            open=True,
            offers=_NO_OFFERS,
        )

    def _piles_taken(self, seat: int, shuffle: Shuffle) -> Self:
        """After a joker, `seat` shuffles the centre piles into their draw pile."""
        centre, reserves = self.piles[0] + self.piles[1], self.reserves
        if not all(reserves):
            centre = shuffle(centre)
            # Each card goes to the smaller reserve, so that two cards are enough for a flip.
            while centre and min(map(len, reserves)) < _REBUILT_RESERVE:
                side = 1 if len(reserves[1]) < len(reserves[0]) else 0
                reserves = put(reserves, side, reserves[side] + centre[-1:])
                centre = centre[:-1]
        draws = put(self.draws, seat, shuffle(self.draws[seat] + centre))
        taken = self._replace(draws=draws, piles=((), ()), reserves=reserves, open=False)
        return taken._refilled(seat)

    def _refilled(self, seat: int) -> Self:
        """Fill the hand from the draw pile, except in manual play, where the player draws."""
        due = not self.rules.manual and self.draws[seat] and not all(self.hands[seat])
        return self._drawn(seat)._refilled(seat) if due else self

    def _drawn(self, seat: int) -> Self:
        """Draw one card into the first empty slot."""
        hand, pile = self.hands[seat], self.draws[seat]
        hands = put(self.hands, seat, put(hand, hand.index(None), pile[-1]))
        return self._replace(hands=hands, draws=put(self.draws, seat, pile[:-1]))
