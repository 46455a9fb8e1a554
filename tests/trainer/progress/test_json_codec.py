from dataclasses import dataclass, field
from typing import Annotated

import pytest

from speed_trainer.progress import json_codec
from speed_trainer.progress.schema import (
    OPTIONAL,
    LimitError,
    Max,
    SchemaError,
    StoredAsArray,
    StoredAsObject,
)


@dataclass(frozen=True)
class Lap(StoredAsArray):
    seconds: Annotated[int, Max(60)]
    note: Annotated[str, OPTIONAL] = ""


@dataclass
class Race(StoredAsObject):
    laps: dict[tuple[str, int], Lap]
    starts: Annotated[dict[int, int], OPTIONAL] = field(default_factory=dict)


def test_an_optional_key_or_column_that_older_data_lacks_gets_its_default():
    assert json_codec.read(Race, {"laps": [["Ada", 1, 50]]}) == Race({("Ada", 1): Lap(50, "")}, {})


def test_unknown_keys_and_columns_are_written_back():
    data = {"laps": [["Ada", 1, 50, "wet", [7]]], "starts": {"3": 2}, "wind": {"north": 4}}
    assert json_codec.write(json_codec.read(Race, data)) == data


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ({}, "laps"),
        ({"laps": [["Ada", 1]]}, "laps"),
        ({"laps": [["Ada", 1, True]]}, "laps"),
        ({"laps": [["Ada", 1, -1]]}, "laps"),
        ({"laps": [["Ada", 1, 50], ["Ada", 1, 40]]}, "laps"),
        ({"laps": [], "starts": {"03": 2}}, "starts"),
    ],
)
def test_a_malformed_value_names_its_key(data, key):
    with pytest.raises(SchemaError) as refusal:
        json_codec.read(Race, data)
    assert (refusal.type, refusal.value.key) == (SchemaError, key)


@pytest.mark.parametrize(
    ("data", "limit"),
    [({"laps": [["Ada", 1, 61]]}, 60), ({"laps": [], "starts": {"3": 10_000_001}}, 10_000_000)],
)
def test_a_number_is_held_to_its_own_limit_or_else_to_that_of_a_count(data, limit):
    with pytest.raises(LimitError) as refusal:
        json_codec.read(Race, data)
    assert refusal.value.maximum.limit == limit
