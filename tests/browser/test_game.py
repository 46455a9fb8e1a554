import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Drill, Game, ask_python, runtime_ready
from tests.deals import only_the_player_can_lay, opening
from tests.fake_page import FakePage


@pytest.mark.pyodide
def test_a_round_is_won_reviewed_shared_and_played_again(visit):
    seed, table = opening(only_the_player_can_lay)
    page = visit(f"spill/?niva=1&giv={seed}", permissions=["clipboard-read", "clipboard-write"])
    game = Game(page).start()
    wrong = next(card for card in game.cards("hand") if card not in game.fitting())
    expect(game.card("9H")).to_have_accessible_name("hjerter ni")
    game.card(wrong).click()
    assert game.play().says("Du vant!").winner == "player"
    expect(game.root.locator(".primary[data-action=suggested]")).to_have_text("Prøv Skilpadda")

    game.press("more").press("share").press("send").says("Kopiert!")
    assert "fra=" not in page.evaluate("navigator.clipboard.readText()")
    name = page.get_by_label("Navnet ditt")
    name.fill("Åse")
    expect(game.root).not_to_contain_text("Kopiert!")
    name.press("Enter")
    game.says("Kopiert!").press("back")
    friend = Game(visit(page.evaluate("navigator.clipboard.readText()"))).says("Åse vant på")
    assert (friend.start().cards("hand"), friend.cards("pile")) == (table.hand(0), list(table.tops))

    game.press("review").says("Du bommet med").press("practise")
    Drill(page).reaches("playing")
    page.go_back()
    assert game.press("again").opens().cards("hand") != table.hand(0)


@pytest.mark.pyodide
@pytest.mark.slow
def test_the_same_requests_give_the_same_replies_in_cpython_and_pyodide(visit):
    here = FakePage()
    for seed, preset in enumerate(("standard", "pagat", "stress", "wild") * 2):
        here.play(here.start(10**14 + seed, regler=preset, niva="8"), 450)
        here.call("game_review")
        for drill in ("kort", "bunke", "fast", "rekke"):
            here.call("drill_next", params={"type": drill}, progress=None, seed=seed)
    again = FakePage()
    expected = [json.loads(again.api.handle(request))["value"] for request in here.requests]
    page = visit("spill/")
    runtime_ready(page)
    assert [json.loads(reply)["value"] for reply in ask_python(page, here.requests)] == expected
