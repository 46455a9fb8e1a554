"""First and later visits through a slow link, against an untouched Pyodide in the same run."""

import time
from operator import truediv
from statistics import median

from tests.benchmarks import REAL, at_least, at_most, with_interval
from tests.benchmarks.memory import FAST_CLOCK, ROUNDS
from tests.benchmarks.stage import SlowLink, stage
from tests.browser.driver import DESKTOP, PHONE, Game

WATCH = """new MutationObserver(() => {
    document.querySelector("[data-speed=drill]:not([data-verdict]) [data-action=submit]")?.click();
    if (document.querySelector("[data-verdict], [data-state=ready]:not([data-speed=drill])")) {
        requestAnimationFrame(() => setTimeout(() => { console.info(performance.now()) }));
    }
}).observe(document, { subtree: true, childList: true, attributes: true })"""
GAME = f"spill/?{REAL}"
LATER_VISITS = 25
WARMING_VISITS = 2
"""Not counted: Chromium stores a script's compiled code only when it has run a few times."""
STORING_S = 3
READING_S = 25
SETTLE_S = 0.5
"""For the last tab to close and the new one to open, before the clock starts."""


def seconds_until_usable(page, address):
    """A drill is answered the moment it appears, and is timed until the verdict is painted."""
    page.add_init_script(WATCH)
    # Listening for a message, since polling would take the processor from the page.
    with page.expect_console_message(lambda said: said.type == "info", timeout=180_000) as reached:
        page.goto(address, wait_until="commit")
    return float(reached.value.text) / 1000


def new_tab(browser):
    page = browser.new_page()
    time.sleep(SETTLE_S)
    return page


def run():
    with stage(SlowLink) as (server, fresh_browser):
        for screen, viewport in (("a phone", PHONE), ("a wide screen", DESKTOP)):
            with fresh_browser() as browser:
                page = browser.new_page()
                page.set_viewport_size(viewport)
                page.goto("regler/", wait_until="networkidle")
                size = server.carried / 1e3
                yield f"regler/ on {screen}, untouched", f"{size:.0f} kB", at_most(130, size, " kB")

        with fresh_browser() as browser, new_tab(browser) as page:
            seconds = seconds_until_usable(page, "ved-bordet/")
            size = server.carried / 1e3
            yield "ved-bordet/, ready", f"{size:.0f} kB, {seconds:.1f} s", at_most(250, size, " kB")

        with fresh_browser() as theirs:
            with new_tab(theirs) as page:
                baseline = seconds_until_usable(page, "baseline/")
            yield "baseline, first visit", f"{baseline:.1f} s, {server.carried / 1e6:.2f} MB"
            drill = median(first_answer(fresh_browser) for _ in range(3))
            yield sooner("ovelse/, first answer marked", f"{drill:.2f} s", baseline / drill, 12)

            with fresh_browser() as ours:
                with new_tab(ours) as page:
                    cold = seconds_until_usable(page, GAME)
                    size = server.carried / 1e6
                    figure = f"{size:.3f} MB, {cold:.1f} s"
                    yield "spill/, first visit", figure, at_most(3.7, size, " MB")
                    page.locator("[data-offline=ready]").wait_for(state="attached", timeout=120_000)
                yield from later_starts(theirs, ours)

        ahead = after_an_answer(fresh_browser)
        measure = f"spill/, {READING_S} s after an answer at home"
        yield sooner(measure, f"{ahead:.1f} s", cold / ahead, 4)


def sooner(measure, figure, ratio, target):
    return measure, f"{figure}, {ratio:.2f}x sooner", at_least(target, ratio, "x")


def first_answer(fresh_browser):
    with fresh_browser() as browser:
        return seconds_until_usable(new_tab(browser), f"ovelse/?{REAL}")


def later_starts(theirs, ours):
    """Chromium stores a wasm's compiled code once enough of it has run hot. The baseline's start
    is work enough for that. Ours is too light, and it takes a round."""
    browsers = {"baseline/": theirs, GAME: ours}
    _, figure = later_visits(browsers, LATER_VISITS // 2)
    yield "spill/, later visit, until a round is played", figure
    with ours.new_page() as page:
        page.add_init_script(FAST_CLOCK)
        page.goto(GAME)
        Game(page).reaches("ready").root.evaluate(ROUNDS, 1)
        time.sleep(STORING_S)
    ratio, figure = later_visits(browsers, LATER_VISITS)
    yield "spill/, later visit", figure, at_least(2.8, ratio, "x")


def later_visits(browsers, pairs):
    """They take turns, and each is compared with its neighbour, as the machine's speed drifts."""
    times = {address: [] for address in browsers}
    for _ in range(WARMING_VISITS + pairs):
        for address, browser in browsers.items():
            with new_tab(browser) as page:
                times[address].append(seconds_until_usable(page, address))
                time.sleep(SETTLE_S)  # The browser stores its compiled code meanwhile.
    cached, again = (each[WARMING_VISITS:] for each in times.values())
    ratio, said = with_interval(lambda a, b: median(map(truediv, a, b)), cached, again)
    return ratio, f"{median(again):.2f} s against {median(cached):.2f} s, {said} sooner"


def after_an_answer(fresh_browser):
    with fresh_browser() as browser:
        page = browser.new_page()
        page.goto("")
        page.locator("[data-action=submit]").first.click()
        time.sleep(READING_S)
        return seconds_until_usable(page, GAME)
