"""Builds the screen of a match, in any game."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from speed_engine.cards import HIDDEN
from speed_engine.game import SEATS, Action, TableT
from speed_engine.round import FAILED_ATTEMPTS, Event
from speed_trainer.match.adapter import GameAdapter
from speed_trainer.match.game_moves import Press
from speed_trainer.match.game_scene import GameScene
from speed_trainer.match.match import Match
from speed_trainer.match.screen_types import (
    BoardState,
    PlayState,
    Prediction,
    Screen,
    ScreenEvent,
    SeatState,
)
from speed_trainer.match.summary import summary
from speed_trainer.match.timed import TimedRound
from speed_trainer.scene import Movement, Scene, moved

COUNT_FROM = 3
_SLOW_LEVELS = 3
"""Up to this level, a player who has nothing to lay is told so."""


class _Countdown(NamedTuple):
    words: str = ""
    number: int | None = None
    changes_at: Sequence[int] = ()


class _Reminder(NamedTuple):
    text: str = ""
    nudge: int = 0
    seats: Sequence[int] = ()
    changes_at: Sequence[int] = ()


def screen(match: Match, now: int) -> Screen:
    """Run the match until `now`, and describe it with the events since the last screen."""
    time = match.tick(now)
    adapter, timed, round_, setup = match.adapter, match.timed, match.round, match.setup
    first_new, match.events_shown = match.events_shown, len(round_.events)
    views = [adapter.scene.view(table) for table in round_.tables[first_new:]]
    view = views[-1]
    unlocked = [seat for seat in timed.people if timed.may_press(seat, time)]
    moves = [move for seat in unlocked for move in adapter.moves.offered(view, seat)]
    board = board_state(adapter, views, round_.events[first_new:], moves)

    countdown = _countdown(timed, time)
    reminder = _Reminder() if countdown.number else _reminder(match, view, time)
    for seat in SEATS:
        board["seats"][seat]["locked_ms"] = max(0, timed.locked_until[seat] - time)
        board["seats"][seat]["nudge"] = reminder.nudge if seat in reminder.seats else 0

    has_score = setup.goal or (setup.counts_wins and match.score.rounds)
    reply: Screen = {
        "scene": board["scene"],
        "events": board["events"],
        "seats": board["seats"],
        "phase": board["phase"],
        "state": _state(match),
        "game": setup.game,
        "names": setup.names,
        "people": setup.people,
        "calm": setup.calm,
        "narrated": setup.narrated,
        "goal": setup.goal,
        "totals": match.score.totals if has_score else None,
        "race_length": _race_length(adapter.scene, round_.tables[0], round_.table),
        "count": countdown.number,
        "status": "" if round_.outcome else countdown.words or _status(match, view),
        "reminder": "" if countdown.words else reminder.text,
        "wake": _wake(match, time, [*countdown.changes_at, *reminder.changes_at]),
        "event_count": len(round_.events),
        "predictions": _predictions(match, view, unlocked, time),
    }
    if setup.people == 1:
        reply["opponent"] = match.opponent
    if first_new == 0 or reply["state"] != "playing":
        reply["summary"] = summary(setup, match.score.totals, match.start.today)
    if round_.outcome:
        reply["result"] = match.result
    return adapter.screen(reply, round_, match.clock, now)


def screen_with_record(match: Match, now: int) -> Screen:
    """The screen with the match's record, for a change that must be saved but adds no event."""
    return {**screen(match, now), "record": match.record(now)}


def board_state(
    adapter: GameAdapter[TableT],
    views: Sequence[TableT],
    events: Sequence[Event],
    moves: Sequence[Action],
) -> BoardState:
    """The last of `views`, with the `events` that led there from the first."""
    scene, view = adapter.scene, views[-1]
    announced, movements = [], []
    for event, (before, after) in zip(events, pairwise(views), strict=True):
        if event.verb in FAILED_ATTEMPTS:
            spoken, note = adapter.moves.explain_failed_attempt(before, event)
            movements += _turned_back(scene, before, event)
        else:
            spoken, note = adapter.wording.announce(before, event, after)
            movements += scene.movements(before, event, after)
        announced.append(ScreenEvent(kind=event.verb, seat=event.seat, note=note, spoken=spoken))
    seats = [
        SeatState(
            left=scene.left(view, seat),
            final_stretch=adapter.wording.final_stretch(view, seat),
            locked_ms=0,
            nudge=0,
        )
        for seat in SEATS
    ]
    return BoardState(
        scene=Scene(
            zones=scene.zones(view),
            depths=scene.depths(view),
            moves=[scene.spots(view, move) for move in moves],
            movements=movements,
        ),
        events=announced,
        seats=seats,
        phase=scene.phase(view),
    )


