"""Progress as JSON text, on the device and inside a backup, and the messages for text that cannot
be read. `summary` declares the fields."""

import json
import re
from typing import TypedDict, TypeVar

from speed_trainer.errors import InputError
from speed_trainer.progress import json_codec, schema
from speed_trainer.progress.schema import LimitError, SchemaError
from speed_trainer.progress.summary import Progress

T = TypeVar("T")
JsonObject = dict[str, object]
"""Parsed JSON that has not been checked against a declaration, or is about to be written."""

FORMAT = "speedskolen-fremgang"
VERSION = 2
"""The version of the progress and of its entries. The next is 4, since 3 is the backup's."""
_LARGEST_FILE_BYTES = 1_000_000
_DEEPEST_NESTING = 40
"""Nesting is checked before parsing, because the parser's stack is small in the browser."""
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]+|\\.)*+"?|[\[\]{}]')
_NOT_OURS = "Dette er ikke en sikkerhetskopi fra Speedskolen."


class Versioned(TypedDict):
    version: int


def dump(progress: Progress) -> str:
    return json.dumps(to_json(progress), separators=(",", ":"), check_circular=False)


def load(text: str) -> Progress:
    """The progress on the device. Raises an `InputError` that names the cause of any fault."""
    return from_json(parse(text), schema.MOST_STORED_COUNT)


def to_json(progress: Progress) -> JsonObject:
    return {"format": FORMAT, "version": VERSION, **json_codec.write(progress)}


def from_json(data: JsonObject, most_count: int) -> Progress:
    check_version(data)
    body = {key: value for key, value in data.items() if key not in ("format", "version")}
    progress = read(Progress, body, most_count)
    # An editor may have sorted the keys, and this release may have more levels than the file.
    empty = Progress()
    progress.pairs = empty.pairs | progress.pairs
    progress.levels = empty.levels | progress.levels
    progress.misses = dict(sorted(progress.misses.items(), key=lambda miss: (miss[1], miss[0])))
    progress.sprints.sort(key=lambda sprint: -sprint.score)
    return progress


def read(kind: type[T], data: object, most_count: int = schema.MOST_IMPORTED_COUNT) -> T:
    """As `json_codec.read`, but a fault becomes a message for the player."""
    try:
        return json_codec.read(kind, data, most_count)
    except LimitError as error:
        raise InputError(_past_limit(error)) from error
    except SchemaError as error:
        raise damaged(error.key) from error


def damaged(key: str) -> InputError:
    return InputError(f"Fremgangen er skadet: «{key}» mangler eller er feil.")


def _past_limit(error: LimitError) -> str:
    limit, unit = error.maximum
    if isinstance(error.value, int):
        return f"Et tall i «{error.key}» er for stort. Grensen er {limit}."
    if isinstance(error.value, str):
        return f"En tekst i «{error.key}» er for lang. Grensen er {limit} tegn."
    return f"Filen har {len(error.value)} {unit}. Det er bare plass til {limit}."


def check_version(data: object) -> None:
    version = read(Versioned, data)["version"]
    if version > VERSION:
        raise InputError("Fremgangen er lagret av en nyere utgave av Speedskolen.")
    if version == 0:
        raise damaged("version")


def check_size(size: int) -> None:
    if size > _LARGEST_FILE_BYTES:
        raise InputError("Filen er for stor. En sikkerhetskopi er under 1 MB.")


def parse(text: str) -> JsonObject:
    """The JSON object of a progress or a backup of any version."""
    check_size(len(text))
    if not text.strip():
        raise InputError("Filen er tom.")
    if FORMAT not in text:
        raise InputError(_NOT_OURS)
    _check_nesting(text)
    try:
        data = json.loads(text)
    except ValueError as error:
        raise InputError("Fremgangen er skadet: Teksten er kuttet eller endret.") from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(_NOT_OURS)
    return data


def _check_nesting(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        if token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth -= 1
        if depth > _DEEPEST_NESTING:
            raise InputError(
                f"Filen har for mange lister inni hverandre. Grensen er {_DEEPEST_NESTING}."
            )
