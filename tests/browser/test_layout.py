"""Small screens, large text, forced colours and an old Safari."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from speed_trainer.games.speed.challenge import Challenge, RaceResult
from tests.browser.driver import DESKTOP, PHONE, SIDEWAYS, Drill, Game
from tests.browser.test_pages import set_default_font
from tests.site.test_build import EMBEDS, PAGES

pytestmark = pytest.mark.slow

FAULTS = (Path(__file__).parent / "layout.js").read_text().partition("export default")[2]
TOUCH = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
LONG_NAME = "Anne-Marie Kristiane"
SMALL = {"width": 320, "height": 568}
RACE = (
    f"fra={LONG_NAME}&utfordring="
    + Challenge("standard", False, 3, 7, RaceResult(0, 9000), ((9000, 0),)).word
)
SCROLLS = "(root) => root.firstChild.scrollHeight > root.firstChild.clientHeight"


def test_a_larger_default_font_enlarges_the_text_and_the_widgets(visit):
    page = visit("regler/")
    parts = page.locator(".summary li").first, Drill(page).control("submit")
    for default, sizes in (16, ("15px", "16px")), (32, ("30px", "32px")):
        set_default_font(page, default)
        for part, size in zip(parts, sizes, strict=True):
            expect(part).to_have_css("font-size", size)


def test_nothing_is_cut_covered_or_too_small_on_a_phone(visit):
    page, found = visit("ordliste/", **TOUCH), []
    for address in (*PAGES, *EMBEDS, "ovelse/?type=fast"):
        page.goto(address)
        expect(page.locator(".speed[data-state=loading]")).to_have_count(0)
        for font in 32, 16:
            set_default_font(page, font)
            found += [f"{address} {font} {fault}" for fault in page.evaluate(FAULTS)]
    assert found == []


def faults(game, screen):
    """On each kind of screen, ending with the smallest."""
    found = []
    for viewport in DESKTOP, SIDEWAYS, SMALL:
        game.page.set_viewport_size(viewport)
        found += [f"{screen} {viewport} {fault}" for fault in game.page.evaluate(FAULTS)]
    return found


def test_the_lobby_never_scrolls_on_a_small_phone_and_no_screen_around_a_round_is_cut(visit):
    game, found = Game(visit("spill/?niva=2&giv=1", **TOUCH)), []

    def lobby(name, link=None):
        if link:
            game.page.goto(f"spill/?{link}")
        game.reaches("ready").control("start").wait_for()
        found.extend(faults(game, name) + [f"{name} scrolls"] * game.root.evaluate(SCROLLS))

    lobby("new")
    found += faults(game.press("games"), "other games")
    found += faults(game.press("back").press("settings"), "choices")
    found += faults(game.press("done").start().play().says("stjerner"), "result")
    found += faults(game.press("more"), "more")
    found += faults(game.press("share").says("Navnet ditt"), "share")
    game.press("back").press("menu")
    lobby("two stars")
    game.start().quit()
    lobby("undo")
    game.start().press("pause")
    for link in "niva=3&rolig=ja&like=ja", "kortspill=firelike", "spillere=2&forsprang=3", RACE:
        lobby(f"waiting, {link}", link)
    found += faults(game.start().play().says("Dere spilte mot"), "race")
    assert found == []


def test_each_card_in_the_fan_shows_enough_for_a_finger(visit):
    game = Game(visit("spill/?spillere=2&giv=7&kort=ekte", **TOUCH)).start()
    lefts = game.root.locator(".cards[data-seat='0'] .slot").evaluate_all(
        "(slots) => slots.map((slot) => slot.offsetLeft)"
    )
    assert min(lefts[index + 1] - lefts[index] for index in range(4)) >= 44


@pytest.mark.parametrize("link", ["type=fast", "type=fast&kort=ekte", "type=bunke&kort=ekte"])
def test_the_name_of_the_hand_keeps_clear_of_the_piles(visit, link):
    drill = Drill(visit(f"ovelse/?{link}", **TOUCH)).reaches("playing")
    for viewport in {"width": 288, "height": 480}, PHONE, SIDEWAYS:
        drill.page.set_viewport_size(viewport)
        clearance = drill.root.locator("[data-zone=hand]").evaluate(
            """(hand) => {
                const name = getComputedStyle(hand, "::before");
                const { left, top } = hand.getBoundingClientRect();
                const pile = document.querySelector(".pile").getBoundingClientRect();
                const right = left + parseFloat(name.left) + parseFloat(name.width);
                return Math.max(pile.left - right, top + parseFloat(name.top) - pile.bottom);
            }"""
        )
        assert clearance >= 2, viewport


def test_forced_colours_keep_what_is_chosen_and_the_arrows(visit):
    def backgrounds(*selectors):
        paint = "(part) => getComputedStyle(part).background.replace(/, 0\\)/, ')')"
        return {page.locator(selector).first.evaluate(paint) for selector in selectors}

    page = visit("regler/", forced_colors="active")
    assert len(backgrounds(".arrow", ".felt")) == 2
    page.goto("ovelse/")
    assert len(backgrounds(".drill-menu [aria-current]", ".drill-menu a:not([aria-current])")) == 2
    page.goto("spill/")
    expect(page.locator(".ladder :checked + span")).to_have_css("outline-style", "solid")
    expect(page.locator(".ladder :not(:checked) + span").last).to_have_css("outline-style", "none")


def test_cards_have_a_size_without_what_safari_15_lacks(visit):
    def aged(route):
        newer = r"((?<=\d)(cq[a-z]+|svh)|@container|:has|\bcontain(er(-\w+)?)?)\b"
        route.fulfill(body=re.sub(newer, r"\1x", route.fetch().text()), content_type="text/css")

    page = visit("ordliste/")
    page.route("**/*.css", aged)
    page.goto("")
    Drill(page).answer(right=False)  # After a right answer, cards leave the hand.
    expect(page.locator(".felt").first).to_have_css("container-type", "normal")
    widths = page.locator(".felt .card:visible, .slot .card:visible").evaluate_all(
        "(cards) => cards.map((card) => card.getBoundingClientRect().width)"
    )
    assert page.locator(".rule .card:visible").count() == 3
    assert Drill(page).root.locator(".hand .card:visible").count() == 5
    assert 30 < min(widths) <= max(widths) < 90
