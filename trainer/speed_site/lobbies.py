"""Prebuilds the game's lobby for each link that the site uses, so that it opens without Python.

`web/widgets/play/lobby/prebuilt.ts` looks a link up here, and leaves every other link to Python.
"""

from collections.abc import Iterator
from typing import TypedDict, cast
from urllib.parse import urlencode

from speed_engine.games.speed.rules import PRESETS
from speed_trainer.api import Api
from speed_trainer.bots.levels import LEVELS
from speed_trainer.catalogue import GAMES
from speed_trainer.games.speed.lobby import SpeedLobby
from speed_trainer.ladder.calls import LobbyLadder
from speed_trainer.links import USES, Link, Param
from speed_trainer.match.lobby import Lobby
from speed_trainer.params import spellings

_ANY_DATE = "2026-01-01"
"""Any date will do, because the date decides only the cards in the daily deal, not its lobby."""


class PrebuiltLobbies(TypedDict):
    param_names: str
    """A regular expression for the parameters that can change a lobby."""
    links: dict[str, list[int]]
    """By sorted query string: for each level that the lobby may open on, an index in `lobbies`."""
    lobbies: list[Lobby]
    ladders: dict[str, LobbyLadder]
    """The ladders of a player who has played no round."""


def prebuilt_lobbies() -> PrebuiltLobbies:
    """The lobbies of the site's own links, and every lobby that their buttons lead to."""
    api = Api()
    links: dict[str, list[int]] = {}
    lobbies: list[Lobby] = []
    to_visit = _links_on_pages()
    while to_visit:
        link = to_visit.pop(0)
        if sorted_query(link) in links:
            continue
        by_level = [api.game_open(link, _ANY_DATE, level) for level in LEVELS]
        for lobby in by_level:
            if lobby not in lobbies:
                lobbies.append(lobby)
                to_visit += _links_from(lobby)
        links[sorted_query(link)] = [lobbies.index(lobby) for lobby in by_level]
    return PrebuiltLobbies(
        param_names="|".join(spellings(name) for name in USES["game"] if name != Param.DECK),
        links=links,
        lobbies=lobbies,
        ladders=api.ladder_open(progress=None),
    )


def sorted_query(link: Link) -> str:
    return urlencode(sorted(link.items()))


def _links_on_pages() -> list[Link]:
    """The links to start from. A test fails if the site links to a lobby that they do not reach."""
    flags = (Param.CALM, Param.MANUAL, Param.SAME_RANK, Param.DAILY)
    choices = [
        *((Param.GAME, game.word) for game in GAMES.values()),
        *((Param.RULES, preset) for preset in PRESETS),
        *((flag, "ja") for flag in flags),
        (Param.PEOPLE, "2"),
        (Param.BEST_OF, "3"),
        (Param.POINTS, "25"),
        (Param.HEAD_START, "3"),
    ]
    return [{}, *({name.value: value} for name, value in choices)]


def _links_from(lobby: Lobby) -> Iterator[Link]:
    yield lobby["link"]
    yield lobby["other_deal"]
    yield from (lobby["level_links"] or {}).values()
    yield from (other["link"] for other in lobby["games"])
    if "speed" in lobby:
        yield cast(SpeedLobby, lobby)["speed"]["people_link"]
