"""Speed's relatives on the page. Their rules and races are tested in Python."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import SIDEWAYS, Fingers, Game, centre, report
from tests.browser.test_pages import faults

PLAYER = Path(__file__).with_name("relatives-player.js").read_text().partition("export default")[2]
WORDS = ("klask", "spit", "firelike")


class Relative(Game):
    def start(self):
        self.reaches("ready").press("start").reaches("playing")
        return self.skip(10_000, until="[data-zone=pile] [data-card]")

    def play(self, pace_ms, until=":not(*)"):
        self.reaches("playing").root.evaluate(PLAYER, [pace_ms, until])
        return self


@pytest.mark.slow
@pytest.mark.pyodide
def test_the_real_runtime_plays_a_relative_and_a_win_is_kept(visit):
    game = Relative(visit("spill/?kortspill=klask&giv=2")).start().play(400)
    assert game.reaches("finished").winner == "player"
    game.press("menu").says("Slå Skilpadda").root.get_by_role("radio").first.check()
    game.says("Du har 1 seier mot Snegla")
    report(game.page).says("Stress med klask")


@pytest.mark.slow
@pytest.mark.parametrize("word", WORDS)
def test_the_introduction_is_played_on_the_table_and_is_offered_first_only_once(visit, word):
    game = Relative(visit(f"spill/?kortspill={word}")).reaches("ready")
    game.root.locator(".primary[data-action=intro]").click()
    game.says("Steg 1")
    assert faults(game.page) == []
    while not game.root.locator(".primary").count():
        for hinted in game.root.locator("[data-hint]").element_handles():
            hinted.click()
        game.skip(1500)
    game.press("start").reaches("playing").quit()
    expect(game.root.locator(".primary")).to_have_attribute("data-action", "start")


@pytest.mark.slow
def test_a_card_that_flies_over_the_hand_takes_no_press_from_it(visit):
    hold = """const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
    }"""
    game = Relative(visit("spill/?kortspill=klask&giv=12345", hold, has_touch=True)).start()
    king = centre(game.card("KH"))
    covered = game.root.locator("[data-zone=pile] [data-card='7H']").evaluate(
        """(card, [x, y]) => {
            const [flight] = card.getAnimations({ subtree: true });
            const box = () => flight.effect.target.getBoundingClientRect();
            while (box().top > y - 20) flight.currentTime += 1;
            return box().left < x && x < box().right && y < box().bottom;
        }""",
        king,
    )
    assert covered
    Fingers(game.page).drag(king, centre(game.card("KC")))
    expect(game.card("KH")).to_have_attribute("data-depth", "2")


@pytest.mark.slow
def test_a_false_slap_on_a_pile_locks_the_hand_and_a_card_is_dragged_onto_its_like(visit):
    page = visit("spill/?kortspill=klask&giv=12345", has_touch=True)
    game, fingers = Relative(page).start().skip(0), Fingers(page)
    fingers.drag(centre(game.card("KH")), centre(game.card("KC")))
    expect(game.card("KH")).to_have_attribute("data-depth", "2")
    fingers.tap(centre(game.root.locator("[data-zone=pile] [data-card]").first))
    expect(game.root.locator("[data-locked]")).to_have_count(1)


@pytest.mark.slow
def test_a_swap_is_two_keys_in_either_order_or_a_drag(visit):
    page = visit("spill/?kortspill=firelike&giv=12345&rolig=ja", viewport=SIDEWAYS, has_touch=True)
    game = Relative(page).start()
    page.keyboard.press("a")
    expect(game.root.locator("[data-zone=hand] [data-card]")).to_have_count(4)
    hand, middle = (
        game.root.locator(f"[data-zone={zone}] [data-card]") for zone in ("hand", "pile")
    )
    swaps = [
        lambda: page.keyboard.type("1q"),
        lambda: page.keyboard.type("w2"),
        lambda: Fingers(page).drag(centre(hand.nth(2)), centre(middle.nth(2))),
    ]
    for place, swap in enumerate(swaps):
        wanted = game.skip(10_000).cards("pile")[place]  # The calm bot has made its one swap.
        swap()
        expect(hand.nth(place)).to_have_attribute("data-card", wanted)
