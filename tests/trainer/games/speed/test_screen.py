"""Speed's screens, as the page sees them."""

import json
import re
from itertools import islice

import pytest
from hypothesis import given, settings

from speed_engine.games.speed.rules import PRESETS, piles_for
from speed_engine.seeded_random import SeededRandom
from speed_trainer.errors import InputError
from tests.deals import opening
from tests.fake_page import TODAY, FakePage
from tests.tables import any_seed

FORMATS = [{}, {"bestav": "3"}, {"poeng": "9"}, {"rolig": "ja"}, {"spillere": "2"}]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("same", ["ja", "nei"])
@pytest.mark.parametrize("choices", FORMATS, ids=lambda choices: "-".join(choices) or "single")
@settings(max_examples=3)
@given(seed=any_seed)
def test_every_match_ends_and_is_never_shown_as_stuck_while_someone_can_play(
    preset, same, choices, seed
):
    page = FakePage()
    screen = page.start(seed, regler=preset, like=same, niva="6", **choices)
    while True:
        for screen in page.screens(screen):  # noqa: B020
            table = page.round.table
            stuck = table.open and not table.plays(0) and not table.plays(1)
            assert screen["status"].startswith("Ingen kan legge") == (stuck and not table.outcome)
        assert page.call("game_review")["frames"][-1]["left"] == [
            s["left"] for s in screen["seats"]
        ]
        if not screen["result"]["goes_on"]:
            break
        screen = page.again(screen, seed, regler=preset, like=same, niva="6", **choices)
    if board := screen["result"]["scoreboard"]:
        assert max(board["totals"]) >= (9 if "poeng" in choices else 2) > min(board["totals"])
    assert page.start(**screen["result"]["params"])["state"] == "playing"


@pytest.mark.parametrize("choices", [{"niva": "7"}, {"spillere": "2"}, {"rolig": "ja"}])
@pytest.mark.parametrize("preset", PRESETS)
@settings(max_examples=3)
@given(seed=any_seed)
def test_a_predicted_tap_goes_as_predicted_at_any_time_before_the_wake(preset, choices, seed):
    page, rng, kinds = FakePage(), SeededRandom(seed), set()
    screen = page.start(seed, regler=preset, **choices)
    while not screen.get("result"):
        taps = list(screen["predictions"])
        last = (screen["wake"] or page.now + 1000) - 1
        if taps and rng.percent(70):
            tap = rng.pick(taps)
            page.now = rng.pick([page.now, last])
            kinds.add(screen["predictions"][tap]["kind"])
            screen = page.press_as_predicted(screen, tap)
        else:
            _, screen = islice(page.screens(screen), 2)
    assert kinds == {"lay", "wrong"}


def test_a_card_that_only_fitted_a_top_just_covered_is_not_predicted():
    """It is late now and wrong in a moment, so the page has to ask."""

    def lost_race(table):
        return [pile for _, pile in table.plays(1)] == [0] and any(
            pile == 0 and not piles_for(card, (table.plays(1)[0][0], table.tops[1]), table.rules)
            for card, pile in table.plays(0)
        )

    seed, table = opening(lost_race)
    page = FakePage()
    before = page.opening(spillere="2", giv=str(seed))
    after = page.press(before, table.plays(1)[0][0], seat=1)
    mine = after["seats"][0]
    predictions = {
        each["movement"]["card"] for key, each in after["predictions"].items() if "hand0" in key
    }
    late = set(before["seats"][0]["fitting"]) - set(mine["fitting"])
    assert late
    assert predictions == set(mine["hand"]) - late


def test_no_hidden_card_reaches_the_page():
    page = FakePage()
    screen = page.opening(giv="7")
    assert set(re.findall(r'"([2-9ATJQK][SHDC])"', json.dumps(screen))) == {
        *screen["tops"],
        *screen["seats"][0]["hand"],
    }


def test_a_pause_stops_the_clock():
    page = FakePage()
    before = page.opening(niva="8", giv="5")
    assert page.send("game_pause")["wake"] is None
    page.now += 60_000
    assert page.press(before, before["seats"][0]["hand"][0])["events"] == []
    after = page.send("game_resume")
    assert (after["events"], after["wake"]) == ([], before["wake"] + 60_000)


def test_stress_is_called_at_each_flip():
    page = FakePage()
    events = [
        event for each in page.screens(page.start(regler="stress")) for event in each["events"]
    ]
    calls = [event["note"] for event in events if event["kind"] == "flip"]
    assert len(calls) > 1
    assert set(calls) == {"Stress!"}


def test_the_nudge_comes_only_when_the_round_waits_on_the_player():
    page = FakePage()
    screen, nudges = page.start(giv="5", niva="8"), []
    while screen["wake"]:
        page.now = screen["wake"]
        screen = page.send("game_tick")
        nudges.append(screen["seats"][0]["nudge"])
    assert nudges[-3:] == [0, 1, 2]
    assert screen["seats"][0]["fitting"]


def test_sorting_happens_once_and_a_refill_keeps_the_slot():
    page = FakePage()
    screen = page.opening(giv="12345")
    hand = page.send("game_sort", seat=0)["seats"][0]["hand"]
    assert hand == ["AC", "2D", "3H", "7S", "QS"]
    card = screen["seats"][0]["fitting"][0]
    after = page.press(screen, card)
    changed = [slot for slot in range(5) if after["seats"][0]["hand"][slot] != hand[slot]]
    assert changed == [hand.index(card)] == after["scene"]["movements"][0]["source"][1:]


def test_the_deal_of_the_day_follows_the_date_and_not_the_visitor():
    def hand(today, seed):
        start = FakePage().send("game_start", params={"dagens": "ja"}, today=today, seed=seed)
        return start["seats"][0]["hand"]

    assert hand(TODAY, 1) == hand(TODAY, 2) == ["4D", "KS", "3C", "6C", "AH"]
    assert hand("2026-05-18", 1) != hand(TODAY, 1)


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"niva": "9"}, "«niva» må være et helt tall fra 1 til 8, ikke «9»"),
        ({"giv": "-1"}, "«giv»"),
        ({"giv": "²"}, "«giv»"),
        ({"regler": "spit"}, "«regler» må være standard, pagat, .*, ikke «spit»"),
        ({"bestav": "4"}, "oddetall"),
        ({"bestav": "3", "poeng": "25"}, "både"),
        ({"rolig": "kanskje"}, "ja eller nei"),
        ({"utfordring": "1" * 10**6}, "for lang"),
    ],
)
def test_a_bad_link_names_its_fault(params, message):
    with pytest.raises(InputError, match=message):
        FakePage().call("game_open", params=params, today=TODAY)


def test_a_link_as_people_type_it_gives_the_same_game():
    clean = FakePage().start(niva="4", regler="wild", giv="12345", like="ja")
    typed = {"Nivå": " 4", "REGLER": "Wild ", "giv": "12 345", "like": "1", "utm_source": "x"}
    assert FakePage().start(**typed) | {"record": ""} == clean | {"record": ""}
