import json

import pytest
from playwright.sync_api import expect

from speed_trainer.drills.questions import question
from speed_trainer.marking.position import Position
from tests.browser.driver import (
    PHONE,
    SIDEWAYS,
    Drill,
    Fingers,
    Widget,
    centre,
    go_back,
    report,
    runtime_ready,
    set_hidden,
)
from tests.browser.test_layout import FAULTS
from tests.browser.test_players import name

LINK = "ovelse/?bord=7H,KS&hand=6C,8D,AH,7S,2C"
WATCH_MOTION = """{
    window.moved = false;
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...frames) {
        moved = true;
        return animate.apply(this, frames);
    };
}"""
SLOW_FIRST_TAP = """addEventListener("touchend", () => {
    for (const until = performance.now() + 500; performance.now() < until; );
}, { once: true })"""


def choose(drill, label):
    drill.page.locator(".drill-menu").get_by_text("Flere").click()
    drill.page.locator(".drill-menu").get_by_role("link", name=label).click()


@pytest.mark.parametrize("address", ["", "ovelse/", "ovelse/?type=hjorne"])
def test_a_drill_is_answered_right_and_wrong(visit, address):
    drill = Drill(visit(address))
    drill.answer().says("Riktig!").says("1 på rad").next()
    if address:
        runtime_ready(drill.page)
    drill.answer().says("2 på rad").next().answer(right=False).says("Ikke helt")
    expect(drill.root).not_to_contain_text("på rad")


@pytest.mark.slow
def test_a_set_ends_after_ten_with_its_miss_to_go_through_again(visit):
    drill = Drill(visit("ovelse/")).answer(right=False)
    missed = drill.cards("hand")
    for _ in range(9):
        drill.next().answer()
    expect(drill.root.get_by_role("progressbar")).to_have_attribute("aria-valuetext", "10 av 10")
    drill.next().reaches("finished").says("Du fikk 9 av 10 riktige").says("Klassiske kort")
    drill.page.set_viewport_size(SIDEWAYS)
    expect(drill.root.get_by_role("link", name="Spill Speed")).to_be_in_viewport(ratio=1)
    expect(drill.control("sound")).to_be_in_viewport(ratio=1)
    drill.page.reload()
    assert drill.press("practise").answer().cards("hand") == missed
    drill.next().says("Alt riktig!").press("back").answer()


@pytest.mark.slow
def test_a_linked_position_explains_each_card_and_all_of_it_is_in_view(visit):
    drill = Drill(visit(LINK)).reaches("playing")
    assert (drill.cards("pile"), drill.cards("hand")) == (
        ["7H", "KS"],
        ["6C", "8D", "AH", "7S", "2C"],
    )
    expect(drill.control("submit")).to_have_text("Ingen passer")
    for card in ("7S", "2C"):
        drill.card(card).click()
    drill.press("submit").judges("wrong")
    drill.says("7 på 7 er samme verdi").says("2 er to steg fra konge").says("K–A–2")
    expect(drill.card("AH")).to_have_attribute("data-where", "høyre")
    expect(drill.root.locator(".reasons li").last).to_be_in_viewport(ratio=1)
    expect(drill.control("next")).to_be_in_viewport(ratio=1)


def test_a_bad_link_stays_text_names_its_fault_and_has_a_way_on(visit):
    drill = Drill(visit("ovelse/?bord=x<img>x,7H&hand=6C,8D,AH,7S,2C")).reaches("error")
    drill.says("«x<img>x» er ikke et kort")
    assert drill.root.locator("img").count() == 0
    drill.press("retry").answer()


@pytest.mark.slow
def test_a_drill_works_by_keyboard_and_speaks(visit):
    drill = Drill(visit(LINK)).reaches("playing")
    for key in ("1", "2", "3", "5", "5", "s", "Enter"):
        drill.page.keyboard.press(key)
    drill.judges("right")
    expect(drill.root.get_by_role("log")).to_contain_text(
        "Valgt: kløver seks, ruter åtte, hjerter ess"
    )
    expect(drill.root.get_by_role("log")).to_contain_text("Riktig! Tre kort passer.")
    drill.page.keyboard.press("Enter")
    expect(drill.root.get_by_role("log")).to_contain_text("Venstre bunke")


