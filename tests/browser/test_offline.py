"""The offline copy, and how a new release reaches a page. The copy checks every file against its
hash, so these tests need the real worker.js, though few of them start it."""

import json
import shutil
import threading
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from speed_site import output
from speed_site.files import read_folder
from speed_site.offline import offline_files
from tests.browser.driver import Drill, Game, Widget
from tests.browser.servers import Faulty
from tests.site.test_build import PAGES

pytestmark = [pytest.mark.pyodide, pytest.mark.slow]

SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
AS_AN_APP = """const { matchMedia } = window;
window.matchMedia = (query) => matchMedia(query.includes("standalone") ? "all" : query)"""
ON_AN_IPHONE = "navigator.standalone = true;"
CLEAR_CACHES = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
# Looks for a release as the browser does by itself, and gives how its install ends.
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => { installing.onstatechange = done });
    return installing.state;
}"""


def pages_kept(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    return page


def all_kept(page):
    expect(page.locator("footer")).to_contain_text("virker nå uten nett", timeout=90_000)
    page.wait_for_function("navigator.serviceWorker.controller?.scriptURL.endsWith('sw.js')")
    return pages_kept(page)


def with_pages_only(visit):
    return pages_kept(Drill(visit("", SAVE_DATA, service_workers="allow")).answer().page)


def go_offline(page, server):
    server.faults[""] = "gone"
    page.context.set_offline(True)


def release(site, folder, new_code):
    """The same site, with a sentence more in the rules, and perhaps its code in a new folder."""
    changes = {b"</article>": b"Ny setning.</article>"}
    if new_code:
        [code] = (site / "assets" / "speed").iterdir()
        name = json.loads((site / "release.json").read_bytes())
        changes |= {code.name.encode(): b"0123456789", name.encode(): b"9876543210"}

    def changed(content):
        for old, new in changes.items():
            content = content.replace(old, new)
        return content

    for path, content in read_folder(site).items():
        if not path.startswith("sw.js"):
            is_page = path.endswith((".html", "release.json"))
            new = {changed(path.encode()).decode(): changed(content) if is_page else content}
            output.write(folder, new)
    output.write(folder, offline_files(folder))
    return folder


def test_the_days_session_works_with_no_network(visit, server):
    page = all_kept(visit("ovelse/", service_workers="allow"))
    go_offline(page, server)
    page.goto("dagens-okt/")
    Widget(page, "daily").reaches("ready").root.locator("[data-step=deal] button").click()
    Game(page).opens().play().press("again")
    Widget(page, "daily").says("To steg igjen").press("start")
    Drill(page).answer()
    page.goto("fremgang/")
    Widget(page, "progress").says("Tenketid per kort")


def test_after_one_use_every_page_drill_and_game_works_with_no_network(visit, server):
    page = all_kept(visit("ovelse/", service_workers="allow"))
    assert page.evaluate("async () => (await navigator.serviceWorker.ready).scope") == server.url
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], server.url)
    go_offline(page, server)
    fetched = "all => Promise.all(all.map(async (path) => (await fetch(`../${path}`)).status))"
    assert set(page.evaluate(fetched, PAGES)) == {200}
    page.goto("sporsmal/?q=joker")
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    page.goto("spill?niva=4")
    Game(page).start()
    sources = page.evaluate(
        """performance.getEntriesByType("resource")
            .filter(({ name }) => name.includes("/assets/speed/"))
            .map((entry) => entry.workerFinalSourceType)"""
    )
    assert set(sources) - {""} == {"cache"}
    page.goto("spill/?kortspill=spit")  # This start is from the snapshot, which has only Speed.
    Game(page).reaches("ready").press("start").reaches("playing").says("26 kort")


def test_the_first_answer_keeps_the_pages_under_every_spelling_of_their_addresses(visit, server):
    page = with_pages_only(visit)
    assert not [path for path, _ in server.log if "/pyodide/" in path]
    go_offline(page, server)
    for typed, address, status, heading in [
        ("regler/index.html", "regler/index.html", 200, "Speed"),
        ("tips?fra=hytta", "tips/?fra=hytta", 200, "Tips"),
        ("finnes/ikke", "finnes/ikke", 404, "Her står det fast"),
    ]:
        assert (page.goto(typed).status, page.url) == (status, server.url + address)
        expect(page.locator("h1")).to_contain_text(heading)
    page.goto("laer/")
    Widget(page, "lesson").reaches("playing")
    page.goto("spill/")
    Game(page).reaches("error").says("Sjekk nettet")


def test_a_reader_has_no_copy_until_the_button_is_pressed_and_hears_if_it_failed(visit, server):
    page = visit("regler/", service_workers="allow")
    button = page.get_by_role("button", name="Lagre for bruk uten nett")
    expect(button).to_be_visible()
    assert page.evaluate("navigator.serviceWorker.getRegistration()") is None
    server.faults[".wasm"] = "missing"
    button.click()
    expect(page.locator("footer")).to_contain_text("Vi fikk ikke lagret alt")
    server.faults.clear()
    button.click()
    all_kept(page)
    expect(button).to_be_hidden()


def test_an_app_on_the_home_screen_makes_its_copy_at_the_first_start(visit):
    all_kept(visit("", AS_AN_APP, service_workers="allow"))


def test_the_first_start_on_an_iphones_home_screen_leads_to_the_backup(visit):
    page = visit("", ON_AN_IPHONE + AS_AN_APP, service_workers="allow")
    expect(page.get_by_text("Har du spilt i Safari før?")).to_be_visible()
    all_kept(page).get_by_role("link", name="Hent fremgangen").click()
    expect(page.get_by_role("button", name="Hent fra fil")).to_be_in_viewport()
    page.goto("")
    expect(all_kept(page).get_by_text("Har du spilt i Safari før?")).to_have_count(0)


def test_a_copy_that_one_answer_began_is_finished_by_any_later_page(reopen, server):
    server.faults[".wasm"] = "dropped"
    page = Drill(reopen("", service_workers="allow")).answer().page
    expect(page.locator("footer")).to_contain_text("Spillet trenger fortsatt nett")
    pages_kept(page).goto("about:blank")
    server.faults.clear()
    page = all_kept(reopen("ordliste/", service_workers="allow"))
    go_offline(page, server)
    page.goto("spill/")
    Game(page).start()


def test_a_copy_that_another_site_clears_is_mended_and_not_promised_meanwhile(visit, server):
    page = all_kept(visit("", AS_AN_APP, service_workers="allow"))
    page.evaluate(CLEAR_CACHES)
    server.faults[".wasm"] = "missing"
    page.goto("ordliste/")
    expect(page.locator("footer")).to_contain_text("Spillet trenger fortsatt nett")
    server.faults.clear()
    page.goto("kilder/")
    go_offline(all_kept(page), server)
    page.goto("spill/")
    Game(page).start()


def test_with_a_cleared_copy_the_game_shows_its_download_and_then_mends_it(visit, server):
    server.cache_control = "no-store"
    page = all_kept(visit("", AS_AN_APP, service_workers="allow"))
    page.evaluate(CLEAR_CACHES)
    arrived = server.faults[".wasm"] = threading.Event()
    page.goto("spill/")
    game = Game(page).reaches("ready").press("start")
    page.wait_for_function("Math.abs(document.querySelector('progress')?.position - 0.6) < 0.2")
    arrived.set()
    game.reaches("playing")
    all_kept(page)


def test_a_cleared_copy_does_not_stand_in_the_way_of_a_new_release(visit, server, site, tmp_path):
    page = with_pages_only(visit)
    page.evaluate(CLEAR_CACHES)
    server.folder = release(site, tmp_path, new_code=True)
    page.goto("regler/")
    expect(page.locator("article")).to_contain_text("Ny setning.")
    expect(page.locator("footer")).to_contain_text("Sidene er lagret")


def test_an_answer_starts_the_download_and_the_game_takes_it_over(visit, server, slow_runtime):
    page = visit("", service_workers="allow")
    with page.expect_response("**/*.wasm"):
        Drill(page).answer()
    page.goto("spill/")
    game = Game(page).reaches("ready").press("start")
    page.wait_for_function("document.querySelector('progress')?.position > 0.55")
    assert sum(path.endswith(".wasm") for path, _ in server.log) == 1
    slow_runtime.set()
    game.reaches("playing")
    all_kept(page)


def test_new_text_is_on_the_next_page_and_half_an_upload_is_refused(visit, server, site, tmp_path):
    new = release(site, tmp_path / "new", new_code=False)
    page = with_pages_only(visit)
    server.folder = shutil.copytree(site, tmp_path / "half")
    shutil.copy(new / "sw.js", server.folder)
    assert page.evaluate(UPDATE) == "redundant"
    server.folder = new
    page.evaluate(
        """() => new Promise((done) => {
            navigator.serviceWorker.oncontrollerchange = () => done();
            navigator.serviceWorker.ready.then((registration) => registration.update());
        })"""
    )
    page.goto("regler/")
    expect(page.locator("article")).to_contain_text("Ny setning.")


def test_new_code_is_offered_once_the_match_is_over(visit, server, site, tmp_path):
    page = all_kept(visit("spill/?rolig=ja", service_workers="allow"))
    game = Game(page).start()
    server.folder = release(site, tmp_path, new_code=True)
    server.log.clear()
    assert page.evaluate(UPDATE) == "installed"
    assert not [path for path, _ in server.log if "/pyodide/" in path]
    offer = page.locator("[data-action=update]")
    expect(offer).to_be_attached()
    expect(offer).to_be_hidden()
    game.reaches("playing").page.goto("regler/")
    expect(page.locator("article")).not_to_contain_text("Ny setning.")
    offer.click()
    expect(page.locator("article")).to_contain_text("Ny setning.")


@pytest.mark.parametrize("copy", [False, True])
def test_retry_fetches_the_new_release_when_this_ones_files_are_gone(
    visit, server, site, tmp_path, copy
):
    page = with_pages_only(visit) if copy else visit("ordliste/")
    server.faults[".wasm"] = "missing"
    page.goto("spill/")
    game = Game(page).reaches("error").says("om litt")
    server.folder = release(site, tmp_path, new_code=True)
    game.press("retry").says("ny utgave").press("retry")
    expect(page.locator("article")).to_contain_text("Ny setning.")


@pytest.mark.parametrize(
    ("file", "given_up"),
    [(".wasm", "instantiation failed"), ("stdlib.deflate", "standard library")],
)
def test_a_missing_file_throws_nothing_in_a_worker_that_is_ended_late(
    visit, server, file, given_up
):
    page = visit("ordliste/", script="Worker.prototype.terminate = () => {}")
    server.faults[file] = "missing"
    with page.expect_console_message(lambda said: given_up in said.text):
        page.goto("spill/")
    Game(page).reaches("error").says("om litt")


def test_the_phone_beside_the_cards_works_offline_after_one_visit_with_no_runtime(visit, server):
    page = pages_kept(visit("ved-bordet/", service_workers="allow"))
    page.goto("ordliste/")
    expect(page.locator("footer")).to_contain_text("Spillet trenger fortsatt nett")
    assert not [path for path, _ in server.log if path.endswith(".wasm")]
    go_offline(page, server)
    page.goto("ved-bordet/?spillere=3")
    Widget(page, "table").press("next").says("8 nye kort")


def test_the_copy_goes_on_when_the_game_is_left_before_it_has_loaded(visit, server, slow_runtime):
    page = visit("about:blank", service_workers="allow")
    with page.expect_response("**/*.wasm"):
        page.goto("spill/")
    with page.expect_response("**/*.wasm"):
        page.goto("ordliste/")
    slow_runtime.set()
    go_offline(all_kept(page), server)
    page.goto("spill/")
    Game(page).start()


STORE_SNAPSHOTS = """async (addresses) => {
    const cache = await caches.open("speedskolen-start");
    for (const address of addresses) await cache.put(address, new Response("memory"));
}"""
CACHED_PATHS = """async () => {
    const paths = [];
    for (const name of await caches.keys())
        for (const { url } of await (await caches.open(name)).keys())
            paths.push(new URL(url).pathname);
    return paths;
}"""


class Movable(Faulty):
    """Once `server.moved_to` is set, every address is redirected to the same path under it."""

    def reply(self, status, headers, body):
        if self.server.moved_to:
            address = self.server.moved_to + self.path.removeprefix(self.server.prefix)
            status, headers, body = HTTPStatus.MOVED_PERMANENTLY, {"Location": address}, b""
        super().reply(status, headers, body)


def test_a_site_that_has_moved_leads_to_the_backup_and_then_lets_go(visit, server, serve, site):
    server.RequestHandlerClass, server.moved_to = Movable, None
    drill = Drill(visit("ovelse/", service_workers="allow")).answer()
    page = all_kept(drill.page)
    old_tab = page.context.new_page()
    old_tab.goto("regler/")
    old_tab.evaluate(STORE_SNAPSHOTS, ["../assets/snapshot", "/other-site/assets/snapshot"])
    server.moved_to = serve(site, "/ny/").url
    page.goto("regler/")
    expect(page.locator(".top-bar")).to_contain_text("Speedskolen har flyttet")
    page.get_by_role("link", name="Ta med fremgangen").click()
    with page.expect_download():
        Widget(page, "progress").says("1 svar").press("export")
    page.get_by_role("button", name="Gå videre").click()
    page.wait_for_url(server.moved_to)
    assert old_tab.evaluate(CACHED_PATHS) == ["/other-site/assets/snapshot"]


def test_a_site_that_is_gone_is_told_from_one_that_cannot_be_reached(visit, server):
    page = with_pages_only(visit)
    server.faults[""] = "gone"
    with page.expect_event("requestfailed", lambda request: request.method == "HEAD"):
        page.goto("regler/")
    expect(page.locator(".top-bar")).to_have_count(0)
    server.faults[""] = "missing"
    page.reload()
    expect(page.locator(".top-bar")).to_contain_text("Speedskolen har flyttet")
