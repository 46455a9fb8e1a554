"""What a round of manual play says about a player's drawing, and how soon they saw that
the round was stuck."""

from collections.abc import Iterator
from itertools import groupby

from speed_trainer.games.speed.analysis import Analysis, median
from speed_trainer.wording import seconds


def manual_play_findings(analysis: Analysis, seat: int, name: str) -> Iterator[str]:
    times, offer_delays = analysis.times, list(_times_to_offer(analysis, seat))
    stretches = short_stretches(analysis, seat)
    if short := [times[frames.stop] - times[frames.start] for frames in stretches]:
        longest = f" til sammen, og {seconds(max(short))} på det lengste" if len(short) > 1 else ""
        yield f"{name} hadde for få kort på hånden i {seconds(sum(short))}{longest}."
    if offer_delays:
        usually = "som regel " if len(offer_delays) > 1 else ""
        ms = median(offer_delays)
        seen = (
            f"brukte {usually}{seconds(ms)} på å se det" if ms else f"så det {usually}med en gang"
        )
        yield f"Dere sto fast og snudde {how_often(len(offer_delays))}. {name} {seen}."


def short_stretches(analysis: Analysis, seat: int) -> Iterator[range]:
    """The frames in which the hand was short and the draw pile had cards."""
    frames = range(len(analysis.events))
    for short, group in groupby(frames, key=lambda frame: analysis.tables[frame].must_draw(seat)):
        if short:
            stretch = list(group)
            yield range(stretch[0], stretch[-1] + 1)


def how_often(count: int) -> str:
    return "én gang" if count == 1 else f"{count} ganger"


def _times_to_offer(analysis: Analysis, seat: int) -> Iterator[int]:
    """For each time the round got stuck: how long the player took to offer a flip, or 0 if the
    offer came before that."""
    stuck_since = offered = None
    for time, table, event in zip(analysis.times, analysis.tables, analysis.events, strict=False):
        if stuck_since is None and table.stuck:
            stuck_since = time
        if event.verb == "offer" and event.seat == seat:
            offered = event.time
        if event.verb == "flip" and stuck_since is not None and offered is not None:
            yield max(0, offered - stuck_since)
            stuck_since = offered = None
