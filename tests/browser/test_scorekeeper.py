"""The scorekeeper on `ved-bordet/`, on a phone and on a projector.
tests/web/widgets/scorekeeper/ has how it keeps the score."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driver import PHONE, Widget, go_back, module, set_hidden
from tests.browser.test_pages import faults

slow = pytest.mark.slow

SMALL = {"width": 320, "height": 568}
PROJECTOR = {"width": 1280, "height": 720}
CLASS = re.split(
    r",\s",
    "Ada, Aksel, Amalie, Bo, Elias, Ella, Emil, Emma Berg, Emma Lie, Filip, Frida, Henrik, Ingrid, "
    "Isak, Jakob, Kristoffer Andersen, Leah, Lucas, Maja, Mats, Mohammed, Nora, Oda, Olivia, "
    "Sofie, Tuva, Øystein",
)
# Notes the wake locks.
SPIES = """
    window.locks = [];
    addEventListener("pointerup", (up) => up.timeStamp); // Read now, so that a skip leaves it.
    if (navigator.wakeLock) navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => (lock.released = true) };
        locks.push(lock);
        return lock;
    };
"""
# An iPhone with the silent switch on, as WebKit's source and its users' reports describe it.
IPHONE = """
    navigator.audioSession = { type: "auto" };
    window.heard = []; window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
        get state() { return this.stuck ?? super.state; }
        resume() { return this.stuck ? Promise.reject(new Error("interrupted")) : super.resume(); }
    };
    const begin = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        heard.push(this.context.stuck ? "lost" : navigator.audioSession.type);
        begin.call(this, at);
    };
"""


class Table(Widget):
    def __init__(self, page, scope=None):
        super().__init__(page, "table", scope)

    def tap(self, *labels):
        for label in labels:
            self.skip(500)  # Any sooner, and it is the second half of a double tap.
            name = re.compile(
                f"^{re.escape(label)}(\\. .*)?$"
            )  # A player's name comes with a score.
            self.root.get_by_role("button", name=name).tap()
        return self

    def fill(self, fields):
        for label, text in fields.items():
            self.root.get_by_role("textbox", name=label).fill(text)
        return self

    def choose(self, label):
        self.root.get_by_role("radio", name=label).tap()
        return self

    def scores(self, *totals):
        expect(self.root.locator(".scores b")).to_have_text(list(map(str, totals)))
        return self

    def seats(self, *names):
        expect(self.root.locator("[data-action=won]")).to_have_text(list(names))
        return self

    def act(self, *actions):
        for action in actions:
            self.skip(500).press(action)
        return self

    def names(self, *names):
        self.root.locator("textarea[name=names]").fill("\n".join(names))
        return self

    def type_name(self, name):
        """Into the field that pressing a name has opened."""
        self.root.locator("input[name=name]").fill(name)
        self.page.keyboard.press("Enter")
        return self

    def report(self, count):
        """The first in each of the first open games wins."""
        self.root.evaluate(
            """async (root, count) => {
                const open = () => [...root.querySelectorAll("[data-action=won].paper")];
                const winners = open().filter((_, index) => index % 2 === 0).slice(0, count);
                for (const { ariaLabel } of winners)
                    await open().find((button) => button.ariaLabel === ariaLabel).click();
            }""",
            count,
        )
        return self

    def sign_up(self, names, decks):
        self.names(*names).root.locator("input[name=decks]").fill(str(decks))
        return self.act("submit").reaches("playing")

    def standings(self):
        """Each player's wins and games, from the screen of its own."""
        rows = self.act("standings").says("flest seire").root.locator("tbody tr").all()
        cells = [row.locator("th, td").all_text_contents() for row in rows]
        self.act("resume")
        return {name.split(". ", 1)[1]: (int(wins), int(games)) for name, wins, games in cells}

    def reload(self):
        self.page.reload()
        return self


@pytest.fixture
def table(visit):
    def table(address="ved-bordet/", script=SPIES, **options):
        return Table(visit(address, script, has_touch=True, is_mobile=True, **options))

    return table


def test_a_tournament_goes_from_a_pasted_list_to_the_podium_with_no_runtime(table, server):
    phone = table("ved-bordet/?spillere=6").sign_up(["Navn", "1.\tAda", "Bo og Cato"], decks=1)
    phone.seats("Ada", "Bo").says("Omgang 1 av 3").tap("Ada vant").act("undo").tap("Bo vant")
    phone.act("next").reload().tap("Cato vant").act("next", "next").says("Vi venter på bord")
    phone.tap("Bo vant").act("next").reaches("finished").says("Bo vant!")
    assert phone.standings() == {"Bo": (2, 2), "Cato": (1, 2), "Ada": (0, 2)}
    phone.act("home").says("Hvor mange er dere?")
    assert not [path for path, _ in server.log if "pyodide" in path or "worker" in path]


