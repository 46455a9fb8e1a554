"""The classic deck and manual play, under a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Drill, Fingers, Game, centre

pytestmark = pytest.mark.slow

TOUCH = {"has_touch": True, "is_mobile": True}
# How many pixels of each card a finger can reach, along a line through its middle.
REACH = """(cards) => cards.map((card) => {
    const { y, height } = card.getBoundingClientRect();
    const hits = (_, x) => card.contains(document.elementFromPoint(x, y + height / 2));
    return Array.from({ length: innerWidth }, hits).filter(Boolean).length;
})"""


def fetched_deck(server):
    return any(path.endswith("ekte.svg") for path, _ in server.log)


def test_the_classic_deck_is_fetched_only_when_chosen_and_is_then_remembered(visit, server):
    drill = Drill(visit("ovelse/")).answer()
    assert not fetched_deck(server)
    drill.page.goto("ovelse/?type=kort&amp;KORT=Ekte.")
    hand = "[data-zone=hand] [data-card]"
    assert min(drill.answer().next().root.locator(hand).evaluate_all(REACH)) >= 44
    drill.page.goto("spill/?rolig=ja")
    game = Game(drill.page).start()
    assert "ekte.svg#c-" in game.root.locator(f"{hand} use").first.get_attribute("href")
    assert min(game.root.locator(hand).evaluate_all(REACH)) >= 44
    assert fetched_deck(server)
    game.press("pause").root.get_by_label("Klassiske kort").uncheck()
    expect(game.press("resume").root.locator(f"{hand} use[href^='#']")).to_have_count(5)


def test_in_manual_play_a_finger_lifts_a_card_names_its_pile_and_draws(visit):
    game = Game(visit("spill/?selv=ja&kort=ekte&rolig=ja&giv=11", **TOUCH)).start()
    fingers = Fingers(game.page)
    fingers.tap(centre(game.card("4C")))
    expect(game.card("4C")).to_have_attribute("aria-pressed", "true")
    assert game.cards("pile") == ["4H", "5H"]
    fingers.tap(centre(game.root.locator(".pile").last))
    expect(game.root.locator("[data-zone=pile] [data-card='4C']")).to_be_visible()
    fingers.tap(centre(game.control("draw")))
    expect(game.root.locator("[data-zone=hand] [data-card]")).to_have_count(5)
    fingers.tap(centre(game.control("flip")))
    game.says("Du har et kort som passer.")
