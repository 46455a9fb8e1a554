"""Speed's lobby: how it reads a link, and the links that it hands to the page."""

import pytest

from speed_trainer.errors import InputError
from speed_trainer.links import USES, Param
from tests.fake_page import TODAY, FakePage

CHALLENGE = {"utfordring": "1-stress-1-4-12345-0-23400-f0763f85"}
FORM = {
    "people": 1,
    "preset": "standard",
    "match": "single",
    "amount": "1",
    "same_rank": False,
    "calm": False,
    "head_start": 0,
    "manual": False,
}


def lobby(params, **more):
    return FakePage().call("game_open", params=params, today=TODAY, **more)


def choose(params, **changes):
    choices = lobby({})["speed"]["choices"] | changes
    return lobby(FakePage().call("game_choose", params=params, today=TODAY, choices=choices))


CHALLENGE_PARAMS = (Param.CHALLENGE, Param.SENDER, Param.LAST_RACE)


@pytest.mark.parametrize(
    "name",
    [name for name in USES["game"] if name not in (*CHALLENGE_PARAMS, Param.DECK)],
)
def test_each_published_example_for_the_game_is_what_start_plays(name):
    example = {name.value: USES["game"][name].example}
    assert lobby(example)["link"] == {"niva": "1"} | example


@pytest.mark.parametrize(
    ("params", "own", "level"), [({}, 6, 6), ({"niva": "2"}, 6, 2), ({}, 99, 1), (CHALLENGE, 6, 4)]
)
def test_the_players_own_level_counts_unless_the_link_has_one(params, own, level):
    assert lobby(params, level=own)["level"] == level


def test_choosing_a_level_keeps_the_other_choices_and_the_deal():
    links = lobby({"regler": "wild", "giv": "0", "utm_source": "x"})["level_links"]
    assert list(links) == list("12345678")
    assert links["5"] == {"niva": "5", "regler": "wild", "giv": "0"}


def test_two_people_choose_no_level_and_a_challenge_leaves_nothing_to_choose():
    assert lobby({"spillere": "2"})["level_links"] is None
    shown = lobby(CHALLENGE)
    assert (shown["link"], shown["level_links"], shown["choices"]) == (CHALLENGE, None, None)


@pytest.mark.parametrize(
    ("params", "fixed", "other"),
    [
        ({"niva": "3", "regler": "wild"}, False, {"niva": "3", "dagens": "ja"}),
        ({"niva": "3", "dagens": "ja"}, True, {"niva": "3"}),
        (CHALLENGE, True, {"niva": "4"}),
    ],
)
def test_the_other_deal_is_todays_or_else_an_ordinary_one(params, fixed, other):
    shown = lobby(params)
    assert (shown["fixed_deal"], shown["other_deal"]) == (fixed, other)


@pytest.mark.parametrize(
    ("params", "filled"),
    [
        ({}, {}),
        ({"bestav": "5", "like": "ja"}, {"match": "best_of", "amount": "5", "same_rank": True}),
        ({"poeng": "", "rolig": "ja"}, {"match": "points", "amount": "25", "calm": True}),
        ({"spillere": "2", "regler": "pagat"}, {"people": 2, "preset": "pagat"}),
    ],
)
def test_the_form_opens_filled_in_from_the_link(params, filled):
    assert lobby(params)["speed"]["choices"].items() >= (FORM | filled).items()


def test_the_form_replaces_its_own_choices_and_keeps_the_level_and_the_deal():
    before = {"niva": "4", "giv": "7", "bestav": "3", "rolig": "ja"}
    shown = choose(before, preset="pagat", match="points", amount=" 1 6", same_rank=True)
    assert shown["link"] == {
        "niva": "4",
        "giv": "7",
        "regler": "pagat",
        "like": "ja",
        "poeng": "16",
    }
    assert shown["facts"] == ["Store reservebunker", "Samme verdi er lov", "Først til 16 poeng"]


def test_a_single_round_ignores_what_was_left_in_the_amount():
    assert choose({"poeng": "9"}, amount="mange")["link"] == {"niva": "1"}


@pytest.mark.parametrize(
    ("match", "amount", "message"),
    [
        ("best_of", "", "Antall runder må være et helt tall fra 1 til 99."),
        ("best_of", "101", "Antall runder må være et helt tall fra 1 til 99."),
        ("best_of", "4", "Best av 4 kan ende likt. Velg et oddetall, som 3 eller 5."),
        ("points", "0", "«Poeng for å vinne» må være et helt tall fra 1 til 999."),
        ("points", "9" * 500, "«Poeng for å vinne» må være et helt tall fra 1 til 999."),
    ],
    ids=lambda text: text[:8],
)
def test_a_fault_in_the_form_is_named_as_the_form_names_it(match, amount, message):
    with pytest.raises(InputError) as refused:
        choose({}, match=match, amount=amount)
    assert str(refused.value) == message


def test_a_choice_that_a_given_deal_sets_aside_is_named():
    assert lobby({"dagens": "ja", "giv": "5"})["note"].endswith("så «giv» i lenken gjelder ikke.")
    assert "gjelder ikke" not in lobby({"dagens": "ja", "niva": "5"})["note"]
    assert lobby(CHALLENGE | {"niva": "2", "rolig": "ja", "kort": "ekte"})["note"].endswith(
        "Utfordringen har sine egne valg, så «niva» og «rolig» i lenken gjelder ikke."
    )


@pytest.mark.parametrize(("sender", "name"), [({}, "Vennen din"), ({"fra": "Ada"}, "Ada")])
def test_the_lobby_and_the_result_of_a_challenge_name_the_sender(sender, name):
    assert lobby(CHALLENGE | sender)["title"] == f"{name} utfordrer deg!"
    page = FakePage()
    race = page.play(page.start(**CHALLENGE, **sender), 3000)["result"]["race"]
    assert race[0] == {"name": name, "text": "vant på 23,4\u00a0s", "won": True}
    assert (race[1]["name"], race[1]["won"]) == ("Du", False)


def test_the_plain_game_has_no_facts_and_lists_the_other_games():
    shown = lobby({})
    assert shown["facts"] == []
    assert [each["game"] for each in shown["games"][:3]] == ["slap", "spit", "fours"]


@pytest.mark.parametrize(
    ("params", "to_send"),
    [
        ({"niva": "3"}, {"niva": "3"}),
        ({"regler": "stress", "like": "ja"}, {"niva": "1", "regler": "stress", "like": "ja"}),
        ({"selv": "ja", "rolig": "ja", "forsprang": "2", "bestav": "3"}, {"niva": "1"}),
        ({"spillere": "2"}, None),
        (CHALLENGE, None),
    ],
)
def test_a_round_for_a_friend_keeps_only_the_choices_that_a_challenge_can_carry(params, to_send):
    assert lobby(params)["speed"]["challenge_link"] == to_send
