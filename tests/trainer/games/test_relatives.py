"""Speed's relatives against the bot, as the page plays them."""

import json
import subprocess
import sys
from dataclasses import fields, replace
from itertools import pairwise

import pytest

from speed_engine.game import Action, Ending
from speed_engine.games import fours, slap, spit
from speed_engine.seeded_random import SeededRandom
from speed_trainer.bots.levels import LEVELS
from speed_trainer.errors import InputError
from speed_trainer.games.fours.bot import FoursStrategy
from speed_trainer.simulate import play, simulate
from tests.fake_page import TODAY, FakePage
from tests.tables import rows

WORDS = {"slap": "klask", "spit": "spit", "fours": "firelike"}
every_game = pytest.mark.parametrize("game", WORDS)


def screens(page, screen, think_ms):
    """The player makes any move that the screen offers, `think_ms` after each change."""
    rng = SeededRandom(1)
    while "result" not in screen:
        yield screen
        moves = screen["scene"]["moves"]
        if moves and (screen["wake"] or 10**15) > page.now + think_ms:
            page.now += think_ms
            screen = page.move(screen, **rng.pick(moves))
        else:
            page.now = screen["wake"]
            screen = page.send("game_tick")
    yield screen


def at(table, level=5, **params):
    """A match that has reached `table`, at time 0."""
    page, word = FakePage(), "klask" if isinstance(table, slap.Table) else "spit"
    return page, page.seated(table, kortspill=word, niva=str(level), **params)


def kinds(screen):
    return [(event["kind"], event["seat"]) for event in screen["events"]]


def hidden_from(table, seat):
    shown = table.view(seat).all_cards()
    return [card for card in table.all_cards() if card not in shown]


def with_cards(value, other):
    if isinstance(value, tuple):
        return tuple(with_cards(each, other) for each in value)
    return other.get(value, value)


@every_game
def test_a_bot_gets_the_same_view_however_the_hidden_cards_lie(game):
    """The test says for itself which cards are hidden."""
    for table in play(game, ["4", "6"], 2).tables[::7]:
        if game == "fours":
            up = [table.done[0], (*table.done[1], table.held[1])]
            down = [pile for n in (0, 1) for i, pile in enumerate(table.piles[n]) if i not in up[n]]
        else:
            under = [stock[:-1] for row in table.rows for stock in row]
            down = [*table.draws, *under * (game == "spit")]
        cards = [card for stack in down for card in stack]
        other = dict(zip(cards, cards[1:] + cards[:1], strict=True))
        moved = {each.name: with_cards(getattr(table, each.name), other) for each in fields(table)}
        assert replace(table, **moved).view(1) == table.view(1)


@every_game
def test_a_screen_names_no_card_that_the_player_has_not_seen(game):
    page, seen = FakePage(), set()
    start = page.start(kortspill=WORDS[game], niva="7")
    played, told = page.round, 0
    for screen in screens(page, start, 700):
        for table in played.tables[told:]:
            seen.update(table.view(0).all_cards())
        told, text = len(played.tables), json.dumps({**screen, "record": ""})
        assert not [
            card for card in set(hidden_from(played.table, 0)) - seen if f'"{card}"' in text
        ]


@pytest.mark.parametrize(
    ("game", "zone", "cards"),
    [
        ("slap", "hand0", ["KH", "4C", "3D", "KC"]),
        ("spit", "hand0", ["KH", "4H", "3H", "AC", "9S"]),
        ("fours", "piles", ["2H", "3C", "AS", "9H"]),
    ],
)
def test_a_seed_gives_the_same_deal_for_good(game, zone, cards):
    page = FakePage()
    page.start(kortspill=WORDS[game], giv="12345")
    page.now = 2200
    assert page.send("game_tick")["scene"]["zones"][zone] == cards


@every_game
def test_a_level_beats_one_far_below(game):
    assert simulate(game, ["7", "2"], 10, 1)["wins"][0] >= 8


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("level", range(3, 9))
def test_a_level_beats_the_one_two_below_in_60_percent_of_games(game, level):
    games = 100 if game == "fours" else 40  # Luck counts for most in that one.
    assert simulate(game, [str(level), str(level - 2)], games, 1)["wins"][0] >= 0.6 * games


ALIKE = rows(slap, "5H 9S|KC", "4D|4C", draws="2S 7S|2C 7C")


def test_the_bot_slaps_after_a_persons_reaction_time():
    for level, soonest, latest in [(1, 1650, 3850), (8, 335, 785)]:
        page, screen = at(ALIKE, level)
        assert soonest <= screen["wake"] <= latest
        page.now = screen["wake"]
        [event] = page.send("game_tick")["events"]
        assert (event["kind"], event["seat"], event["note"]) == ("slap", 1, "Du må ta 2 kort")


def test_a_slap_in_time_wins_and_one_just_after_the_bots_costs_nothing():
    page, screen = at(ALIKE)
    assert kinds(page.move(screen, ["slap", 0])) == [("slap", 0)]
    page, screen = at(ALIKE)
    page.now = screen["wake"] + 50
    after = page.move(screen, ["slap", 0])
    assert (kinds(after), after["seats"][0]["locked_ms"]) == ([("slap", 1)], 0)