@pytest.mark.slow
def test_a_touch_presses_once_and_a_double_tap_or_a_swipe_does_not_go_on(visit):
    drill = Drill(visit(LINK, has_touch=True, is_mobile=True)).reaches("playing")
    fingers = Fingers(drill.page)
    fingers.tap(centre(drill.card("6C")), centre(drill.card("2C")))
    x, y = centre(drill.control("submit"))
    fingers.drag((x, y), (x + 60, y))
    drill.skip(400)
    expect(drill.root.locator("[aria-pressed=true]")).to_have_count(2)
    expect(drill.control("submit")).to_be_visible()
    drill.page.evaluate(SLOW_FIRST_TAP)
    fingers.taps([(x, y)] * 2, 100)
    drill.skip(600).judges("wrong")
    fingers.tap((x, y))
    expect(drill.control("submit")).to_have_text("Ingen passer")
    assert drill.root.locator("button:focus-visible").count() == 0
    assert drill.root.locator("[data-zone] :is([aria-pressed=true], [data-mark])").count() == 0


@pytest.mark.slow
def test_a_swipe_across_the_hand_is_not_the_browsers_to_take(visit):
    drill = Drill(visit("ovelse/")).reaches("playing")
    expect(drill.root.locator(".drill-board")).to_have_css("touch-action", "pan-y pinch-zoom")


@pytest.mark.slow
def test_a_translated_page_gets_new_words_in_place_of_the_old(visit):
    drill = Drill(visit(LINK)).reaches("playing")
    drill.control("submit").evaluate("(it) => { it.innerHTML = '<font>None fit</font>' }")
    drill.card("6C").click()
    expect(drill.control("submit")).to_have_text("Sjekk svaret")


@pytest.fixture
def only_question(server, slow_runtime):
    """Makes this its drill's only prebuilt question, and Python never takes over."""

    def only_question(drill, tops, hand, other=""):
        position = Position(tops.split(), hand.split(), drill, other=other.split())
        server.faults[f"questions/{drill}.json"] = json.dumps([question(position)]).encode()

    return only_question


@pytest.mark.slow
def test_the_one_card_and_stuck_drills_are_chosen_from_the_menu_and_answered_by_key(
    visit, only_question
):
    only_question("bunke", "7H KS", "AD")
    only_question("fast", "7H KS", "2C 3C 4C 5C 9C", other="2D 3D 4D 5D QD")
    drill = Drill(visit("ovelse/"))
    drill.page.get_by_role("link", name="Ett kort").click()
    drill.says("Hvor passer kortet?").page.keyboard.press("2")
    drill.judges("right").says("Kortet passer til høyre.")
    expect(drill.page.locator(".drill-menu a:visible")).to_have_count(4)
    choose(drill, "Står det fast?")
    drill.says("Står spillet fast?")
    assert drill.page.url.endswith("?type=fast")
    drill.page.keyboard.press("1")
    drill.judges("wrong").says("Noen kan legge")


@pytest.mark.slow
def test_the_same_rank_switch_and_the_focus_reach_the_questions(visit):
    drill = Drill(visit("ovelse/?type=bunke"))
    drill.reaches("playing").page.get_by_label("Øv mest på").select_option("Dame")
    drill.page.get_by_label("Samme verdi er lov").check()
    expect(drill.root.locator(".view")).to_be_focused()
    for _ in range(4):
        drill.says("Samme verdi er lov.")
        assert any(top[0] == "Q" for top in drill.cards("pile"))
        drill.press("choose").next()
    focus = drill.page.get_by_label("Øv mest på")
    focus.focus()
    for key, rank in ("ArrowDown", "K"), ("ArrowUp", "Q"), ("ArrowUp", "J"):
        drill.page.keyboard.press(key)
        expect(drill.root.locator(f"[data-zone=pile] [data-card^={rank}]").first).to_be_visible()
        expect(focus).to_have_value(rank)
    expect(focus).to_be_focused()


def test_a_card_that_is_dragged_onto_the_wrong_pile_goes_back_and_is_no_right_answer(visit):
    link = "ovelse/?type=rekke&bord=7H,KS&hand=8C,TD,JH,2S,4C"
    drill = Drill(visit(link, has_touch=True, is_mobile=True)).reaches("playing")
    fingers, piles = Fingers(drill.page), drill.root.locator(".pile")
    fingers.drag(centre(drill.card("8C")), centre(piles.last))
    assert drill.says("8 er ikke nabo til konge.").cards("pile") == ["7H", "KS"]
    fingers.drag(centre(drill.card("8C")), centre(piles.first))
    assert drill.judges("wrong").cards("pile") == ["8C", "KS"]


