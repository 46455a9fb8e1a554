"""The review after a round: the moments to learn from, and then the whole round."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from speed_engine.cards import Card, put
from speed_engine.game import SEATS
from speed_trainer.drills.questions import Question
from speed_trainer.games.speed import habits
from speed_trainer.games.speed.analysis import Analysis, median
from speed_trainer.games.speed.explanation import explain
from speed_trainer.games.speed.manual_play import how_often, manual_play_findings
from speed_trainer.games.speed.moments import Moment, MomentKind, slips
from speed_trainer.games.speed.wording import describe_event
from speed_trainer.marking.pairs import Pair
from speed_trainer.scene import Movement, Scene, Zones, moved
from speed_trainer.wording import seconds
from speed_trainer.zones import tops

_MOST_MISSES = 5


class ReviewFrame(TypedDict):
    ms: int
    time: str
    text: str
    scene: Scene
    left: list[int]


class ReviewMoment(TypedDict):
    title: str
    text: str
    lesson: str
    good: bool
    card: Card
    frame: int
    """The index of the moment's table in the review's `frames`."""
    scenes: list[Scene]
    """What the player saw, with their hand as `hand0`, and then what is played out on it."""
    marked: list[int]
    """The slots to point out, in the order that they are laid."""


class PlayerReview(TypedDict):
    findings: list[str]
    """Sentences about the player's round."""
    times: list[int]
    """For each card laid: how long it had fitted, at most since the player's last one."""


class Review(TypedDict):
    names: Sequence[str]
    moments: list[ReviewMoment]
    practice: list[Question]
    frames: list[ReviewFrame]
    summary: str
    players: list[PlayerReview]


def review(analysis: Analysis, names: Sequence[str], people: Sequence[int], timed: bool) -> Review:
    moments, practice, alone = [], [], len(people) == 1
    for seat in people:
        moments_to_show = habits.worth_showing(analysis, seat, timed)
        who = "du" if alone else names[seat]
        moments += [_moment(analysis, seat, moment, who) for moment in moments_to_show]
        practice += habits.questions(analysis, seat, moments_to_show)
    if not alone:  # Either of the two may answer, so the answers count for nobody's progress.
        for asked in practice:
            asked["entry"] = None
    left = [f"{names[seat]} hadde {analysis.tables[-1].cards_left(seat)}" for seat in SEATS]
    return Review(
        names=names,
        moments=moments,
        practice=practice,
        frames=[_frame(analysis, frame, names) for frame in range(1, len(analysis.tables))],
        summary=f"Runden tok {seconds(analysis.length_ms)}. {left[0]} kort igjen. {left[1]}.",
        players=[_player(analysis, seat, names[seat], timed) for seat in people],
    )


def missed_pairs(analysis: Analysis, seat: int, timed: bool) -> list[Pair]:
    """The pairs behind the worst slips, for the player's progress."""
    worst = slips(analysis, seat, timed)[:_MOST_MISSES]
    return list(dict.fromkeys(pair for each in worst for pair in habits.rank_pairs(analysis, each)))


def _moment(analysis: Analysis, seat: int, moment: Moment, who: str) -> ReviewMoment:
    explanation, hand = explain(analysis, moment, who), analysis.tables[moment.frame].hands[seat]
    cards = [card for card, _ in moment.run] or [moment.card]
    return ReviewMoment(
        title=explanation.title,
        text=explanation.text,
        lesson=habits.habit_behind(analysis, moment).title,
        good=moment.kind is MomentKind.RUN,
        card=moment.card,
        frame=moment.frame - 1,  # The review's `frames` leave out the table as it was dealt.
        scenes=list(_scenes(analysis, seat, moment)),
        marked=[hand.index(card) for card in cards if card in hand],
    )


def _scenes(analysis: Analysis, seat: int, moment: Moment) -> Iterator[Scene]:
    """The moment's table, and then each card of its run being laid. No card is drawn, since the
    player could not know what would come."""
    table = analysis.tables[moment.frame]
    hand, piles = table.hands[seat], tuple(tops(table))
    yield _scene({"piles": piles, "hand0": hand})
    for card, pile in moment.run:
        slot = hand.index(card)
        hand, piles = put(hand, slot, None), put(piles, pile, card)
        yield _scene({"piles": piles, "hand0": hand}, moved(card, ("hand0", slot), ("piles", pile)))


def _frame(analysis: Analysis, frame: int, names: Sequence[str]) -> ReviewFrame:
    before, table = analysis.tables[frame - 1 : frame + 1]
    event = analysis.events[frame - 1]
    ms = event.time - analysis.times[1]
    scene = _scene({"piles": tops(table), "hand0": table.hands[0], "hand1": table.hands[1]})
    if event.verb == "lay" and event.seat is not None:
        source = f"hand{event.seat}", before.hands[event.seat].index(event.card)
        scene["movements"] = [moved(event.card, source, ("piles", event.place or 0))]
    return ReviewFrame(
        ms=ms,
        time=seconds(ms),
        text=describe_event(event, before, table, names),
        scene=scene,
        left=[table.cards_left(seat) for seat in SEATS],
    )


def _scene(zones: Zones, *movements: Movement) -> Scene:
    return Scene(zones=zones, moves=[], movements=list(movements))


def _player(analysis: Analysis, seat: int, name: str, timed: bool) -> PlayerReview:
    times = [wait.ms for wait in analysis.waits(seat) if wait.laid]
    verbs = [event.verb for event in analysis.events if event.seat == seat]
    wrong = f"bommet {how_often(verbs.count('wrong'))}" if "wrong" in verbs else "bommet aldri"
    findings = [f"{name} la {len(times)} kort og {wrong}." if times else f"{name} la ingen kort."]
    if "early" in verbs:
        early = how_often(verbs.count("early"))
        findings.append(f"{name} ville snu {early}, men hadde et kort som passet.")
    if timed and analysis.tables[0].rules.manual:
        findings += manual_play_findings(analysis, seat, name)
    if timed and times:
        findings.append(f"{name} brukte som regel {seconds(median(times))} per kort.")
    return PlayerReview(findings=findings, times=times if timed else [])