def test_a_false_slap_and_a_wrong_card_lock_the_hand():
    for source in (["slap", 0], ["hand0", 1]):
        page, screen = at(rows(slap, "5H 9S|KC", "4D|2C"))
        screen = page.move(screen, source)
        assert (kinds(screen), screen["seats"][0]["locked_ms"]) == ([("wrong", 0)], 1500)
        assert kinds(page.move(screen, ["hand0", 0])) == []


def test_a_card_on_equal_tops_is_turned_back_at_no_cost():
    page, screen = at(ALIKE)
    screen = page.move(screen, ["hand0", 0])
    assert (kinds(screen), screen["seats"][0]["locked_ms"]) == ([("refused", 0)], 0)


def test_a_card_that_the_bot_beat_to_the_pile_is_late_and_is_not_moved_to_a_gap():
    page, screen = at(rows(spit, "2S+5H 9S|KD+3C", "4D|JC", draws="7S|7C"))
    page.now = screen["wake"] + 700
    after = page.move(screen, ["hand0", 0])
    assert (kinds(after)[-1], after["seats"][0]["locked_ms"]) == (("late", 0), 0)


def test_a_tap_lays_a_card_if_it_can_and_else_moves_it_in_the_row_which_stops_the_countdown():
    page, screen = at(rows(spit, "5H+9S|KD", "4D|7C", draws="7S|7D"))
    assert (screen["count"], screen["status"]) == (3, "Du kan flytte et kort til en tom plass")
    screen = page.move(screen, ["hand0", 0])
    assert (screen["scene"]["zones"]["hand0"][:2], screen["count"]) == (["5H", "9S"], None)
    screen = page.move(screen, ["hand0", 0])
    assert (screen["phase"], screen["scene"]["zones"]["piles"]) == ("", ["5H", "7C"])


def test_spit_shows_who_is_ahead_between_deals():
    page, screen = at(rows(spit, "5H|KD KS", "3D 4D|7C", draws="7S|7D"))
    screen = page.move(screen, ["hand0", 0])
    assert (screen["phase"], screen["scene"]["depths"]["piles"]) == ("slap", [3, 1])
    screen = page.move(screen, ["piles", 1])
    assert (screen["phase"], screen["status"]) == ("between", "Du har færrest kort og leder")
    assert [seat["left"] for seat in screen["seats"]] == [2, 6]


def test_a_middle_card_that_was_swapped_under_the_finger_is_not_taken():
    page = FakePage()
    screen = page.start(kortspill="firelike", niva="3")
    page.now = 2200
    screen = page.move(page.send("game_tick"), ["own0", 0])
    while ("swap", 1) not in kinds(screen):
        page.now = screen["wake"]
        screen = page.send("game_tick")
    place = screen["scene"]["movements"][0]["target"]
    assert kinds(page.move(screen, ["hand0", 0], place)) == [("late", 0)]
    page.now += 601
    assert ("swap", 0) in kinds(page.move(screen, ["hand0", 0], place))


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("level", [1, 8])
def test_four_of_a_kind_ends_against_a_player_who_does_nothing(level, calm):
    page = FakePage()
    page.start(4, kortspill="firelike", niva=str(level), rolig=str(int(calm)))
    page.now = 10**8
    page.send("game_tick")
    assert page.round.outcome.ending is Ending.STALL
    assert page.round.outcome.winner == (None if calm else 1)


def test_the_bot_gives_up_a_rank_that_never_comes():
    done = [tuple(rank + suit for suit in "SHDC") for rank in "23456"]
    table = fours.Table(
        piles=((("KS", "9S", "9H", "9D"),) * 6, (("KH", "KD", "KC", "7S"), *done)),
        middle=("8S", "TH", "JD", "QC"),
        held=(None, 0),
        done=((), (1, 2, 3, 4, 5)),
        open=True,
    )
    strategy, kings = FoursStrategy(1, LEVELS[1], SeededRandom(1)), []
    for _ in range(30):
        if action := strategy.plan(table.view(1), False).action:
            table = table.after(action, None)
        kings.append(sum(card[0] == "K" for card in table.hand(1)))
    assert kings[:10] == [3] * 10
    assert min(kings) < 2


@pytest.mark.parametrize(("level", "piles"), [(1, 2), (4, 5), (8, 6)])
def test_a_low_level_remembers_fewer_piles(level, piles):
    table = play("fours", ["1", "1"], 1).tables[1]
    strategy = FoursStrategy(1, LEVELS[level], SeededRandom(1))
    for pile in range(6):
        table = table.after(Action(1, "take", place=pile), None)
        strategy.plan(table.view(1), True)
    assert len(strategy._remembered) == piles


@pytest.mark.parametrize("table", [ALIKE, rows(spit, "5H 9S|3C KC", "4D|JC")], ids=["slap", "spit"])
def test_a_calm_bot_waits_for_the_player(table):
    page, _ = at(table, 8, rolig="ja")
    page.now = 60_000
    screen = page.send("game_tick")
    assert (screen["events"], screen["seats"][0]["nudge"]) == ([], 2)