@slow
def test_a_class_of_27_with_six_decks_fits_both_screens_and_prints_on_one_page(table):
    board = table("ved-bordet/?spillere=20").sign_up(CLASS, decks=6).says("Omgang 1 av 12")
    for viewport in PHONE, PROJECTOR:
        board.page.set_viewport_size(viewport)
        in_sight(board.root.locator("[data-action=won]").last)
    for part in (".waiting", "tbody tr"):
        in_sight(board.root.locator(part).last)
    for _ in range(12):
        board.report(6).control("next").dispatch_event("click")
    for viewport in PROJECTOR, PHONE:
        board.reaches("finished").page.set_viewport_size(viewport)
        expect(board.root.locator(".podium [data-rank='1']")).to_be_in_viewport()
    [sheet] = PdfReader(io.BytesIO(board.page.pdf(prefer_css_page_size=True))).pages
    assert "Omgang 12" in sheet.extract_text()
    assert "Mobilen ved siden av" not in sheet.extract_text()


@slow
def test_back_goes_up_one_screen_and_no_page_writes_an_old_score_over_a_new(reopen):
    phone = Table(reopen("ved-bordet/?spillere=6", has_touch=True)).sign_up(CLASS[:6], decks=3)
    phone.tap("Ada vant").act("standings", "games").says("Rett et resultat")
    for screen in ("flest seire", "Omgang 1 av", "Hvor mange er dere?"):
        phone.page.go_back()
        phone.says(screen)
    phone.tap("2", "Hopp over", "Spiller 2 vant", "Meny", "Flere enn fire").seats(*CLASS[:6])
    phone.page.goto("med-barn/")
    other = Table(phone.page.context.new_page())
    other.page.goto("ved-bordet/")
    other.tap("Bo vant").page.close()
    assert go_back(phone.page)
    expect(phone.root.locator("[aria-pressed=true]")).to_have_text(["Ada", "Bo"])
    phone.tap("Ella vant", "Meny", "Fortsett kampen").scores(0, 1)


@slow
def test_a_hundred_saved_lists_leave_the_names_field_in_sight(table):
    phone = table("ved-bordet/?spillere=6")
    module(phone.page, "lib/storage/lists.ts").evaluate(
        """({ saveList }) => {
            for (let n = 0; n < 100; n++) saveList(`Klasse ${n}`, ["Ada", "Bo", "Cato"]);
        }"""
    )
    in_sight(phone.reload().root.locator("textarea"))
    phone.names(*CLASS[:6]).tap("Lagre listen").says("plass til 100 lister")


@slow
def test_every_form_works_in_a_frame_that_may_not_submit_forms(visit):
    page = visit("med-barn/", SPIES, has_touch=True)
    page.evaluate(
        """() => document.body.innerHTML = `<iframe src="../bygg-inn/ved-bordet/?spillere=6"
            sandbox="allow-scripts allow-same-origin" width="340" height="600"></iframe>`"""
    )
    phone = Table(page, page.frame_locator("iframe")).names(*CLASS[:6])
    phone.tap("Endre Bo").type_name("Bob").act("submit").tap("Bob vant", "Meny", "2", "Hopp over")
    phone.tap("Navn og poeng").fill({"Spiller 2": "Liv"}).page.keyboard.press("Enter")
    phone.tap("Gi forsprang").fill({"Antall kort": "2"}).tap("Ferdig").says("2\xa0kort fra Liv")
    phone.tap("Meny", "Poeng i Ligretto", "Ferdig", "Tell opp runden")
    phone.fill({"Spiller 1: I midten": "3", "Liv: I midten": "9"}).tap("Ferdig").says("+9")


@slow
def test_the_screen_is_kept_awake_again_after_it_was_locked(table):
    phone = table().tap("2")
    phone.page.wait_for_function("locks.length === 1")
    phone.page.evaluate("locks[0].released = true")
    set_hidden(phone.page, False)
    phone.page.wait_for_function("locks.length === 2")
    phone.tap("Tilbake").page.wait_for_function("locks[1].released")


@slow
def test_on_an_iphone_the_countdown_is_heard_through_the_switch_and_after_a_lock(table):
    phone = table("ved-bordet/?spillere=2", SPIES + IPHONE).tap("Hopp over", "Tell ned og start")
    phone.skip(3100).says("Trykk på den som vant").page.evaluate(
        "contexts[0].stuck = 'interrupted'"
    )
    phone.tap("Står dere fast? Tell ned").skip(3100).says("Trykk på den som vant")
    set_hidden(phone.page, True)
    phone.page.evaluate("contexts[1].stuck = 'running'")  # It says so, but its clock stands still.
    set_hidden(phone.page, False)
    phone.tap("Står dere fast? Tell ned").skip(3100).says("Trykk på den som vant")
    assert phone.page.evaluate("[heard, navigator.audioSession.type]") == [
        ["playback"] * 12,
        "ambient",
    ]


@slow
def test_the_countdown_has_the_mute_button_and_obeys_it(table):
    phone = table("ved-bordet/?spillere=2", SPIES + IPHONE).tap("Hopp over", "Tell ned og start")
    phone.press("sound").page.evaluate("heard.length = 0")
    phone.skip(3100).says("Trykk på den som vant").tap("Står dere fast? Tell ned")
    expect(phone.control("sound")).to_have_accessible_name("Slå på lyd")
    assert phone.skip(3100).says("Trykk på den som vant").page.evaluate("heard") == []


