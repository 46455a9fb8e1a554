"""The pages as a reader meets them."""

import io
import re

import pytest
import zxingcpp
from playwright.sync_api import expect
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from speed_site.project import project_root
from tests.browser.driver import DESKTOP, PHONE, Drill, Game, Widget, put_progress
from tests.browser.test_progress import VERSION_1
from tests.site.test_build import EMBEDS, PAGES

AXE = (project_root() / "node_modules/axe-core/axe.min.js").read_text()
SMALL_PHONE = {"width": 360, "height": 640}
NARROW = {"width": 320, "height": 640}


def faults(page):
    """What axe finds against WCAG 2.2 AA, and whether the page scrolls sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(
        """async () => {
            const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
            const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
            const found = violations.flatMap(({ id, nodes }) =>
                nodes.map((node) => `${id}: ${node.html}`));
            const { scrollWidth, clientWidth } = document.documentElement;
            if (scrollWidth > clientWidth) found.push("scrolls sideways");
            return found.map((fault) => `${location.pathname} ${fault}`);
        }"""
    )


@pytest.mark.parametrize("address", ["ovelse/", "bygg-inn/ovelse/"])
@pytest.mark.slow
def test_the_wide_font_of_the_tests_reaches_the_widgets(visit, address):
    expect(Drill(visit(address)).control("submit")).to_have_css(
        "font-family", re.compile('^"DejaVu Sans"')
    )


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "viewport"), [("light", NARROW), ("dark", DESKTOP)])
def test_every_page_is_accessible_and_none_scrolls_sideways(visit, scheme, viewport):
    page, found = visit("", color_scheme=scheme, viewport=viewport), []
    for address in (*PAGES, *EMBEDS, "finnes-ikke/"):
        page.goto(address)
        expect(page.locator(".speed[data-state=loading]")).to_have_count(0)
        found += faults(page)
    expect(page.locator("h1")).to_have_text("Her står det fast")
    assert not found, "\n".join(found)


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)])
def test_the_widgets_are_accessible_on_every_screen(visit, scheme, viewport):
    page = visit("ovelse/", color_scheme=scheme, viewport=viewport, reduced_motion="reduce")
    found = faults(Drill(page).answer(right=False).page)
    put_progress(page, VERSION_1)
    page.goto("fremgang/")
    found += faults(Widget(page, "progress").reaches("ready").page)
    page.goto("spill/?regler=pagat&giv=1&bestav=3")
    game = Game(page).reaches("ready")
    for step in (
        lambda: game.press("settings"),
        lambda: game.press("done").start(),
        lambda: game.press("pause").reaches("paused"),
        lambda: game.press("resume").play(),
        lambda: game.press("more").press("review").says("Se hele runden"),
        lambda: game.press("whole").says("Tid per kort"),
    ):
        step()
        found += faults(page)
    assert not found, "\n".join(found)


def test_the_rules_fit_the_first_screen_of_a_phone(visit):
    page = visit("oppsett/", viewport={"width": 390, "height": 780})
    expect(page.locator(".felt").first).to_be_in_viewport(ratio=1)
    for address in "regler/", "stress/":
        page.goto(address)
        expect(page.locator("[data-rules]")).to_be_in_viewport(ratio=1)
        expect(page.locator("[data-rules] + .buttons .primary")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("address", ["regler/", "stress/"])
def test_all_seven_steps_fit_the_first_screen_of_a_small_phone(visit, address):
    steps = visit(address, viewport=SMALL_PHONE).locator("[data-rules] li")
    expect(steps).to_have_count(7)
    expect(steps.last).to_be_in_viewport(ratio=1)


def set_default_font(page, size):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": size}})


@pytest.mark.slow
def test_with_large_text_no_page_scrolls_sideways_and_none_prints_a_blank_sheet(visit):
    page, found = visit("ordliste/", viewport=NARROW), []
    for address in PAGES:
        page.goto(address)
        expect(page.locator(".speed[data-state=loading]")).to_have_count(0)
        set_default_font(page, 32)
        if page.evaluate("document.documentElement.scrollWidth") > NARROW["width"]:
            found.append(f"{address} scrolls sideways")
        for name in "Regler", "Spill":
            expect(page.locator(".shortcuts").get_by_text(name)).to_be_in_viewport(ratio=1)
        set_default_font(page, 24)
        *_, last = PdfDocument(page.pdf(prefer_css_page_size=True))
        if not last.get_textpage().get_text_range().strip():
            found.append(f"{address} prints a blank sheet")
    assert found == []


@pytest.mark.parametrize("font", [16, 24])
@pytest.mark.slow
def test_the_cheat_sheets_print_on_an_a4_page_each_with_a_qr_code_to_the_site(visit, font):
    page = visit("huskelapp/", color_scheme="dark")
    set_default_font(page, font)
    pdf = page.pdf(prefer_css_page_size=True)
    sheet, wordless = PdfReader(io.BytesIO(pdf)).pages
    assert "52" in wordless.extract_text()
    assert not re.search("[A-Za-z]", wordless.extract_text())
    assert (sheet.mediabox.width, sheet.mediabox.height) == pytest.approx((595, 842), abs=2)
    assert "Når dere står fast" in sheet.extract_text()
    picture = PdfDocument(pdf)[0].render(scale=2, grayscale=True)
    pixels = memoryview(bytes(picture.buffer)).cast("B", (picture.height, picture.stride))
    [code] = zxingcpp.read_barcodes(pixels)
    assert code.text == "https://kort.example/kortspill/speed/"


@pytest.mark.slow
def test_each_print_button_prints_its_own_sheet(visit):
    page = visit("huskelapp/", "window.print = () => { window.printed = true }")
    for button, has_words in ("Skriv ut huskelappen", True), ("Skriv ut arket uten ord", False):
        page.get_by_role("button", name=button).click()
        assert page.evaluate("printed")
        [sheet] = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
        assert ("Del ut" in sheet.extract_text()) == has_words
    page.keyboard.press("Control")
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 2


def test_a_phone_shows_the_whole_menu_and_then_the_three_games_on_one_screen(visit):
    page = visit("regler/", viewport=SMALL_PHONE, has_touch=True, is_mobile=True)
    page.locator(".site-menu summary").tap()
    expect(page.locator(".site-menu a").last).to_be_in_viewport(ratio=1)
    page.locator(".site-menu").get_by_text("Speed, Stress eller Ligretto?").tap()
    for game in "Speed (vanlig Stress)", "Stress med klask", "Stress med fire like", "Ligretto":
        expect(page.get_by_role("row").filter(has_text=game)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_the_menu_opens_by_key_and_closes_on_escape_or_a_press_outside(visit):
    page = visit("ovelse/", viewport=DESKTOP)
    button, links = page.locator(".site-menu summary"), page.locator(".site-menu nav")
    button.press("Enter")
    links.get_by_role("link").first.press("Escape")
    expect(links).to_be_hidden()
    expect(button).to_be_focused()
    button.press("Enter")
    expect(links).to_be_visible()
    assert faults(page) == []
    page.mouse.click(20, 780)
    expect(links).to_be_hidden()
