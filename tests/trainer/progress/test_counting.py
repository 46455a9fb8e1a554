import pytest

from speed_trainer.progress import entries
from speed_trainer.progress.counting import count_entries
from speed_trainer.progress.description import describe
from speed_trainer.progress.summary import Progress, Skill
from tests.fake_page import FakePage
from tests.trainer.progress_samples import answer, progress_after, saved_entry


def test_an_answer_counts_for_each_pair_that_matters():
    progress = progress_after(answer(given=["6C", "8D", "7S"]))
    assert {pair: skill for pair, skill in progress.pairs.items() if skill.seen} == {
        (6, 5): Skill(1, 1000, 1, 500),
        (6, 7): Skill(1, 1000, 1, 500),
        (12, 0): Skill(1, 0),
        (6, 6): Skill(1, 0),
    }
    assert set(progress.misses) == {(12, 0), (6, 6)}


@pytest.mark.parametrize("ms", [None, 50, 31_000])
def test_a_hidden_tab_or_an_implausible_time_counts_the_answer_but_not_the_time(ms):
    progress = progress_after(answer(ms=ms))
    assert (progress.answers, progress.pairs[6, 5]) == (1, Skill(1, 1000, 0, 0))


def test_a_time_with_a_fraction_is_counted():
    progress = progress_after(answer(ms=3000.4))
    assert progress.pairs[6, 5] == Skill(1, 1000, 1, 500)


def test_old_answers_fade():
    progress = progress_after(*[answer(ms=12_000)] * 50, *[answer(ms=3000)] * 20)
    assert progress.pairs[6, 5].ms == pytest.approx(500, abs=50)


def test_misses_from_a_game_count_and_a_calm_round_has_no_level():
    progress = progress_after(
        saved_entry(entries.round_entry(4, "lost", [(12, 0)])),
        saved_entry(entries.round_entry(None, "won", [])),
    )
    assert (progress.levels[4].lost, progress.rounds, list(progress.misses)) == (1, 1, [(12, 0)])


def test_a_version_1_entry_counts_for_good():
    progress = progress_after(
        '{"version":1,"type":"answer","position":{"tops":["7H","KS"],"hand":["6C"],"drill":"bunke",'
        '"same_rank":false,"other":[]},"given":["left"],"ms":1000,"day":"2026-05-17"}',
        '{"version":1,"type":"sprint","score":77,"right":9,"day":"2026-05-17"}',
        '{"version":1,"type":"round","level":2,"result":"won","misses":[[12,0]],"day":"2026-05-17"}',
    )
    assert describe(progress).startswith("1 svar, 1 runde og en sprintrekord på 77 poeng")
    assert (progress.pairs[6, 5], list(progress.misses)) == (Skill(1, 1000, 1, 500), [(12, 0)])


def test_counting_does_not_change_what_an_earlier_text_reads_as():
    page = FakePage()
    text = page.call("progress_count", progress=None, entries=[answer()])["progress"]
    assert page.call("progress_count", progress=text, entries=[answer(), "{"])["skipped"] == ["{"]
    assert page.call("progress_count", progress=text, entries=[])["progress"] == text


def test_a_rounds_misses_are_asked_again_but_are_no_share_of_right_answers():
    progress = progress_after(saved_entry(entries.round_entry(1, "won", [(12, 0), (4, 5)])))
    assert list(progress.misses) == [(12, 0), (4, 5)]
    assert not any(skill.seen for skill in progress.pairs.values())


@pytest.mark.parametrize(
    "damaged",
    [
        saved_entry(entries.round_entry(1, "vant", [(12, 0)])),
        saved_entry(entries.round_entry(1, "won", [(12, 0), (3, 9)])),
        saved_entry(entries.round_entry(1, "won", [(12, 0)]), type="annet"),
        answer(given=None),
        saved_entry(entries.sprint_entry(10**9, 9)),
    ],
)
def test_a_damaged_entry_is_skipped_whole(damaged):
    progress = Progress()
    assert count_entries(progress, [damaged]) == [damaged]
    assert progress == Progress()
