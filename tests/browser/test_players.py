from playwright.sync_api import expect

from tests.browser.driver import Drill, Widget, report
from tests.browser.test_progress import choose_file, download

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


def test_two_siblings_outlast_the_browser_and_move_to_another_device_in_one_file(reopen, visit):
    with_sibling(reopen("ordliste/"))
    page = reopen("./")
    pick(page, MARKUP)
    expect(page.locator("[data-action=switch]")).to_contain_text(MARKUP)
    Drill(page).answer().next()
    file = download(
        Widget(pick(report(page).page, "Ola"), "progress").says("Ta den første øvelsen")
    )

    other = choose_file(report(visit("ordliste/")), file.encode())
    other.says("Ola: Ingen fremgang").says(f"{MARKUP}: 1 svar").press("confirm").says("er hentet")
    Widget(pick(other.page, MARKUP), "progress").says("1 svar.")
