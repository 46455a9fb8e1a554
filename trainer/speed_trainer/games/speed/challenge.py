"""A challenge: a deal, its rules and level, and the sender's round, encoded as the value of one
link parameter. `docs/dev/formats.md` describes the encoding."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple, NotRequired, TypedDict
from zlib import crc32

from speed_engine.games.speed.rules import PRESETS
from speed_engine.games.speed.table import Table
from speed_engine.round import Round
from speed_engine.seeded_random import SEEDS
from speed_trainer.bots.levels import LEVELS
from speed_trainer.errors import InputError
from speed_trainer.links import Param
from speed_trainer.names import LONGEST_NAME
from speed_trainer.params import LONGEST_VALUE, Params
from speed_trainer.wording import seconds

LONGEST_MS = 10**9
_TICK_MS = 100
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxy"
_JUMP = "z"
"""In an encoded `Race`, marks a change other than one card fewer. The new count follows in two
digits."""
_BASE = len(_DIGITS)
_BROKEN = "Lenken til utfordringen er kuttet eller endret. Be vennen din sende den på nytt."

Race = Sequence[tuple[int, int]]
"""Each change in a player's cards: the time from the opening turn, and how many are left."""

RaceOutcome = Literal["vant", "tapte", "likt"]
"""Won, lost or tied: how a challenge went for one of the two friends. The words are Norwegian
because they appear in the link to a rematch."""


class RaceResult(NamedTuple):
    """How one player's round went. `cards_left` is 0 for a win, and the quicker win is better."""

    cards_left: int
    ms: int

    @property
    def standing(self) -> tuple[int, int]:
        """A sort key, where lower is better. Times are rounded as they are shown: to a tenth of a
        second, or to whole seconds from one minute up."""
        step = 100 if self.ms + 50 < 60_000 else 1000
        rounded_ms = (self.ms + step // 2) // step * step
        return self.cards_left, 0 if self.cards_left else rounded_ms

    def __str__(self) -> str:
        if self.cards_left:
            return f"hadde {self.cards_left} kort igjen"
        return f"vant på {seconds(self.ms)}"


class Challenge(NamedTuple):
    preset: str
    same_rank: bool
    level: int
    seed: int
    result: RaceResult
    race: Race | None = None
    """None in a version 1 challenge, whose time also includes waiting that is now skipped."""

    @property
    def word(self) -> str:
        """The challenge as the value of its link parameter."""
        head = (self.preset, int(self.same_rank), self.level, self.seed, *self.result)
        if self.race is None:
            return _with_checksum(1, *head)
        race = list(self.race)
        while True:
            word = _with_checksum(2, *head, _race_to_text(race, self.preset))
            if len(word) <= LONGEST_VALUE:
                return word
            # A long round with jokers may not fit in a link. Drop every other change, counting
            # from the end so that the last one stays.
            race = race[::-2][::-1]

    @staticmethod
    def read(word: str) -> "Challenge":
        body, _, check = word.lower().rpartition("-")
        if check != _checksum(body):
            raise InputError(_BROKEN)
        version, *parts = body.split("-")
        if version not in ("1", "2"):
            raise InputError("Utfordringen er laget i en nyere utgave av Speedskolen.")
        try:
            race = _race_from_text(parts.pop(), parts[0]) if version == "2" else None
            same_rank, level, seed, cards_left, ms = map(int, parts[1:])
            most = len(PRESETS[parts[0]].deck)
        except (ValueError, LookupError) as error:
            raise InputError(_BROKEN) from error
        card_counts = [cards_left, *(left for _, left in race or ())]
        is_in_range = (
            all(0 <= count <= most for count in card_counts)
            and level in LEVELS
            and same_rank in (0, 1)
            and seed < SEEDS
            and ms <= LONGEST_MS
        )
        if not is_in_range:
            raise InputError(_BROKEN)
        return Challenge(parts[0], bool(same_rank), level, seed, RaceResult(cards_left, ms), race)

    def left_at(self, ms: int) -> int:
        """How many cards the sender had left this long after the opening turn."""
        start = PRESETS[self.preset].cards_each
        counts_so_far = [left for time, left in self.race or () if time <= ms]
        return counts_so_far[-1] if counts_so_far else start


class Recipient(TypedDict):
    """The friend that a round is played for."""

    name: str
    """Empty if the friend has given none."""
    last_race: NotRequired[RaceOutcome]
    """In a rematch: how the last race went for the player."""


class Share(TypedDict):
    """A challenge to send: its link, and a message to go with it."""

    params: dict[str, str]
    text: str


def race_of(round_: Round[Table]) -> Race:
    opened = round_.events[0].time
    counts = [table.cards_left(0) for table in round_.tables]
    changes = zip(round_.events, pairwise(counts), strict=True)
    return [(event.time - opened, after) for event, (before, after) in changes if after != before]


def sender_in(params: Params) -> str:
    """The sender's name. The name is only displayed, so a long one is cut and unprintable
    characters are dropped instead of being refused."""
    name = "".join(filter(str.isprintable, params.name(Param.SENDER)))
    return name[:LONGEST_NAME].strip()


def _race_to_text(race: Race, preset: str) -> str:
    """Two digits for each change: the tenths of a second since the one before."""
    text, ticks, before = "", 0, PRESETS[preset].cards_each
    for ms, left in race:
        gap = min((ms + _TICK_MS // 2) // _TICK_MS - ticks, _BASE**2 - 1)
        if left != before - 1:
            text += _JUMP + _two_digits(left)
        text += _two_digits(gap)
        ticks, before = ticks + gap, left
    return text


def _race_from_text(text: str, preset: str) -> Race:
    gaps, counts, left = [], [], PRESETS[preset].cards_each
    while text:
        if text[0] == _JUMP:
            left, text = int(text[1:3], _BASE), text[3:]
        else:
            left -= 1
        gaps.append(int(text[0] + text[1], _BASE) * _TICK_MS)
        counts.append(left)
        text = text[2:]
    return list(zip(accumulate(gaps), counts, strict=True))


def _two_digits(number: int) -> str:
    return _DIGITS[number // _BASE] + _DIGITS[number % _BASE]


def _with_checksum(*parts: object) -> str:
    body = "-".join(map(str, parts))
    return f"{body}-{_checksum(body)}"


def _checksum(body: str) -> str:
    """The checksum catches a link that was cut or edited by mistake, and not cheating."""
    return f"{crc32(body.encode('ascii', 'replace')):08x}"
