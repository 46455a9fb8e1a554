"""The ladder of eight opponents, and the three stars that each can give.

No opponent is locked, and a round with any preset counts, also for the best time.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from speed_trainer.bots.levels import LEVELS
from speed_trainer.catalogue import GAMES
from speed_trainer.ladder.next_opponent import next_level
from speed_trainer.links import Param, link
from speed_trainer.progress.counting import count_entry
from speed_trainer.progress.summary import BestWins, Progress
from speed_trainer.wording import seconds, with_noun

_WIDE_MARGIN = 5
_GOAL_TEXT = (
    "Vinn en runde",
    "Vinn mens dyret har minst fem kort igjen",
    "Vinn med «Klassiske kort» og «Trekk selv»",
)
_NEW_STARS_TEXT = {1: "Du fikk en stjerne!", 2: "Du fikk to stjerner!", 3: "Du fikk tre stjerner!"}


class Rung(TypedDict):
    """One opponent on the ladder. The page stores rungs, so these keys keep their names."""

    level: int
    name: str
    stars: list[bool]
    """In the order of the ladder's `goals`. Each star is earned independently of the others."""
    time: str
    """The quickest win in Speed, or the number of wins in any other game. Empty without a win."""
    next: bool
    goal: str
    """What the next star takes."""
    at_table: bool
    """Whether the next star is the third, which takes a win in manual play with the classic
    cards."""
    said: str
    """The rung as a screen reader reads it."""
    link: dict[str, str]


class Diploma(TypedDict):
    level: int
    achievement: str
    """The words that follow the player's name."""
    detail: str


class Ladder(TypedDict):
    rungs: list[Rung]
    goals: list[str]
    total: str
    diploma: Diploma | None


class Reward(TypedDict):
    """What a round has earned, and how the player then stands against its opponent."""

    stars: list[bool]
    new: list[bool]
    """Which of the stars this round gave."""
    news: list[str]
    best: str
    """The quickest win, this round included. Empty without a win."""
    goal: str
    """What the next star takes."""
    next: Rung | None
    """The next opponent after this round."""


class _Earned(NamedTuple):
    """The player's stars and quickest win against one opponent."""

    stars: list[bool]
    best_ms: int

    @property
    def goal(self) -> str:
        if all(self.stars):
            return "Du har alle tre stjernene!"
        which = "Neste" if any(self.stars) else "Første"
        return f"{which} stjerne: {_GOAL_TEXT[self.stars.index(False)]}."


def _earned(progress: Progress, level: int) -> _Earned:
    """The first star is derived from the count of wins, because progress from the first release has
    that count but no `bests`."""
    best = progress.bests.get(level, BestWins())
    has_won = progress.levels[level].won > 0
    return _Earned([has_won, best.margin >= _WIDE_MARGIN, best.as_at_real_table > 0], best.ms)


def ladder(progress: Progress) -> Ladder:
    rungs = [_rung(progress, level) for level in LEVELS]
    stars = [star for rung in rungs for star in rung["stars"]]
    top = _earned(progress, max(LEVELS))
    return Ladder(
        rungs=rungs,
        goals=list(_GOAL_TEXT),
        total=f"{sum(stars)} av {len(stars)} stjerner",
        diploma=diploma(max(LEVELS), top.best_ms) if top.stars[0] else None,
    )


def _rung(progress: Progress, level: int) -> Rung:
    earned, is_next = _earned(progress, level), level == next_level(progress)
    time = seconds(earned.best_ms) if earned.best_ms else ""
    said = f"{sum(earned.stars)} av 3 stjerner."
    if time:
        said += f" Den beste tiden din er {time}."
    return Rung(
        level=level,
        name=LEVELS[level].name,
        stars=earned.stars,
        time=time,
        next=is_next,
        goal=earned.goal,
        at_table=earned.stars == [True, True, False],
        said=f"{said} Neste motstander." if is_next else said,
        link=link({Param.LEVEL: level}),
    )


def other_game_ladder(progress: Progress, game: str) -> Ladder:
    """The ladder in a game other than Speed, where each opponent gives one star."""
    rungs = [_other_game_rung(progress, game, level) for level in LEVELS]
    return Ladder(rungs=rungs, goals=[], total="", diploma=None)


def _other_game_rung(progress: Progress, game: str, level: int) -> Rung:
    name, is_next = LEVELS[level].name, level == next_level(progress, game)
    won = progress.results(game, level).won
    wins = with_noun(won, "seier", "seire")
    return Rung(
        level=level,
        name=name,
        stars=[won > 0],
        time=wins if won else "",
        next=is_next,
        goal=f"Du har {wins} mot {name}." if won else f"Slå {name} og få en stjerne.",
        at_table=False,
        said=f"{wins}. Neste motstander." if is_next else f"{wins}.",
        link=link({Param.GAME: GAMES[game].word, Param.LEVEL: level}),
    )


def reward(progress: Progress, entry: Mapping[str, object], level: int) -> Reward:
    """Count a round's entry into `progress`, and say what that changed."""
    before = _earned(progress, level)
    count_entry(progress, json.dumps(entry))
    after = _earned(progress, level)
    new = [now and not then for now, then in zip(after.stars, before.stars, strict=True)]
    news = [_NEW_STARS_TEXT[sum(new)]] if any(new) else []
    # Times are shown in tenths of a second, and a best time that does not show is not announced.
    if after.best_ms < before.best_ms and seconds(after.best_ms) != seconds(before.best_ms):
        news.append(f"Ny rekord! Den gamle var {seconds(before.best_ms)}.")
    up_next = next_level(progress)
    return Reward(
        stars=after.stars,
        new=new,
        news=news,
        best=seconds(after.best_ms) if after.best_ms else "",
        goal=after.goal,
        next=_rung(progress, up_next) if up_next else None,
    )


def diploma(level: int, ms: int) -> Diploma | None:
    """Only the top opponent gives a diploma. `ms` is 0 for a win from the first release."""
    if level != max(LEVELS):
        return None
    return Diploma(
        level=level,
        achievement=f"har slått {LEVELS[level].name}, den raskeste av alle",
        detail=f"Runden tok {seconds(ms)}." if ms else "",
    )


def why_no_stars(calm: bool, head_start: int) -> str:
    """The reason that a win will give no stars, or empty if it will."""
    if calm:
        return "Rolig spill gir ingen stjerner."
    return "Spill med forsprang gir ingen stjerner." if head_start else ""
