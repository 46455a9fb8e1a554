from collections import Counter

import pytest
from hypothesis import given

from speed_engine.seeded_random import SeededRandom
from speed_trainer.drills.ligretto import next_question, question, why
from speed_trainer.drills.practice import prebuilt_questions
from speed_trainer.errors import InputError
from tests.fake_page import FakePage
from tests.tables import any_seed

TOPS = ["R6", "B2", "G9", "Y4"]
NEXT = dict(zip("123456789", [*"23456789", "10"], strict=True))


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("Y1", "Gul 1 starter en ny bunke."),
        ("G10", "Grønn 10 passer på grønn 9."),
        ("B7", "Blå 7 har riktig tall, men feil farge."),
        ("G8", "Grønn 8 er ett lavere. Du må gå oppover."),
        ("R6", "Rød 6 passer bare på rød 5."),
    ],
)
def test_each_card_gets_its_own_reason(card, text):
    assert why(card, TOPS) == text


def test_a_missed_card_is_named_before_a_right_one():
    notes = question(TOPS, ["R7", "B3", "G8"])["notes"]
    shown = [n for n in notes if n["only_if"] in ("", "R7") and n["unless"] != "R7"]
    said = [n["bold_start"] + n["text"] for n in shown if n["text"]]
    assert said == ["Du overså at blå 3 passer på blå 2.", "Rød 7 passer på rød 6."]


@given(seed=any_seed)
def test_a_question_has_five_different_cards_and_its_solution_keeps_to_the_rule(seed):
    asked = next_question(SeededRandom(seed))
    good = {top[0] + NEXT[top[1:]] for top in asked["tops"]} | {"R1", "Y1", "G1", "B1"}
    assert (len(set(asked["tops"])), len(set(asked["hand"]))) == (4, 5)
    assert asked["solution"] == [card for card in asked["hand"] if card in good]


def test_the_prebuilt_questions_have_ones_lures_and_hands_where_nothing_fits():
    asked = prebuilt_questions("ligretto", False)
    reasons = Counter(why(card, each["tops"]).split()[2] for each in asked for card in each["hand"])
    assert min(reasons[word] for word in ("starter", "passer", "har", "er")) >= 3
    assert {len(each["solution"]) for each in asked} >= {0, 1, 2}


def test_an_answer_is_no_part_of_the_players_progress():
    asked = FakePage().call("drill_next", params={"type": " Ligretto."}, progress=None, seed=1)
    assert (asked["form"], asked["entry"]) == ("pick", None)


@pytest.mark.parametrize(
    ("params", "named"),
    [
        ({"fokus": "K"}, "«fokus»"),
        ({"like": "ja"}, "«like»"),
        ({"bord": "7H,KS", "hand": "6C"}, "«bord» og «hand»"),
    ],
)
def test_a_choice_of_speeds_is_refused_by_name(params, named):
    with pytest.raises(InputError, match=f"Ligretto har andre kort .* Ta {named} ut av lenken"):
        FakePage().call("drill_open", params={"type": "ligretto", **params})


def test_a_choice_that_is_switched_off_is_no_hindrance():
    params = {"type": "ligretto", "like": "nei", "fokus": "", "kort": "ekte"}
    assert FakePage().call("drill_open", params=params)["link"] == {"type": "ligretto"}


def test_a_card_goes_to_the_pile_that_it_fits_and_a_one_goes_to_none():
    asked = question(["R3", "G5", "B7", "Y2"], ["B8", "R1", "G4", "R4", "Y9"])
    assert asked["piles_by_card"] == {"B8": [2], "R4": [0]}
