"""What the card renderer is given to draw in a round."""

import pytest
from hypothesis import given, settings

from speed_engine.game import FLIP
from speed_engine.games.speed.rules import PRESETS
from speed_trainer import zones
from tests.fake_page import FakePage
from tests.tables import any_seed, lay, table, unshuffled


def movements_in(events):
    return [(each["kind"], each["card"], each["source"], each["target"]) for each in events]


def routes(moves):
    return [(*move["source"], *move["target"]) for move in moves]


def test_stacks_are_counted_and_hands_are_shown_as_given():
    here = table("8D|QS", "2C 7H|KS", reserves="3C|", draws="4C 5C|6C")
    assert zones.zones(here, [["8D", None], ["back"]]) == {
        "piles": ("7H", "KS"),
        "hand0": ["8D", None],
        "hand1": ["back"],
        "draw0": 2,
        "draw1": 1,
        "reserve0": 1,
        "reserve1": 0,
    }


@pytest.mark.parametrize(("piles", "shown"), [("7H|KS", ["back", "back"]), ("|", [None, None])])
def test_piles_show_no_face_until_they_are_turned(piles, shown):
    assert zones.tops(table("8D|QS", piles, open=False)) == shown


def test_a_legal_move_starts_where_the_card_is_shown_and_goes_to_each_pile_that_it_fits():
    moves = zones.legal_moves(table("QS|8D 2S 6C", "7H|9S"), 1, ["2S", "6C", None, "8D"])
    assert sorted(routes(moves)) == [
        ("hand1", 1, "piles", 0),
        ("hand1", 3, "piles", 0),
        ("hand1", 3, "piles", 1),
    ]


@pytest.mark.parametrize(
    ("draws", "drawn"), [("|", []), ("|4C", [("moved", "back", ("draw1", 0), ("hand1", 3))])]
)
def test_a_laid_card_travels_to_its_pile_and_the_one_drawn_goes_face_down(draws, drawn):
    before = table("2D|QS 2S 3S 4S 5S", "7H|KS", draws=draws)
    after = before.after(lay("QS", 1, seat=1), unshuffled)
    moved = zones.movements(lay("QS", 1, seat=1), before, after, 3)
    assert movements_in(moved) == [("moved", "QS", ("hand1", 3), ("piles", 1)), *drawn]


def test_a_refused_card_goes_nowhere():
    page = FakePage()
    screen = page.press(page.seated(table("8S 2D|QS", "7H|KS")), "2D")
    assert movements_in(screen["scene"]["movements"]) == [("wrong", "2D", ["hand0", 1], None)]


@pytest.mark.parametrize(
    ("reserves", "turned"), [("3C|JD", [("3C", 0), ("JD", 1)]), ("|JD", [("JD", 1)])]
)
def test_a_flip_moves_a_card_from_each_reserve_that_has_one(reserves, turned):
    before = table("2S|QH", "7H|9S", reserves=reserves)
    moved = zones.movements(FLIP, before, before.after(FLIP, unshuffled))
    assert movements_in(moved) == [
        ("moved", card, (f"reserve{side}", 0), ("piles", side)) for card, side in turned
    ]


def test_the_first_scene_of_a_round_hides_the_bots_hand_and_the_piles():
    scene = FakePage().start(giv="12345")["scene"]
    assert (scene["moves"], scene["movements"]) == ([], [])
    assert scene["zones"] == {
        "piles": ["back", "back"],
        "hand0": ["7S", "AC", "QS", "2D", "3H"],
        "hand1": ["back"] * 5,
        "draw0": 15,
        "draw1": 15,
        "reserve0": 5,
        "reserve1": 5,
    }


@pytest.mark.parametrize("preset", PRESETS)
@settings(max_examples=3)
@given(seed=any_seed)
def test_a_card_travels_from_the_slot_that_showed_it_to_the_pile_that_shows_it(preset, seed):
    page = FakePage()
    page.start(seed, regler=preset, spillere="2")
    screens = page.screens(page.send("game_sort", seat=0))
    before, laid = next(screens)["scene"], 0
    for after in (screen["scene"] for screen in screens):
        for movement in after["movements"]:
            (zone, slot), target = movement["source"], movement["target"]
            if zone.startswith("hand"):
                assert before["zones"][zone][slot] == movement["card"]
                assert {"source": [zone, slot], "target": target} in before["moves"]
                shown = None if movement["card"][0] == "X" else movement["card"]
                assert after["zones"]["piles"][target[1]] in (shown, movement["card"])
                laid += 1
        before = after
    assert laid
