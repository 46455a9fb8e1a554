"""Saving by default, the switch, and failures. `reopen` really closes the browser between calls.

What needs no browser is in tests/web/lib/storage/.
"""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Drill, Game, report, runtime_ready
from tests.browser.servers import holding
from tests.browser.test_progress import VERSION_1, choose_file

slow = pytest.mark.slow

MATCH = "spill/?niva=1&giv=1"
FIRST_SAVE = "lagres på denne enheten"
EVERYTHING = "[{ ...localStorage }, { ...sessionStorage }]"
BLOCKED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    const get = () => { throw new DOMException("no", "SecurityError") };
    Object.defineProperty(window, name, { get });
}"""
FILL = """() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.other = (localStorage.other ?? "") + "x".repeat(size) } catch {}
    }
}"""


def later(days):
    return f"{{ const now = Date.now; Date.now = () => now() + {days} * 24 * 3600_000 }}"


def switch(progress):
    return progress.root.locator("input[name=saving]")


def test_a_win_outlives_the_browser_without_a_press_about_saving(reopen):
    game = Game(reopen(MATCH)).start().play().says(FIRST_SAVE)
    main, notice = (game.root.locator(each).bounding_box() for each in (".primary", ".notice"))
    assert notice["y"] > main["y"]

    game = Game(reopen("spill/")).says("Siste runde").press("resume").says("to stjerner")
    expect(game.root.locator(".notice")).to_be_empty()
    progress = report(game.page).says("én runde")
    expect(progress.root.locator("[data-level='1']").first).to_have_attribute("data-stars", "2")


@slow
def test_the_first_save_is_not_announced_in_a_lobby_that_is_about_to_go(visit, server):
    board_arrives = threading.Event()
    server.faults[holding(server.folder, "widgets/play/board.ts")] = board_arrives
    game = Game(visit(MATCH)).reaches("ready").press("start")
    game.page.wait_for_function("Object.keys(localStorage).some((key) => key.includes(':state:'))")
    board_arrives.set()
    game.opens().play().says(FIRST_SAVE)


@slow
def test_reading_stores_nothing(visit):
    page = visit("")
    for address in ("regler/", "ovelse/", "spill/?spillere=2", "dagens-okt/", "fremgang/"):
        page.goto(address)
        page.locator("[data-state=ready], [data-state=playing]").first.wait_for()
    assert page.evaluate(EVERYTHING) == [{}, {}]
    assert page.evaluate("indexedDB.databases()") == []


@slow
def test_a_page_without_a_widget_deletes_an_expired_match(visit):
    has_state = "Object.keys(localStorage).some((key) => key.includes(':state:'))"
    page = Game(visit(MATCH)).start().page
    page.wait_for_function(has_state)
    page.add_init_script(later(31))
    page.goto("ordliste/")
    page.wait_for_function(f"!{has_state}")


@slow
def test_an_answer_counts_if_the_page_is_left_in_the_same_moment(visit):
    drill = Drill(visit("ovelse/")).reaches("playing")
    with drill.page.expect_navigation():
        drill.control("submit").evaluate(
            """(submit) => {
                window.requestAnimationFrame = window.setTimeout = () => 0;
                submit.click();
                location.assign("../ordliste/");
            }"""
        )
    report(drill.page).says("1 svar")


@slow
def test_tabs_that_answer_at_full_speed_count_every_answer_once(reopen):
    first = reopen("ordliste/")
    tabs = [first, first.context.new_page(), first.context.new_page()]
    for tab, rank in zip(tabs, "A57", strict=True):
        tab.goto(f"ovelse/?fokus={rank}")
        runtime_ready(tab)
    for tab in tabs:
        tab.evaluate(
            """() => { window.done = (async () => {
                for (let answers = 0; answers < 35; await new Promise((go) => setTimeout(go, 1))) {
                    const button = document.querySelector(
                        ".speed :is([data-action=submit], [data-action=next])");
                    answers += button?.dataset.action === "submit";
                    button?.click();
                }
            })() }"""
        )
    for tab in tabs:
        tab.evaluate("done")
    report(first).says("105 svar")
    progress = report(reopen("ordliste/")).says("105 svar")
    assert ":checkpoint:" in progress.page.evaluate("Object.keys(localStorage).join()")


@slow
def test_blocked_storage_leaves_everything_playable_and_says_so(visit):
    drill = Drill(visit("ovelse/", BLOCKED))
    drill.answer().next().says("lar oss ikke lagre").answer()
    drill.page.goto(MATCH)
    Game(drill.page).start().play().says("lar oss ikke lagre")
    progress = report(drill.page).says("lar oss ikke lagre")
    expect(switch(progress)).to_be_disabled()
    choose_file(progress, VERSION_1.encode()).press("confirm").says("Ingenting er endret")


@slow
def test_full_storage_is_shown_and_the_answers_are_saved_when_there_is_room(visit):
    drill = Drill(visit("ovelse/")).answer().next()
    drill.page.evaluate(FILL)
    drill.answer().next().says("ikke plass")
    drill.page.evaluate("localStorage.removeItem('other')")
    drill.answer().next()
    expect(drill.root.locator(".notice")).to_be_empty()
    report(drill.page).says("3 svar")
