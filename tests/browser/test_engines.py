"""Playing, saving, files and offline use in Firefox and WebKit, for `make test-browsers`."""

import json
import shutil
from functools import partial

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.driver import CLOCK, HOLD_REQUESTS, PLAYER
from tests.browser.test_offline import CLEAR_CACHES
from tests.browser.test_old_data import DEVICES, PUT_BACK
from tests.browser.test_progress import VERSION_1
from tests.deals import only_the_player_can_lay, opening

pytestmark = pytest.mark.engines
REPORT = "[data-speed=progress][data-state=ready] .view"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH: run make test-browsers"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name in (
        "toolkit.telemetry.enabled",
        "datareporting.policy.dataSubmissionEnabled",
        "network.captive-portal-service.enabled",
        "network.connectivity-service.enabled",
    ):
        options.set_preference(name, False)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), WebKitService(program("WebKitWebDriver"))
    )


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as driver:
        driver.set_window_size(1100, 900)
        driver.set_script_timeout(150)
        yield driver


def test_a_drill_is_saved_and_a_reloaded_round_counts_though_its_page_is_left_at_once(
    driver, server
):
    find = partial(wait_for, driver)
    driver.get(f"{server.url}ovelse/?bord=7H,KS&hand=6C,8D,AH,7S,2C")
    for card in ("6C", "8D", "AH"):
        find(f"[data-zone=hand] [data-card='{card}']").click()
    find("[data-action=submit]").click()
    find("[data-verdict=right] .notice a")

    seed, table = opening(only_the_player_can_lay)
    card = table.plays(0)[0][0]
    driver.get(f"{server.url}spill/?niva=1&giv={seed}")
    find("[data-state=ready] [data-action=start]").click()
    find("[data-zone=pile] [data-card]")
    driver.execute_script(f"{HOLD_REQUESTS}; window.held = []")  # The reload comes before Python.
    find(f"[data-zone=hand] [data-card='{card}']").click()
    driver.refresh()
    resume = find("[data-state=paused] [data-action=resume]")
    driver.execute_script(CLOCK)
    resume.click()
    find("[data-state=playing] .seat[data-seat='0']", "19 kort igjen")
    script = f"const play = {PLAYER}; play(arguments[0], 0).then(arguments[1]);"
    driver.execute_async_script(script, find("[data-speed=game]"))
    find("[data-winner=player] [data-action=again]")

    driver.get(f"{server.url}fremgang/")
    wait_for(driver, REPORT, "1 svar og 1 runde")
    driver.back()  # A page from the back/forward cache must not count its round again.
    find("[data-speed=game]")
    driver.get(f"{server.url}fremgang/")
    wait_for(driver, REPORT, "1 svar og 1 runde")


def wait_for(driver, selector, text=""):
    """The element, once it has the text. The progress page is drawn again when it changes."""
    script = """const found = document.querySelector(arguments[0]);
        return found?.textContent.includes(arguments[1]) && found"""
    try:
        return until(driver, lambda: driver.execute_script(script, selector, text))
    except TimeoutException:
        pytest.fail(f"No {text!r} in {selector}: {driver.find_element(By.TAG_NAME, 'main').text}")


def until(driver, found):
    return WebDriverWait(driver, 60, poll_frequency=0.1).until(lambda _: found())


def press(driver, action):
    click(driver, f"[data-action={action}]")


def press_switch(driver):
    click(driver, "input[name=saving]")


def click(driver, selector):
    button = wait_for(driver, selector)
    driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", button)
    button.click()


def test_a_tabs_answer_is_saved_late_and_progress_goes_out_to_a_file_and_in_from_one(
    driver, server, tmp_path
):
    driver.get(f"{server.url}fremgang/")
    press_switch(driver)
    press(driver, "confirm")
    driver.get(f"{server.url}ovelse/")
    press(driver, "submit")
    driver.get(f"{server.url}fremgang/")
    wait_for(driver, REPORT, "1 svar")
    assert driver.execute_script("return Object.keys(localStorage)") == ["speedskolen.saving"]
    press_switch(driver)
    wait_for(driver, ".report > .headline:first-child")
    assert driver.execute_script("return sessionStorage.length") == 0

    # WebKit's driver cannot name a folder for downloads, so the file is read from its link.
    driver.execute_script(
        """HTMLAnchorElement.prototype.click = function () {
            window.file = fetch(this.href).then((response) => response.text());
        }"""
    )
    press(driver, "export")
    exported = until(driver, lambda: driver.execute_script("return window.file"))
    assert [each["progress"]["answers"] for each in json.loads(exported)["players"]] == [1]

    press(driver, "erase")
    press(driver, "confirm")
    wait_for(driver, REPORT, "Ta den første øvelsen")
    edited = "\ufeff" + json.dumps(json.loads(VERSION_1), indent=2).replace("\n", "\r\n")
    for text, overview in [(exported, "1 svar"), (edited, "40 svar")]:
        file = tmp_path / f"{len(text)}.json"
        file.write_bytes(text.encode())
        wait_for(driver, "input[type=file]").send_keys(str(file))
        wait_for(driver, REPORT, "Vil du hente dette fra filen?")
        press(driver, "confirm")
        wait_for(driver, REPORT, "Fremgangen er hentet fra filen.")
        wait_for(driver, REPORT, overview)
    driver.refresh()
    wait_for(driver, REPORT, "40 svar")


def test_an_earlier_releases_database_is_moved_into_the_store(driver, server):
    driver.get(f"{server.url}ordliste/")
    device = json.loads((DEVICES / "ec0c369-yes.json").read_text())
    driver.execute_async_script(f"({PUT_BACK})(arguments[0]).then(arguments[1])", device)
    driver.get(f"{server.url}fremgang/")
    wait_for(driver, REPORT, "3 svar og 2 runder")


def test_a_cleared_offline_copy_is_mended_and_the_game_starts_from_it(driver, server):
    driver.get(f"{server.url}ordliste/")
    press(driver, "keep-offline")
    wait_for(driver, "[data-offline=ready]")
    driver.execute_async_script(f"({CLEAR_CACHES})().then(arguments[0])")
    driver.get(f"{server.url}kilder/")
    wait_for(driver, "[data-offline=ready]")
    server.faults[""] = "gone"
    driver.get(f"{server.url}spill/")
    press(driver, "start")
    wait_for(driver, "[data-state=playing]")
