"""The recipe in `docs/dev/games.md`, followed in a copy of the project and played in a browser."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from speed_site.project import project_root
from tests.browser.driver import Game, report

pytestmark = [pytest.mark.slow, pytest.mark.pyodide]

FIFTH = Path(__file__).parents[1] / "fifth"
CATALOGUE_ENTRY = """
GAMES["throw"] = GameKind("kast", "Kast", "Kast", "speed_trainer.games.throw", "Kast alle kortene.")
"""
BUILD = "import sys; from speed_site.cli import main; sys.exit(main(sys.argv[1:]))"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for folder in "engine", "trainer", "docs":
        shutil.copytree(project_root() / folder, project / folder)
    shutil.copy(project_root() / "mkdocs.yml", project)

    trainer = project / "trainer/speed_trainer"
    shutil.copytree(FIFTH, trainer / "games/throw", ignore=shutil.ignore_patterns("layout.*"))
    with (trainer / "catalogue.py").open("a", encoding="utf-8") as catalogue:
        catalogue.write(CATALOGUE_ENTRY)
    layout = project / "trainer/web/widgets/play/games/throw/layout.ts"
    layout.parent.mkdir()
    shutil.copy(FIFTH / "layout.ts.txt", layout)

    packages = os.pathsep.join(str(project / folder) for folder in ("engine", "trainer"))
    subprocess.run(
        [sys.executable, "-c", BUILD, "build", "--out", "site"],
        cwd=project,
        env={**os.environ, "PYTHONPATH": packages},
        check=True,
    )
    return project / "site"


def test_it_is_chosen_in_the_lobby_played_restored_won_and_counted(visit):
    game = Game(visit("spill/")).reaches("ready").press("games")
    game.root.locator("[data-game=throw]").click()
    game.says("Du mot Snegla").says("Kast alle kortene.")
    expect(game.root.locator(".primary")).to_have_attribute("data-action", "start")
    expect(game.root.locator("[data-action=intro]")).to_have_count(0)

    hand = game.root.locator("[data-zone=hand] [data-card]")
    top = game.root.locator("[data-zone=pile] [data-card]")
    game.press("start").reaches("playing")
    expect(top).to_have_count(1)
    hand.first.click()
    expect(hand).to_have_count(2)

    game.page.reload()
    game.reaches("paused").press("resume").reaches("playing")
    game.page.keyboard.press("2")
    expect(hand).to_have_count(1)
    hand.first.click()
    assert game.reaches("finished").says("Alle kortene er kastet.").winner == "player"
    report(game.page).says("Kast")
