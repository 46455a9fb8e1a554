"""The demonstrations and the cheat sheet, as the build writes them."""

import json
import re

import pytest

from speed_site.figures import demos, qr_code
from speed_site.pages import with_address
from tests.site.test_build import html


def scenes(figure):
    return [frame["scene"] for frame in json.loads(re.search('json">(.+)</script>', figure)[1])]


def test_the_deal_goes_card_by_card_from_a_whole_deck_to_the_table_of_the_rules():
    dealt = scenes(demos.deal_demo())
    assert [s["zones"]["deck"] for s in dealt if s["movements"]] == list(range(51, -1, -1))
    assert dealt[-1]["zones"] == {
        **{"deck": 0, "piles": ["back"] * 2, "hand0": ["back"] * 5, "hand1": ["back"] * 5},
        **{"draw0": 15, "draw1": 15, "reserve0": 5, "reserve1": 5},
    }


def test_the_round_has_a_run_a_race_a_flip_and_a_win():
    played = scenes(demos.round_demo())
    moved = [
        f"{event['source'][0]} {event['card']}" + " late" * (event["kind"] == "late")
        for scene in played
        for event in scene["movements"]
        if event["card"] != "back"
    ]
    assert moved == [
        *("hand0 8S", "hand1 2D", "hand0 9D", "hand0 TC", "hand0 JH", "hand1 QC", "hand0 QD late"),
        *("reserve0 KS", "reserve1 8H", "hand1 7C", "hand0 QD", "hand0 6D", "hand0 5C"),
    ]
    pointed = {
        tuple(s["zones"][zone][slot] for zone, slot in (move["source"] for move in s["moves"]))
        for s in played
    }
    assert pointed == {(), ("8S", "2D"), ("QD", "QC")}
    assert (played[-1]["zones"]["hand0"], played[-1]["zones"]["draw0"]) == ([None] * 5, 0)


@pytest.mark.parametrize(
    ("moves", "fault"),
    [("9D", "not allowed.*9D"), ("flip", "not allowed.*flip"), ("8S", "does not win")],
)
def test_a_script_that_the_engine_disagrees_with_is_an_error(moves, fault):
    with pytest.raises(Exception, match=fault):
        demos._round_steps([demos._ScriptStep("", moves)])


def test_there_is_no_qr_code_without_an_address():
    assert with_address(qr_code.qr_code(), None) == ""


@pytest.mark.parametrize("page", ["", "regler/", "oppsett/"])
def test_the_text_links_to_the_cheat_sheet(site, page):
    assert re.search('huskelapp/">[Hh]uskelappen</a>', html(site, page))