def in_sight(locator):
    expect(locator).to_be_in_viewport(ratio=1)


@slow
def test_every_screen_is_accessible_and_fits_a_narrow_phone(table):
    phone, found = table(viewport=SMALL, reduced_motion="reduce"), []
    names = {"Spiller 1": "W" * 20}
    for step in (
        lambda: phone.tap("4"),
        lambda: phone.tap("Hopp over", "Navn og poeng").fill(names).choose("Poeng"),
        lambda: phone.tap("Ferdig", "Spiller 2 vant"),
        lambda: in_sight(phone.tap("1", "1", "1").root.locator(".scores .button").last),
        lambda: phone.tap("Ja", "Endre"),
        lambda: phone.tap("Tilbake", "Hvem har rett?"),
        lambda: phone.tap("Når dere legger"),
        lambda: phone.tap("Tilbake", "Passer kortet?", "2"),
        lambda: phone.tap("5"),
        lambda: phone.tap("Alene"),
        lambda: phone.tap("Spill", "Rett et resultat"),
        lambda: phone.tap("Ferdig", "Meny"),
        lambda: phone.tap("3"),
        lambda: phone.tap("Tilbake").act("erase"),
        lambda: phone.act("cancel", "more").names("Navn", "W" * 20 + ", Ada", "Lie, Bo"),
        lambda: phone.act("edit"),
        lambda: phone.sign_up(["W" * 20, *CLASS[:6]], decks=2).tap("Ada vant"),
        lambda: phone.tap("Stilling"),
        lambda: phone.act("finish"),
        lambda: phone.act("home").tap("Poeng i Ligretto").names("W" * 20, "Bo"),
        lambda: phone.tap("Ferdig", "Tell opp runden", "Ferdig").says("ikke fylt ut"),
        lambda: phone.fill({"W: I midten": "14", "Bo: I midten": "0"}).tap("Ferdig").says("+14"),
    ):
        step()
        found += faults(phone.page)
        found += phone.root.evaluate(
            """(root) => [...root.querySelectorAll(".view, .view > *")]
                .filter((part) => part.scrollWidth > part.clientWidth)
                .map((part) => `too wide: ${part.innerText}`)"""
        )
    assert found == []


# The smallest button and text, and each name that is cut off or broken inside a word.
READABILITY = """(root) => {
    const shown = (selector) =>
        [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const sides = shown("button").map((each) => each.getBoundingClientRect())
        .flatMap(({ width, height }) => [width, height]);
    const texts = shown(".view *").flatMap((each) => [...each.childNodes])
        .filter((node) => node instanceof Text && node.data.trim());
    const sizes = texts.map((text) => parseFloat(getComputedStyle(text.parentElement).fontSize));
    const spoilt = texts.filter((text) => !text.parentElement.closest("thead")).flatMap((text) =>
        [...text.data.matchAll(/\\p{L}+/gu)].filter((word) => {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const boxes = range.getClientRects();
            const edge = text.parentElement.getBoundingClientRect().right;
            return boxes.length > 1 || boxes[0].right > edge + 1;
        }).map(([word]) => word));
    return { button: Math.round(Math.min(...sides)), text: Math.min(...sizes), spoilt };
}"""
SCHOOL = ["Emma Kristiansen", "Emma Kristoffersen", "Christopher", *CLASS[:6]]
SCHOOL += [f"{name} {initial}" for initial in "ABCDE" for name in CLASS[16:]]


@slow
@pytest.mark.parametrize("kind", ["Omtrent 5 kamper hver", "Alle mot alle", "Vinneren blir"])
def test_the_board_and_the_podium_can_be_read_for_5_27_and_64_players(table, kind):
    board = table("ved-bordet/?spillere=6", reduced_motion="reduce")

    def is_readable(what):
        for viewport in (PHONE, PROJECTOR):
            board.page.set_viewport_size(viewport)
            found = board.root.evaluate(READABILITY)
            assert found["button"] >= 44, (what, viewport)
            assert found["text"] >= 14, (what, viewport)
            assert found["spoilt"] == [], (what, viewport)
            in_sight(board.control("games"))
            in_sight(board.control("again" if what.endswith("podium") else "settings"))

    for count in (5, 27, 64):
        board.choose(kind).sign_up(SCHOOL[:count], decks=count // 2).report(2)
        if kind == "Vinneren blir":
            board.act("accept")
        is_readable(f"{count}, board")
        if count < 64:
            in_sight(board.root.locator("[data-action=won]").last)
            in_sight(board.root.locator("tbody tr").last)
        rows = board.root.locator("tbody th").all_text_contents()
        assert len({row.split(". ", 1)[1] for row in rows}) == count
        board.report(count).act("standings", "finish").reaches("finished")
        is_readable(f"{count}, podium")
        assert board.root.locator(".medallists li").count() > 1
        board.act("again")
