"""The page's calls for the ladder."""

from typing import TypedDict

from speed_trainer.bots.levels import LEVELS
from speed_trainer.catalogue import GAMES, SPEED
from speed_trainer.ladder.next_opponent import lobby_level
from speed_trainer.ladder.stars import Rung, ladder, other_game_ladder
from speed_trainer.progress.cache import ProgressCache
from speed_trainer.progress.summary import Progress


class LobbyLadder(TypedDict):
    """All that a game's lobby needs of the progress. The page keeps a copy, so that it can draw
    the lobby before the runtime has arrived."""

    rungs: list[Rung]
    opens_on: dict[int, int]
    """The level that the lobby opens on, by the level that the player last chose."""


class LadderCalls:
    _progress_cache: ProgressCache

    def ladder_open(self, progress: str | None) -> dict[str, LobbyLadder]:
        """The ladder of each game, by the game's key in `GAMES`."""
        summary = self._progress_cache.read(progress)
        return {game: _lobby_ladder(summary, game) for game in GAMES}


def _lobby_ladder(progress: Progress, game: str) -> LobbyLadder:
    shown = ladder(progress) if game == SPEED else other_game_ladder(progress, game)
    opens_on = {level: lobby_level(progress, game, level) for level in LEVELS}
    return LobbyLadder(rungs=shown["rungs"], opens_on=opens_on)
