"""The opponent's place at the table, and the diploma."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import SIDEWAYS, Game, report
from tests.browser.test_progress import unfold

pytestmark = pytest.mark.slow

# The portraits and lines that are shown at the table, and those of them that lie over a card.
FACES = """(root) => {
    const boxes = (what) => [...root.querySelectorAll(what)]
        .map((each) => each.getBoundingClientRect()).filter((box) => box.width);
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const over = boxes(".portrait, .bubble").filter((a) => boxes(".card").some((b) => meet(a, b)));
    return { portraits: boxes(".portrait").length, over: over.length };
}"""


def test_the_diploma_prints_on_one_page_and_is_kept_on_the_progress_page(visit):
    game = Game(visit("spill/?niva=8&giv=1")).start().play().press("diploma")
    page = game.page
    page.get_by_label("Navnet ditt").fill("<b>Åse</b>")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.emulate_media(media="print")
    expect(page.get_by_text("har slått Falken")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
    page.emulate_media(media="screen")
    page.set_viewport_size(SIDEWAYS)
    paper, buttons = (
        page.locator(f".diploma {part}").bounding_box() for part in (".paper", ".actions")
    )
    assert paper["x"] + paper["width"] <= buttons["x"]
    expect(page.get_by_role("button", name="Lukk")).to_be_in_viewport(ratio=1)
    progress = report(page)
    unfold(progress, "Motstanderne")
    progress.press("diploma")
    page.get_by_role("button", name="Lukk").click()
    expect(page.locator("dialog")).to_have_count(0)


def test_the_opponent_covers_no_card_on_any_screen(visit):
    page = visit("spill/?niva=2&kort=ekte")
    game = Game(page).start_in_frozen_time()
    for size in ((320, 568), (360, 640), (390, 844), SIDEWAYS.values(), (1280, 800)):
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        assert game.root.evaluate(FACES) == {"portraits": 1, "over": 0}, size
