"""What a press means in Speed: on a card, and in manual play on the draw pile or a reserve.

A card that fitted the tops as the player saw them is late, and costs nothing. The same goes for a
card that fitted a top which the opponent has only just covered. Any other card is wrong.
"""

from collections.abc import Iterator

from speed_engine.cards import JOKERS
from speed_engine.game import Action
from speed_engine.games.speed.rules import piles_for, plays
from speed_engine.games.speed.runs import best_pile
from speed_engine.games.speed.table import Table
from speed_engine.round import Event
from speed_trainer.games.speed.scene import SpeedScene
from speed_trainer.games.speed.wording import CARD_FITS, describe_event, why_wrong
from speed_trainer.match.game_moves import (
    IGNORED,
    TOO_LATE,
    GameMoves,
    Press,
    PressContext,
    Refusal,
)
from speed_trainer.match.game_wording import Announcement


class SpeedMoves(GameMoves[Table]):
    scene: SpeedScene

    def offered(self, view: Table, seat: int) -> list[Action]:
        return [action for action in view.moves(seat) if action.card]

    def awaited(self, view: Table) -> list[int]:
        """The seats of the people to remind. In manual play the answer must not depend on which
        cards fit, because a reminder would give that away."""
        if view.rules.manual:
            return [seat for seat in self.scene.people if not view.offers[seat]]
        able = [seat for seat in self.scene.people if view.plays(seat)]
        return able if len(able) == 1 else []

    def judge(self, press: Press, context: PressContext[Table]) -> Action | Refusal:
        if press.card:
            return _judge_card(press, context)
        if not context.table.rules.manual:
            return IGNORED
        if press.source[0].startswith("reserve"):
            return _judge_offer(press.seat, context)
        return _judge_draw(press.seat, context.table)

    def explain_failed_attempt(self, view: Table, attempt: Event) -> Announcement:
        spoken = describe_event(attempt, view, view, self.scene.setup.names)
        if attempt.verb == "wrong":
            return Announcement(spoken, why_wrong(attempt, view))
        return Announcement(spoken, TOO_LATE if attempt.verb == "late" else f"{CARD_FITS}.")

    def predict(self, seat: int, context: PressContext[Table]) -> Iterator[tuple[Press, Action]]:
        """A press on a joker is not predicted, because a joker moves other cards too. Neither is a
        late press, because the same press becomes wrong a moment later."""
        table = context.table
        if table.must_draw(seat):
            yield Press(seat, "", (f"draw{seat}", 0)), Action(seat, "draw")
        targets = [("piles", 0), ("piles", 1)] if table.rules.manual else [None]
        for slot, card in enumerate(self.scene.hand(table, seat)):
            if not card or card in JOKERS:
                continue
            for target in targets:
                press = Press(seat, card, (f"hand{seat}", slot), target)
                verdict = _judge_card(press, context)
                if isinstance(verdict, Action) and verdict.verb != "late":
                    yield press, verdict


def _judge_card(press: Press, context: PressContext[Table]) -> Action | Refusal:
    table, seat, card = context.table, press.seat, press.card
    pile = press.target[1] if press.target else None

    def fits_on(candidate: Table) -> bool:
        piles = piles_for(card, candidate.tops, candidate.rules)
        return bool(piles) if pile is None else pile in piles

    fitted_as_seen = any(map(fits_on, (context.seen, *context.recent)))
    if card not in table.hands[seat] or (context.counting and not fitted_as_seen):
        return IGNORED
    if pile is None and table.rules.manual:
        return Refusal("Velg en bunke.")
    if not fits_on(table):
        return Action(seat, "late" if fitted_as_seen else "wrong", card, pile)
    if pile is None:
        pile = best_pile(card, table.hand(seat), table.tops, table.rules)
    return Action(seat, "lay", card, pile)


def _judge_draw(seat: int, table: Table) -> Action | Refusal:
    if table.must_draw(seat):
        return Action(seat, "draw")
    return Refusal("Hånden er full." if table.draws[seat] else "Trekkbunken er tom.")


def _judge_offer(seat: int, context: PressContext[Table]) -> Action | Refusal:
    """Offering to flip while a card fits locks the hand, unless the card has only just come to
    fit."""
    table = context.table
    if not table.open or table.offers[seat]:
        return IGNORED
    if table.must_draw(seat):
        return Refusal("Fyll opp hånden først.")
    if not table.plays(seat):
        return Action(seat, "offer")
    if any(not plays(table.hand(seat), each.tops, table.rules) for each in context.recent):
        return Refusal("Nytt kort i midten! Se en gang til.")
    return Action(seat, "early")
