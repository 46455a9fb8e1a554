import json
from datetime import date, timedelta

import pytest
from hypothesis import given

from speed_trainer.backup import file as backup_file
from speed_trainer.bots.levels import LEVELS
from speed_trainer.errors import InputError
from speed_trainer.marking.pairs import PAIRS
from speed_trainer.progress import entries, stored, summary
from speed_trainer.progress.description import describe
from speed_trainer.progress.summary import Progress, WinCounts
from speed_trainer.progress_page import report
from tests.fake_page import TODAY, FakePage
from tests.trainer.progress_samples import (
    VERSION_1,
    answer,
    any_json,
    progress_after,
    saved_entry,
    version_1_with,
)


def test_a_full_summary_stays_small_and_reads_back():
    days = [str(date(2026, 1, 1) + timedelta(days)) for days in range(400)]
    sprints = [saved_entry(entries.sprint_entry(score, 9)) for score in range(40)]
    misses = saved_entry(entries.round_entry(1, "won", PAIRS))
    progress = progress_after(*(answer(day=day) for day in days), *sprints, misses)
    text = stored.dump(progress)
    assert len(text) < 10_000
    assert stored.load(text) == progress
    assert (progress.best_sprint, max(progress.days)[0]) == (39, days[-1])


def test_a_version_1_file_opens_whole_for_good():
    progress = stored.load(VERSION_1)
    fresh = json.loads(stored.dump(Progress()))
    assert json.loads(stored.dump(progress)) == {**fresh, **json.loads(VERSION_1), "version": 2}
    assert describe(progress).startswith("40 svar, 3 runder og en sprintrekord på 88 poeng")


def test_a_file_saved_by_an_editor_reads_the_same():
    edited = json.dumps(json.loads(VERSION_1), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert stored.dump(stored.load(edited + "\r\n")) == stored.dump(stored.load(VERSION_1))


def test_what_a_later_release_has_added_survives_more_play_and_a_save():
    later = json.loads(VERSION_1) | {"version": 2, "noise": [3, 90, "a"], "stars": [[[1]]] * 500}
    later["pairs"]["76"].append({"b": None})
    later["levels"] |= {"2": [1, 0, 0, 3], "9": [4, 0, 0, 2]}
    later["days"] = [["2026-05-17", "kort", 1, 1, 0, 0, "c"], ["2026-05-17", "ny", 2, 1, 0, 0]]
    later["sprints"] = [[50, 9, "2026-05-17", "d"], [50, 9, "2026-05-17", "e"]]
    lines = [
        answer(),
        saved_entry(entries.sprint_entry(60, 9)),
        saved_entry(entries.round_entry(2, "won", [])),
    ]

    text = FakePage().call("progress_count", progress=json.dumps(later), entries=lines)["progress"]
    saved = json.loads(text)
    assert (saved["stars"], saved["noise"][2]) == (later["stars"], "a")
    assert saved["pairs"]["76"] == [1, 1000, 1, 500, {"b": None}]
    assert (saved["levels"]["2"], saved["levels"]["9"]) == ([2, 0, 0, 3], [4, 0, 0, 2])
    assert [row[1:] for row in saved["days"]] == [["kort", 2, 2, 1, 3000, "c"], ["ny", 2, 1, 0, 0]]
    assert [row[3:] for row in saved["sprints"]] == [[], ["d"], ["e"]]
    [speed] = FakePage().call("progress_report", progress=text, today=TODAY)["games"]
    assert 9 not in [row["level"] for row in speed["levels"]]


def test_a_file_from_before_a_ninth_level_opens(monkeypatch):
    monkeypatch.setitem(LEVELS, 9, LEVELS[8])
    assert stored.load(VERSION_1).levels[9] == WinCounts(0, 0, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "tom"),
        ('{"name": "noe annet"}', "ikke en sikkerhetskopi"),
        (VERSION_1[:500], "kuttet eller endret"),
        (version_1_with(version=3, pairs="annerledes"), "nyere utgave"),
        (version_1_with(answers=-1), "«answers»"),
        (version_1_with(answers=True), "«answers»"),
        (version_1_with(days=[["i går", "kort", 1, 1, 1, 1]]), "«days»"),
        (version_1_with(pairs={}), "«pairs»"),
        (version_1_with(days=[["2026-05-17", "kort", 1, 2, 0, 0]]), "«days»"),
        (version_1_with(sprints=[[50, 9]]), "«sprints»"),
        (version_1_with(version=2, paces=[[900, 2, 7]]), "«paces»"),
        (VERSION_1.replace('"sprints"', '"other"'), "«sprints» mangler"),
        (version_1_with(levels={"1": [0, 0, 0]}), "«levels»"),
        (version_1_with(version=2, noise=[1, "mye"]), "«noise»"),
        (version_1_with(version=0), "«version»"),
        (
            version_1_with(version=2, paces=[[900, 1_000_000, ""]]),
            "«paces» er for stort. Grensen er 99.",
        ),
        (version_1_with(version=2, games=[[[], 1, 1, 0, 0]]), "«games»"),
        (version_1_with(version=2, games=[["spit", 1, 1, 0, 0]] * 2), "«games»"),
        (version_1_with(version=2, steps=[["20260517", "set", 9]]), "«steps»"),
        (version_1_with(version=2, deals=[["2026-05-17", 1, 55, 0, 0, 1]]), "«deals»"),
        (version_1_with(version=2, bests={"100": [1, 1, 1]}), "«bests»"),
        (version_1_with(version=2, played={}), "«played»"),
        (version_1_with(answers=10**12), "«answers» er for stort"),
        (VERSION_1 + " " * 10**6, "for stor"),
        (stored.FORMAT + "[" * 10**5, "Grensen er 40"),
    ],
    ids=lambda value: value[:12],
)
def test_a_wrong_file_gets_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        stored.load(text)


@pytest.mark.parametrize("key", [*json.loads(stored.dump(Progress())), "later"])
@given(value=any_json)
def test_any_damage_is_either_named_or_harmless(key, value):
    try:
        progress = stored.load(version_1_with(**{key: value}))
    except InputError:
        return
    assert len(report.report(progress, TODAY)["ranks"]) == 13
    assert stored.dump(stored.load(stored.dump(progress))) == stored.dump(progress)


def test_progress_from_a_release_that_keeps_more_days_opens_whole(monkeypatch):
    days = [str(date(2026, 1, 1) + timedelta(days)) for days in range(200)]
    with monkeypatch.context() as later_release:
        later_release.setattr(summary, "MOST_DAYS", 150)
        text = stored.dump(progress_after(*(answer(day=day) for day in days)))
        assert len(stored.load(text).days) == 150
    assert len(stored.load(text).days) == 150
    [restored], _ = backup_file.load(text)
    assert len(restored.progress.days) == 150
