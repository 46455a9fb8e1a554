"""A match or a sprint outlives a reload, the Back button and a crash."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Drill, Game, Widget, report, set_hidden

MATCH = "spill/?niva=8&bestav=3&giv=3"


@pytest.fixture
def behind(visit):
    """Between two rounds, at 0–1."""
    return Game(visit(MATCH)).start().play(patience_ms=900).says("Falken vant runden")


def test_a_reload_in_a_round_comes_back_paused_with_the_score_and_the_hands(behind):
    game = behind.press("again").reaches("playing").press("sort").press("pause").press("resume")
    hand = game.reaches("playing").cards("hand")
    game.page.reload()
    game.reaches("paused").says("Best av 3: Du 0–1 Falken").press("resume").reaches("playing")
    assert game.cards("hand") == hand
    game.opens().play(patience_ms=900).says("Falken vant kampen").page.reload()
    report(game.reaches("ready").page).says("2 runder")


def test_a_reload_between_rounds_keeps_the_score_and_counts_the_round_once(behind):
    behind.page.reload()
    behind.reaches("paused").says("Du 0–1 Falken").press("resume").reaches("playing")
    expect(behind.root.locator(".total")).to_have_text(["1", "0"])
    report(behind.page).says("Du har spilt én runde")


def test_leaving_a_match_asks_first(behind):
    behind.page.go_back()
    behind.says("Vil du avslutte kampen?").press("resume").reaches("playing")
    behind.press("pause").press("menu").says("Du 0–1 Falken").press("quit").reaches("ready")
    behind.page.wait_for_function("navigation.canGoForward")
    behind.page.reload()
    expect(behind.reaches("ready").control("resume")).to_have_count(0)


def test_back_pauses_and_then_leaves_the_page_and_the_match_waits(visit):
    page = visit("regler/")
    page.goto("spill/?niva=2&rolig=ja")
    game = Game(page).start()
    hand = game.cards("hand")
    page.go_back()
    game.reaches("paused").page.go_back()
    assert page.url.endswith("regler/")
    page.goto("spill/")
    game.reaches("ready").says("Fortsett runden i Speed")
    game.press("resume").reaches("paused").press("resume").says("Skilpadda")
    assert game.cards("hand") == hand


def test_back_in_the_choices_returns_to_the_lobby(visit):
    game = Game(visit("spill/?niva=3")).reaches("ready").press("settings")
    game.page.go_back()
    game.says("Du mot Pinnsvinet").page.go_back()
    assert game.page.url == "about:blank"


def test_a_match_from_another_release_is_dropped_with_a_message(visit):
    game = Game(visit("spill/")).start().press("pause").reaches("paused")
    game.page.goto("regler/")
    game.page.evaluate("""() => {
        const key = Object.keys(sessionStorage).find((name) => name.includes("game:"));
        sessionStorage[key] = sessionStorage[key].replace("/assets/speed/", "/assets/speed/0");
    }""")
    game.page.goto("spill/")
    game.reaches("ready").says("kampen du holdt på med, kan ikke fortsette").start()


def test_the_lessons_round_is_taken_up_too(visit):
    lesson = Widget(visit("laer/"), "lesson").reaches("playing")
    while lesson.root.get_attribute("data-state") == "playing":
        lesson.press("skip")
    lesson.press("start")
    game = Game(lesson.page).opens()
    game.page.reload()
    game.reaches("paused").press("resume").says("Snegla")


def test_a_match_that_stops_python_every_time_can_be_left_for_a_new_game(visit, monkeypatch):
    monkeypatch.setattr("speed_trainer.game.match.Match.sort", None)
    game = Game(visit("spill/")).start().press("sort").reaches("error")
    game.press("retry").page.wait_for_timeout(300)
    game.reaches("error").press("fresh").start()


def test_a_sprint_goes_on_after_a_reload_and_keeps_its_result_and_its_record(visit):
    drill = Drill(visit("ovelse/?type=sprint")).reaches("ready").press("start").reaches("playing")
    for card in drill.fitting():
        drill.card(card).click()
    missed = drill.press("submit").says("3 poeng").cards("hand")
    drill.page.reload()
    drill.reaches("paused").press("resume").says("3 poeng")
    assert drill.cards("hand") == missed
    for key in ("1", "2", "3", "Enter"):
        drill.page.keyboard.press(key)
    drill.skip(60_000, until="[data-action=again]").says("Ny rekord!").page.reload()
    drill.says("Du hadde 1 av 2 riktig").press("practise").reaches("playing")
    assert drill.cards("hand") == missed
    drill.page.goto("regler/")
    drill.page.goto("ovelse/?type=sprint")
    drill.reaches("ready").says("Rekorden din er 3 poeng")


def test_start_pressed_twice_starts_one_sprint(visit, server):
    drill = Drill(visit("ovelse/?type=sprint")).reaches("ready")
    drill.control("start").evaluate("(start) => { start.click(); start.click() }")
    for card in drill.reaches("playing").fitting():
        drill.card(card).click()
    set_hidden(drill.press("submit").page, True)
    set_hidden(drill.reaches("paused").page, False)
    drill.press("resume").says("3 poeng")
