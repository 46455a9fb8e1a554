"""Manual play ("trekk selv") as the page sees it."""

import json
import re

import pytest
from hypothesis import given, settings

from speed_engine.games.speed.rules import PRESETS
from speed_engine.seeded_random import SeededRandom
from tests.fake_page import FakePage
from tests.tables import MANUAL, any_seed, table

FULL = "2S 2H 2D 2C 4S"
TWO = {"spillere": "2"}


def seated(hands, piles="7H|JS", reserves="3C|5D", draws="|", **params):
    """A page in the middle of a round, and its screen."""
    page = FakePage()
    return page, page.seated(table(hands, piles, reserves, draws, MANUAL), selv="ja", **params)


def waited(page, screen):
    """Every screen until nothing more happens by itself."""
    screens = [screen]
    while screens[-1]["wake"]:
        page.now = screens[-1]["wake"]
        screens.append(page.send("game_tick"))
    return screens


@pytest.mark.parametrize("choices", [{"niva": "7"}, TWO, {"rolig": "ja"}, {"forsprang": "-4"}])
@pytest.mark.parametrize("preset", PRESETS)
@settings(max_examples=2)
@given(seed=any_seed)
def test_a_round_ends_with_each_press_as_predicted_and_no_hidden_card_shown(preset, choices, seed):
    page, rng = FakePage(), SeededRandom(seed)
    screen = page.start(seed, regler=preset, selv="ja", **choices)
    while not screen.get("result"):
        round_ = page.round
        shown = {*screen["tops"], *(event["card"] for event in screen["scene"]["movements"])}
        shown |= {card for seat in range(screen["people"]) for card in round_.table.hands[seat]}
        shown |= {top for each in round_.tables[-1 - len(screen["events"]) :] for top in each.tops}
        assert (
            set(re.findall(r'"([2-9ATJQK][SHDC]|X[12])"', json.dumps({**screen, "record": ""})))
            <= shown
        )

        seat = rng.below(screen["people"])
        mine = screen["seats"][seat]
        if screen["wake"] and (mine["locked_ms"] or rng.percent(25)):
            page.now = screen["wake"]
            screen = page.send("game_tick")
            continue
        page.now = rng.pick([page.now, (screen["wake"] or page.now + 1000) - 1])
        own = [key for key in screen["predictions"] if key[4] == str(seat)]
        taps = [
            key for key in own if screen["predictions"][key]["kind"] != "wrong" or rng.percent(1)
        ]
        if taps and rng.percent(80):
            screen = page.press_as_predicted(screen, rng.pick(taps))
        elif jokers := [card for card in mine["fitting"] if card[0] == "X"]:
            screen = page.press(screen, jokers[0], seat, 0)
        else:
            screen = page.tap("reserve", seat)
    review = page.call("game_review")
    assert review["frames"][-1]["left"] == [seat["left"] for seat in screen["seats"]]
    assert page.start(**screen["result"]["again_link"])["manual"]


@pytest.mark.parametrize("choices", [{}, TWO, {"rolig": "ja"}])
def test_a_stuck_round_looks_like_one_with_a_card_that_fits_until_the_last_reminder(choices):
    def signs(hand):
        return [
            (
                each["wake"],
                each["status"],
                each["count"],
                each["events"],
                seat["nudge"],
                each["manual"],
                each["reminder"],
            )
            for each in waited(*seated(f"{hand}|4H", **choices))
            for seat in each["seats"][:1]
        ]

    stuck, able = signs("2S 2H"), signs("2S 8H")
    assert stuck[:-1] == able[:-1]
    assert [each[-1] for each in (stuck[-2], stuck[-1], able[-1])] == [
        "Legg et kort, eller trykk på reservebunken",
        "Ingenting passer. Trykk på reservebunken",
        "Du har et kort som passer",
    ]


