"""What is said about Stress with four of a kind."""

from speed_engine.cards import RANK_OF, Stack
from speed_engine.games.fours import Table
from speed_engine.round import Event
from speed_trainer.match.game_wording import OPENING_MS, Announcement, GameWording, Wait
from speed_trainer.wording import RANK_WORDS, card_name, spelled, with_noun

STALL_MS = 120_000
"""The game ends when no pile has been completed for this long, or five times this in calm mode."""
_WARNING_MS = 20_000
_TAKE_A_PILE = "Trykk på en av bunkene dine"


class FoursWording(GameWording[Table]):
    tip = "Husk hva du samler på i hver bunke. Får du ikke kortene, kan du samle på noe annet."

    @property
    def _stall_ms(self) -> int:
        return STALL_MS * (5 if self.setup.calm else 1)

    def announce(self, before: Table, event: Event, after: Table) -> Announcement:
        seat = event.seat
        if seat is None:
            return Announcement("" if after.stalled else f"I midten: {_numbered(after.middle)}.")
        name, spoken = self.names[seat], ""
        if event.verb == "swap":
            taken, given = card_name(event.other), card_name(event.card)
            place = before.middle.index(event.other) + 1
            spoken = f"{name} tok {taken} og la {given} på plass {place}."
        elif seat == 0 and after.hand(0):
            spoken = f"På hånden: {_numbered(after.hand(0))}."
        if after.done[seat] == before.done[seat]:
            return Announcement(spoken)
        completed = after.piles[seat][after.done[seat][-1]]
        spoken += f" {name} fikk fire like: {RANK_WORDS[RANK_OF[completed[0]]]}."
        return Announcement(spoken.strip(), f"{name} fikk fire like" if seat else "Fire like!")

    def wait(self, view: Table) -> Wait:
        if not view.open:
            return Wait(OPENING_MS, "Samle fire like i hver bunke")
        warning = "Blir ingen bunke ferdig snart, teller vi opp"
        return Wait(self._stall_ms, warning, counted=False, quiet_ms=self._stall_ms - _WARNING_MS)

    def status(self, view: Table) -> str:
        return _TAKE_A_PILE if view.open and not view.hand(0) else ""

    def final_stretch(self, view: Table, seat: int) -> str:
        if view.piles_left(seat) != 1:
            return ""
        return f"{self.names[seat]} mangler én bunke!" if seat else "Siste bunke!"

    def reminder(self, view: Table, seat: int, nudge: int) -> str:
        return "Bytt et kort med midten" if view.hand(0) else _TAKE_A_PILE

    def read(self, view: Table) -> str:
        middle = f"I midten: {_numbered(view.middle)}. " if view.open else ""
        held = view.held[0]
        hand = "" if held is None else f"Du holder bunke {held + 1}: {_numbered(view.hand(0))}. "
        return f"{middle}{hand}{self._standing(view, 'har')}"

    def ending(self, table: Table) -> str:
        standing = self._standing(table, "hadde")
        return f"Ingen kom videre, så vi telte opp. {standing}" if table.stalled else standing

    def intro_ending(self) -> str:
        minutes = spelled(self._stall_ms // 60_000)
        return f"Blir ingen bunke ferdig på {minutes} minutter, vinner den som har flest ferdige."

    def _standing(self, table: Table, has: str) -> str:
        own = with_noun(len(table.done[0]), "ferdig bunke", "ferdige bunker")
        return f"{self.names[0]} {has} {own}, og {self.names[1]} {has} {len(table.done[1])}."


def _numbered(cards: Stack) -> str:
    return ", ".join(f"{place}: {card_name(card)}" for place, card in enumerate(cards, 1))
