import pytest
from playwright.sync_api import expect

from tests.browser.driver import Drill, Game, Widget, report

pytestmark = pytest.mark.slow

SHIFT = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((each) => (shift += each.value)))
    .observe({ type: "layout-shift", buffered: true });"""


def plan(page):
    return Widget(page, "daily").reaches("ready")


def answer(drill, count):
    for _ in range(count):
        drill.answer().skip(1000, until=".help")
    return drill


def test_the_session_outlives_reloads_without_a_yes_and_is_kept_by_a_later_one(visit):
    page = visit("dagens-okt/")
    drill = Drill(page)
    plan(page).press("start")
    drill.answer(right=False).next()
    answer(drill, 2)
    page.reload()
    plan(page).press("start")
    expect(drill.root.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "3")
    answer(drill, 7).says("9 av 10").press("next").says("Sprint").press("start")
    drill.reaches("playing").press("pause").reaches("paused")
    page.reload()
    plan(page).says("9 av 10 riktig").press("start")
    drill.reaches("paused").press("resume").reaches("playing").skip(61_000, until=".sudden")
    drill.reaches("finished").press("next")
    Game(page).opens().press("pause").reaches("paused")
    page.reload()
    Game(page).reaches("paused").press("resume").play().press("again")
    done = plan(page).says("Ferdig for i dag").press("share")
    lines = done.root.get_by_role("textbox").input_value().splitlines()
    assert (len(lines), lines[1]) == (6, "Ti oppgaver: 9 av 10 riktig")
    expect(done.root.locator("[aria-current=date]")).to_have_attribute("data-done", "all")
    done.press("save").says("Fremgangen blir lagret")

    other = page.context.new_page()
    other.goto("dagens-okt/")
    plan(other).says("Ferdig for i dag")
    expect(report(other).says("10 svar og 1 runde").root.locator(".pace-chart")).to_be_visible()
    other.goto(lines[-1])
    Game(other).says("Vennen din")


def test_the_home_page_leads_with_the_session_after_a_yes_and_nothing_else_changes(visit):
    page = visit("", SHIFT)
    buttons, below = page.locator(".hero .button:visible"), page.locator("#prov-selv")
    expect(buttons).to_have_text(["Spill nå", "Les reglene"])
    before = below.bounding_box()
    Drill(page).answer().next().press("save").says("Fremgangen blir lagret")
    other = page.context.new_page()
    page.close()
    asked = []
    other.on("request", lambda request: asked.append(request.url))
    other.goto("")
    Drill(other).reaches("playing")
    expect(other.locator(".hero .button:visible")).to_have_text(["Dagens økt", "Spill nå"])
    assert (other.locator("#prov-selv").bounding_box(), other.evaluate("shift")) == (before, 0)
    assert not [url for url in asked if "worker.js" in url or "pyodide" in url]