@every_game
def test_a_calm_game_ends_says_every_move_of_the_players_and_counts_for_nothing(game):
    page = FakePage()
    shown = list(screens(page, page.start(kortspill=WORDS[game], rolig="ja"), 4000))
    assert all(event["spoken"] for each in shown for event in each["events"] if event["seat"] == 0)
    assert "entry" not in shown[-1]["result"]


def test_the_table_is_read_aloud():
    page, _ = at(ALIKE)
    assert page.call("game_read") == (
        "Venstre bunke: ruter fire. Høyre bunke: kløver fire. Raden din: 1: hjerter fem, "
        "2: spar ni. Reven viser kløver konge. Du har 4 kort igjen. Reven har 3 kort igjen."
    )


def test_a_pause_stops_the_bot():
    page, screen = at(ALIKE)
    assert page.send("game_pause")["wake"] is None
    page.now = 50_000
    assert page.send("game_resume")["wake"] == screen["wake"] + 50_000


@every_game
@pytest.mark.parametrize(
    ("levels", "winner", "title"), [("81", "player", "Du vant!"), ("18", "bot", "Reven vant")]
)
def test_each_game_has_a_result_for_a_win_and_for_a_loss(game, levels, winner, title):
    page = FakePage()
    last = play(game, list(levels), 1).table
    result = page.seated(last, kortspill=WORDS[game], niva="5")["result"]
    assert (result["winner"], result["title"]) == (winner, title)


def test_a_win_is_kept_for_its_game_and_level():
    page, screen = at(rows(slap, "5H|KC", "4D|2C"), 3)
    result = page.move(screen, ["hand0", 0])["result"]
    assert (result["title"], result["suggestion"]["params"]) == (
        "Du vant!",
        {"kortspill": "klask", "niva": "4"},
    )
    assert result["suggestion"]["primary"]
    line = json.dumps({**result["entry"], "day": TODAY})
    progress = page.call("progress_count", progress=None, entries=[line, line])["progress"]
    assert json.loads(progress)["games"] == [["slap", 3, 2, 0, 0]]
    report = FakePage().call("progress_report", progress=progress, today=TODAY)
    [game] = report["games"]
    assert game["name"] == "Stress med klask"
    assert [(each["link"], each["won"]) for each in game["levels"]] == [
        ("spill/?kortspill=klask&niva=3", 2)
    ]
    assert "shared" not in result


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"forsprang": "3"}, "Forsprang finnes bare i Speed, ikke i Spit."),
        ({"spillere": "2"}, "To på samme skjerm finnes bare i Speed"),
        ({"selv": "ja"}, "«Trekk selv» finnes bare i Speed"),
        ({"regler": "wild"}, "«regler» finnes bare i Speed"),
        ({"bestav": "3"}, "Best av flere runder finnes bare i Speed"),
        ({"kortspill": "stress"}, r"speed, klask, spit.* eller \w+, ikke «stress»"),
    ],
)
def test_a_link_that_asks_for_something_of_speeds_is_told_so(params, message):
    with pytest.raises(InputError, match=message):
        FakePage().call("game_open", params={"kortspill": "spit", **params}, today=TODAY)


def test_a_challenge_is_speeds():
    page = FakePage()
    page.play(page.start())
    share = page.call("game_share")["params"]
    with pytest.raises(InputError, match="Utfordringer finnes bare i Speed"):
        page.call("game_open", params={"kortspill": "klask", **share}, today=TODAY)


@pytest.mark.parametrize("typed", ["firelike", " Fire like", "fire-like.", "FIRE+LIKE"])
def test_the_game_is_read_as_it_is_typed(typed):
    params = {"Kortspill": typed, "spillere": "1", "forsprang": "0"}
    lobby = FakePage().call("game_open", params=params, today=TODAY)
    assert lobby["link"] == {"kortspill": "firelike", "niva": "1"}


@pytest.mark.parametrize(
    ("game", "verbs"),
    [
        ("slap", ["lay", "stack", "slap"]),
        ("spit", ["lay", "move", "slap", "slap"]),
        ("fours", ["take", "swap", "take", "swap"]),
    ],
)
def test_an_introduction_has_one_move_for_each_step(game, verbs):
    steps = FakePage().call("game_intro", params={"kortspill": WORDS[game]}, today=TODAY)["steps"]
    assert [step["after"]["events"][0]["kind"] for step in steps] == verbs
    assert all(len(step["before"]["scene"]["moves"]) == 1 for step in steps)


def test_the_introduction_to_four_of_a_kind_is_one_table_and_tells_of_the_two_minutes():
    intro = FakePage().call("game_intro", params={"kortspill": "firelike"}, today=TODAY)
    for step, following in pairwise(intro["steps"]):
        assert step["after"]["scene"]["zones"] == following["before"]["scene"]["zones"]
    assert "på to minutter" in intro["last"]


def test_speed_imports_none_of_its_relatives():
    code = "import sys, speed_trainer.api; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    parts = {part for name in loaded if name.startswith("speed_") for part in name.split(".")}
    assert not parts & {"slap", "spit", "fours", "rows"}
