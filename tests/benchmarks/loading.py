"""First and later visits through a slow link, against an untouched Pyodide in the same run."""

import time
from statistics import median

from tests.benchmarks.stage import SlowLink, stage
from tests.browser.driver import DESKTOP, PHONE

WATCH = """new MutationObserver(() => {
    document.querySelector("[data-speed=drill]:not([data-verdict]) [data-action=submit]")?.click();
    if (document.querySelector("[data-verdict], [data-speed=game][data-state=ready]")) {
        requestAnimationFrame(() => setTimeout(() => { console.info(performance.now()) }));
    }
}).observe(document, { subtree: true, childList: true, attributes: true })"""
LATER_VISITS = 15
SETTLE_S = 1
"""For the last tab to close and the new one to open, before the clock starts."""


def seconds_until_usable(browser, address):
    """A drill is answered the moment it appears, and is timed until the verdict is painted."""
    page = browser.new_page()
    page.add_init_script(WATCH)
    time.sleep(SETTLE_S)
    # Listening for a message, since polling would take the processor from the page.
    with page.expect_console_message(lambda said: said.type == "info", timeout=180_000) as reached:
        page.goto(address, wait_until="commit")
    return page, float(reached.value.text) / 1000


def spread(times):
    return f"{median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"


def run():
    with stage(SlowLink) as (server, fresh_browser):
        for screen, viewport in (("a phone", PHONE), ("a wide screen", DESKTOP)):
            with fresh_browser() as browser:
                page = browser.new_page()
                page.set_viewport_size(viewport)
                page.goto("regler/", wait_until="networkidle")
                runtime = sum("/pyodide/" in path for path in server.paths)
                figure = f"{server.carried / 1e3:.0f} kB, {runtime} runtime files"
                yield f"regler/ on {screen}, untouched", figure

        drills = []
        for _ in range(3):
            with fresh_browser() as browser:
                drills.append(seconds_until_usable(browser, "ovelse/")[1])

        with fresh_browser() as theirs:
            page, baseline = seconds_until_usable(theirs, "baseline/")
            page.close()
            yield "baseline, first visit", f"{baseline:.1f} s, {server.carried / 1e6:.2f} MB"
            drill = median(drills)
            yield "ovelse/, first answer marked", f"{drill:.2f} s, {baseline / drill:.1f}x sooner"

            with fresh_browser() as ours:
                page, first = seconds_until_usable(ours, "spill/")
                size = server.carried / 1e6
                yield (
                    "spill/, first visit",
                    f"{size:.2f} MB, {first:.1f} s, {baseline / first:.1f}x sooner",
                )
                page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
                page.close()
                later = {"baseline/": [], "spill/": []}
                for _ in range(LATER_VISITS):
                    for browser, address in ((theirs, "baseline/"), (ours, "spill/")):
                        page, seconds = seconds_until_usable(browser, address)
                        later[address].append(seconds)
                        page.wait_for_timeout(3000)
                        page.close()
                cached, again = map(median, later.values())
                yield "baseline, later visit", spread(later["baseline/"])
                yield (
                    "spill/, later visit",
                    f"{spread(later['spill/'])}, {cached / again:.2f}x sooner",
                )
