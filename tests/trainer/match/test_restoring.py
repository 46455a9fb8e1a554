"""A match is saved as its set-up and its events, and restored from those."""

import json
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speed_trainer.bots.levels import LEVELS
from speed_trainer.errors import InputError
from tests.fake_page import TODAY, FakePage
from tests.tables import any_seed
from tests.trainer.games.test_relatives import screens

VERSION_1 = """{"version":1,
"start":[{"niva":"4","bestav":"3","giv":"7"},"2026-05-17",1,[["out",0,3]],[],1],
"helps":[false,false],"notes":{"orders":[[0,2,1,4,3],[0,1,2,3,4]]},"time":7108,
"events":[[2100,null,"flip","",null,""],[3001,0,"lay","7H",1,""],[3901,0,"lay","TH",0,""],
[4801,0,"lay","9S",0,""],[5686,1,"lay","TD",0,""],[6587,0,"lay","6D",1,""],
[6740,1,"lay","JH",0,""],[7107,1,"lay","QD",0,""]]}"""


def restore(record, now=10**6):
    page = FakePage()
    page.now = now
    return page, page.send("game_restore", record=record)


def test_a_press_that_was_on_its_way_counts_at_its_own_time():
    page = FakePage()
    record = json.loads(VERSION_1) | {"time": 2100}
    record["events"] = record["events"][:1]
    press = {"seat": 0, "card": "7H", "source": ["hand0", 0], "target": None, "seen": 1}
    screen = page.send("game_restore", record=json.dumps(record), pressed=[press | {"after": 901}])
    assert (screen["state"], screen["tops"][1]) == ("paused", "7H")
    assert json.loads(screen["record"])["events"][1:] == [[3001, 0, "lay", "7H", 1, ""]]


def standing(screen):
    return screen["scene"]["zones"], screen["seats"], screen["totals"], screen.get("result")


@pytest.mark.parametrize("choices", [{}, {"regler": "wild"}, {"rolig": "ja"}, {"spillere": "2"}])
@settings(max_examples=4)
@given(seed=any_seed, cut=st.integers(1, 25))
def test_a_round_that_is_restored_goes_on_exactly_as_it_would_have(choices, seed, cut):
    page = FakePage()
    playing = page.screens(page.start(seed, niva="3", **choices), 900)
    for _ in range(cut):
        next(playing)
    paused = page.send("game_pause")
    other, restored = restore(paused["record"])
    assert (restored["state"], standing(restored)) == ("paused", standing(paused))
    ends = [each.play(each.send("game_resume"), 900) for each in (page, other)]
    assert (other.round.events, standing(ends[1])) == (page.round.events, standing(ends[0]))
    again, ended = restore(ends[0]["record"])
    assert ended["result"] == ends[0]["result"]
    assert again.call("game_review") == page.call("game_review")


@pytest.mark.parametrize(
    "word",
    ["klask", *(pytest.param(word, marks=pytest.mark.slow) for word in ("spit", "firelike"))],
)
def test_any_game_is_restored_at_any_moment_and_played_to_its_end(word):
    page = FakePage()
    shown = list(screens(page, page.start(kortspill=word, niva="6"), 600))
    for before in [each for each in shown if "record" in each][::-25]:
        other, screen = restore(before["record"])
        assert standing(screen)[0] == standing(before)[0]
    assert list(screens(other, other.send("game_resume"), 600))[-1]["state"] == "finished"


def rest_of_the_round(page):
    """The player's moves depend only on the screens, so two pages that agree go on agreeing."""
    for _ in islice(screens(page, page.send("game_resume"), 700), 60):
        pass
    return page.round.events


@pytest.mark.parametrize("word", ["klask", "spit", "firelike"])
@pytest.mark.parametrize("choices", [{"niva": "3"}, {"niva": "7"}, {"rolig": "ja"}])
@pytest.mark.parametrize("seed", range(3))
def test_a_bot_whose_plans_left_no_event_goes_on_exactly_as_it_would_have(word, choices, seed):
    page = FakePage()
    for _ in islice(screens(page, page.start(seed, kortspill=word, **choices), 500), 50):
        pass
    restored, _ = restore(page.send("game_pause")["record"])
    assert rest_of_the_round(restored) == rest_of_the_round(page)


@pytest.mark.parametrize(
    ("line", "piles"),
    [(0, ["QH", "9C"]), (1, [None, None]), (2, ["3S", "KS", "TH", "AC"])],
    ids=["slap", "spit", "fours"],
)
def test_a_relative_saved_by_the_first_release_opens_whole_and_goes_on(line, piles):
    record = Path(__file__).with_name("relatives-v1.jsonl").read_text().splitlines()[line]
    page, screen = restore(record)
    assert (screen["state"], screen["tops"]) == ("paused", piles)
    assert len(page.round.events) == screen["event_count"] == len(json.loads(record)["events"])
    assert len(rest_of_the_round(page)) > screen["event_count"]


def test_a_version_1_match_opens_whole_in_a_release_with_other_bots(monkeypatch):
    monkeypatch.setitem(LEVELS, 4, LEVELS[4]._replace(fresh_ms=99, care=100))
    page, screen = restore(VERSION_1)
    assert (screen["totals"], screen["tops"]) == ([1, 0], ["QD", "6D"])
    assert screen["seats"][0]["hand"] == ["AS", "2S", "5S", "QH", "KH"]
    assert page.play(page.send("game_resume"))["state"] == "finished"


def test_the_classic_cards_count_only_if_they_were_used_for_the_whole_round():
    def entry(*helps):
        page = FakePage()
        page.send("game_start", params={}, today=TODAY, seed=1, settings=[True, False])
        for each in helps:
            page, _ = restore(page.send("game_pause")["record"], page.now)
            screen = page.send("game_resume", settings=each)
        return page.play(screen)["result"]["entry"]

    assert entry([True, True]).items() >= {"real": True, "hints": True}.items()
    assert entry([False, False], [True, False])["real"] is False


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.update(version=2),
        lambda data: data.pop("start"),
        lambda data: data["events"].pop(0),
        lambda data: data["events"].append(None),
        lambda data: data.update(notes={}),
    ],
)
def test_a_match_that_cannot_be_read_says_so(spoil):
    data = json.loads(VERSION_1)
    spoil(data)
    with pytest.raises(InputError, match="får ikke lest"):
        restore(json.dumps(data))
