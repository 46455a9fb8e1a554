"""Writes and reads the backup file.

Version 3 holds the whole device. A file of version 1 or 2 is one player's progress.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple, TypedDict

from speed_trainer.bots.levels import LEVELS
from speed_trainer.errors import InputError
from speed_trainer.names import LONGEST_NAME, checked_names
from speed_trainer.progress import stored
from speed_trainer.progress.counting import count_entries
from speed_trainer.progress.fields import LONGEST_ROUND_MS
from speed_trainer.progress.schema import MOST_IMPORTED_COUNT, Check, Max
from speed_trainer.progress.stored import JsonObject
from speed_trainer.progress.summary import Progress

VERSION = 3
MOST_PLAYERS = 6
MOST_LISTS = 100
UNNAMED = "Spiller 1"
_LARGEST_PROGRESS_KB = 100
"""The limit for one player, chosen so that six fit in a file. Years of play use a sixth of it."""
_SETTING_LENGTH = Max(4000)

Settings = dict[str, object]
"""A player's settings by name. The page declares them, and Python only passes them on."""


def _is_setting(name: str, value: object) -> bool:
    if name == "version":
        # The device keeps its own settings version. Importing another would make all the
        # settings unreadable.
        return False
    if name in ("level", "next"):
        return value in ("", "0", *map(str, LEVELS))
    if isinstance(value, str) and name != "soloMs":
        return len(name + value) <= _SETTING_LENGTH.limit
    return isinstance(value, int | float) and 0 <= value <= LONGEST_ROUND_MS


def _are_settings(settings: Settings) -> bool:
    for name, value in settings.items():
        if isinstance(value, str):
            _SETTING_LENGTH.enforce(name + value)
    return all(_is_setting(name, value) for name, value in settings.items())


_ListedName = Annotated[str, Max(100)]


class ClassList(TypedDict):
    name: _ListedName
    people: Annotated[list[_ListedName], Max(200, "navn i én klasseliste")]


class _Named(TypedDict):
    name: str
    """Empty for a player who has not given a name."""


class _FilePlayer(_Named):
    settings: Annotated[Settings, Max(60, "innstillinger"), Check(_are_settings)]
    progress: object
    """The progress as a JSON object, or as text if it could not be read when the file was made."""
    inbox: list[Annotated[str, Check(lambda entry: "\n" not in entry)]]
    """The entries that could not be read."""


class _File(TypedDict):
    format: str
    version: int
    players: Annotated[Sequence[object], Max(MOST_PLAYERS, "spillere"), Check(bool)]
    """Each is a `_FilePlayer`. They are read one by one, so that a message can name the player."""
    lists: Annotated[Sequence[ClassList], Max(MOST_LISTS, "klasselister")]


class DevicePlayer(TypedDict):
    """A player as the page finds them on the device."""

    id: str
    name: str
    settings: Settings
    progress: str | None
    entries: list[str]
    """The entries that are not counted yet."""


class Player(NamedTuple):
    """A player from a file or the device, with all readable entries counted."""

    name: str
    progress: Progress | None
    """None if the progress cannot be read."""
    settings: Settings | None = None
    """None for a file of version 1 or 2, which has no settings."""
    unreadable_entries: Sequence[str] = ()
    """Unreadable entries are kept, because a later release may be able to read them."""


def check_room(players: int) -> None:
    too_many = players - MOST_PLAYERS
    if too_many > 0:
        amount = "én" if too_many == 1 else too_many
        raise InputError(f"Det er plass til {MOST_PLAYERS} spillere. Fjern {amount} først.")


def read_device_player(player: DevicePlayer) -> Player:
    progress, entries = None, player["entries"]
    with suppress(InputError):
        progress = Progress() if player["progress"] is None else stored.load(player["progress"])
        entries = count_entries(progress, entries)
    return Player(player["name"], progress, player["settings"], entries)


def dump(players: Sequence[DevicePlayer], lists: Sequence[ClassList]) -> str:
    rows = [_file_player(player) for player in players]
    file = _File(format=stored.FORMAT, version=VERSION, players=rows, lists=lists)
    return json.dumps(file, separators=(",", ":"))


def _file_player(on_device: DevicePlayer) -> _FilePlayer:
    player = read_device_player(on_device)
    # Invalid settings are left out, such as a negative time from a clock that was put back,
    # because a single one would make `load` refuse the whole file.
    settings = {
        name: value for name, value in on_device["settings"].items() if _is_setting(name, value)
    }
    return _FilePlayer(
        name=player.name,
        settings=settings,
        progress=stored.to_json(player.progress) if player.progress else on_device["progress"],
        inbox=list(player.unreadable_entries),
    )


def load(text: str) -> tuple[list[Player], list[ClassList]]:
    """Read a file of any version, or raise an `InputError` that names the part at fault."""
    data = stored.parse(text)
    if data.get("version") != VERSION:
        name = _name_in_old_file(data.pop("name", ""))
        return [Player(name, _read_progress(data))], []
    file = stored.read(_File, data)
    if not all(isinstance(row, dict) for row in file["players"]):
        raise stored.damaged("players")
    typed_names = [stored.read(_Named, row)["name"] for row in file["players"]]
    shown_names = checked_names([name or UNNAMED for name in typed_names])
    players = [
        _read_player(row, shown if typed else "")
        for row, typed, shown in zip(file["players"], typed_names, shown_names, strict=True)
    ]
    return players, list(file["lists"])


def _name_in_old_file(name: object) -> str:
    """The name is optional before version 3, so a bad one does not get the file refused."""
    if isinstance(name, str):
        with suppress(InputError):
            return checked_names([name.strip()[:LONGEST_NAME]])[0]
    return ""


def _read_player(data: object, name: str) -> Player:
    try:
        row = stored.read(_FilePlayer, data)
        progress = _read_progress_or_text(row["progress"])
    except InputError as error:
        if not name:
            raise
        raise InputError(f"{error} Det gjelder {name}.") from error
    unreadable = count_entries(progress, row["inbox"]) if progress else row["inbox"]
    return Player(name, progress, row["settings"], unreadable)


def _read_progress_or_text(data: object) -> Progress | None:
    """Progress is stored as text if it was unreadable when the file was made. If it still is, the
    result is None and not an error, so that the other players can be restored."""
    if isinstance(data, dict):
        return _read_progress(data)
    if not isinstance(data, str):
        raise stored.damaged("progress")
    with suppress(InputError):
        return _read_progress(stored.parse(data))
    return None


def _read_progress(data: JsonObject) -> Progress:
    progress = stored.from_json(data, MOST_IMPORTED_COUNT)
    if len(stored.dump(progress)) > 1000 * _LARGEST_PROGRESS_KB:
        raise InputError(
            f"Fremgangen er for stor. Grensen er {_LARGEST_PROGRESS_KB} kB for hver spiller."
        )
    return progress
