"""What Speed adds to the screen: the friend in a challenge, and the piles in manual play."""

from typing import NotRequired, TypedDict, cast

from speed_engine.game import SEATS, Action
from speed_engine.games.speed.table import Table
from speed_engine.round import Round
from speed_trainer.clock import Clock
from speed_trainer.games.speed.setup import SpeedSetup
from speed_trainer.games.speed.wording import manual_reminder
from speed_trainer.match.game_wording import OPENING_MS
from speed_trainer.match.screen_types import Screen


class Ghost(TypedDict):
    """The sender of a challenge, at this moment of their own round."""

    name: str
    left: int


class ManualPlay(TypedDict):
    offered: list[str]
    """The reserves whose players have offered to flip."""
    ringed: str
    """The zone that the reminder tells the player to press, or an empty string."""


class SpeedScreen(Screen):
    ghost: NotRequired[Ghost]
    manual: NotRequired[ManualPlay]


def speed_screen(
    base: Screen, setup: SpeedSetup, round_: Round[Table], clock: Clock, now: int
) -> SpeedScreen:
    screen = cast(SpeedScreen, base)
    if setup.manual:
        _add_manual_play(screen, round_)
    if setup.challenge and setup.challenge.race:
        left = setup.challenge.left_at(clock.at(now) - OPENING_MS)
        screen["ghost"] = Ghost(name=setup.friend, left=left)
        changes_at = [OPENING_MS + ms for ms, _ in setup.challenge.race]
        wakes = [clock.page_time(time) for time in changes_at if time > clock.at(now)]
        if wakes and screen["state"] == "playing":
            screen["wake"] = min(wakes[0], screen["wake"] or wakes[0])
    return screen


def _add_manual_play(screen: SpeedScreen, round_: Round[Table]) -> None:
    """Add the reminder and the offers to flip. A player who has never drawn in this round is
    reminded as soon as a draw is due, and anyone else only after a delay (`nudge`)."""
    table, people = round_.table, range(screen["people"])
    nudged = [seat for seat in people if screen["seats"][seat]["nudge"]]
    beginners = [seat for seat in people if _first_draw_is_due(round_, seat)]
    ringed = ""
    if reminded := nudged or beginners:
        seat = reminded[0]
        text, ringed = manual_reminder(table, seat, screen["seats"][seat]["nudge"])
        if screen["count"] is None:
            screen["reminder"] = text
    offered = [f"reserve{seat}" for seat in SEATS if table.offers[seat]]
    screen["manual"] = ManualPlay(offered=offered, ringed=ringed)


def _first_draw_is_due(round_: Round[Table], seat: int) -> bool:
    if round_.outcome or not round_.table.must_draw(seat):
        return False
    return all(event.action != Action(seat, "draw") for event in round_.events)
