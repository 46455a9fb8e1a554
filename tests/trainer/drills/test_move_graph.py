from speed_trainer.drills.questions import question
from speed_trainer.marking.answer import mark
from speed_trainer.marking.position import Position
from tests.trainer.drills.graph_paths import graph_paths


def run(tops, hand, same_rank=False):
    return Position(tops.split(), hand.split(), "rekke", same_rank)


def test_a_card_that_is_dragged_to_the_wrong_pile_is_refused_and_spoils_the_run():
    position = run("7H KS", "8C TD JH 2S 4C")
    presses = question(position)["move_graph"][0]["presses"]
    assert presses["8C:1"] == "8 er ikke nabo til konge. Prøv den andre bunken."
    assert presses["2S"] == "2 er to steg fra konge, ikke ett."
    assert presses["8C"]["movements"] == [
        {"kind": "moved", "card": "8C", "source": ("hand0", 0), "target": ("piles", 0)}
    ]
    answers = [["8C"], ["8C:0"], ["8C:1"], ["8C:1", "8C:0"]]
    assert [mark(position, given).right for given in answers] == [True, True, False, False]


def test_a_card_that_fits_both_piles_lies_where_it_was_put():
    position = run("7H 9S", "8C 6D 5D 2S 2C")
    ends = dict(graph_paths(question(position)["move_graph"]))
    assert (ends["8C", "6D", "5D"], ends["8C:0",]) == (True, False)
    assert mark(position, ["8C:1", "6D:0", "5D"]).right
    assert not mark(position, ["8C:0", "6D", "5D"]).right


def test_a_hand_where_all_fits_everywhere_makes_no_large_graph():
    assert len(question(run("7H 7S", "7C 7D 8C 8D 8H", same_rank=True))["move_graph"]) < 400
