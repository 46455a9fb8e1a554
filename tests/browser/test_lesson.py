import pytest
from playwright.sync_api import expect

from tests.browser.driver import Fingers, Game, Widget, centre

TOUCH = {"has_touch": True, "is_mobile": True}
HAND = ".pointing"
FINGERTIP = """(root) => {
    const hand = root.querySelector(".pointing");
    const { x, y } = root.getBoundingClientRect();
    return hand && [x + parseFloat(hand.style.left), y + parseFloat(hand.style.top)];
}"""


def follow_the_hand(page, until):
    """As a child who cannot read: wait for the hand, and tap where it points."""
    felt, fingers = Widget(page, "lesson"), Fingers(page)
    felt.root = page.locator(".speed").first
    for _ in range(120):
        felt.skip(30_000, until=f"{HAND}, {until}")
        if felt.root.locator(until).count():
            return
        if tip := felt.root.evaluate(FINGERTIP):
            fingers.tap(tip)
            felt.skip(400)
    raise AssertionError(f"The hand never led to {until}")


@pytest.mark.slow
def test_the_hand_alone_leads_through_the_lesson_and_its_round_to_the_plain_round(visit):
    page = visit("", **TOUCH)
    page.get_by_role("link", name="Lær det på to minutter").tap()
    Widget(page, "lesson").reaches("playing")
    follow_the_hand(page, "[data-action=start]")
    Widget(page, "lesson").says("Jeg tar ni av kortene dine")
    follow_the_hand(page, "[data-action=suggested].primary")
    game = Game(page)
    assert game.winner == "player"
    follow_the_hand(page, ".board:not([inert])")
    game.opens().says("20 kort igjen").skip(5000, until=HAND)
    expect(game.root.locator(HAND)).to_have_count(0)


def test_a_step_takes_taps_and_drags_minds_the_pile_and_is_there_after_a_reload(visit):
    page = visit("laer/", **TOUCH)
    lesson, fingers = Widget(page, "lesson").reaches("playing"), Fingers(page)
    piles = lesson.root.locator(".pile")
    lesson.card("KD").tap()
    lesson.says("Konge er ikke nabo til 7.").skip(5000, until=HAND)
    expect(lesson.root.locator(HAND)).to_be_visible()
    fingers.drag(centre(lesson.card("8S")), centre(piles))
    lesson.says("Riktig!").press("next").says("Steg 2").press("skip").says("Steg 3")
    page.reload()
    lesson.says("Steg 3")
    fingers.drag(centre(lesson.card("5D")), centre(piles.last))
    assert lesson.says("Prøv den andre bunken").cards("pile") == ["4S", "9D"]
    lesson.press("back").says("Steg 2")
