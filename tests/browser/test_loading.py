"""What is downloaded when, and what happens when it fails."""

import pytest
from playwright.sync_api import expect

from speed_trainer.drills.practice import STOCK_SIZE
from tests.browser.driver import Drill, Game, Widget, runtime_ready
from tests.deals import only_the_player_can_lay, opening

pytestmark = pytest.mark.pyodide

SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => { for (const { value } of list.getEntries()) shifted += value })
    .observe({ type: "layout-shift", buffered: true })"""


def runtime_requests(server):
    return [path for path, _ in server.log if "/pyodide/" in path]


def test_a_reading_page_fetches_the_runtime_only_when_its_stock_is_used_up(visit, server):
    drill = Drill(visit("regler/"))
    for _ in range(STOCK_SIZE - 1):
        drill.press("submit").next()
    assert runtime_requests(server) == []
    with drill.page.expect_worker():
        drill.press("submit").next()
    drill.answer()


@pytest.mark.parametrize("address", ["ovelse/", "laer/", "spill/", "fremgang/"])
def test_the_trainers_own_pages_start_the_download_at_once_and_nothing_jumps(
    visit, server, address
):
    page = visit(address, SHIFTS)
    for _ in range(100):
        page.wait_for_timeout(0 if runtime_requests(server) else 100)
    assert runtime_requests(server)
    runtime_ready(page)
    expect(page.locator(".speed")).not_to_have_attribute("data-state", "loading")
    assert page.evaluate("shifted") < 0.005


def test_a_slow_link_shows_real_progress_and_a_warm_up_and_is_no_failure(visit, slow_runtime):
    page = visit("spill/")
    page.clock.install()
    game = Game(page)
    page.wait_for_function("document.querySelector('progress')?.position > 0.55")
    page.wait_for_timeout(500)
    assert game.root.locator("progress").evaluate("bar => bar.position") < 0.8
    page.clock.run_for(45_000)
    game.reaches("loading").press("warm-up")
    drill = Drill(page).answer().next()
    hand = drill.cards("hand")
    slow_runtime.set()
    assert game.reaches("ready").cards("hand") == hand
    game.start()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        *((".wasm", fault) for fault in ("missing", "cut", "garbled", "dropped")),
        ("python_stdlib.zip", "dropped"),
        ("pyodide.asm.js", "missing"),
        ("worker.js", "missing"),
        ("game/board.js", "missing"),
    ],
)
def test_a_failed_download_is_told_and_retry_works(visit, server, file, fault):
    server.faults[file] = fault
    server.cache_control = "max-age=600"
    game = Game(visit("spill/")).reaches("error").says("Sjekk nettet")
    server.faults.clear()
    game.press("retry").reaches("ready")


def test_a_link_that_goes_silent_fails_in_the_end(visit, slow_runtime):
    page = visit("ordliste/")
    page.clock.install()
    page.goto("spill/")
    page.wait_for_function("document.querySelector('progress')?.position > 0.55")
    bar, seen = page.locator("progress"), None
    while seen != (seen := bar.get_attribute("value")):
        page.wait_for_timeout(1000)
    page.clock.run_for(61_000)
    Game(page).reaches("error")


def test_the_drill_goes_on_without_the_runtime_and_loses_no_answer(visit, server):
    server.faults[".wasm"] = "missing"
    drill = Drill(visit("ovelse/")).says("Sjekk nettet").answer().next()
    server.faults.clear()
    drill.press("retry").press("save").says("Fremgangen blir lagret")
    drill.page.goto("fremgang/")
    Widget(drill.page, "progress").says("1 svar")


def test_a_round_goes_on_where_it_was_after_the_worker_dies(visit):
    seed, _ = opening(only_the_player_can_lay)
    game = Game(visit(f"spill/?rolig=ja&giv={seed}")).start()
    card = game.fitting()[0]
    game.card(card).click()
    expect(game.card(card)).to_have_count(0)
    expect(game.root.locator("[data-zone=hand] [data-card]")).to_have_count(5)
    hand = game.cards("hand")
    game.page.workers[0].evaluate("() => { self.onmessage = () => self.close() }")
    game.press("pause").reaches("error").says("Spillet stoppet")
    game.press("retry").reaches("paused").press("resume").reaches("playing")
    assert game.cards("hand") == hand


def test_without_webassembly_the_game_says_so_and_the_stock_still_works(visit):
    game = Game(visit("spill/", "delete window.WebAssembly"))
    game.reaches("error").says("mangler WebAssembly").press("retry").reaches("error")
    game.root.get_by_role("link", name="Les reglene").click()
    Drill(game.page).answer()


def test_without_javascript_the_rules_read_in_full(visit):
    page = visit("regler/", java_script_enabled=False)
    expect(
        page.get_by_role("img", name="På hjerter sju kan du legge 6 eller 8.")
    ).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Hvem vinner?")).to_be_visible()
    assert "JavaScript er slått på" in page.locator(".speed").first.inner_text()
