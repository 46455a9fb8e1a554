"""What the page shows before the first card, in any game."""

from typing import TypedDict

from speed_trainer.bots.levels import LEVELS
from speed_trainer.catalogue import GAMES
from speed_trainer.ladder.stars import why_no_stars
from speed_trainer.match.setup import Choices, Setup
from speed_trainer.names import LONGEST_NAME


class GameLink(TypedDict):
    game: str
    label: str
    about: str
    link: dict[str, str]


class Lobby(TypedDict):
    game: str
    has_intro: bool
    games: list[GameLink]
    """Each of the other games, against the same opponent."""
    title: str
    note: str
    facts: list[str]
    """How this match differs from one with the default choices."""
    link: dict[str, str]
    """The link that Start plays."""
    kind: str
    """Starting this match replaces any unfinished saved match of the same kind."""
    level: int
    level_links: dict[int, dict[str, str]] | None
    """The same match against each opponent, or None if the opponent cannot be changed."""
    fixed_deal: bool
    """Whether everyone who has this link gets the same cards, as with the deal of the day."""
    other_deal: dict[str, str]
    """The link to an ordinary game if the deal is fixed, and otherwise to the deal of the day."""
    choices: Choices | None
    """None if the link leaves nothing to choose."""
    people: int
    names: list[str]
    longest_name: int
    no_stars: str
    """Why a win will earn no star, or an empty string."""


def base_lobby(setup: Setup, has_intro: bool) -> Lobby:
    other_games = [
        GameLink(
            game=name,
            label=kind.name,
            about=kind.about,
            link=Setup(name, setup.level, setup.calm).link_to_new_deal,
        )
        for name, kind in GAMES.items()
        if name != setup.game
    ]
    return Lobby(
        game=setup.game,
        has_intro=has_intro,
        games=other_games,
        title=f"Du mot {setup.names[1]}",
        note="Dagens kort er like for alle." if setup.daily else GAMES[setup.game].about,
        facts=setup.facts,
        link=setup.link_to_same_deal,
        kind=setup.kind,
        level=setup.level,
        level_links={
            number: setup.with_changes(level=number).link_to_same_deal for number in LEVELS
        },
        fixed_deal=setup.daily,
        other_deal=Setup(setup.game, setup.level, daily=not setup.daily).link_to_same_deal,
        choices=Choices(calm=setup.calm),
        people=setup.people,
        names=setup.names,
        longest_name=LONGEST_NAME,
        no_stars=why_no_stars(setup.calm, 0),
    )
