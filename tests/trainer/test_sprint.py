from itertools import pairwise
from statistics import mean

import pytest

from speed_engine.chance import Chance
from tests.page import Page


def honest(question, _):
    return question["solution"]


def score(screens):
    return int(screens[-1]["result"]["title"].removesuffix(" poeng"))


def sprint(answer, ms, seed=1, **params):
    page, chance = Page(), Chance(seed, 5)
    screens = [
        page.send("sprint_start", params={"type": "sprint", **params}, progress=None, seed=seed)
    ]
    while screens[-1]["state"] == "playing":
        page.now += ms
        screens.append(page.send("sprint_answer", given=answer(screens[-1]["question"], chance)))
    return screens


@pytest.mark.parametrize(
    "cheat",
    [
        lambda q, chance: [card for card in q["hand"] if chance.percent(50)],
        lambda q, chance: [chance.pick(q["hand"])],
        lambda q, chance: [],
        lambda q, chance: q["hand"],
    ],
    ids=["guess", "guess one", "always none", "pick everything"],
)
def test_answering_blindly_at_top_speed_scores_far_below_slow_honest_play(cheat):
    blind = mean(score(sprint(cheat, 200, seed)) for seed in range(30))
    assert blind < score(sprint(honest, 4000)) / 5


def test_questions_get_harder_and_a_streak_adds_a_bonus():
    screens = sprint(honest, 2000)
    assert [len(each["question"]["hand"]) for each in screens[:13:4]] == [3, 4, 5, 5]
    assert [each["standing"]["score"] for each in screens[:6]] == [0, 3, 6, 9, 13, 18]
    assert screens[-1]["result"]["note"] == "Ny rekord!"
    assert screens[-1]["result"]["text"] == "Du hadde 29 av 29 riktig."


def test_an_error_costs_five_seconds_and_comes_back_afterwards():
    screens = sprint(lambda q, _: q["hand"], 1000)
    assert screens[1]["left_ms"] == 54_000
    assert screens[-1]["result"]["practice"][0] == screens[0]["question"]


def test_the_untimed_sprint_has_twenty_questions_and_sets_no_record():
    last = sprint(honest, 60_000, tid="av")[-1]
    assert (last["result"]["text"], last["result"]["entry"]) == ("Du hadde 20 av 20 riktig.", None)


def test_a_pause_stops_the_clock_and_hides_the_question():
    page = Page()
    page.send("sprint_start", params={}, progress=None, seed=1)
    page.now = 1000
    assert "question" not in page.send("sprint_pause")
    page.now = 500_000
    assert page.send("sprint_resume")["left_ms"] == 59_000


def test_what_a_screen_says_comes_next_is_what_comes():
    screens = sprint(lambda q, chance: q["hand" if chance.percent(30) else "solution"], 1, tid="av")
    verdicts = set()
    for before, after in pairwise(screens[:-1]):
        verdict = "right" if after["standing"]["last"]["right"] else "wrong"
        verdicts.add(verdict)
        assert before["next"]["question"] == after["question"]
        assert before["next"][verdict] == after["standing"]
    assert verdicts == {"right", "wrong"}
    assert screens[-2]["next"] is None
