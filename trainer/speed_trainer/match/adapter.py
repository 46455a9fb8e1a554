"""What a game gives the match. `docs/dev/games.md` has the recipe for adding one.

A `GameAdapter` deals the game and names its parts: the bot's `Strategy`, a `GameScene`, a
`GameMoves` and a `GameWording`. A new adapter is made for each round.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple

from speed_engine.game import Action, TableT
from speed_engine.round import Round
from speed_trainer.bots.bot import Strategy
from speed_trainer.catalogue import GAMES
from speed_trainer.clock import Clock
from speed_trainer.match.game_moves import GameMoves
from speed_trainer.match.game_scene import GameScene
from speed_trainer.match.game_wording import GameWording
from speed_trainer.match.lobby import Lobby, base_lobby
from speed_trainer.match.result import FinishedRound, GameResult, result_counting_wins
from speed_trainer.match.screen_types import Screen
from speed_trainer.match.setup import Setup


class IntroMove(NamedTuple, Generic[TableT]):
    """One step of a game's introduction."""

    text: str
    """`{0}` stands for the move's card, and `{1}` for the card taken in exchange."""
    matches: Callable[[TableT, Action, TableT], bool]
    """Whether a move, with the tables before and after it, shows what the text says."""


class GameAdapter(ABC, Generic[TableT]):
    strategy: type[Strategy[TableT]]
    scene_type: type[GameScene[TableT]]
    moves_type: type[GameMoves[TableT]] = GameMoves
    wording_type: type[GameWording[TableT]]
    setup_type: type[Setup] = Setup
    intro_moves: Sequence[IntroMove[TableT]] = ()
    """The steps of the game's introduction. A game with no steps has no introduction."""
    intro_seed: int | None = None
    """A deal in which the introduction's moves can be made one after the other. Without one, each
    move is found in games between two bots."""

    def __init__(self, setup: Setup, previous: "GameAdapter[Any] | None" = None) -> None:
        """`previous` is the adapter of the page's last round, which may be of another game."""
        self.setup = setup
        self.scene = self.scene_type(setup)
        self.moves = self.moves_type(self.scene)
        self.wording = self.wording_type(self.scene)

    @abstractmethod
    def deal(self, seed: int) -> Round[TableT]:
        """A new round. `Round.dealt` turns the seed into a random generator for the deal."""

    # A game may add keys of its own to these three replies, for its own code in the page to read.

    def lobby(self) -> Lobby:
        return base_lobby(self.setup, has_intro=bool(self.intro_moves))

    def screen(self, base: Screen, round_: Round[TableT], clock: Clock, now: int) -> Screen:
        return base

    def result(self, finished: FinishedRound[TableT]) -> GameResult:
        text = self.wording.ending(finished.round.table)
        return result_counting_wins(finished, text, self.wording.tip)

    def statistics(self, counts: Counter[str], rounds: int) -> dict[str, float]:
        """What `simulate` reports for `rounds` rounds. `counts` has how often each verb occurred,
        and the totals `won`, `reshuffled` and `loser_cards`. Override this in a game that plays its
        cards with a verb other than `lay` or `swap`."""
        return {"cards_laid": (counts["lay"] + counts["swap"]) / rounds}


def adapter_type(game: str) -> type[GameAdapter[Any]]:
    adapter: type[GameAdapter[Any]] = import_module(f"{GAMES[game].package}.adapter").ADAPTER
    return adapter
