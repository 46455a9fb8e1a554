"""The choices that make a match in any game, as a link gives them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypedDict

from speed_engine.scoring import Score
from speed_engine.seeded_random import SEEDS
from speed_trainer.bots.levels import LEVELS, Level
from speed_trainer.catalogue import GAMES
from speed_trainer.links import Param, link, refuse_unsupported
from speed_trainer.names import checked_names
from speed_trainer.params import Params
from speed_trainer.progress.entries import seed_of
from speed_trainer.wording import listed

MOST_ROUNDS = 99
MOST_POINTS = 999
REMINDER_MS = 4000
_DEFAULT_GAME = next(iter(GAMES))


class Choices(TypedDict):
    """The form behind "Flere valg". A game with more choices extends it."""

    calm: bool


@dataclass(frozen=True)
class Setup:
    """A game with more choices subclasses this, and names the subclass as its `setup_type`."""

    game: str = _DEFAULT_GAME
    level: int = 1
    calm: bool = False
    """Calm mode ("Rolig spill"): the bot waits for the player, and the round earns no stars."""
    seed: int | None = None
    daily: bool = False
    """Whether the match is the deal of the day."""
    best_of: int = 1
    points: int = 0
    """The total to reach, or 0 when playing for rounds."""
    people: int = 1
    """How many of the two seats have a person: 1 against a bot, and 2 for two on one screen."""
    pair_names: tuple[str, ...] = ("Spiller 1", "Spiller 2")
    """The names of two people who play on one screen. A link never holds the names."""

    @classmethod
    def from_link(cls, params: Params, today: str, level: int = 1) -> Self:
        """`today` is the date in Norway, and the seed of the deal of the day. `level` is used
        unless the link has one."""
        game, daily = game_in(params), params.flag(Param.DAILY)
        refuse_unsupported(params, game)
        seed = params.number(Param.SEED, 0, SEEDS - 1, 0) if params.text(Param.SEED) else None
        own_level = level if level in LEVELS else min(LEVELS)
        return cls(
            game=game,
            level=params.number(Param.LEVEL, min(LEVELS), max(LEVELS), own_level),
            calm=params.flag(Param.CALM),
            seed=seed_of(today) if daily else seed,
            daily=daily,
        )

    def with_changes(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def with_choices(self, choices: Choices) -> Self:
        return self.with_changes(calm=choices["calm"])

    @property
    def link_to_new_deal(self) -> dict[str, str]:
        """The parameters of a link to these choices."""
        return link(
            {
                Param.GAME: self.game != _DEFAULT_GAME and GAMES[self.game].word,
                Param.LEVEL: self.level,
                Param.BEST_OF: self.best_of > 1 and self.best_of,
                Param.POINTS: self.points,
                Param.CALM: self.calm,
                Param.PEOPLE: self.people > 1 and self.people,
            }
        )

    @property
    def link_to_same_deal(self) -> dict[str, str]:
        """As `link_to_new_deal`, with the deal that the player's own link asked for, if any."""
        if self.daily:
            return self.link_to_new_deal | link({Param.DAILY: True})
        if self.seed is None:
            return self.link_to_new_deal
        # The seed is passed as text, because `link` would drop the number 0.
        return self.link_to_new_deal | link({Param.SEED: str(self.seed)})

    @property
    def occasion(self) -> str:
        """What the match is called if it is not an ordinary one, or else an empty string."""
        return "Dagens kort" if self.daily else ""

    @property
    def facts(self) -> list[str]:
        """How this match differs from one with the default choices."""
        return ["Rolig spill"] if self.calm else []

    @property
    def kind(self) -> str:
        """The category under which the match is saved. A player has at most one unfinished match of
        each kind."""
        if self.people == 2:
            return "pair"
        return "daily" if self.daily else self.game

    @property
    def score(self) -> Score:
        return Score.to_points(self.points) if self.points else Score.best_of(self.best_of)

    @property
    def levels(self) -> list[Level | None]:
        """By seat: the bot's level, or None for a person."""
        return [None, LEVELS[self.level] if self.people == 1 else None]

    @property
    def names(self) -> list[str]:
        """By seat: what the screen calls the player."""
        return ["Du", LEVELS[self.level].name] if self.people == 1 else list(self.pair_names)

    def with_names(self, names: Sequence[str]) -> Self:
        """A copy with the names that two people on one screen typed. An empty name keeps its
        default."""
        if self.people == 1:
            return self
        typed = zip([*names, "", ""], self.pair_names, strict=False)
        return self.with_changes(
            pair_names=tuple(checked_names([name.strip() or old for name, old in typed]))
        )

    @property
    def counts_wins(self) -> bool:
        """Whether wins are counted across single rounds, as they are for two on one screen."""
        return self.people == 2 and not self.goal

    @property
    def goal(self) -> str:
        """What it takes to win the match, in words, or an empty string for a single round."""
        if self.points:
            return f"Først til {self.points} poeng"
        return f"Best av {self.best_of}" if self.best_of > 1 else ""

    @property
    def shortens_waits(self) -> bool:
        """Whether waiting is shortened for a player who has no move. Between two people, that would
        give away that a hand is stuck."""
        return self.people == 1

    @property
    def narrated(self) -> bool:
        """Whether a screen reader is told of every event."""
        return self.calm

    @property
    def reminder_ms(self) -> int:
        """How long the round waits for a player before saying so."""
        return 3 * REMINDER_MS if self.calm else REMINDER_MS

    def ignored_note(self, params: Params) -> str:
        """A sentence on the link's parameters that have no effect, or an empty string."""
        ignored = [Param.SEED] if self.daily else []
        return explain_ignored("Dagens kort er like for alle", params, ignored)


def game_in(params: Params) -> str:
    """The game that a link asks for. Its value may be typed as several words."""
    names = {kind.word: name for name, kind in GAMES.items()}
    typed = Params({Param.GAME: "".join(params.words(Param.GAME))})
    return names[typed.choice(Param.GAME, names, GAMES[_DEFAULT_GAME].word)]


def explain_ignored(why: str, params: Params, ignored: Sequence[str]) -> str:
    names = [f"«{name}»" for name in ignored if name in params]
    return f"{why}, så {listed(names)} i lenken gjelder ikke." if names else ""
