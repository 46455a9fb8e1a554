"""The position that a link spells out, as in `ovelse/?bord=7H,KS&hand=6C,8D,AH,7S,2C`."""

from speed_engine.cards import DECK, JOKERS, Card
from speed_engine.games.speed.rules import HAND_SIZE, piles_for, plays
from speed_engine.seeded_random import SeededRandom
from speed_trainer.catalogue import DEFAULT_DRILL, DRILLS, Form
from speed_trainer.drills.card_parsing import parse_cards
from speed_trainer.errors import InputError
from speed_trainer.links import Param
from speed_trainer.marking.position import Position
from speed_trainer.params import Params
from speed_trainer.wording import card_name, sentence


def linked_position(params: Params) -> Position | None:
    """The link's cards as a question of its drill, or None if the link names no cards."""
    if Param.TOPS not in params and Param.HAND not in params:
        return None
    drill = params.choice(Param.DRILL, DRILLS, DEFAULT_DRILL)
    tops, hand = parse_cards(params.text(Param.TOPS)), parse_cards(params.text(Param.HAND))
    position = Position(tops, hand, drill, params.flag(Param.SAME_RANK))
    _check_counts(position)
    _check_cards(position)
    if position.form is Form.RUN:
        _check_run(position)
    if position.form is Form.STUCK:
        return position._replace(other=_stuck_hand(position))
    return position


def _check_counts(position: Position) -> None:
    def check(param: str, count: int, wanted: int, preamble: str = "") -> None:
        if count != wanted:
            raise InputError(
                f"{preamble}«{param}» i lenken skal ha {wanted} kort, men har {count}."
            )

    check(Param.TOPS, len(position.tops), 2)
    if position.form is Form.PILE:
        preamble = f"Øvelsen «{DRILLS[position.drill].name}» har bare ett kort på hånden. "
        check(Param.HAND, len(position.hand), 1, preamble)
    else:
        check(Param.HAND, len(position.hand), HAND_SIZE)


def _check_cards(position: Position) -> None:
    cards = [*position.tops, *position.hand]
    for card in cards:
        if cards.count(card) > 1:
            raise InputError(sentence(f"{card_name(card)} er med to ganger i lenken."))
    if any(top in JOKERS for top in position.tops):
        raise InputError(
            f"En joker blir aldri liggende på en bunke. Ta den ut av «{Param.TOPS}» i lenken."
        )


def _check_run(position: Position) -> None:
    name = DRILLS[position.drill].name
    if any(card in JOKERS for card in position.hand):
        raise InputError(f"En joker kan ikke være med i øvelsen «{name}». Ta den ut av lenken.")
    if not plays(position.hand, position.tops, position.rules):
        raise InputError(f"Ingen av kortene i lenken passer, så det blir ingen rekke i «{name}».")


def _stuck_hand(position: Position) -> list[Card]:
    """An opponent's hand in which nothing fits, so that the link's own cards decide the answer."""
    used = (*position.tops, *position.hand)
    deck = [card for card in SeededRandom(0).shuffled(DECK) if card not in used]
    return [card for card in deck if not piles_for(card, position.tops, position.rules)][:HAND_SIZE]
