"""A page that is left before it has saved loses nothing, and nothing counts twice."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    STALL_SAVING,
    Drill,
    Game,
    report,
    runtime_ready,
    set_hidden,
    stored,
)


@pytest.fixture
def drill(visit):
    """One answer has been saved, and the next question is on."""
    drill = Drill(visit("ovelse/"))
    runtime_ready(drill.page)
    return drill.answer().next().press("save").says("Fremgangen blir lagret")


@pytest.fixture
def other_tab(drill):
    tab = drill.page.context.new_page()
    tab.goto("ordliste/")
    return tab


def left_behind(page):
    return page.evaluate("({ ...localStorage })")


def put_back(page, parcels):
    page.evaluate("(parcels) => void Object.assign(localStorage, parcels)", parcels)


def answer_without_saving(drill):
    drill.page.evaluate(STALL_SAVING)
    drill.answer().page.wait_for_function("window.stalled")
    return drill.page


def set_cached(page, cached):
    """What a page sees of the back/forward cache, which Playwright turns off."""
    event = "pagehide" if cached else "pageshow"
    page.evaluate(
        "(name) => dispatchEvent(new PageTransitionEvent(name, {persisted: true}))", event
    )


def hide_with_an_unsaved_answer(drill):
    set_hidden(answer_without_saving(drill), True)
    parcels = left_behind(drill.page)
    assert len(parcels) == 1
    return parcels


def test_an_answer_counts_if_the_page_is_left_in_the_same_moment(drill):
    with drill.page.expect_navigation():
        drill.control("submit").evaluate(
            """(submit) => {
                window.requestAnimationFrame = window.setTimeout = () => 0;
                submit.click();
                location.assign("../ordliste/");
            }"""
        )
    report(drill.page).says("2 svar")
    assert left_behind(drill.page) == {}


def test_an_answer_counts_if_the_tab_is_closed_before_it_is_saved(drill, other_tab):
    answer_without_saving(drill).close()
    other_tab.wait_for_function("localStorage.length")
    report(other_tab).says("2 svar")


def test_a_round_and_its_level_count_if_the_page_is_left_before_they_are_saved(drill):
    drill.page.goto("spill/?niva=2&regler=pagat&giv=1")
    game = Game(drill.page).start()
    drill.page.evaluate(STALL_SAVING)
    game.play().page.goto("spill/")
    game.says("Du mot Skilpadda")
    report(drill.page).says("1 svar og 1 runde")


def test_an_answer_counts_once_if_its_page_lives_on_and_saves_it_too(drill, other_tab):
    parcels = hide_with_an_unsaved_answer(drill)
    set_hidden(drill.page, False)
    drill.page.evaluate("release()")
    drill.next().answer()
    drill.page.goto("ordliste/")
    report(other_tab).says("3 svar")
    put_back(other_tab, parcels)  # As a tab with a stale copy of localStorage would see it.
    report(other_tab).says("3 svar")
    assert left_behind(other_tab) == {}


@pytest.mark.parametrize("set_away", [set_hidden, set_cached])
def test_a_page_out_of_sight_stops_no_other_and_neither_repeats_nor_undoes_their_work(
    drill, other_tab, set_away
):
    set_away(answer_without_saving(drill), True)
    other_tab.wait_for_function("localStorage.length")
    report(other_tab).says("2 svar").page.goto("ovelse/")
    Drill(other_tab).answer()
    report(other_tab).says("3 svar")
    set_away(drill.page, False)
    drill.page.evaluate("release()")
    drill.next().answer().next()
    expect(drill.root.locator(".notice")).to_be_empty()
    report(drill.page).says("4 svar")


def test_a_page_that_comes_back_does_not_undo_a_later_setting(drill, other_tab):
    def sound(page):
        page.goto("spill/")
        return Game(page).press("settings").root.get_by_label("Lyd")

    first = sound(drill.page)
    drill.page.evaluate(STALL_SAVING)
    first.check()
    set_cached(drill.page, True)
    other_tab.wait_for_function("localStorage.length")
    second = sound(other_tab)
    expect(second).to_be_checked()
    second.uncheck()
    report(other_tab)
    set_cached(drill.page, False)
    drill.page.evaluate("release()")
    expect(
        Game(drill.page).press("done").press("settings").root.get_by_label("Lyd")
    ).not_to_be_checked()


def test_a_result_that_comes_while_the_page_is_hidden_is_kept_at_once(drill):
    set_hidden(drill.page, True)
    assert len(left_behind(drill.answer().page)) == 1
    report(drill.page).says("2 svar")


def test_a_yes_counts_if_the_page_is_left_in_the_same_moment(visit):
    drill = Drill(visit("regler/")).answer().next()
    drill.control("save").wait_for()
    drill.page.evaluate("void (navigator.locks.request = () => new Promise(() => {}))")
    report(drill.press("save").page).says("1 svar")


def test_damaged_receipts_do_not_stop_saving(drill):
    stored(drill.page, receipts='{"version": 1, "pages": 5}')
    drill.answer().next()
    assert json.loads(stored(drill.page)["progress"])["answers"] == 2


def test_what_is_left_behind_does_not_outlive_an_erasure(drill):
    parcels = hide_with_an_unsaved_answer(drill)
    progress = report(drill.page).says("2 svar")
    put_back(drill.page, parcels)
    progress.press("erase").press("confirm").says("Ta første øvelse")
    assert left_behind(drill.page) == {}
    put_back(drill.page, parcels)  # From a tab that had not heard of the erasure.
    report(drill.page).says("Ta første øvelse")
    assert (stored(drill.page), left_behind(drill.page)) == (None, {})


def test_nothing_is_left_behind_without_a_yes(visit):
    drill = Drill(visit("ovelse/")).answer().next()
    expect(drill.control("save")).to_be_visible()
    drill.page.goto("ordliste/")
    assert left_behind(drill.page) == {}


def test_a_version_1_parcel_counts_and_what_cannot_be_read_is_left_alone(drill, other_tab):
    sprint = {"version": 1, "type": "sprint", "score": 77, "right": 9, "day": "2026-05-17"}
    parcel = {"version": 1, "page": 5, "first": 3, "lines": [json.dumps(sprint)], "settings": {}}
    unread = {
        "speedskolen-6-1": json.dumps({**parcel, "version": 2}),
        "speedskolen-7-1": json.dumps(parcel)[:40],
        "speedskolen-8-1": json.dumps({**parcel, "lines": None}),
        "another-site": json.dumps({**parcel, "page": 9}),
    }
    drill.page.close()
    put_back(other_tab, {**unread, "speedskolen-5-1": json.dumps(parcel)})
    expect(report(other_tab).root.get_by_role("rowheader", name="77")).to_have_count(1)
    assert left_behind(other_tab) == unread
