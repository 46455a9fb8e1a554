"""A match as the page draws it. Hidden cards never leave Python."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NotRequired, TypedDict

from speed_engine.cards import JOKERS, Card
from speed_engine.play import Move
from speed_engine.record import Event, Kind
from speed_engine.table import SEATS, Table
from speed_trainer import scene, zones
from speed_trainer.game import commentary
from speed_trainer.game.match import Match
from speed_trainer.game.result import GameResult, result
from speed_trainer.game.timed import TimedRound

BACK = scene.BACK
COUNT_FROM = 3
NUDGE_MS = 4000
"""How long the round waits on a player before saying so. At twice this the card is shown."""


class FlipEvent(TypedDict):
    kind: Literal[Kind.FLIP]
    note: str
    said: str


class CardEvent(TypedDict):
    kind: Literal[Kind.LAY, Kind.LATE, Kind.WRONG]
    seat: int
    slot: int
    card: Card
    pile: int | None
    note: str
    travel: scene.Travel
    said: NotRequired[str]
    """Not in one that is only foreseen."""


class SeatScreen(TypedDict):
    hand: Sequence[Card | None]
    draw: int
    left: int
    fitting: list[Card]
    foreseen: dict[Card, CardEvent]
    locked_ms: int
    nudge: int


class GameScreen(TypedDict):
    state: Literal["playing", "paused", "finished"]
    names: list[str]
    people: int
    calm: bool
    goal: str
    totals: list[int] | None
    scene: scene.Scene
    open: bool
    tops: Sequence[Card | None]
    reserves: list[int]
    seats: list[SeatScreen]
    events: list[FlipEvent | CardEvent]
    count: int | None
    status: str
    wake: int | None
    result: NotRequired[GameResult]


def screen(match: Match, now: int, events_shown: int) -> GameScreen:
    """`events_shown` is how many of the round's events the page has had already."""
    timed, table, time = match.timed, match.timed.round.table, match.clock.at(now)
    seats = [_seat(match, seat, time) for seat in SEATS]
    shown: GameScreen = {
        "state": "finished" if match.analysis else "paused" if match.clock.paused else "playing",
        "names": match.setup.names,
        "people": match.setup.people,
        "calm": match.setup.calm,
        "goal": match.setup.goal,
        "totals": match.score.totals if match.setup.goal else None,
        "scene": _scene(match, [seat["hand"] for seat in seats], events_shown),
        "open": table.open,
        "tops": zones.tops(table),
        "reserves": [len(reserve) for reserve in table.reserves],
        "seats": seats,
        "events": _events(match, events_shown),
        "count": None,
        "status": "",
        "wake": None,
    }
    if match.analysis:
        return {**shown, "result": result(match, match.analysis)}
    wakes = [*timed.locked_until, *(_nudge_times(timed) if _waiting_on(timed) is not None else ())]
    if timed.due is not None:
        wakes.append(timed.due + 1)
    if timed.flip_at is not None:
        beats = [timed.flip_at - n * timed.countdown_ms // COUNT_FROM for n in range(1, COUNT_FROM)]
        shown["count"] = 1 + sum(time < beat for beat in beats)
        shown["status"] = _why_counting(table)
        wakes += beats
    wake = min((each for each in wakes if each > time), default=None)
    if wake is not None and not match.clock.paused:
        shown["wake"] = match.clock.page_time(wake)
    return shown


def _why_counting(table: Table) -> str:
    if table.stuck:
        return "Ingen kan legge" + ("" if any(table.reserves) else ". Vi stokker")
    return "Legg ett høyere eller ett lavere" if table.face_down else "Joker! Vent på nye kort"


def _waiting_on(timed: TimedRound) -> int | None:
    """The person whom the round is waiting for, because nobody else is going to move."""
    table = timed.round.table
    able = [seat for seat in timed.people if table.plays(seat)]
    return able[0] if len(able) == 1 and timed.due is None and not timed.round.outcome else None


def _nudge_times(timed: TimedRound) -> list[int]:
    patience = NUDGE_MS * (3 if timed.calm else 1)
    return [timed.changed_at + patience, timed.changed_at + 2 * patience]


def _seat(match: Match, seat: int, time: int) -> SeatScreen:
    timed, table = match.timed, match.timed.round.table
    person, waited_on = seat in timed.people, _waiting_on(timed) == seat
    return {
        "hand": [card if person or not card else BACK for card in match.hand(seat)],
        "draw": len(table.draws[seat]),
        "left": table.cards_left(seat),
        "fitting": [card for card, _ in table.plays(seat)] if person else [],
        "foreseen": _foreseen(match, seat, time) if person else {},
        "locked_ms": max(0, timed.locked_until[seat] - time),
        "nudge": sum(time >= each for each in _nudge_times(timed)) if waited_on else 0,
    }


def _foreseen(match: Match, seat: int, time: int) -> dict[Card, CardEvent]:
    """What a tap on each card leads to until `wake`, so the page can show it without waiting.
    A joker moves more cards than itself, so the page waits for that."""
    timed, table = match.timed, match.timed.round.table
    taps = [Move(seat, card, None, table.tops) for card in table.hand(seat) if card not in JOKERS]
    events = filter(None, (timed.foresee(tap, time) for tap in taps))
    return {event.card: _card_event(match, event, table) for event in events}


def _steps(match: Match, start: int) -> list[tuple[Event, tuple[Table, Table]]]:
    """The events from `start` on, each with the tables before and after it."""
    round_ = match.timed.round
    return list(zip(round_.events[start:], pairwise(round_.tables[start:]), strict=True))


def _scene(match: Match, hands: list[zones.Hand], start: int) -> scene.Scene:
    table, people = match.timed.round.table, match.timed.people
    return scene.Scene(
        zones=zones.zones(table, hands),
        moves=[move for seat in people for move in zones.legal_moves(table, seat, hands[seat])],
        events=[
            travel
            for event, (before, after) in _steps(match, start)
            for travel in zones.travels(event, before, after, _slot(match, event, before))
        ],
    )


def _events(match: Match, start: int) -> list[FlipEvent | CardEvent]:
    events: list[FlipEvent | CardEvent] = []
    for event, (before, after) in _steps(match, start):
        drawn = commentary.drawn(before, after, 0) if match.setup.people == 1 else ""
        said = f"{commentary.tell(event, before, after, match.setup.names)} {drawn}".strip()
        if event.kind is Kind.FLIP:
            events.append(FlipEvent(kind=event.kind, note=commentary.call(before), said=said))
        else:
            events.append({**_card_event(match, event, before), "said": said})
    return events


def _slot(match: Match, event: Event, before: Table) -> int:
    if event.seat is None:
        return 0
    return match.place(event.seat, before.hands[event.seat].index(event.card))


def _card_event(match: Match, event: Event, before: Table) -> CardEvent:
    assert event.kind is not Kind.FLIP and event.seat is not None
    note = {Kind.LATE: "For sent!", Kind.LAY: ""}.get(event.kind)
    slot = _slot(match, event, before)
    return CardEvent(
        kind=event.kind,
        seat=event.seat,
        slot=slot,
        card=event.card,
        pile=event.pile,
        note=commentary.refusal(event, before) if note is None else note,
        travel=zones.played(event, slot),
    )
