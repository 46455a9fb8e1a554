"""The games that can be chosen. Only this much of the others is loaded with Speed."""

from typing import NamedTuple


class GameKind(NamedTuple):
    word: str
    """In a link."""
    name: str
    short: str
    about: str = ""


SPEED = "speed"
GAMES = {
    SPEED: GameKind("speed", "Speed", "Speed"),
    "slap": GameKind(
        "klask", "Stress med klask", "Klask", "Legg som i Speed, og klask ved samme verdi."
    ),
    "spit": GameKind(
        "spit", "Spit", "Spit", "Tøm de fem bunkene dine, og ta den minste midtbunken."
    ),
    "fours": GameKind(
        "firelike",
        "Stress med fire like",
        "Fire like",
        "Bytt kort til du har fire like i alle bunkene.",
    ),
}
"""By the name of their packages."""
