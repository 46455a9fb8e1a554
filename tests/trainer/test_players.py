import json

import pytest

from speed_trainer.wording import Problem
from tests.page import Page
from tests.trainer.test_progress import VERSION_1


def test_a_name_is_tidied_and_stays_text():
    typed = ["  Ola \t Å ", "<b>20 tegn & mer</b>"]
    names = Page().call("players_name", typed=typed, others=list("abcd"))
    assert names == ["Ola Å", "<b>20 tegn & mer</b>"]


@pytest.mark.parametrize(
    ("typed", "others", "cause"),
    [
        ([" \u200b "], [], "Skriv et navn"),
        (["x" * 21], [], "opptil 20 tegn"),
        (["ÅSE "], ["åse"], "To kan ikke hete «ÅSE»"),
        (["Per", "per"], [], "To kan ikke hete"),
        (["g"], list("abcdef"), "plass til 6"),
    ],
)
def test_a_name_that_will_not_do_is_refused_with_its_cause(typed, others, cause):
    with pytest.raises(Problem, match=cause):
        Page().call("players_name", typed=typed, others=others)


@pytest.mark.parametrize(
    ("name", "read"), [("Kåre", "Kåre"), ("", ""), (7, ""), ("x" * 99, "x" * 20)]
)
def test_a_file_carries_a_name_that_is_no_part_of_the_progress(name, read):
    page = Page()
    text = page.call("progress_export", progress=VERSION_1, name=name)
    file = page.call("progress_inspect", text=text, size=len(text))
    kept = json.loads(file["progress"])
    assert (file["name"], "name" in kept, kept["answers"]) == (read, False, 40)
