"""The bot in Stress with four of a kind. The bot knows a pile only from having held it.

Speed alone wins little here, since each swap hands the other player a card. So a careful bot also
notes what the other takes from the middle, and is slow to let go of those ranks.
"""

from speed_engine.cards import RANK_OF, Card, Stack
from speed_engine.game import Action
from speed_engine.games.fours import PILES, Table
from speed_engine.round import Round
from speed_engine.seeded_random import SeededRandom
from speed_trainer.bots.bot import Plan, Strategy
from speed_trainer.bots.levels import Level

_MOVES_BEFORE_GIVING_UP = 5
"""How many moves without a gain the bot accepts, per card that it holds of a rank, before it gives
that rank up. A careful bot adds up to ten to this number."""
AVOID_MOVES = 14
"""For this many moves, the bot keeps no card of a rank that it has given up."""
_WANTED_CARD_WORTH = 2
"""The bot keeps a card that the opponent wants as patiently as it would keep this many cards of a
rank that it collects."""
_IN_PILE_WEIGHT, _WITHIN_REACH_WEIGHT = 3, 4
"""The weights for choosing which rank a pile collects: for each such card in that pile, and for
each such card in the middle or in any remembered pile."""


def piles_remembered(level: Level) -> int:
    """How many piles the bot remembers, counting the one in hand: two at the first level, and all
    six from the sixth."""
    # The levels overlook from 25 % down to 0 %, which maps to four piles forgotten down to none.
    return PILES - (level.overlook + 3) // 7


