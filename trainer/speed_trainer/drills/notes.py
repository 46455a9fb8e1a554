"""What is said about each card after an answer, worked out for every answer that can be given."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from speed_engine.cards import RANK_OF, Card, by_rank
from speed_engine.rules import piles_for, rank_fits
from speed_trainer.drills.kinds import Form
from speed_trainer.drills.marking import PILE_ANSWERS, solution
from speed_trainer.drills.position import Position
from speed_trainer.wording import SIDES, listed, rank_name, short_name, why

Mark = Literal["missed", "wrong", "right", "plain"]
_ORDER = ("missed", "wrong", "right", "plain")
_LEADS = {"missed": "Oversett: ", "wrong": "Feil: "}


class Note(TypedDict):
    """It applies if `when` is in the answer and `given` is true, or if neither holds."""

    when: str
    given: bool
    card: Card | None
    mark: Mark
    where: str
    lead: str
    text: str
    """Empty where the mark on the card says enough."""


def notes(position: Position) -> list[Note]:
    """Mistakes come first."""
    make = {Form.PICK: _picked, Form.PILE: _piled, Form.STUCK: _stuck}[position.form]
    return sorted(make(position), key=lambda note: _ORDER.index(note["mark"]))


def _picked(position: Position) -> Iterator[Note]:
    wanted = solution(position)
    for card in position.hand:
        fits = card in wanted
        yield _note(position, card, "right" if fits else "wrong", card)
        left = _note(position, card, "missed" if fits else "plain", card, given=False)
        yield left if fits or not wanted else {**left, "text": ""}


def _piled(position: Position) -> Iterator[Note]:
    [card], [wanted] = position.hand, solution(position)
    true = PILE_ANSWERS[wanted]
    yield _note(position, card, "right" if true else "plain", wanted)
    for choice, said in PILE_ANSWERS.items():
        if set(true) - set(said):
            yield _note(position, card, "missed", choice)
        elif extra := [position.tops[pile] for pile in said if pile not in true]:
            text = why(card, extra, position.rules)
            yield {**_note(position, card, "wrong", choice), "text": text}


def _stuck(position: Position) -> Iterator[Note]:
    tops, rules = position.tops, position.rules
    for card in sorted((*position.hand, *position.other), key=by_rank):
        if piles_for(card, tops, rules):
            yield _note(position, card, "right", "open")
            yield _note(position, card, "missed", "stuck")
        else:
            yield {**_note(position, card, "plain", "", given=False), "text": ""}
    if solution(position) == ["stuck"]:
        ranks = [r for r in range(13) if any(rank_fits(r, RANK_OF[top], rules) for top in tops)]
        under = listed(list(dict.fromkeys(map(short_name, tops))))
        text = f"På {under} passer bare {listed([*map(rank_name, ranks)])}. Det har ingen."
        yield Note(when="", given=False, card=None, mark="plain", where="", lead="", text=text)


def _note(position: Position, card: Card, mark: Mark, when: str, given: bool = True) -> Note:
    piles = piles_for(card, position.tops, position.rules)
    where = "begge" if len(piles) == len(SIDES) else SIDES[piles[0]] if piles else "nei"
    return Note(
        when=when,
        given=given,
        card=card,
        mark=mark,
        where="" if mark == "plain" else where,
        lead=_LEADS.get(mark, ""),
        text=why(card, position.tops, position.rules),
    )
