"""What is said about each card after an answer, worked out for every answer that can be given."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, TypedDict, get_args

from speed_engine.cards import RANK_OF, Card, by_rank
from speed_engine.games.speed.rules import piles_for, rank_fits
from speed_trainer.catalogue import ALL_RANKS, Form
from speed_trainer.marking.answer import PILES_BY_CHOICE, solution
from speed_trainer.marking.position import Position
from speed_trainer.wording import SIDES, listed, rank_name, short_name, why

Mark = Literal["missed", "wrong", "right", "plain"]
"""How a card is marked. The notes are shown in this order."""


class Reason(NamedTuple):
    where: str
    """One word for where the card fits, such as "venstre" or "nei"."""
    why: str


class Note(TypedDict):
    """The page shows each note whose two conditions the player's answer meets."""

    only_if: str
    """A card or a choice that the answer must have. Empty for any answer."""
    unless: str
    """A card that the answer must not have. Empty for any answer."""
    card: Card | None
    mark: Mark
    where: str
    """The word under the card, or empty."""
    bold_start: str
    """The words before `text`, which the page emphasises."""
    text: str
    """Empty where the mark on the card says enough."""


def notes(position: Position) -> list[Note]:
    if position.form is Form.PICK:
        return pick_notes(_reasons(position), solution(position))
    if position.form is Form.PILE:
        return _mistakes_first(_pile_notes(position))
    return _mistakes_first(_stuck_notes(position))


def pick_notes(reasons: Mapping[Card, Reason], wanted: Collection[Card]) -> list[Note]:
    """Two notes for each card, in any game: one if it is picked, and one if it is left."""
    made = []
    for card, reason in reasons.items():
        if card in wanted:
            made.append(_note(card, reason, "right", only_if=card))
            made.append(_note(card, reason, "missed", unless=card))
        else:
            # A card that was rightly left is only explained when no card fits.
            if_left = reason._replace(why="") if wanted else reason
            made.append(_note(card, reason, "wrong", only_if=card))
            made.append(_note(card, if_left, "plain", unless=card))
    return _mistakes_first(made)


def _pile_notes(position: Position) -> Iterator[Note]:
    [card], [right_choice] = position.hand, solution(position)
    fitting_piles, reason = PILES_BY_CHOICE[right_choice], _reasons(position)[card]
    if fitting_piles:
        reason = reason._replace(where="")  # The page draws an arrow to each pile instead.
    yield _note(card, reason, "right" if fitting_piles else "plain", only_if=right_choice)
    for choice, chosen_piles in PILES_BY_CHOICE.items():
        wrong_tops = [position.tops[pile] for pile in chosen_piles if pile not in fitting_piles]
        if any(pile not in chosen_piles for pile in fitting_piles):
            yield _note(card, reason, "missed", only_if=choice)
        elif wrong_tops:
            why_not = reason._replace(why=why(card, wrong_tops, position.rules))
            yield _note(card, why_not, "wrong", only_if=choice)


def _stuck_notes(position: Position) -> Iterator[Note]:
    reasons = _reasons(position)
    for card in sorted(reasons, key=by_rank):
        if piles_for(card, position.tops, position.rules):
            yield _note(card, reasons[card], "right", only_if="open")
            yield _note(card, reasons[card], "missed", only_if="stuck")
        else:
            yield _note(card, Reason("", ""), "plain")
    if solution(position) == ["stuck"]:
        text = _why_stuck(position)
        yield Note(
            only_if="", unless="", card=None, mark="plain", where="", bold_start="", text=text
        )


def _why_stuck(position: Position) -> str:
    fitting = [
        rank_name(rank)
        for rank in ALL_RANKS
        if any(rank_fits(rank, RANK_OF[top], position.rules) for top in position.tops)
    ]
    tops = list(dict.fromkeys(map(short_name, position.tops)))
    return f"På {listed(tops)} passer bare {listed(fitting)}. Ingen har slike kort."


def _reasons(position: Position) -> dict[Card, Reason]:
    tops, rules = position.tops, position.rules
    return {
        card: Reason(_where(piles_for(card, tops, rules)), why(card, tops, rules))
        for card in (*position.hand, *position.other)
    }


def _where(piles: list[int]) -> str:
    if not piles:
        return "nei"
    return SIDES[piles[0]] if len(piles) == 1 else "begge"


def _note(card: Card, reason: Reason, mark: Mark, only_if: str = "", unless: str = "") -> Note:
    bold_start, text = "", reason.why
    if mark == "missed":
        bold_start, text = "Du overså at ", text[0].lower() + text[1:]
    where = "" if mark == "plain" else reason.where
    return Note(
        only_if=only_if,
        unless=unless,
        card=card,
        mark=mark,
        where=where,
        bold_start=bold_start,
        text=text,
    )


def _mistakes_first(made: Iterable[Note]) -> list[Note]:
    return sorted(made, key=lambda note: get_args(Mark).index(note["mark"]))
