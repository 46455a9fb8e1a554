"""The page's calls for writing and reading a backup, and for checking new players' names."""

from collections.abc import Sequence

from speed_trainer.backup import file
from speed_trainer.backup.file import ClassList, DevicePlayer
from speed_trainer.backup.restore_plan import Restoring, restore_plan
from speed_trainer.names import checked_names
from speed_trainer.progress import stored


class BackupCalls:
    def backup_write(self, players: Sequence[DevicePlayer], lists: Sequence[ClassList]) -> str:
        return file.dump(players, lists)

    def backup_read(
        self,
        text: str,
        size: int,
        players: Sequence[DevicePlayer],
        me: str,
        lists: Sequence[ClassList],
    ) -> Restoring:
        """Check a chosen file, and say what it would do to the device's players and lists.

        `size` is the file's size in bytes, since the page reads only the start of a huge file.
        `me` is the id of the current player.
        """
        stored.check_size(size)
        return restore_plan(text, players, me, lists)

    def players_check_names(self, typed: Sequence[str], others: Sequence[str]) -> list[str]:
        """The `typed` names tidied, if the device has room for them beside the `others`."""
        file.check_room(len(typed) + len(others))
        return checked_names(typed, others)