@pytest.mark.pyodide
@pytest.mark.slow
def test_a_sprint_runs_out_sets_a_record_and_replays_the_misses(visit):
    drill = Drill(visit("ovelse/?type=sprint")).reaches("ready").press("start").reaches("playing")
    for card in drill.fitting():
        drill.card(card).click()
    drill.press("submit").says("3 poeng")
    set_hidden(drill.page, True)
    assert drill.reaches("paused").cards("hand") == []
    set_hidden(drill.page, False)
    drill.press("resume").reaches("playing")
    missed = drill.cards("hand")
    while drill.root.get_attribute("data-state") == "playing":
        # Every card is never the answer, and each error takes five seconds off.
        for key in ("1", "2", "3", "Enter"):
            drill.page.keyboard.press(key)
        drill.skip(200)
    drill.says("Ny rekord!").press("practise").reaches("playing")
    assert drill.cards("hand") == missed
    drill.answer()


@pytest.mark.slow
@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_cards_reach_their_piles_and_a_streak_moves_only_if_motion_is_wanted(
    visit, only_question, motion, moves
):
    only_question("kort", "7H KS", "6C 2D AH 4S 9C")
    drill = Drill(visit("ovelse/", WATCH_MOTION, reduced_motion=motion))
    drill.answer().next().answer().next().answer().says("3 på rad!")
    for pile, card in zip(drill.root.locator(".pile").all(), ("6C", "AH"), strict=True):
        expect(pile.locator(f"use[href$='{card}']")).to_be_visible()
        expect(drill.card(card).locator(".card")).to_be_hidden()
    sparks = "getComputedStyle(document.querySelector('.cheer i')).animationName !== 'none'"
    assert drill.page.evaluate(f"[moved, {sparks}]") == [moves, moves]


@pytest.mark.slow
def test_in_the_one_card_drill_an_arrow_points_to_the_pile_that_the_card_fits(visit, only_question):
    only_question("bunke", "7H KS", "8D")
    drill = Drill(visit("ovelse/?type=bunke"))
    drill.root.get_by_role("button", name="Begge").click()
    drill.judges("wrong").says("8 er ikke nabo til konge.")
    drawn = "(all) => all.map((each) => getComputedStyle(each, '::after').content !== 'none')"
    assert drill.root.locator(".pile").evaluate_all(drawn) == [True, False]
    assert drill.card("8D").evaluate_all(drawn) == [False]


@pytest.mark.slow
def test_the_sprint_is_on_a_phones_first_screen_and_a_long_name_covers_nothing(visit):
    def check(*parts):
        for size in PHONE, SIDEWAYS:
            page.set_viewport_size(size)
            for part in parts:
                expect(part).to_be_in_viewport(ratio=1)
            assert page.evaluate(FAULTS) == [], size

    page = visit("ovelse/", has_touch=True, is_mobile=True)
    drill, sprint = Drill(page), page.get_by_role("link", name="Sprint").first
    choose_link, who = page.locator(".beside-title a").last, page.locator("[data-action=switch]")
    check(sprint, choose_link, drill.control("submit"))
    name(report(page).press("add-player"), "Anne-Marie Kristiane", "Bo").says("lagt til")
    page.goto("laer/")
    check(who, Widget(page, "lesson").control("skip"))
    page.goto("ovelse/")
    check(who, sprint, choose_link, drill.control("submit"))
    sprint.tap()
    drill.says("Hvor mange klarer du").press("start")
    check(drill.root.get_by_role("timer"), drill.control("submit"))


@pytest.mark.slow
def test_a_name_that_is_one_long_word_shrinks_beside_the_title(visit):
    page = visit("ordliste/")
    name(report(page).press("add-player"), "Wilhelminamargrethe", "Bo").says("lagt til")
    page.goto("ovelse/")
    lines = """(name) => {
        const range = new Range();
        range.selectNode(name.firstChild);
        return range.getClientRects().length;
    }"""
    assert page.locator("[data-action=switch] .fitted-text").evaluate(lines) == 1


@pytest.mark.slow
def test_a_set_outlives_another_drill_and_is_up_to_date_in_the_back_forward_cache(reopen):
    def answered(count):
        bar = drill.root.get_by_role("progressbar")
        expect(bar).to_have_attribute("aria-valuenow", f"{count}")
        return drill.skip(100)

    drill = Drill(reopen("ovelse/")).answer(right=False).next()
    asked = answered(1).cards("hand")
    choose(drill, "Rundt hjørnet")
    answered(0).page.goto("ovelse/")
    assert answered(1).cards("hand") == asked
    drill.answer()
    answered(2).page.goto("ovelse/?type=kort")
    drill.answer()
    assert go_back(answered(3).page)
    drill.page.wait_for_function("document.querySelector('[aria-valuenow=\"3\"]')")