def _state(match: Match) -> PlayState:
    if match.round.outcome:
        return "finished"
    return "paused" if match.clock.paused else "playing"


def _status(match: Match, view: Any) -> str:
    if status := match.adapter.wording.status(view):
        return status
    waits_for_slow_bot = match.timed.hurrying and match.setup.level <= _SLOW_LEVELS
    return "Du kan ikke legge nå" if waits_for_slow_bot else ""


def _race_length(scene: GameScene[TableT], dealt: TableT, current: TableT) -> int:
    """The full length of the progress bars: the most that either seat had left at the deal or has
    left now. A player can pick up more cards than anyone was dealt."""
    return max(scene.left(scene.view(table), seat) for table in (dealt, current) for seat in SEATS)


def _countdown(timed: TimedRound[Any], time: int) -> _Countdown:
    wait, ends = timed.wait, timed.wait_ends
    if not wait:
        return _Countdown()
    words_at = ends - wait.ms + wait.quiet_ms
    words = wait.words if time >= words_at else ""
    if not wait.counted:
        return _Countdown(words, None, [words_at])
    beats = [ends - n * wait.ms // COUNT_FROM for n in range(1, COUNT_FROM)]
    return _Countdown(words, 1 + sum(time < beat for beat in beats), [words_at, *beats])


def _reminder(match: Match, view: Any, time: int) -> _Reminder:
    """A player is reminded only when the round cannot go on without them."""
    timed, adapter = match.timed, match.adapter
    if match.round.outcome or any(bot.plan for bot in timed.bots.values()):
        return _Reminder()
    seats = adapter.moves.awaited(view)
    if not seats:
        return _Reminder()
    nudges_at = [timed.changed_at + n * match.setup.reminder_ms for n in (1, 2)]
    nudge = sum(time >= each for each in nudges_at)
    text = adapter.wording.reminder(view, seats[0], nudge) if nudge else ""
    return _Reminder(text, nudge, seats, nudges_at)


def _wake(match: Match, time: int, text_changes_at: Sequence[int]) -> int | None:
    """The page's time at which the screen next changes by itself."""
    if _state(match) != "playing":
        return None
    changes_at = [*text_changes_at, *match.timed.locked_until]
    if (due := match.timed.due) is not None:
        changes_at.append(due + 1)  # `advance` runs only what was due before its time.
    upcoming = [each for each in changes_at if each > time]
    return match.clock.page_time(min(upcoming)) if upcoming else None


def _turned_back(scene: GameScene[TableT], view: TableT, miss: Event) -> list[Movement]:
    """The movement of a late or wrong card, which goes back to where it came from."""
    if miss.verb not in ("late", "wrong"):
        return []
    source = scene.spot_of(view, miss.card) or scene.spots(view, miss.action)["source"]
    kind: Literal["late", "wrong"] = "late" if miss.verb == "late" else "wrong"
    return [Movement(kind=kind, card=miss.card, source=source, target=None)]


def _predictions(match: Match, view: Any, seats: Sequence[int], time: int) -> dict[str, Prediction]:
    predictions = {}
    for seat in seats:
        context = match.timed.press_context(seat, len(match.round.events), time)
        for press, action in match.adapter.moves.predict(seat, context):
            predictions[_key(press)] = _prediction(match.adapter, view, action)
    return predictions


def _prediction(adapter: GameAdapter[TableT], view: TableT, action: Action) -> Prediction:
    if action.verb in FAILED_ATTEMPTS:
        miss = Event(0, *action)
        note = adapter.moves.explain_failed_attempt(view, miss).note
        [movement] = _turned_back(adapter.scene, view, miss)
    else:
        note = ""
        movement = moved(action.card or HIDDEN, **adapter.scene.spots(view, action))
    return Prediction(kind=action.verb, note=note, movement=movement)


def _key(press: Press) -> str:
    """A press as a key in `predictions`: `hand0,2>piles,1` for a drag, and `hand0,2>` for a tap."""
    source, target = (",".join(map(str, spot or ())) for spot in (press.source, press.target))
    return f"{source}>{target}"
