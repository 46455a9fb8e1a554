"""Racing a friend: the link, the ghost and the verdict."""

import pytest
from hypothesis import given, settings

from speed_engine.games.speed.rules import PRESETS
from speed_trainer.errors import InputError
from speed_trainer.games.speed.challenge import Challenge, RaceResult
from tests.fake_page import TODAY, FakePage
from tests.tables import any_seed, table

VERSION_1 = "1-stress-1-4-12345-0-23400-f0763f85"
VERSION_2 = "2-wild-0-8-77-23-130000-0c10z0o03yy-165d5b6d"


def sent(think_ms=500, name="", seed=99, **params):
    """The sender's page after the round, and their link."""
    page = FakePage()
    page.play(page.start(seed, **params), think_ms)
    return page, page.call("game_share", name=name)["params"]


def test_both_versions_open_for_good():
    assert Challenge.read(VERSION_1.upper()) == ("stress", True, 4, 12345, (0, 23400), None)
    race = [(1200, 20), (4700, 19), (5000, 24), (127_400, 23)]
    assert Challenge.read(VERSION_2) == ("wild", False, 8, 77, (23, 130_000), race)


@pytest.mark.parametrize("word", [VERSION_1, VERSION_2])
def test_every_cut_or_altered_challenge_is_refused(word):
    spoiled = [word[:end] for end in range(len(word))]
    spoiled += [word[:at] + "æ5"[word[at] != "5"] + word[at + 1 :] for at in range(len(word))]
    for text in spoiled:
        with pytest.raises(InputError, match="kuttet eller endret"):
            FakePage().call("game_open", params={"fra": "Ada", "utfordring": text}, today=TODAY)


@pytest.mark.parametrize("preset", PRESETS)
@settings(max_examples=5)
@given(seed=any_seed)
def test_the_ghost_has_the_cards_that_the_sender_had_at_each_moment(preset, seed):
    sender, link = sent(700, seed=seed, regler=preset, niva="2")
    assert list(link) == ["utfordring"]
    assert len(link["utfordring"]) <= 200
    friend, times = FakePage(), [event.time for event in sender.round.events]
    for screen in friend.screens(friend.start(5, **link), 2500):
        near = [sum(time <= friend.now + slack for time in times) for slack in (-50, 50)]
        had = [each.cards_left(0) for each in sender.round.tables[near[0] : near[1] + 1]]
        assert screen["ghost"]["left"] in had
    assert friend.round.tables[0] == sender.round.tables[0]


def test_the_table_wakes_for_each_of_the_senders_cards():
    race = [(1000, 19), (1500, 18)]
    word = Challenge("standard", False, 1, 1, RaceResult(18, 9000), race).word
    page = FakePage()
    here = table("8D 2S 2H 2D 2C|4H", "7H|JS", draws="KC " * 14 + "|")
    screen, seen = page.seated(here, utfordring=word, fra="Ada"), []
    for _ in range(3):
        seen.append((page.now, screen["ghost"]["left"], screen["seats"][0]["left"]))
        page.now = screen["wake"]
        screen = page.send("game_tick")
    assert seen == [(0, 20, 19), (3100, 19, 19), (3600, 18, 19)]


def test_a_race_that_is_too_long_for_a_link_is_thinned_and_ends_as_it_did():
    race = [(1000 * n, 40 - n % 30) for n in range(1, 300)]
    word = Challenge("wild", True, 8, 10**15 - 1, RaceResult(11, 10**9), race).word
    assert len(word) <= 200
    assert set(Challenge.read(word).race) < set(race)
    assert Challenge.read(word).race[-1] == (299_000, 11)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Ada\n Lie ", "Ada Lie"),
        ("<b>Bo</b>", "<b>Bo</b>"),
        ("Ada).", "Ada"),
        ("\u202eÅse", "Åse"),
        ("Å" * 500, "Å" * 20),
    ],
)
def test_a_name_is_tidied_and_both_are_named(typed, name):
    _, link = sent(1200, typed, niva="2")
    friend = FakePage()
    assert friend.call("game_open", params=link, today=TODAY)["note"].startswith(name)
    result = friend.play(friend.start(**link), 100)["result"]
    assert result["title"] == f"Du slo {name}!"
    assert [each["name"] for each in result["race"]] == ["Du", name]
    assert result["rematch"] == {"link": {"niva": "2"}, "to": {"name": name, "last_race": "vant"}}


