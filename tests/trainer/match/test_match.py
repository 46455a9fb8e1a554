"""A match of several rounds: its pauses, its scoreboard, and where its result leads."""

import pytest
from hypothesis import given, settings

from speed_engine.games.speed.rules import PRESETS
from speed_engine.seeded_random import SeededRandom
from tests.fake_page import TODAY, FakePage
from tests.tables import any_seed

QUICK, SLOW = 50, 5000
"""Thinking times that win and lose against level 4."""


def take_up(page, earlier, seed=1, **params):
    return page.send("game_start", params=params, today=TODAY, seed=seed, earlier=earlier)


def result(think_ms=QUICK, **params):
    page = FakePage()
    return page.play(page.start(**params), think_ms)["result"]


def test_a_second_resume_does_not_freeze_the_round():
    page = FakePage()
    page.start(giv="5", niva="8")
    for call, now in (("game_pause", 2050), ("game_resume", 5000), ("game_resume", 5100)):
        screen = page.call(call, now=now)
    assert (screen["state"], screen["open"]) == ("playing", True)
    assert 5100 < screen["wake"] < 7000


@pytest.mark.parametrize("preset", PRESETS)
@settings(max_examples=4)
@given(seed=any_seed)
def test_pauses_and_resumes_however_repeated_never_freeze_a_round(preset, seed):
    page, rng = FakePage(), SeededRandom(seed)
    screen = page.start(seed, regler=preset, niva="6")
    while screen["state"] != "finished":
        call = rng.pick(["game_pause", "game_resume", "game_resume", "on", "on", "on"])
        fitting, paused = screen["seats"][0]["fitting"], screen["state"] == "paused"
        if call != "on":
            page.now += rng.pick([0, 100, 3000])
            before, screen = screen, page.send(call)
            assert screen["state"] in ("paused" if call == "game_pause" else "playing", "finished")
            if paused:
                assert screen["scene"] == {**before["scene"], "movements": []}
        elif fitting:
            screen = page.press(screen, fitting[0])
        elif not paused:
            page.now = screen["wake"]
            screen = page.send("game_tick")
        if screen["state"] == "playing" and screen["wake"] is None:
            assert screen["seats"][0]["fitting"]
        elif screen["state"] == "playing":
            assert screen["wake"] > page.now


def test_each_round_of_a_match_has_new_cards_that_follow_from_its_first_seed():
    def hands(seed):
        page, params = FakePage(), {"niva": "4", "bestav": "5", "giv": "7"}
        screen = page.start(seed, **params)
        for think_ms, totals in ((QUICK, [1, 0]), (SLOW, [1, 1]), (QUICK, [2, 1])):
            screen = page.again(page.play(screen, think_ms), seed, **params)
            assert screen["totals"] == totals
            yield " ".join(screen["seats"][0]["hand"])

    assert (
        list(hands(1)) == list(hands(2)) == ["7H TH 2S 6D QH", "TC 2H KH AC 7C", "9S KC QD 6D 6C"]
    )


def test_a_match_that_is_restored_ends_when_it_is_won():
    page = FakePage()
    screen = take_up(page, [["out", 0, 3], ["dead", None, 0]], bestav="3")
    ended = page.play(screen, QUICK)["result"]
    assert (ended["title"], ended["goes_on"]) == ("Du vant kampen!", False)
    assert ended["scoreboard"]["rows"] == [
        ["Runde 1", [1, 0]],
        ["Runde 2", [0, 0]],
        ["Runde 3", [1, 0]],
    ]


@pytest.mark.parametrize(
    ("played", "rows"),
    [
        (3, [["Runde 1", [3, 0]], ["Runde 2", [0, 5]], ["Runde 3", [7, 0]], ["Runde 4"]]),
        (4, [["Runde 1–2", [3, 5]], ["Runde 3", [7, 0]], ["Runde 4", [0, 2]], ["Runde 5"]]),
        (5, [["Runde 1–3", [10, 5]], ["Runde 4", [0, 2]], ["Runde 5", [0, 1]], ["Runde 6"]]),
    ],
)
def test_a_long_match_adds_its_early_rounds_up_in_one_row(played, rows):
    earlier = [["out", 0, 3], ["out", 1, 5], ["out", 0, 7], ["out", 1, 2], ["out", 1, 1]]
    page = FakePage()
    board = page.play(take_up(page, earlier[:played], poeng="99"))["result"]["scoreboard"]
    assert [*board["rows"][:-1], board["rows"][-1][:1]] == rows
    assert [sum(points[seat] for _, points in board["rows"]) for seat in (0, 1)] == board["totals"]


def test_only_a_level_that_the_player_chose_is_remembered():
    challenge = {"utfordring": "1-stress-1-4-12345-0-23400-f0763f85"}
    links = [{"niva": "4"}, {"niva": "4", "spillere": "2"}, challenge]
    assert [result(**link)["level"] for link in links] == [4, None, None]


@pytest.mark.parametrize("deal", [{"giv": "7"}, {"dagens": "ja"}])
def test_playing_again_keeps_the_choices_and_deals_new_cards(deal):
    ended = result(niva="3", regler="pagat", **deal)
    assert (ended["again"], ended["again_link"]) == (
        "Spill igjen",
        {"niva": "3", "regler": "pagat"},
    )
