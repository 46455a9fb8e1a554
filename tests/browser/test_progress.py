from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    Drill,
    Widget,
    go_back,
    put_progress,
    report,
    runtime_ready,
)

VERSION_1 = (Path(__file__).parents[1] / "trainer" / "progress-v1.json").read_text().strip()


def with_progress(visit, text=VERSION_1):
    page = visit("ordliste/")
    put_progress(page, text)
    return page


def choose_file(progress, content):
    with progress.page.expect_file_chooser() as chooser:
        progress.press("import")
    chooser.value.set_files({"name": "f.json", "mimeType": "application/json", "buffer": content})
    return progress


def unfold(progress, title):
    progress.root.locator("summary", has_text=title).first.click()
    return progress


def download(progress):
    with progress.page.expect_download() as started:
        progress.press("export")
    return Path(started.value.path()).read_text()


@pytest.mark.slow
def test_the_report_is_up_to_date_when_it_comes_from_the_back_forward_cache(reopen):
    page = with_progress(reopen)
    report(page).says("40 svar")
    page.wait_for_load_state("networkidle")  # A page that is left while it downloads is not cached.
    page.goto("ovelse/")
    Drill(page).answer()
    assert go_back(page)
    page.wait_for_function("document.querySelector('.headline').textContent.includes('41 svar')")


@pytest.mark.slow
def test_a_first_start_on_an_iphones_home_screen_leads_to_the_backup(visit):
    """Each visit has its own storage, as Safari and the home screen have."""
    safari = with_progress(lambda address: visit(address, "navigator.standalone = false"))
    file = download(report(safari).says("Hjem-skjermen, følger ikke fremgangen med"))
    app = visit("./", "navigator.standalone = true", service_workers="allow")
    app.get_by_role("link", name="Hent fremgangen").click()
    progress = Widget(app, "progress").says("Har du spilt i Safari?")
    expect(progress.control("import")).to_be_in_viewport()
    choose_file(progress, file.encode()).press("confirm").says("40 svar")


@pytest.mark.slow
def test_enter_on_the_erase_question_keeps_the_page_and_the_progress(visit):
    progress = report(with_progress(visit)).press("erase")
    progress.page.keyboard.press("Enter")
    progress.says("Ingenting er endret").press("erase").root.get_by_text("ikke angre").click()
    progress.page.keyboard.press("Enter")
    progress.press("cancel").says("40 svar")


@pytest.mark.slow
@pytest.mark.pyodide
def test_answers_from_before_the_runtime_count_and_only_once(visit, slow_runtime):
    drill = Drill(visit("regler/"))
    drill.answer().next().page.goto("ovelse/")
    drill.answer().next()
    hand = drill.cards("hand")
    slow_runtime.set()
    runtime_ready(drill.page)
    assert drill.cards("hand") == hand
    drill.answer().next()
    report(drill.page).says("3 svar")


@pytest.mark.slow
def test_the_page_shows_the_ring_the_days_the_records_and_a_next_step(visit):
    weak_ace = VERSION_1.replace('"KA":[8,717', '"KA":[8,0').replace('"2A":[6,833', '"2A":[6,0')
    progress = report(with_progress(visit, weak_ace)).says("40 svar").says("88").says("4 Ekornet")
    expect(progress.root.locator(".headline .primary")).to_have_text("Ta dagens økt")
    expect(progress.root.locator(".ring")).to_be_hidden()
    unfold(progress, "Kort for kort")
    expect(progress.root.locator(".ring circle")).to_have_count(13)
    expect(progress.root.locator(".days rect")).to_have_count(5)
    progress.root.locator(".more:has(.ring)").get_by_text("Vis som tabell").click()
    expect(progress.root.get_by_role("table").first.get_by_role("row")).to_have_count(14)
    progress.root.get_by_role("link", name="Øv på ess").click()
    Drill(progress.page).answer()
    assert progress.page.url.endswith("fokus=A")
