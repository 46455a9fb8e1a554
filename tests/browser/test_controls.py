"""Fingers, a mouse and keys on the table."""

import pytest
from playwright.sync_api import expect

from speed_engine.games.speed.rules import piles_for
from tests.browser.driver import (
    DESKTOP,
    HOLD_REQUESTS,
    PHONE,
    SIDEWAYS,
    Fingers,
    Game,
    centre,
    neighbours,
    set_hidden,
)
from tests.deals import only_the_player_can_lay, opening

TOUCH = {"has_touch": True, "is_mobile": True}


def fitting_both(table):
    return [card for card in table.hand(0) if len(piles_for(card, table.tops, table.rules)) == 2]


def top(game, pile):
    return game.root.locator("[data-zone=pile] [data-card]").nth(pile)


@pytest.mark.parametrize("how", ["touch", "mouse", "keys"])
def test_the_player_can_choose_the_pile(visit, how):
    seed, table = opening(fitting_both)
    card = fitting_both(table)[0]
    page = visit(
        f"spill/?rolig=ja&giv={seed}", **TOUCH if how == "touch" else {"viewport": DESKTOP}
    )
    for pile in (0, 1):
        game = Game(page).start()
        if how == "touch":
            Fingers(page).drag(centre(game.card(card)), centre(top(game, pile)))
        elif how == "mouse":
            game.card(card).drag_to(top(game, pile))
        else:
            page.keyboard.press(("ArrowLeft", "ArrowRight")[pile])
            expect(game.root.locator("[data-aimed]")).to_have_count(1)
            page.keyboard.press(str(table.hand(0).index(card) + 1))
        expect(top(game, pile)).to_have_attribute("data-card", card)
        game.quit()


@pytest.mark.slow
def test_two_people_lay_a_card_each_with_two_touches_at_once(visit):
    def apart(table):
        return [[pile for _, pile in table.plays(seat)] for seat in (0, 1)] == [[0], [1]]

    seed, table = opening(apart)
    cards = [table.plays(seat)[0][0] for seat in (0, 1)]
    game = Game(visit(f"spill/?spillere=2&giv={seed}", **TOUCH)).start()
    Fingers(game.page).tap(*(centre(game.card(card)) for card in cards))
    for pile, card in enumerate(cards):
        expect(top(game, pile)).to_have_attribute("data-card", card)
    game.play().says("vant!").press("again").opens()


@pytest.mark.slow
def test_two_fast_taps_lay_two_cards(visit):
    def two_in_a_run(table):
        first, second = table.hand(0)[:2]
        return neighbours(first, table.tops[0]) and neighbours(first, second)

    seed, table = opening(two_in_a_run)
    game = Game(visit(f"spill/?rolig=ja&giv={seed}", **TOUCH)).start()
    places = [centre(game.card(card)) for card in table.hand(0)[:2]]
    Fingers(game.page).taps(places, 10)
    expect(game.card(table.draws[0][-2])).to_be_visible()
    assert centre(game.card(table.draws[0][-2])) == places[1]


@pytest.mark.slow
def test_a_double_tap_lays_one_card_however_late_the_page_gets_its_second_half(visit):
    game = Game(visit("spill/?niva=1&rolig=1&giv=7", **TOUCH)).start()
    place, left = centre(game.card("JH")), game.root.locator(".who b").last
    Fingers(game.page).taps([place, place], 100, between=lambda: expect(left).to_have_text("19"))
    expect(game.press("pause").press("resume").root.locator(".who b").last).to_have_text("19")
    Fingers(game.page).tap(place)
    expect(left).to_have_text("18")


@pytest.mark.slow
def test_a_letter_is_the_one_on_the_key_whatever_the_layout(visit):
    game = Game(visit("spill/?rolig=ja&giv=7", viewport=DESKTOP)).start()
    game.root.locator(".view").dispatch_event("keydown", {"key": "s", "code": "Semicolon"})
    expect(game.root.locator("[data-zone=hand] [data-card]").last).to_have_attribute(
        "data-card", "QH"
    )


@pytest.mark.slow
def test_each_of_two_players_is_told_of_a_wrong_card_by_their_own_hand(visit):
    seed, table = opening(only_the_player_can_lay)
    game = Game(visit(f"spill/?spillere=2&giv={seed}", **TOUCH)).start()
    game.card(table.hand(1)[0]).tap()
    expect(game.root.locator(".status[data-seat='1'] .note")).not_to_be_empty()
    expect(game.root.locator(".status[data-seat='0'] .note")).to_be_empty()
    expect(game.root.locator(".status[data-seat='1']")).to_have_css("rotate", "180deg")


@pytest.mark.slow
def test_a_tap_shows_before_python_has_answered_but_only_one_tap_ahead(visit):
    def one_on_each_pile(table):
        return sorted(pile for _, pile in table.plays(0)) == [0, 1] and not fitting_both(table)

    seed, table = opening(one_on_each_pile)
    game = Game(visit(f"spill/?rolig=ja&giv={seed}", HOLD_REQUESTS, **TOUCH)).start()
    (first, pile), (second, _) = table.plays(0)
    game.page.evaluate("window.held = []")
    for card in (first, second):
        game.card(card).tap()
    assert game.cards("pile")[pile] == first
    assert game.cards("hand") == [card for card in table.hand(0) if card != first]
    game.page.evaluate("held.forEach((send) => send()), held = null")
    expect(game.card(table.draws[0][-2])).to_be_visible()
    assert second in game.cards("pile")


@pytest.mark.slow
def test_a_tab_hidden_for_a_minute_in_a_drag_comes_back_paused_with_the_card_in_hand(visit):
    seed, table = opening(lambda table: table.plays(0) and table.plays(1))
    game = Game(visit(f"spill/?niva=1&giv={seed}", **TOUCH)).start_in_frozen_time().skip_countdown()
    card, pile = table.plays(0)[0]
    start, fingers = centre(game.card(card)), Fingers(game.page)
    fingers.down(start)
    fingers.move(start, centre(top(game, pile)))
    set_hidden(game.page, True)
    game.reaches("paused").page.clock.fast_forward(60_000)
    fingers.up()
    set_hidden(game.page, False)
    game.reaches("paused").press("resume").reaches("playing")
    assert (game.cards("hand"), game.cards("pile")) == (table.hand(0), list(table.tops))


@pytest.mark.parametrize("viewport", [PHONE, SIDEWAYS, {"width": 320, "height": 568}])
@pytest.mark.parametrize("choices", ["rolig=ja", "spillere=2&bestav=3"])
@pytest.mark.slow
def test_the_whole_table_is_in_view_and_stays_still(visit, viewport, choices):
    game = Game(visit(f"spill/?{choices}&giv=12345", viewport=viewport, **TOUCH)).start()
    for part in game.root.locator(".slot, .button, .who").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    before = centre(top(game, 0))
    Fingers(game.page).drag((5, viewport["height"] * 0.6), (5, 10))
    top(game, 0).dblclick()
    assert centre(top(game, 0)) == before
    assert game.page.evaluate("[scrollY, visualViewport.scale, String(getSelection())]") == [
        0,
        1,
        "",
    ]
