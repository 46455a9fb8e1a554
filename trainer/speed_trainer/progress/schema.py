"""The annotations that declare how a class is stored as JSON. `json_codec` acts on them.

A field is declared once, with its type and its limit, as in `score: Annotated[int, Max(100)]`.

| Annotation                          | JSON                                           |
|-------------------------------------|------------------------------------------------|
| `int`                               | A whole number from 0                          |
| A `StoredAsArray`                   | An array with one column for each field        |
| A `StoredAsObject` or a `TypedDict` | An object with one key for each field          |
| `dict[tuple[...], StoredAsArray]`   | An array of arrays, each beginning with a key  |
| Any other `dict`                    | An object                                      |

The browser downloads the trainer and only the standard library, which rules out a library for this.
"""

from collections.abc import Callable, Mapping, Sized
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MOST_IMPORTED_COUNT = 10**7
"""The limit of an `int` without a `Max`, such as a count of answers, in a file or a new result."""
MOST_STORED_COUNT = 10**9
"""The limit of an `int` without a `Max` in the progress stored on the device. This limit is far
higher than `MOST_IMPORTED_COUNT`, so that an imported count can keep growing."""

OPTIONAL = "optional"
"""Marks a dataclass field that older data lacks. The field then gets its default."""


class Max(NamedTuple):
    """The highest value of a number, or the greatest length of anything else."""

    limit: int
    unit: str = ""
    """The Norwegian plural for what a list holds, for the message to the player."""

    def enforce(self, value: int | Sized) -> None:
        size = value if isinstance(value, int) else len(value)
        if size > self.limit:
            raise LimitError(value, self)


class Check(NamedTuple):
    """A condition that the value must meet once it has been read."""

    holds: Callable[[Any], bool]

    def enforce(self, value: object) -> None:
        if not self.holds(value):
            raise SchemaError


class Spelling(NamedTuple):
    """The strings that stand for a fixed set of values in JSON."""

    by_value: Mapping[Any, str]


@dataclass(frozen=True)
class StoredAsArray:
    """A base class. The fields of a subclass must be numbers or strings."""

    unknown: tuple[object, ...] = field(default=(), kw_only=True, repr=False)
    """The columns that a later release has added, which are written back unchanged."""


@dataclass
class StoredAsObject:
    unknown: dict[str, object] = field(default_factory=dict, kw_only=True, repr=False)
    """The keys that a later release has added, which are written back unchanged."""


class SchemaError(ValueError):
    """A value is missing, has the wrong type or fails a `Check`."""

    key = ""
    """The outermost key that the value lies under."""


class LimitError(SchemaError):
    """A value is well formed, but past its `Max`."""

    def __init__(self, value: int | Sized, maximum: Max) -> None:
        self.value, self.maximum = value, maximum
