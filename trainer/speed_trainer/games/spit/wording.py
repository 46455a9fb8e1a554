"""What is said about Spit."""

from speed_engine.game import SEATS
from speed_engine.games.spit import BLOCK, DEAL, Table, pile_taken
from speed_engine.round import Event
from speed_trainer.games.rows.wording import ROW_MOVE_MS, RowsWording, can_uncover_card
from speed_trainer.match.game_wording import Announcement, Wait
from speed_trainer.wording import with_noun

BETWEEN_DEALS_MS = 3500


class SpitWording(RowsWording[Table]):
    row_name = "Bunkene dine"
    row_move_hint = "Du kan flytte et kort til en tom plass"
    tip = "Fyll tomme plasser med en gang, så har du flere kort å velge mellom."

    def announce(self, before: Table, event: Event, after: Table) -> Announcement:
        if event.verb == "slap":
            return self._announce_slap(before, event, after)
        if event.action == DEAL:
            return Announcement(self.read(after))
        if event.action == BLOCK:
            return Announcement(_pile_sizes(after))
        spoken = super().announce(before, event, after).spoken
        if after.slappers:
            spoken += f" {_pile_sizes(after)}"
        return Announcement(spoken, "Spit!" if event.verb == "flip" else "")

    def _announce_slap(self, before: Table, slap: Event, after: Table) -> Announcement:
        slapper = slap.seat or 0
        other = 1 - slapper
        cards = [len(before.piles[pile_taken(slap.action, seat)]) for seat in SEATS]
        other_name = "du" if other == 0 else self.names[other]
        taken = f"{self.names[slapper]} tok {cards[slapper]} kort, "
        taken += f"og {other_name} fikk {cards[other]}"
        totals = [f"{self.names[seat]} har {after.cards_left(seat)} kort." for seat in SEATS]
        return Announcement(" ".join([f"{taken}.", *totals]), taken)

    def wait(self, view: Table) -> Wait:
        if view.between_deals:
            return Wait(BETWEEN_DEALS_MS * (2 if self.setup.calm else 1), "", counted=False)
        if view.pending == BLOCK and not can_uncover_card(view):
            return Wait(ROW_MOVE_MS, "Ingen kan legge eller snu")
        return super().wait(view)

    def status(self, view: Table) -> str:
        if view.between_deals:
            if view.cards_left(0) == view.cards_left(1):
                return "Det står likt"
            return f"{self.names[min(SEATS, key=view.cards_left)]} har færrest kort og leder"
        if view.picker == 1:
            return f"{self.names[1]} får velge bunke"
        return _slap_prompt(view) if view.slappers else ""

    def final_stretch(self, view: Table, seat: int) -> str:
        """Each deal is a race to empty the stock piles, however many spit cards are left."""
        return "" if view.slappers else self._last_cards(seat, view.in_row(seat))

    def reminder(self, view: Table, seat: int, nudge: int) -> str:
        return _slap_prompt(view) if view.slappers else super().reminder(view, seat, nudge)

    def read(self, view: Table) -> str:
        return f"{super().read(view)} {_pile_sizes(view)}"

    def ending(self, table: Table) -> str:
        loser = self.names[max(SEATS, key=table.cards_left)]
        deals = with_noun(table.deals, "omgang", "omganger")
        return f"{loser} satt igjen med alle kortene etter {deals}."


def _slap_prompt(view: Table) -> str:
    return "Klask på den minste bunken!" if all(view.piles) else "Klask på den tomme plassen!"


def _pile_sizes(view: Table) -> str:
    return f"Det er {len(view.piles[0])} kort til venstre og {len(view.piles[1])} til høyre."
