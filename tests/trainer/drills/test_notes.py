import pytest

from speed_trainer.drills.questions import question
from speed_trainer.marking.position import Position


def position(drill, tops, hand, other=""):
    return Position(tops.split(), hand.split(), drill, other=other.split())


def notes_shown(asked, answer):
    """The notes that the page picks for this answer."""
    return [
        (note["card"], note["mark"], note["where"], note["bold_start"] + note["text"])
        for note in question(asked)["notes"]
        if note["only_if"] in ("", *answer.split()) and note["unless"] not in answer.split()
    ]


def test_after_picking_the_mistakes_come_first_and_a_card_rightly_left_needs_no_words():
    assert notes_shown(position("kort", "7H KS", "8D 2C 7S AH"), "8D 7S") == [
        ("AH", "missed", "høyre", "Du overså at ess passer på konge, rundt hjørnet: K–A–2."),
        ("7S", "wrong", "nei", "7 på 7 er samme verdi. Det er ikke lov."),
        ("8D", "right", "venstre", "8 er ett høyere enn 7."),
        ("2C", "plain", "", ""),
    ]


def test_when_nothing_fits_every_card_gets_its_reason():
    assert notes_shown(position("kort", "7H KS", "2C 4D"), "") == [
        ("2C", "plain", "", "2 er to steg fra konge, ikke ett."),
        ("4D", "plain", "", "4 er ikke nabo til 7 eller konge."),
    ]


@pytest.mark.parametrize(
    ("tops", "answer", "note"),
    [
        ("7H KS", "left", ("right", "", "8 er ett høyere enn 7.")),
        ("7H KS", "right", ("missed", "", "Du overså at 8 er ett høyere enn 7.")),
        ("7H KS", "neither", ("missed", "", "Du overså at 8 er ett høyere enn 7.")),
        ("7H KS", "both", ("wrong", "", "8 er ikke nabo til konge.")),
        ("7H 9S", "both", ("right", "", "8 passer på både 7 og 9.")),
        ("7H 9S", "left", ("missed", "", "Du overså at 8 passer på både 7 og 9.")),
        ("2H KS", "neither", ("plain", "", "8 er ikke nabo til 2 eller konge.")),
        ("2H 8S", "right", ("wrong", "nei", "8 på 8 er samme verdi. Det er ikke lov.")),
    ],
)
def test_one_card_gets_one_note_and_a_tick_only_for_the_right_pile(tops, answer, note):
    assert notes_shown(position("bunke", tops, "8D"), answer) == [("8D", *note)]


@pytest.mark.parametrize(
    ("answer", "mark", "lead"),
    [("open", "right", "Dame"), ("stuck", "missed", "Du overså at dame")],
)
def test_the_card_that_opens_the_game_is_shown_in_either_hand(answer, mark, lead):
    notes = notes_shown(position("fast", "7H KS", "2C", other="QD"), answer)
    assert notes == [
        ("QD", mark, "høyre", f"{lead} er ett lavere enn konge."),
        ("2C", "plain", "", ""),
    ]


@pytest.mark.parametrize("answer", ["stuck", "open"])
@pytest.mark.parametrize(
    ("tops", "reason"),
    [
        ("7H KS", "På 7 og konge passer bare ess, 6, 8 og dame. Ingen har slike kort."),
        ("7H 7S", "På 7 passer bare 6 og 8. Ingen har slike kort."),
    ],
)
def test_a_stuck_game_gets_its_reason_whatever_the_answer(answer, tops, reason):
    notes = notes_shown(position("fast", tops, "2C", other="4D"), answer)
    assert [text for *_, text in notes if text] == [reason]


@pytest.mark.parametrize(
    ("asked", "piles_by_card"),
    [
        (position("kort", "7H KS", "8D 2C 6S AH"), {"8D": [0], "6S": [0], "AH": [1]}),
        (position("bunke", "7H 9S", "8D"), {"8D": [0, 1]}),
        (position("bunke", "7H 9S", "2D"), {}),
        (position("fast", "7H KS", "2C", other="QD"), {"QD": [1]}),
    ],
)
def test_a_question_says_which_piles_each_fitting_card_can_go_to(asked, piles_by_card):
    assert question(asked)["piles_by_card"] == piles_by_card
