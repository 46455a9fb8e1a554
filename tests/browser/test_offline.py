import shutil

import pytest
from playwright.sync_api import expect

from speed_site.build import build
from tests.browser.driver import Drill, Game, Widget
from tests.conftest import SITE_URL
from tests.site.test_build import PAGES, copy_of_project

pytestmark = pytest.mark.pyodide

WORKER = "async () => (await navigator.serviceWorker.getRegistration())"


def trained(visit, **options):
    page = visit("ovelse/", service_workers="allow", **options)
    page.wait_for_function(
        "navigator.serviceWorker.controller?.state === 'activated'", timeout=60_000
    )
    return page


def test_after_one_use_every_page_drill_and_game_works_with_no_network(visit, server):
    page = trained(visit)
    assert page.evaluate("async () => (await navigator.serviceWorker.ready).scope") == server.url
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], server.url)
    server.faults[""] = "missing"
    page.context.set_offline(True)
    for address in PAGES:
        page.goto(address)
        expect(page.locator("h1")).to_be_attached()
    page.goto("sporsmal/?q=joker")
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    page.goto("ovelse/?bord=7H,KS&hand=6C,8D,AH,7S,2C")
    Drill(page).answer()
    page.goto("laer/")
    Widget(page, "lesson").reaches("playing")
    page.goto("spill/?niva=4")
    Game(page).start()
    sources = page.evaluate(
        """performance.getEntriesByType("resource")
            .filter(({ name }) => name.includes("/assets/speed/"))
            .map((entry) => entry.workerFinalSourceType)"""
    )
    assert set(sources) - {""} == {"cache"}


def test_a_reading_page_alone_keeps_no_offline_copy(visit):
    page = Drill(visit("regler/", service_workers="allow")).answer().page
    assert page.evaluate(WORKER) is None


def test_a_new_release_waits_for_a_later_visit_and_keeps_the_runtime(visit, server, site, tmp_path):
    with (copy_of_project(tmp_path) / "docs" / "regler.md").open("a") as source:
        source.write("\nNy utgave.\n")
    build(tmp_path / "new", SITE_URL, project=tmp_path)
    page = trained(visit)
    page.goto("spill/?rolig=ja")
    game = Game(page).start()

    def update():
        """Look for a release as the browser does by itself, and give how its install ends."""
        return page.evaluate(
            """async () => {
                const { installing } = await (await navigator.serviceWorker.ready).update();
                await new Promise((done) => { installing.onstatechange = done });
                return installing.state;
            }"""
        )

    # An upload that is only half done: the new list of files, but still the old page.
    half = shutil.copytree(site, tmp_path / "half")
    shutil.copy(tmp_path / "new" / "sw.js", half)
    server.folder = half
    assert update() == "redundant"

    server.folder = tmp_path / "new"
    server.log.clear()
    assert update() == "installed"
    assert not [path for path, _ in server.log if "/pyodide/" in path]
    game.reaches("playing").page.goto("regler/")
    expect(page.locator("article")).not_to_contain_text("Ny utgave.")

    context = page.context
    page.close()
    for wait_ms in (2000, 10_000):  # A visit before the new release has taken over holds it back.
        with context.new_page() as later:
            later.wait_for_timeout(wait_ms)
            later.goto("regler/")
            if "Ny utgave." in (text := later.locator("article").inner_text()):
                break
    assert "Ny utgave." in text


def test_a_later_start_uses_the_snapshot_and_a_damaged_one_is_replaced_on_retry(visit):
    page = trained(visit)
    page.evaluate(
        """async () => {
            const cache = await caches.open("speedskolen-start");
            for (let tries = 0; tries < 300 && !(await cache.keys()).length; tries++)
                await new Promise((go) => setTimeout(go, 100));
            const [key] = await cache.keys();
            await cache.put(key, new Response("rubbish", await cache.match(key)));
        }"""
    )
    page.goto("spill/?niva=4")
    Game(page).reaches("error").press("retry").start()
    page.goto("spill/?niva=4")
    Game(page).start()
