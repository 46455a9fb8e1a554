"""A match outlives a real reload, Back, a second tab, a closed browser and a crash.
tests/web/widgets/play/ has what is saved and offered when."""

import pytest
from playwright.sync_api import expect

from speed_trainer.games.speed.scene import SpeedScene
from tests.browser.driver import HOLD_REQUESTS, Game, go_back

CALM = "spill/?niva=2&rolig=ja&giv=7"


def lay(game):
    """One card, and then a pause. Gives the hand."""
    game.card(card := game.fitting()[0]).click()
    expect(game.root.locator("[data-zone=hand] [data-card]")).to_have_count(5)
    expect(game.card(card)).to_have_count(0)
    hand = game.cards("hand")
    game.press("pause").reaches("paused")
    return hand


def goes_on(game):
    return game.reaches("paused").press("resume").reaches("playing")


def test_a_card_that_was_seen_on_its_pile_outlives_a_reload_before_python_has_answered(visit):
    game = Game(visit(CALM, HOLD_REQUESTS)).start()
    game.page.evaluate("window.held = []")
    game.card(card := game.fitting()[0]).click()
    assert card in game.cards("pile")
    for _ in range(2):
        game.page.reload()
        game.reaches("paused")
    hand = goes_on(game).cards("hand")
    assert (len(hand), card in hand) == (5, False)


@pytest.mark.slow
def test_back_pauses_and_then_leaves_the_page_and_a_new_game_can_be_undone(visit):
    page = visit("regler/")
    page.goto(CALM)
    game = Game(page).start()
    hand = game.cards("hand")
    page.go_back()
    game.reaches("paused").page.go_back()
    assert page.url.endswith("regler/")
    page.goto("spill/?niva=1")
    game.reaches("ready").says("Fortsett mot Skilpadda").start().says("Snegla")
    assert goes_on(game.press("pause").press("undo")).says("Skilpadda").cards("hand") == hand


@pytest.mark.slow
def test_a_round_outlives_a_closed_browser(reopen):
    hand = lay(Game(reopen(CALM)).start())
    game = goes_on(Game(reopen("spill/")).reaches("ready").press("resume"))
    assert game.cards("hand") == hand


@pytest.mark.slow
def test_a_page_that_comes_back_or_a_second_tab_shows_the_newest_state(reopen):
    first = Game(reopen(CALM)).start()
    lay(first)
    first.page.goto("spill/")
    hand = lay(goes_on(first.reaches("ready").press("resume")))
    first.page.go_back()
    assert go_back(first.page)
    assert goes_on(first).cards("hand") == hand

    second = Game(first.press("pause").reaches("paused").page.context.new_page())
    second.page.goto(first.page.url)
    second.reaches("paused").press("menu").press("quit").reaches("ready")
    first.reaches("ready").control("undo").wait_for()


@pytest.mark.slow
def test_a_crash_is_followed_by_the_same_round_or_by_a_new_game(visit, monkeypatch):
    monkeypatch.setattr(SpeedScene, "sort", None)
    game = Game(visit(CALM)).start()
    hand = game.cards("hand")
    assert goes_on(game.press("sort").reaches("error").press("retry")).cards("hand") == hand
    game.press("sort").reaches("error").press("fresh").start()
