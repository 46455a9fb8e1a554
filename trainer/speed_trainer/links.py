"""The link parameters, declared once.

The table on `lenk-til-oss/` is generated from `USES`. The page passes on the links that Python
gives it, except in the scorekeeper and for what is needed before Python has started.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from speed_engine.games.speed.rules import MOST_HEAD_START, PRESETS
from speed_trainer.bots.levels import LEVELS
from speed_trainer.catalogue import ALL_DRILLS, GAMES, SPEED
from speed_trainer.errors import InputError
from speed_trainer.params import Params
from speed_trainer.wording import listed

MOST_AT_TABLE = 64
"""The most people that the scorekeeper takes."""

Link = Mapping[str, str]


class Param(StrEnum):
    GAME = "kortspill"
    LEVEL = "niva"
    RULES = "regler"
    SEED = "giv"
    DAILY = "dagens"
    SAME_RANK = "like"
    BEST_OF = "bestav"
    POINTS = "poeng"
    CALM = "rolig"
    PEOPLE = "spillere"
    HEAD_START = "forsprang"
    MANUAL = "selv"
    CHALLENGE = "utfordring"
    SENDER = "fra"
    LAST_RACE = "sist"
    DRILL = "type"
    FOCUS = "fokus"
    TIMED = "tid"
    TOPS = "bord"
    HAND = "hand"
    DECK = "kort"


class Use(NamedTuple):
    """A row in the published table."""

    example: str
    meaning: str
    """In Markdown."""


_PRESETS = [
    f"`{name}` (med joker)" if rules.jokers else f"`{name}`" for name, rules in PRESETS.items()
]
REAL, LARGE = "ekte", "store"
"""The values of `Param.DECK`: the classic faces, and the ones with large numbers."""
_DECK = Use(REAL, f"Klassiske kort. `{LARGE}` gir store tall")
_ANY_GAME = (Param.LEVEL, Param.SEED, Param.DAILY, Param.CALM, Param.DECK)
_SAME_RANK = Use("ja", "Samme verdi er lov")

USES: dict[str, dict[Param, Use]] = {
    "game": {
        Param.GAME: Use(
            "spit",
            listed([f"`{game.word}`" for game in GAMES.values()], "eller")
            + ". Andre spill enn Speed virker bare med "
            + listed([f"`{name}`" for name in _ANY_GAME]),
        ),
        Param.LEVEL: Use("4", f"Nivået til dyret, fra {min(LEVELS)} til {max(LEVELS)}"),
        Param.RULES: Use("stress", listed(_PRESETS, "eller")),
        Param.SEED: Use("12345", "Samme tall gir alltid samme kort"),
        Param.DAILY: Use("ja", "Dagens kort, like for alle"),
        Param.SAME_RANK: _SAME_RANK,
        Param.BEST_OF: Use("3", "Best av så mange runder (oddetall)"),
        Param.POINTS: Use("25", "Først til så mange poeng"),
        Param.CALM: Use("ja", "Dyret venter på spilleren"),
        Param.PEOPLE: Use("2", "To på samme skjerm"),
        Param.HEAD_START: Use(
            "3",
            f"Motstanderen tar så mange kort, høyst {MOST_HEAD_START}. Med `-3` er det omvendt",
        ),
        Param.MANUAL: Use("ja", "Trekk selv: Spilleren velger bunke, trekker og snur selv"),
        Param.DECK: _DECK,
        Param.CHALLENGE: Use("…", "Lages av knappen «Utfordre en venn»"),
        Param.SENDER: Use("Ada", "Navnet til den som sendte utfordringen"),
        Param.LAST_RACE: Use(
            "tapte", "I en omkamp: om avsenderen `vant`, `tapte` eller spilte `likt` forrige gang"
        ),
    },
    "drill": {
        Param.DRILL: Use("rekke", listed([f"`{name}`" for name in ALL_DRILLS], "eller")),
        Param.FOCUS: Use("K,A", "Verdiene det skal øves på. `2-5` er alle fra 2 til 5"),
        Param.SAME_RANK: _SAME_RANK,
        Param.TIMED: Use("av", "Sprint uten klokke"),
        Param.TOPS: Use("7H,KS", "De to kortene i midten"),
        Param.HAND: Use("6C,8D,AH,7S,2C", "De fem kortene på hånden (ett i `bunke`)"),
        Param.DECK: _DECK,
    },
    "table": {
        Param.PEOPLE: Use("3", f"Hvor mange som er med, fra 2 til {MOST_AT_TABLE}"),
        Param.HEAD_START: Use(
            "3", "Spiller 1 gir så mange kort til spiller 2. Med `-3` er det omvendt"
        ),
    },
}
"""The parameters that each widget reads."""


class _SpeedOption(NamedTuple):
    """A parameter that only Speed has."""

    name: str
    """What the option is called in a message."""
    default: str | None
    """The value that changes nothing, or None if the parameter is a yes or no."""


_SPEED_OPTIONS = {
    Param.CHALLENGE: _SpeedOption("Utfordringer", ""),
    Param.HEAD_START: _SpeedOption("Forsprang", "0"),
    Param.PEOPLE: _SpeedOption("To på samme skjerm", "1"),
    Param.MANUAL: _SpeedOption("«Trekk selv»", None),
    Param.RULES: _SpeedOption(f"Valget «{Param.RULES}»", "standard"),
    Param.SAME_RANK: _SpeedOption("«Samme verdi er lov»", None),
    Param.BEST_OF: _SpeedOption("Best av flere runder", "1"),
    Param.POINTS: _SpeedOption("Poeng", "0"),
}


def refuse_unsupported(params: Params, game: str) -> None:
    """Raise an `InputError` if a link to another game asks for an option that only Speed has."""
    if game == SPEED:
        return
    for param, option in _SPEED_OPTIONS.items():
        if option.default is None:
            is_asked_for = params.flag(param)
        else:
            is_asked_for = params.text(param).lower() not in ("", option.default)
        if is_asked_for:
            raise InputError(f"{option.name} finnes bare i Speed, ikke i {GAMES[game].name}.")


def link(values: Mapping[Param, object]) -> dict[str, str]:
    """The link with these values. True is written as "ja", and false values are left out."""
    return {
        name.value: "ja" if value is True else str(value) for name, value in values.items() if value
    }
