"""What restoring a backup would do: who is in the file, and whose progress it would replace."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from speed_trainer.backup import file
from speed_trainer.backup.file import UNNAMED, ClassList, DevicePlayer, Player, Settings
from speed_trainer.errors import InputError
from speed_trainer.progress import stored
from speed_trainer.progress.description import describe
from speed_trainer.wording import listed, quoted


class Restored(TypedDict):
    """A player to be written to the device."""

    id: str | None
    """The id of the player who is replaced, or None if this one is added."""
    name: str
    settings: Settings | None
    progress: str
    entries: list[str]
    """The entries that cannot be read."""


class Change(TypedDict):
    """One item in the question that the page asks before it restores."""

    title: str
    text: str
    loss: str
    """What the item replaces on the device, or empty."""


class Restoring(TypedDict):
    players: list[Restored]
    lists: list[ClassList]
    changes: list[Change]
    others: str
    """A sentence naming the players on the device who are left alone, or empty."""


def restore_plan(
    text: str, device: Sequence[DevicePlayer], current_id: str, device_lists: Sequence[ClassList]
) -> Restoring:
    in_file, file_lists = file.load(text)
    on_device = {player["id"]: file.read_device_player(player) for player in device}
    readable = [player for player in in_file if player.progress]
    replaced_ids = _replaced_ids(readable, on_device, current_id)
    restored, changes = [], []
    for player in in_file:
        title = player.name or (UNNAMED if len(in_file) > 1 else "I filen")
        if not player.progress:
            changes.append(Change(title=title, text="Vi får ikke lest denne delen.", loss=""))
            continue
        replaced_id = replaced_ids.get(player.name)
        replaced = None if replaced_id is None else on_device[replaced_id]
        if replaced and player.settings is None:
            # A file without settings leaves those on the device alone, so they are not listed
            # among what is replaced.
            replaced = replaced._replace(settings=None)
        loss = _loss(replaced) if replaced else ""
        changes.append(Change(title=title, text=_contents(player), loss=loss))
        restored.append(
            Restored(
                id=replaced_id,
                name=player.name or (replaced.name if replaced else ""),
                settings=player.settings,
                progress=stored.dump(player.progress),
                entries=list(player.unreadable_entries),
            )
        )
    if not restored and not file_lists:
        raise InputError("Fremgangen i filen er skadet eller fra en nyere utgave av Speedskolen.")
    file.check_room(len(on_device) + sum(player["id"] is None for player in restored))
    if file_lists:
        changes.append(_lists_change(file_lists, device_lists))
    others = [
        player.name or UNNAMED
        for player_id, player in on_device.items()
        if player_id not in replaced_ids.values()
    ]
    return Restoring(
        players=restored,
        lists=file_lists,
        changes=changes,
        others=f"Ingenting skjer med {listed(others)}." if others else "",
    )


def _replaced_ids(
    in_file: Sequence[Player], on_device: Mapping[str, Player], current_id: str
) -> dict[str, str]:
    """For each name in the file that replaces a player on the device, that player's id.

    Players with the same name are the same person. If no name matches, the first player in the
    file still replaces the current one when the device is unused, or the file has no name at all.
    """
    id_by_name = {_comparable_name(player): player_id for player_id, player in on_device.items()}
    matches = {
        player.name: id_by_name[_comparable_name(player)]
        for player in in_file
        if _comparable_name(player) in id_by_name
    }
    if matches or not in_file:
        return matches
    current = on_device[current_id]
    device_is_unused = len(on_device) == 1 and not current.name and not _loss(current)
    file_has_no_name = [player.name for player in in_file] == [""]
    return {in_file[0].name: current_id} if device_is_unused or file_has_no_name else {}


def _comparable_name(player: Player) -> str:
    return (player.name or UNNAMED).casefold()


def _best_stopwatch_ms(player: Player) -> int:
    best_ms = (player.settings or {}).get("soloMs")
    return int(best_ms) if isinstance(best_ms, int | float) else 0


def _contents(player: Player) -> str:
    if not player.progress:
        return "Fremgang som vi ikke får lest."
    return describe(player.progress, _best_stopwatch_ms(player))


def _loss(replaced: Player) -> str:
    if replaced.progress and replaced.progress.is_empty and not _best_stopwatch_ms(replaced):
        return ""
    return f"Erstatter det {replaced.name or 'du'} har her: {_contents(replaced)}"


def _lists_change(in_file: Sequence[ClassList], on_device: Sequence[ClassList]) -> Change:
    file_lists = {each["name"].lower(): each for each in in_file}
    device_lists = {each["name"].lower(): each for each in on_device}
    if len(file_lists | device_lists) > file.MOST_LISTS:
        raise InputError(f"Det er plass til {file.MOST_LISTS} klasselister. Slett noen først.")
    replaced = [
        old for name, old in device_lists.items() if name in file_lists and file_lists[name] != old
    ]
    return Change(
        title="Klasselister",
        text=f"{_list_names(in_file)}.",
        loss=f"Erstatter {_list_names(replaced)} her." if replaced else "",
    )


def _list_names(lists: Sequence[ClassList]) -> str:
    return listed([f"{quoted(each['name'])} ({len(each['people'])} navn)" for each in lists])