def test_the_controls_are_taught_in_the_countdown_and_until_the_first_card_is_drawn():
    assert FakePage().start(selv="ja")["status"] == "Trykk på kortet, så på bunken"
    page, screen = seated("8H 9H 2D 2C 4S|4H", draws="KS KH|")
    screens = [
        screen,
        page.press(screen, "8H", pile=0),
        page.tap("draw", 0),
        page.press(screen, "9H", pile=0),
    ]
    told = [(each["reminder"], each["manual"]["ringed"]) for each in screens]
    assert told == [("", ""), ("Trykk på trekkbunken", "draw0"), ("", ""), ("", "")]


def test_the_bot_takes_time_to_draw_and_to_offer_and_then_waits_for_the_player():
    page, screen = seated("2S|4H 4D 4C 2D", draws="|2C", niva="5")
    screens = waited(page, screen)
    drew, offered = page.round.events
    assert (drew.verb, offered.verb) == ("draw", "offer")
    assert 230 < drew.time < 560 < offered.time - drew.time
    assert screens[1]["events"][0]["spoken"] == ""
    assert screens[1]["scene"]["movements"] == [
        {"kind": "moved", "card": "back", "source": ["draw1", 0], "target": ["hand1", 4]}
    ]
    assert (screens[-1]["status"], screens[-1]["manual"]["offered"]) == (
        "Reven vil snu",
        ["reserve1"],
    )
    assert page.tap("reserve", 0)["status"] == "Ingen kan legge"
    page.now += 1501
    assert page.send("game_tick")["tops"] == ["3C", "5D"]


def test_a_calm_bot_waits_while_the_player_has_a_card_to_draw():
    page, screen = seated("2S|8H 4H", draws="2H|", rolig="ja")
    assert waited(page, screen)[-1]["tops"] == ["7H", "JS"]
    drawn = page.tap("draw", 0)
    assert drawn["events"][0]["spoken"] == "Du trakk hjerter to til plass 2."
    assert waited(page, drawn)[-1]["tops"] == ["8H", "JS"]


@pytest.mark.parametrize(
    ("call", "hand", "draw", "note", "locked_ms"),
    [
        ("draw", FULL, "KC", "Hånden er full.", 0),
        ("draw", "2S", "", "Trekkbunken er tom.", 0),
        ("reserve", "8D", "KC", "Fyll opp hånden først.", 0),
        ("reserve", "8D", "", "Du har et kort som passer.", 1500),
    ],
)
def test_a_refusal_says_why_and_only_an_early_offer_costs(call, hand, draw, note, locked_ms):
    page, _ = seated(f"{hand}|4H", draws=f"{draw}|")
    screen = page.tap(call)
    assert [event["note"] for event in screen["events"]] == [note]
    assert (screen["seats"][0]["locked_ms"], screen["manual"]["offered"]) == (locked_ms, [])


def test_a_card_needs_a_pile():
    page, screen = seated("8D 2S|4H")
    assert [event["note"] for event in page.press(screen, "8D")["events"]] == ["Velg en bunke."]


@pytest.mark.parametrize(("delay", "kind"), [(600, "refused"), (601, "early")])
def test_an_offer_is_excused_until_the_player_has_had_time_to_see_the_new_top(delay, kind):
    page, screen = seated("9D|8S 4H", **TWO)
    page.press(screen, "8S", 1, 0)
    page.now += delay
    assert [event["kind"] for event in page.tap("reserve", 0)["events"]] == [kind]


def test_drawing_does_not_restart_the_countdown_after_a_joker():
    page, screen = seated("X1 2S|4H", draws="KC|", **TWO)
    page.press(screen, "X1", 0, 0)
    page.now = 1000
    page.tap("draw", 1)
    page.now = 1501
    assert page.send("game_tick")["tops"] == ["3C", "5D"]


def test_the_draw_pile_and_the_reserve_change_nothing_in_the_ordinary_game():
    page = FakePage()
    before = page.opening(giv="5")
    page.tap("draw", 0)
    assert page.tap("reserve", 0)["seats"] == before["seats"]


def test_a_win_counts_against_the_level_says_how_it_was_played_and_is_no_challenge():
    page, screen = seated("8D|4H", niva="3")
    result = page.press(screen, "8D", 0, 0)["result"]
    assert (result["entry"]["level"], result["entry"]["manual"]) == (3, True)
    assert result["call"] == "Speed!"
    assert not result["shared"]
