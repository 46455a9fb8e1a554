"""The cards of one question, and reading them from a link."""

from collections.abc import Sequence
from typing import NamedTuple

from speed_engine.cards import JOKERS, Card, UnknownCard, parse_card
from speed_engine.rules import HAND_SIZE, Rules
from speed_trainer.drills.kinds import DEFAULT, DRILLS, Form
from speed_trainer.links import Param
from speed_trainer.params import Params
from speed_trainer.wording import Problem, card_name, quoted, sentence


class Position(NamedTuple):
    tops: Sequence[Card]
    hand: Sequence[Card]
    drill: str = DEFAULT
    same_rank: bool = False
    other: Sequence[Card] = ()
    """The opponent's hand, where the question shows it."""

    @property
    def rules(self) -> Rules:
        return Rules(same_rank=self.same_rank)

    @property
    def form(self) -> Form:
        return DRILLS[self.drill].form


def from_link(params: Params) -> Position:
    tops, hand = _cards(params, Param.TOPS, 2), _cards(params, Param.HAND, HAND_SIZE)
    cards = tops + hand
    for card in cards:
        if cards.count(card) > 1:
            raise Problem(sentence(f"{card_name(card)} er med to ganger i lenken."))
    if set(tops) & set(JOKERS):
        raise Problem(
            f"En joker blir aldri liggende på en bunke. Ta den ut av «{Param.TOPS}» i lenken."
        )
    return Position(tops, hand, same_rank=params.flag(Param.SAME_RANK))


def _cards(params: Params, name: str, wanted: int) -> list[Card]:
    try:
        cards = [parse_card(word) for word in params.words(name)]
    except UnknownCard as error:
        raise Problem(
            f"{quoted(error.text)} er ikke et kort. Skriv verdi (A, 2–10, J, Q, K) og farge "
            "(S, H, D, C), som 7H for hjerter sju."
        ) from error
    if len(cards) != wanted:
        raise Problem(f"«{name}» i lenken skal ha {wanted} kort, men har {len(cards)}.")
    return cards
