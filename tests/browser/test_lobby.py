"""The lobby, which comes before the runtime, and the two ways to play a friend.
tests/web/widgets/play/ has the flow's timing."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, SIDEWAYS, Drill, Game, runtime_ready
from tests.browser.servers import StandIn

SMALL_PHONE = {"width": 320, "height": 568}
SCROLLS = "(view) => view.scrollHeight > view.clientHeight"
# The words that run over more than one line.
BROKEN_WORDS = """(root) => {
    const texts = document.createTreeWalker(root.querySelector(".view"), NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) broken.push(word[0]);
    }
    return broken;
}"""


def test_an_opponent_is_chosen_before_the_runtime_and_an_early_start_deals(visit, slow_runtime):
    game = Game(visit("spill/?utm_source=brev")).reaches("ready")
    game.root.get_by_label("Nivå 3: Pinnsvinet").check()
    game.says("Du mot Pinnsvinet").press("start").reaches("loading")
    expect(game.root.locator("progress")).to_be_visible()
    slow_runtime.set()
    game.opens().says("Pinnsvinet")


def test_the_deal_waits_for_the_answer_to_a_warm_up_question(visit, slow_runtime):
    game = Game(visit("spill/")).reaches("ready").press("start").press("warm-up")
    drill = Drill(game.page).reaches("playing")
    hand = drill.cards("hand")
    slow_runtime.set()
    assert game.says("Spillet er klart").skip(10_000).cards("hand") == hand
    drill.answer()
    game.reaches("playing").control("pause").wait_for()


def test_two_presses_lead_from_the_home_page_to_a_game_on_one_screen(visit, slow_runtime):
    page = visit("", has_touch=True)
    page.locator("[data-action=friend]").tap()
    game = Game(page).reaches("ready").says("Send en utfordring")
    game.root.get_by_role("button", name="På samme skjerm").tap()
    slow_runtime.set()
    game.opens().says("Spiller 1").says("Spiller 2")


@pytest.mark.slow
def test_a_frame_shows_the_lobby_and_fetches_the_runtime_at_the_first_press(visit, server):
    game = Game(visit("bygg-inn/spill/?niva=2")).reaches("ready").says("Du mot Skilpadda")
    game.page.wait_for_load_state("networkidle")
    assert StandIn.START not in dict(server.log)
    game.root.get_by_label("Nivå 1: Snegla").check()
    runtime_ready(game.page)


@pytest.mark.slow
def test_the_text_under_the_lobby_is_folded_and_an_anchor_opens_its_fold(visit):
    page = visit("spill/#stjerner")
    expect(page.get_by_text("Slår du Falken, får du et diplom.")).to_be_in_viewport()
    expect(page.get_by_text("Trykk på et kort som er ett høyere")).to_be_visible()
    expect(page.locator(".page-tool table:visible")).to_have_count(0)
    runtime_ready(page)
    assert page.url.endswith("#stjerner")


@pytest.mark.slow
def test_the_lobby_does_not_scroll_and_breaks_no_name_however_many_games_wait(visit):
    game, faults = Game(visit("spill/")).reaches("ready"), []

    def look(screen):
        for size in (SMALL_PHONE, SIDEWAYS, PHONE):
            game.page.set_viewport_size(size)
            broken = game.root.evaluate(BROKEN_WORDS)
            if broken or game.root.locator(".view").evaluate(SCROLLS):
                faults.append((screen, size["width"], broken or "scrolls"))

    look("first visit")
    game.press("friend").press("names").root.get_by_label("Øverst").fill("W" * 20)
    look("names")
    game.start().play().press("again").opens().press("pause").reaches("paused")
    look("pause")
    game.press("menu").says("Vil dere avslutte hele kampen?")
    look("quitting")
    for link in ("dagens=ja", "kortspill=spit", "regler=stress"):
        game.page.goto(f"spill/?{link}")
        game.reaches("ready")
        look(link)
        game.press("start").reaches("playing").press("pause").reaches("paused")
    game.page.goto("spill/?regler=stress")
    game.reaches("ready")
    look("four waiting")
    game.press("friend")
    look("friend")
    assert faults == []