class FoursStrategy(Strategy[Table]):
    def __init__(self, seat: int, level: Level, rng: SeededRandom) -> None:
        super().__init__(seat, level, rng)
        self._remembered: dict[int, Stack] = {}
        """The cards in each pile that the bot remembers."""
        self._piles_by_age = list(range(PILES))
        """The unfinished piles, with the one that was held longest ago first."""
        self._last_middle: Stack = ()
        """The middle cards at the bot's last move."""
        self._opponents_cards: set[Card] = set()
        """The cards that the bot has seen the opponent take."""
        self._move_number = 0
        self._last_gain = 0
        """The move at which the bot last found a card that it collects, or gave up a rank."""
        self._given_up_until = [0] * 13
        """By rank: the move from which the bot may collect it again."""
        self._has_swapped = False
        """Whether the bot has swapped a card since it picked up the pile in hand."""

    @staticmethod
    def person_goes_first(round_: Round[Table]) -> bool:
        """A calm bot makes one swap for each of the person's."""
        swaps = [event.seat for event in round_.events if event.verb == "swap"]
        return swaps.count(1) >= swaps.count(0)

    def plan(self, view: Table, just_moved: bool) -> Plan | None:
        if not view.moves(self.seat):
            return None
        self._move_number += 1
        self._remember_own_piles(view)
        self._watch_middle(view)
        held, hand = view.held[self.seat], view.hand(self.seat)
        goals = self._goals(view)
        goal = None if held is None else goals.get(held)
        other_goals = [rank for pile, rank in goals.items() if pile != held]
        spare = self._spare_cards(hand, goal, other_goals)
        if wanted := [card for card in view.middle if RANK_OF[card] == goal]:
            self._last_gain = self._move_number
            return self._swap(spare[0], wanted[0], planned=just_moved and self._has_swapped)
        if goal is not None and self._out_of_patience(len(hand) - len(spare)):
            self._given_up_until[goal] = self._move_number + AVOID_MOVES
            self._last_gain = self._move_number
            return self.plan(view, just_moved)
        return self._plan_without_gain(view, goals, spare, other_goals)

    def _spare_cards(self, hand: Stack, goal: int | None, other_goals: list[int]) -> list[Card]:
        """The cards that the pile in hand does not collect. Ranks that the bot has given up come
        first, then those that its other piles need, and then those that help the opponent least."""
        spare = [card for card in self.rng.shuffled(hand) if RANK_OF[card] != goal]
        return sorted(
            spare,
            key=lambda card: (
                not self._has_given_up(card),
                RANK_OF[card] not in other_goals,
                self._opponent_count(card),
            ),
        )

    def _plan_without_gain(
        self, view: Table, goals: dict[int, int], spare: list[Card], other_goals: list[int]
    ) -> Plan:
        """The middle has nothing for the pile in hand, so pass a card on or take another pile."""
        held = view.held[self.seat]
        middle = sorted(self.rng.shuffled(view.middle), key=self._opponent_count, reverse=True)
        unneeded = [
            card
            for card in middle
            if RANK_OF[card] not in other_goals and not self._has_given_up(card)
        ]
        piles_that_gain = [pile for pile, rank in goals.items() if rank in map(RANK_OF.get, middle)]
        next_piles = piles_that_gain or [pile for pile in self._piles_by_age if pile != held]
        if spare and unneeded:
            given, taken = spare[0], unneeded[0]
            belongs_elsewhere = self._has_given_up(given) or RANK_OF[given] in other_goals
            # When nothing can be gained, each pile puts one spare card in the middle before the bot
            # moves on. That keeps the middle changing, which both players need.
            can_move_on = bool(piles_that_gain) or (self._has_swapped and bool(next_piles))
            helps_opponent = self._opponent_count(given) > self._opponent_count(taken)
            holds_back = helps_opponent and not self._out_of_patience(_WANTED_CARD_WORTH)
            if belongs_elsewhere or not (can_move_on or holds_back):
                return self._swap(given, taken, planned=False)
        if not next_piles:
            return Plan(None)
        self._has_swapped = False
        return Plan(Action(self.seat, "take", place=next_piles[0]), 2 * self.level.draw_ms)

    def _swap(self, card: Card, other: Card, planned: bool) -> Plan:
        """A `planned` swap follows straight on from the previous one, so it is quicker."""
        self._has_swapped = True
        action = Action(self.seat, "swap", card, other=other)
        return Plan(action, 2 * self.level.run_ms if planned else None)

    def _remember_own_piles(self, view: Table) -> None:
        """Note the pile in hand, and forget the one that was held longest ago."""
        held, done = view.held[self.seat], view.done[self.seat]
        self._piles_by_age = [
            pile for pile in self._piles_by_age if pile != held and pile not in done
        ]
        if held is not None:
            self._piles_by_age.append(held)
            self._remembered[held] = view.hand(self.seat)
        remembered = self._piles_by_age[-piles_remembered(self.level) :]
        self._remembered = {
            pile: self._remembered[pile] for pile in remembered if pile in self._remembered
        }

    def _watch_middle(self, view: Table) -> None:
        """A card that was in the middle, and is nowhere that the bot can see, went to the opponent.
        The more careful the bot, the likelier it is to notice."""
        visible = {*view.middle, *(card for pile in view.piles[self.seat] for card in pile)}
        notice_percent = self.level.care**2 // 100
        noticed = [card for card in self._last_middle if self.rng.percent(notice_percent)]
        self._opponents_cards = (self._opponents_cards | set(noticed)) - visible
        self._last_middle = view.middle

    def _goals(self, view: Table) -> dict[int, int]:
        """A different rank to collect for each remembered pile, the most promising pile first."""
        middle = [RANK_OF[card] for card in view.middle]
        known = middle + [RANK_OF[card] for pile in self._remembered.values() for card in pile]
        theirs = [RANK_OF[card] for card in self._opponents_cards]
        options = []
        for pile, cards in self._remembered.items():
            ranks = [RANK_OF[card] for card in cards]
            for rank in dict.fromkeys(ranks + middle):
                within_reach = known.count(rank) - theirs.count(rank)
                worth = _IN_PILE_WEIGHT * ranks.count(rank) + _WITHIN_REACH_WEIGHT * within_reach
                if self._given_up_until[rank] <= self._move_number:
                    options.append((-worth, pile, rank))
        goals: dict[int, int] = {}
        for _, pile, rank in sorted(options):
            if pile not in goals and rank not in goals.values():
                goals[pile] = rank
        return goals

    def _opponent_count(self, card: Card) -> int:
        """How many cards of this rank the opponent is known to hold."""
        return sum(RANK_OF[each] == RANK_OF[card] for each in self._opponents_cards)

    def _out_of_patience(self, cards: int) -> bool:
        """Whether the bot has waited too long for a rank of which it holds this many cards."""
        patience = _MOVES_BEFORE_GIVING_UP + self.level.care // 10
        return self._move_number - self._last_gain > patience * cards + self.rng.below(2 * patience)

    def _has_given_up(self, card: Card) -> bool:
        return self._given_up_until[RANK_OF[card]] > self._move_number
