"""What is said about Speed while it is played."""

from collections.abc import Sequence

from speed_engine.cards import JOKERS
from speed_engine.game import SEATS
from speed_engine.games.speed.rules import piles_for
from speed_engine.games.speed.table import Table
from speed_engine.round import Event
from speed_trainer.games.speed.scene import SpeedScene
from speed_trainer.match.game_wording import FLIP_MS, OPENING_MS, Announcement, GameWording, Wait
from speed_trainer.wording import SIDES, card_name, listed, sentence, why

CARD_FITS = "Du har et kort som passer"


class SpeedWording(GameWording[Table]):
    scene: SpeedScene

    def announce(self, before: Table, event: Event, after: Table) -> Announcement:
        spoken = describe_event(event, before, after, self.names)
        if event.seat is None:
            return Announcement(spoken, _shout_at_flip(before))
        if event.verb == "draw":
            if event.seat not in self.scene.people:
                return Announcement("")
            slot = self.scene.slot(before, event.action)
            card = card_name(self.scene.hand(after, event.seat)[slot] or "")
            return Announcement(f"{self.names[event.seat]} trakk {card} til plass {slot + 1}.")
        drawn = [card_name(card) for card in after.hand(0) if card not in before.hands[0]]
        if drawn and self.setup.people == 1:
            spoken += f" Du trakk {listed(drawn)}."
        return Announcement(spoken)

    def wait(self, view: Table) -> Wait:
        return Wait(OPENING_MS if view.face_down else FLIP_MS, _why_waiting(view), stuck=view.open)

    def status(self, view: Table) -> str:
        return f"{self.names[view.offers.index(True)]} vil snu" if any(view.offers) else ""

    def reminder(self, view: Table, seat: int, nudge: int) -> str:
        """Manual play has its own reminders, which `screen.py` puts in place of this one."""
        return f"{self.names[seat]} har et kort som passer"

    def read(self, view: Table) -> str:
        names = self.names
        sentences = [_tops(view) if view.open else "Midtkortene er ikke snudd."]
        for seat in self.scene.people:
            places = enumerate(self.scene.hand(view, seat), 1)
            cards = [f"{card_name(card)} på plass {place}" for place, card in places if card]
            sentences.append(f"{names[seat]} har {', '.join(cards) or 'ingen kort på hånden'}.")
        sentences += [f"{names[seat]} har {view.cards_left(seat)} kort igjen." for seat in SEATS]
        sentences += [f"{names[seat]} vil snu." for seat in SEATS if view.offers[seat]]
        return " ".join(sentences)

    def ending(self, table: Table) -> str:
        outcome = table.outcome
        if not outcome or outcome.winner is None:
            return "Ingen kan legge, og det hjelper ikke å stokke."
        return f"{self.names[1 - outcome.winner]} hadde {outcome.loser_cards} kort igjen."


def describe_event(event: Event, before: Table, after: Table, names: Sequence[str]) -> str:
    """The event as a sentence. A drawn card is not named, because only one player saw it."""
    if event.seat is None:
        stuck = "Ingen kunne legge. " if before.open else ""
        shuffled = "Bunkene er stokket. " if event.shuffled else ""
        return f"{stuck}{shuffled}{_tops(after)}"
    name = names[event.seat]
    if event.verb == "draw":
        return f"{name} trakk et kort."
    if event.verb == "offer":
        return f"{name} vil snu."
    if event.verb == "early":
        return f"{name} ville snu, men hadde et kort som passet."
    card = card_name(event.card)
    if event.verb == "late":
        return f"{name} kom for sent med {card}."
    if event.verb == "wrong":
        return f"{name} prøvde {card}. {why_wrong(event, before)}"
    if event.card in JOKERS:
        taken = "" if after.open else f" {names[1 - event.seat]} må ta begge bunkene."
        return f"{name} la en joker.{taken}"
    return f"{name} la {card} til {SIDES[event.place or 0]}."


def why_wrong(event: Event, table: Table) -> str:
    """A wrong card either fits neither pile, or was dragged to the one that it does not fit."""
    if piles_for(event.card, table.tops, table.rules):
        return "Kortet passer bare på den andre bunken."
    return why(event.card, table.tops, table.rules)


def manual_reminder(table: Table, seat: int, nudge: int) -> tuple[str, str]:
    """A reminder in manual play, and the zone that it tells the player to press. Only the second
    reminder (`nudge` 2) gives away whether a card fits."""
    if table.must_draw(seat):
        return "Trykk på trekkbunken", f"draw{seat}"
    if nudge < 2:
        return "Legg et kort, eller trykk på reservebunken", f"reserve{seat}"
    if table.plays(seat):
        return CARD_FITS, ""
    return "Ingenting passer. Trykk på reservebunken", f"reserve{seat}"


def _why_waiting(table: Table) -> str:
    if table.stuck:
        return "Ingen kan legge" if any(table.reserves) else "Ingen kan legge. Vi stokker"
    if not table.face_down:
        return "Joker! Vent på nye kort"
    if table.rules.manual:
        return "Trykk på kortet, så på bunken"
    return "Legg ett høyere eller ett lavere"


def _shout_at_flip(before: Table) -> str:
    if before.rules.call_at_flip:
        return "Stress!"
    return "Spill!" if before.face_down else "Snu!"


def _tops(table: Table) -> str:
    sides = [f"{card_name(top)} til {side}" for top, side in zip(table.tops, SIDES, strict=True)]
    return sentence(f"{listed(sides)}.")
