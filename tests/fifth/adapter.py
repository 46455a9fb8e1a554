"""The whole game in Python: its rules, bot, scene and wording."""

from typing import NamedTuple

from speed_engine.cards import DECK, hidden, put
from speed_engine.game import FLIP, SEATS, Action, Ending, Outcome
from speed_engine.round import Round
from speed_trainer.bots.bot import Plan, Strategy
from speed_trainer.match.adapter import GameAdapter
from speed_trainer.match.game_scene import GameScene
from speed_trainer.match.game_wording import Announcement, GameWording, Wait
from speed_trainer.scene import moved


class Table(NamedTuple):
    hands: tuple
    deck: tuple
    pile: tuple = ()

    @property
    def top(self):
        return self.pile[-1] if self.pile else None

    @property
    def pending(self):
        return None if self.top else FLIP

    @property
    def outcome(self):
        out = [seat for seat in SEATS if not self.hands[seat]]
        return Outcome(Ending.OUT, out[0], len(self.hands[1 - out[0]])) if out else None

    def moves(self, seat):
        return [Action(seat, "lay", card, 0) for card in self.hands[seat] if self.top]

    def after(self, action, shuffle):
        if action == FLIP:
            return self._replace(deck=self.deck[1:], pile=self.deck[:1])
        hand = tuple(card for card in self.hands[action.seat] if card != action.card)
        return Table(put(self.hands, action.seat, hand), self.deck, (*self.pile, action.card))

    def view(self, seat):
        hands = put(self.hands, 1 - seat, hidden(self.hands[1 - seat]))
        return Table(hands, hidden(self.deck), self.pile)

    def all_cards(self):
        return [*self.hands[0], *self.hands[1], *self.deck, *self.pile]


class ThrowStrategy(Strategy):
    def plan(self, view, just_moved):
        return Plan(self.rng.pick(view.moves(self.seat))) if view.top else None


class ThrowScene(GameScene):
    def zones(self, view):
        return {"piles": [view.top], "hand0": view.hands[0], "hand1": view.hands[1]}

    def left(self, view, seat):
        return len(view.hands[seat])

    def spots(self, view, action):
        return {"source": self.spot_of(view, action.card) or ("hand1", 0), "target": ("piles", 0)}

    def movements(self, before, event, after):
        return [moved(event.card, **self.spots(before, event.action))] if event.card else []


class ThrowWording(GameWording):
    def announce(self, before, event, after):
        return Announcement(f"{after.top} ligger øverst.")

    def wait(self, view):
        return Wait(900, "Kast kortene")

    def reminder(self, view, seat, nudge):
        return "Kast et kort"

    def read(self, view):
        return " ".join(view.hands[0])

    def ending(self, table):
        return "Alle kortene er kastet."


class ThrowAdapter(GameAdapter):
    strategy = ThrowStrategy
    scene_type = ThrowScene
    wording_type = ThrowWording

    def deal(self, seed):
        def table(rng):
            deck = rng.shuffled(DECK)
            return Table((deck[:3], deck[3:6]), deck[6:])

        return Round.dealt(table, seed)


ADAPTER = ThrowAdapter
