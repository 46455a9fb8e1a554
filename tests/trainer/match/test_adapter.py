"""A new game takes its own files and a line in the catalogue, and nothing else."""

import json
import re
from pathlib import Path

import pytest

import speed_trainer.match
from speed_engine.cards import DECK
from speed_site.cli import main
from speed_trainer.catalogue import GAMES, GameKind
from tests.fake_page import TODAY, FakePage
from tests.random_play import dealt, play_at_random
from tests.test_layers import words_in


@pytest.fixture
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, "throw", GameKind("kast", "Kast", "Kast", "tests.fifth"))


def test_it_is_chosen_played_restored_won_and_counted(listed):
    page = FakePage()
    link = page.call("game_open", params={}, today=TODAY)["games"][-1]["link"]
    assert link == {"kortspill": "kast", "niva": "1"}
    screen = page.opening(**link)
    screen = page.press(screen, screen["seats"][0]["hand"][0])

    page = FakePage()
    assert page.send("game_restore", record=screen["record"])["seats"][0]["left"] == 2
    result = page.play(page.send("game_resume"))["result"]
    assert (result["title"], result["text"]) == ("Du vant!", "Alle kortene er kastet.")

    line = json.dumps({**result["entry"], "day": TODAY})
    progress = page.call("progress_count", progress=None, entries=[line])["progress"]
    assert json.loads(progress)["games"] == [["throw", 1, 1, 0, 0]]
    assert page.call("ladder_open", progress=progress)["throw"]["rungs"][0]["stars"] == [True]


def test_it_keeps_52_cards_as_every_game_must(listed):
    for table in play_at_random(dealt("throw", 1), 1).tables:
        assert sorted(table.all_cards()) == sorted(DECK)


def test_the_command_simulates_it(listed, capsys):
    assert main(["simulate", "--game", "throw", "--players", "8,1", "--rounds", "5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wins"] == [5, 0]


def test_its_lobby_has_no_introduction_and_nothing_of_speeds(listed):
    lobby = FakePage().call("game_open", params={"kortspill": "kast"}, today=TODAY)
    assert (lobby["has_intro"], lobby["choices"], "speed" in lobby) == (
        False,
        {"calm": False},
        False,
    )


def game_words_in(source):
    """The games' names, and the ideas that only one game has, in any form of identifier."""
    without_packages = re.sub(r"\bspeed_(engine|trainer)\b", "", source)
    words = " ".join(words_in(without_packages))
    names = "speed|spit|slap|klask|stress|fours|firelike|games rows"
    ideas = "preset|head start|same rank|manual|joker|reserve|challenge|ghost|review|rematch"
    return re.findall(rf"\b({names}|{ideas})s?\b", words)


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("from speed_engine.game import Action", []),
        ("from speed_trainer.games.rows import bot", ["games rows"]),
        ("refuse_speeds_own(params)", ["speed"]),
        ("isinstance(adapter, SpitAdapter)", ["spit"]),
        ('{"most_head_start": 0, "presets": {}}', ["head start", "preset"]),
    ],
)
def test_a_games_words_are_found_inside_identifiers(source, found):
    assert game_words_in(source) == found


def test_the_match_names_no_game():
    files = Path(speed_trainer.match.__path__[0]).glob("*.py")
    found = {path.name: game_words_in(path.read_text("utf-8")) for path in files}
    assert "adapter.py" in found
    assert {name: words for name, words in found.items() if words} == {}
