import json
from itertools import pairwise
from statistics import mean

import pytest

from speed_engine.seeded_random import SeededRandom
from speed_trainer.drills.sprint_score import as_animal
from speed_trainer.errors import InputError
from speed_trainer.progress import stored
from speed_trainer.progress.entries import sprint_entry
from tests.fake_page import FakePage
from tests.trainer.progress_samples import progress_after, saved_entry


def honest(question, _):
    return question["solution"]


def score(screens):
    return int(screens[-1]["result"]["title"].removesuffix(" poeng"))


def sprint(answer, ms, seed=1, **params):
    page, rng = FakePage(), SeededRandom(seed, 5)
    screens = [page.send("sprint_start", params={"type": "sprint", **params}, seed=seed)]
    while screens[-1]["state"] == "playing":
        page.now += ms
        screens.append(page.send("sprint_press", given=answer(screens[-1]["question"], rng)))
    return screens


@pytest.mark.parametrize(
    "cheat",
    [
        lambda question, rng: [card for card in question["hand"] if rng.percent(50)],
        lambda question, rng: [rng.pick(question["hand"])],
        lambda question, rng: [],
        lambda question, rng: question["hand"],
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
    assert screens[-1]["result"]["text"] == "Du fikk 29 av 29 riktige."


def test_an_error_costs_five_seconds_and_comes_back_afterwards():
    screens = sprint(lambda question, _: question["hand"], 1000)
    assert screens[1]["left_ms"] == 54_000
    assert screens[-1]["result"]["practice"][0] == screens[0]["question"]


def test_the_untimed_sprint_has_twenty_questions_and_sets_no_record():
    last = sprint(honest, 60_000, tid="av")[-1]
    assert (last["result"]["text"], last["result"]["entry"]) == ("Du fikk 20 av 20 riktige.", None)


def test_a_pause_stops_the_clock_and_hides_the_question():
    page = FakePage()
    page.send("sprint_start", params={}, seed=1)
    page.now = 1000
    assert "question" not in page.send("sprint_pause")
    page.now = 500_000
    assert page.send("sprint_resume")["left_ms"] == 59_000


def test_what_a_screen_says_comes_next_is_what_comes():
    screens = sprint(
        lambda question, rng: question["hand" if rng.percent(30) else "solution"], 1, tid="av"
    )
    verdicts = set()
    for before, after in pairwise(screens[:-1]):
        verdict = "right" if after["standing"]["last"]["right"] else "wrong"
        verdicts.add(verdict)
        assert before["next"]["question"] == after["question"]
        assert before["next"][verdict] == after["standing"]
    assert verdicts == {"right", "wrong"}
    assert screens[-2]["next"] is None


RECORD = {
    "version": 1,
    "setup": {
        "seed": 5,
        "best": 2,
        "same_rank": False,
        "focus": [],
        "timed": True,
        "chosen": False,
    },
    "answers": [
        [["7H", "KS"], ["8D", "2C", "4C"], ["8D"], 2000],
        [["3H", "9S"], ["TD", "5C", "KC"], [], 4500],
    ],
    "asked": [["5H", "JS"], ["6D", "2C", "9C"]],
    "time": 7000,
}


def test_a_sprint_of_version_1_is_restored_paused_with_its_cards_score_and_time():
    page = FakePage()
    page.now = 123
    assert page.send("sprint_restore", record=json.dumps(RECORD))["state"] == "paused"
    page.now = 900_000
    screen = page.send("sprint_resume")
    assert (screen["left_ms"], screen["standing"]["score"]) == (48_000, 3)
    assert (screen["question"]["hand"], screen["record"]) == (["6D", "2C", "9C"], None)
    page.now += 48_000
    result = page.send("sprint_tick")["result"]
    assert (result["text"], result["entry"]["score"]) == ("Du fikk 1 av 2 riktige.", 3)
    assert [each["hand"] for each in result["practice"]] == [["TD", "5C", "KC"]]


def test_an_answer_that_was_on_its_way_counts_at_its_own_time():
    page = FakePage()
    pressed = [{"given": ["6D"], "after": 600}]
    paused = page.send("sprint_restore", record=json.dumps(RECORD), pressed=pressed)
    assert (paused["state"], paused["score"]) == ("paused", 6)
    assert json.loads(paused["record"])["answers"][-1][-1] == 7600
    assert page.send("sprint_resume")["left_ms"] == 47_400


@pytest.mark.parametrize("link", [{}, {"tid": "av"}, {"like": "ja", "fokus": "K"}])
def test_any_screen_can_be_restored_from_its_record(link):
    screens = sprint(
        lambda question, rng: question["hand" if rng.percent(20) else "solution"], 2500, **link
    )
    for screen in screens:
        page = FakePage()
        page.send("sprint_restore", record=screen["record"])
        again = page.send("sprint_resume")
        assert again | {"record": 0, "next": 0} == screen | {"record": 0, "next": 0}


@pytest.mark.parametrize("record", ["", "[]", json.dumps(RECORD | {"version": 2})])
def test_a_sprint_that_cannot_be_read_says_so(record):
    with pytest.raises(InputError, match="kan ikke fortsette"):
        FakePage().send("sprint_restore", record=record)


@pytest.mark.parametrize(
    ("score", "text"),
    [
        (34, "Snegla klarer 35 poeng."),
        (35, "Du sprinter som Snegla! Skilpadda klarer 58 poeng."),
        (900, "Du sprinter som Falken!"),
    ],
)
def test_a_sprints_score_is_given_as_an_animal(score, text):
    assert as_animal(score)["text"] == text


@pytest.mark.parametrize(
    ("earlier", "score", "note"),
    [
        ([], 6, "Ny rekord!"),
        ([35], 6, "Rekorden din er 35 poeng."),
        ([35], 35, "Rekorden din er 35 poeng."),
        ([35], 36, "Ny rekord!"),
        ([40, 39, 38, 37, 36], 6, "Rekorden din er 40 poeng."),
    ],
)
def test_a_record_is_judged_against_all_sprints_that_are_counted_by_then(earlier, score, note):
    sprints = [saved_entry(sprint_entry(each, 9)) for each in (*earlier, score)]
    progress = stored.dump(progress_after(*sprints))
    assert FakePage().call("sprint_high_score", progress=progress, score=score) == note
