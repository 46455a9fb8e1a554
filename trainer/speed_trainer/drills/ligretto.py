"""The Ligretto drill: four piles, five open cards, and the slips that a Speed player makes."""

from collections.abc import Sequence

from speed_engine.cards import Card
from speed_engine.seeded_random import SeededRandom
from speed_engine.tabletop.ligretto import DECK, NUMBERS, fits, number, playable, starts_pile
from speed_trainer.catalogue import ALL_DRILLS, LIGRETTO, Form
from speed_trainer.drills.notes import Reason, pick_notes
from speed_trainer.drills.questions import OwnCards, PickQuestion, how_many_fit
from speed_trainer.scene import Scene
from speed_trainer.wording import sentence

SPRITE = "tallkort.svg"
_COLOUR_NAMES = {"R": "rød", "Y": "gul", "G": "grønn", "B": "blå"}
_PILES = 4
_OPEN_CARDS = 5
"""With four players these are the stack's top, a row of three, and one turned from the hand."""


def card_name(card: Card) -> str:
    return f"{_COLOUR_NAMES[card[0]]} {number(card)}"


def why(card: Card, tops: Sequence[Card]) -> str:
    """Why the card can be played, or else the likeliest reason to think that it could."""
    name = sentence(card_name(card))
    if starts_pile(card):
        return f"{name} starter en ny bunke."
    [below] = [each for each in DECK if fits(card, each)]
    if below in tops:
        return f"{name} passer på {card_name(below)}."
    if number(below) in map(number, tops):
        return f"{name} har riktig tall, men feil farge."
    if any(fits(top, card) for top in tops):
        return f"{name} er ett lavere. Du må gå oppover."
    return f"{name} passer bare på {card_name(below)}."


def next_question(rng: SeededRandom) -> PickQuestion:
    tops = rng.shuffled(card for card in DECK if number(card) < NUMBERS[-1])[:_PILES]
    deck = rng.shuffled(DECK)
    # Any card numbered 1 is playable. Only one of the four is a candidate, because they would
    # otherwise make up half of the right answers.
    starter = next(filter(starts_pile, deck))
    fitting = [card for card in deck if card == starter or any(fits(card, top) for top in tops)]
    unplayable = [card for card in deck if not playable(card, tops)]
    wrong_colour = [card for card in unplayable if number(card) - 1 in map(number, tops)]
    wrong_number = [card for card in unplayable if any(_is_near(card, top) for top in tops)]
    wanted = rng.shuffled(fitting)[: rng.weighted((0, 1, 2, 3), (3, 8, 7, 2))]
    lures = rng.shuffled(wrong_colour[:3] + wrong_number[:3])
    hand = list(dict.fromkeys((*wanted, *lures, *unplayable)))[:_OPEN_CARDS]
    return question(tops, rng.shuffled(hand))


def _is_near(card: Card, top: Card) -> bool:
    same_colour = card[0] == top[0]
    return same_colour and abs(number(card) - number(top)) <= 2


def question(tops: Sequence[Card], hand: Sequence[Card]) -> PickQuestion:
    """The question has no entry, because the progress only measures Speed's ranks."""
    wanted = [card for card in hand if playable(card, tops)]
    reasons = {card: Reason("ja" if card in wanted else "nei", why(card, tops)) for card in hand}
    return PickQuestion(
        form=Form.PICK,
        prompt=ALL_DRILLS[LIGRETTO].prompt,
        rule="Legg neste tall i samme farge. En ener starter en ny bunke.",
        scene=Scene(zones={"piles": tops, "hand0": hand}, moves=[], movements=[]),
        drill=LIGRETTO,
        same_rank=False,
        tops=tops,
        hand=hand,
        other=(),
        solution=wanted,
        entry=None,
        notes=pick_notes(reasons, wanted),
        answer=how_many_fit(wanted),
        piles_by_card={
            card: [pile] for card in hand for pile, top in enumerate(tops) if fits(card, top)
        },
        own_cards=OwnCards(
            sprite=SPRITE,
            names={card: card_name(card) for card in (*tops, *hand)},
            piles=[f"Bunke {n + 1}" for n in range(len(tops))],
            hand="De åpne kortene dine",
        ),
    )