def test_a_challenge_is_tried_again_until_the_friend_is_beaten():
    _, link = sent(300, niva="4", seed=1)
    # The test's player starts thinking anew at each wake, so the ghost would slow it down.
    link = {"utfordring": Challenge.read(link["utfordring"])._replace(race=()).word}
    for think_ms, lead in (
        (5000, "Vennen din vant denne gangen"),
        (300, "Helt likt!"),
        (50, "Du slo"),
    ):
        page = FakePage()
        result = page.play(page.start(**link), think_ms)["result"]
        assert result["title"].startswith(lead)
        assert result["again_link"] == (link if think_ms > 50 else {"niva": "4"})


@pytest.mark.parametrize(
    ("ms", "other", "alike"),
    [
        (20_000, 20_049, True),
        (20_000, 20_050, False),
        (61_600, 62_400, True),
        (59_950, 60_499, True),
    ],
)
def test_two_times_that_are_shown_alike_are_equal(ms, other, alike):
    one, two = RaceResult(0, ms), RaceResult(0, other)
    assert (str(one) == str(two), one.standing == two.standing) == (alike, alike)


def test_a_version_1_time_is_compared_with_the_waiting_that_its_player_had():
    """The link is from the release before the clock hurried, made by this same way of playing."""
    word = "1-standard-0-1-3-0-25118-f634b800"
    page = FakePage()
    result = page.play(page.start(utfordring=word), 100)["result"]
    assert page.round.events[-1].time < 20_000
    assert result["title"].startswith("Helt likt!")


def race_against(senders_result, think_ms):
    word = Challenge("standard", False, 2, 1, senders_result, ()).word
    page = FakePage()
    return page.play(page.start(utfordring=word, fra="Ada"), think_ms)["result"]


def test_the_heading_and_the_confetti_follow_the_race_and_not_the_animal():
    lost = race_against(RaceResult(0, 1000), think_ms=300)
    assert (lost["winner"], lost["title"]) == ("player", "Ada vant denne gangen")
    won = race_against(RaceResult(20, 1000), think_ms=5000)
    assert (won["winner"], won["title"]) == ("bot", "Du slo Ada!")
    assert (lost["celebrates"], won["celebrates"]) == (False, True)


@pytest.mark.parametrize(
    ("last_race", "in_message", "in_lobby"),
    [
        ("tapte", "Du vant sist.", "Du vant sist."),
        ("vant", "Jeg vant sist.", "Bo vant sist."),
        ("likt", "Sist ble det helt likt.", "Sist ble det helt likt."),
    ],
)
def test_a_rematch_tells_who_won_the_last_race(last_race, in_message, in_lobby):
    bo, _ = sent(niva="2")
    share = bo.call("game_share", name="Bo", to={"name": "Ada", "last_race": last_race})
    assert share["text"].startswith(f"Omkamp, Ada! {in_message} Jeg vant på")
    lobby = FakePage().call("game_open", params=share["params"], today=TODAY)
    assert lobby["title"] == "Bo vil ha omkamp!"
    assert lobby["note"].startswith(f"{in_lobby} Bo vant på")


def test_the_last_race_is_read_as_it_is_pasted_or_refused_by_name():
    def title(word):
        link = {"utfordring": VERSION_2, "sist": word}
        return FakePage().call("game_open", params=link, today=TODAY)["title"]

    assert title(" Tapte.") == "Vennen din vil ha omkamp!"
    assert title("") == "Vennen din utfordrer deg!"
    with pytest.raises(InputError, match="«sist» må være vant, tapte eller likt"):
        title("tap")
