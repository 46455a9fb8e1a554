"""The games that a query can name."""

from typing import NamedTuple

from speed_site.search.facts import GameFacts, Ligretto, OneUpOrDown, Speed, Wording


class Game(NamedTuple):
    names: tuple[str, ...]
    """What people type for the game. Other endings of these words match too."""
    facts: GameFacts | None = None
    """None for a game whose rule for laying a card is not in the engine."""


_SPIT = Wording("Spit", "Samme verdi er ikke lov der.", place=" i midten")
_SLAP = Wording("Stress med klask", "I raden din er det lov.", place=" i midten")

DEFAULT_GAME = "speed"
"""The game of a query that names none, and of a section whose page names none."""

SEARCH_GAMES = {
    "nerts": Game(("nerts", "nertz", "racing demon", "dutch blitz")),
    "ligretto": Game(("ligretto",), Ligretto()),
    "spit": Game(("spit",), OneUpOrDown(_SPIT, "spit/#spill")),
    "idiot": Game(("idiot",)),
    "krig": Game(("krig",)),
    "skip-bo": Game(("skip-bo", "skipbo")),
    "gris": Game(("gris",)),
    "slap": Game(("stress med klask", "klask"), OneUpOrDown(_SLAP, "stress/#klask-spill")),
    "fours": Game(("stress med fire like", "i fire like", "james bond")),
    DEFAULT_GAME: Game(("speed",), Speed("Speed")),
    "stress": Game(("stress",), Speed("vanlig Stress")),
}
"""When a query names several games, the first one here counts: "klask i spit" is about Spit, and
"klaske i stress" about Stress with a slap. "Fire like" alone is not listed as a name, because it
may just mean four cards of one rank."""
