import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Drill, Game, Widget, journal_settled, report, stored
from tests.browser.test_progress import VERSION_1, choose_file, download, with_progress

pytestmark = pytest.mark.slow

MARKUP = "<img src=x> Kari"


def name(progress, *names):
    for index, each in enumerate(names):
        progress.root.get_by_role("textbox").nth(index).fill(each)
    progress.page.keyboard.press("Enter")
    return progress


def with_sibling(page):
    return name(report(page).press("add-player"), "Ola", MARKUP).says("er lagt til")


def pick(page, who):
    with page.expect_navigation():
        page.locator("[data-action=player]", has_text=who).last.click()
    return page


def switch(page, who):
    page.locator("[data-action=switch]").click()
    return pick(page, who)


def test_what_is_saved_is_the_first_players_and_two_tabs_count_for_one_each(visit):
    ola = with_progress(visit)
    expect(report(ola).says("40 svar").page.locator("[data-action=switch]")).to_have_count(0)
    with_sibling(ola).says("40 svar")
    assert stored(ola) == {"progress": VERSION_1}
    kari = ola.context.new_page()
    kari.goto("ovelse/?kort=ekte")
    Drill(kari).says("Hvem spiller?")
    pick(kari, MARKUP)
    ola.goto("ovelse/")
    for page in (kari, ola, kari):
        Drill(page).answer().next()
    report(ola).says("41 svar")
    report(kari).says("2 svar")
    chosen = ola.evaluate("Object.values(localStorage).map((text) => JSON.parse(text))")
    assert {each["name"]: each.get("real") for each in chosen} == {"Ola": None, MARKUP: True}

    kari.goto("ovelse/")
    Drill(kari).reaches("playing")
    ola.get_by_label(f"Endre {MARKUP}").click()
    Widget(ola, "progress").press("remove").press("confirm").says("er fjernet")
    with kari.expect_navigation():
        Drill(kari).press("submit")
    report(kari).says("41 svar")
    assert sorted(stored(ola)) == ["inbox", "progress", "receipts"]


def test_a_match_waits_for_its_player_and_a_late_yes_keeps_everyones_results(visit):
    page = with_sibling(visit("ordliste/")).page
    page.goto("spill/?niva=2&regler=pagat&giv=1")
    Game(page).start().press("pause").reaches("paused")
    match = page.url
    switch(report(page).page, MARKUP).goto(match)
    expect(Game(page).reaches("ready").control("resume")).to_have_count(0)
    Game(switch(page, "Ola")).reaches("paused").press("resume").play()
    journal_settled(page)
    switch(report(page).page, MARKUP).goto("ovelse/")
    assert (stored(page), page.evaluate("localStorage.length")) == (None, 0)
    Drill(page).answer().next().press("save").says("Fremgangen blir lagret")
    other = page.context.new_page()
    page.close()
    Widget(pick(report(other).page, "Ola"), "progress").says("Du har spilt én runde")
    Widget(switch(other, MARKUP), "progress").says("1 svar.")


def test_a_file_is_added_as_a_player_who_outlasts_the_first_until_all_is_erased(visit):
    file = json.dumps({**json.loads(VERSION_1), "answers": 7, "name": "Kari"}).encode()
    progress = choose_file(report(with_progress(visit)), file).says("I filen (Kari): 7 svar")
    name(progress.press("add"), "kari").says("To kan ikke hete")
    with progress.page.expect_navigation():
        name(progress, "Ola")
    exported = json.loads(download(progress.says("7 svar")))
    assert (exported["name"], exported["answers"]) == ("Kari", 7)
    assert stored(progress.page)["progress"] == VERSION_1
    progress.press("erase").says("begge spillerne").press("edit").press("remove").press("confirm")
    progress.says("Ola er fjernet")
    other = report(progress.page.context.new_page()).says("7 svar")
    with other.page.expect_navigation():
        other.press("erase").press("confirm")
    other.says("Ta første øvelse")
    assert (stored(other.page), other.page.evaluate("localStorage.length")) == (None, 0)
