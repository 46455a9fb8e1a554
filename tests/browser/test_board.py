"""The board of every game: how it fits a screen, the race, and two players on opposite sides."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, Game
from tests.browser.test_layout import FAULTS, LONG_NAME, RACE, TOUCH
from tests.browser.test_pages import set_default_font
from tests.browser.test_relatives import Relative

pytestmark = pytest.mark.slow

SCREENS = [
    (288, 480),
    (320, 568),
    (360, 640),
    (390, 780),
    (536, 320),
    (740, 360),
    (720, 540),
    (1280, 800),
]
SPLIT_SCREENS = [(320, 256), (360, 270), (480, 256), (560, 256), (640, 420), (360, 460)]
"""Here a card need not be as large as other controls."""
LONGEST_STATUS = """() => {
    for (const status of document.querySelectorAll(".board .status")) {
        status.querySelector(".note").textContent = "";
        status.querySelector(".standing span").textContent = "Legg ett høyere eller ett lavere";
        status.toggleAttribute("data-has-text", true);
        status.querySelector(".count").textContent = "3";
    }
}"""
NARROWEST_CARD = """() => Math.min(
    ...[...document.querySelectorAll(".board [data-zone] .slot, .board button.slot")]
        .map((slot) => slot.offsetWidth),
)"""
ANIMATIONS = "document.getAnimations().length"


def faults_on_every_screen(page, prepare=lambda: None):
    found = []
    for size in *SCREENS, *SPLIT_SCREENS:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        for font in 16, 32:
            set_default_font(page, font)
            prepare()
            faults = page.evaluate(FAULTS)
            if size in SPLIT_SCREENS:
                faults = [fault for fault in faults if not fault.startswith("small: slot")]
            if (width := page.evaluate(NARROWEST_CARD)) < 32:
                faults.append(f"a card is {width} px wide")
            found += [f"{size} {font} {fault}" for fault in faults]
    return "\n".join(found)


@pytest.mark.parametrize(
    "link",
    [
        "niva=3&rolig=ja&bestav=3",
        "niva=3&rolig=ja&bestav=3&selv=ja&kort=ekte",
        "spillere=2&bestav=3",
        "spillere=2&bestav=3&selv=ja&kort=ekte",
        "kortspill=klask&rolig=ja&kort=ekte",
        "kortspill=spit&rolig=ja&kort=ekte",
        "kortspill=firelike&rolig=ja&kort=ekte",
        "kortspill=firelike",
        pytest.param(RACE, id="challenge"),
    ],
)
def test_the_board_fits_every_frame(visit, link):
    game = Game(visit(f"bygg-inn/spill/?giv=7&{link}", **TOUCH))
    page = game.reaches("ready").press("start").reaches("playing").page
    game.skip(10_000, until="[data-zone=pile] [data-card]")
    if "spillere" in link:  # A frame has no lobby to type names in.
        page.locator(".who .name").evaluate_all(
            """(all, long) => all.forEach((name) => {
                name.textContent = long;
                name.style.setProperty("--widest-line", 7.7);
            })""",
            LONG_NAME,
        )
    assert not faults_on_every_screen(page, lambda: page.evaluate(LONGEST_STATUS))


@pytest.mark.parametrize("name", ["klask", "spit", "firelike"])
def test_the_introduction_fits_every_screen(visit, name):
    game = Game(visit(f"spill/?kortspill={name}&kort=ekte", **TOUCH))
    game.reaches("ready").press("intro").says("Steg 1")
    assert not faults_on_every_screen(game.page)


@pytest.mark.parametrize("name", ["speed", "klask", "spit", "firelike"])
def test_on_a_desktop_the_cards_fill_the_felt_and_the_opponent_sits_large(visit, name):
    game = Game(visit(f"spill/?kortspill={name}", viewport=DESKTOP))
    root = game.reaches("ready").press("start").reaches("playing").root
    felt, hand = root.bounding_box(), root.locator("[data-zone=hand]").bounding_box()
    assert hand["width"] > felt["width"] / 2
    assert root.locator(".portrait:visible").bounding_box()["width"] > 100


def test_a_long_name_breaks_between_its_words_or_shrinks(visit):
    game = Game(visit("spill/?spillere=2", **TOUCH)).reaches("ready")
    for field, name in zip(
        game.root.get_by_role("textbox").all(), (LONG_NAME, "Kristoffersendal"), strict=True
    ):
        field.fill(name)
    lines_per_word = """(name) => [...name.textContent.matchAll(/[^ -]+/g)].map((word) => {
        const range = new Range();
        range.setStart(name.firstChild, word.index);
        range.setEnd(name.firstChild, word.index + word[0].length);
        return range.getClientRects().length;
    })"""
    names = game.start().root.locator(".who .name").all()
    assert [name.evaluate(lines_per_word) for name in names] == [[1, 1, 1], [1]]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_race_shows_who_leads_and_the_last_three_cards_are_called_out(visit, motion, moves):
    game = Relative(visit("spill/?kortspill=klask&giv=2", reduced_motion=motion)).start()
    own = game.root.locator(".lane").last
    expect(own).to_have_text("Du 25")
    game.play(400, until="[data-kind=own-final]").says("Tre igjen!")
    expect(own).to_have_text("Du 3 leder")
    expect(game.root.locator(".final-glow:visible")).to_have_attribute("data-seat", "0")
    assert bool(game.page.evaluate(ANIMATIONS)) == moves


def test_each_of_two_players_has_the_centre_cards_the_right_way_up(visit):
    game = Game(visit("spill/?spillere=2", **TOUCH)).start()
    upright_and_nearest = """(card) => [...card.querySelectorAll("g")].map((half) => {
        const [box, whole] = [half.firstChild.firstChild, card].map((e) => e.getScreenCTM());
        const centre = new DOMPoint(50, 46).matrixTransform(box);
        const middle = new DOMPoint(50, 70).matrixTransform(whole);
        return [box.d > 0 ? "upright" : "upside down", centre.y > middle.y ? "near" : "far"];
    })"""
    card = game.root.locator("[data-zone=pile] [data-card] > .card").first
    assert card.evaluate(upright_and_nearest) == [["upright", "near"], ["upside down", "far"]]


def test_a_zoomed_lobby_starts_the_round_zoomed_out_and_the_felt_can_be_pinched(visit):
    game = Game(visit("spill/?rolig=ja", **TOUCH)).reaches("ready")
    page = game.page
    devtools = page.context.new_cdp_session(page)

    def pinch(x, y, scale):
        devtools.send("Input.synthesizePinchGesture", {"x": x, "y": y, "scaleFactor": scale})

    pinch(180, 300, 1.5)
    assert page.evaluate("visualViewport.scale") > 1.3
    game.control("start").dispatch_event("click")
    game.opens()
    page.wait_for_function("visualViewport.scale === 1")
    expect(page.locator("meta[name=viewport]")).not_to_have_attribute("content", re.compile("max"))

    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.5})
    pinch(120, 140, 0.4)
    page.wait_for_function("visualViewport.scale === 1")
