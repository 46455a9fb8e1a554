"""The moments of a round that are worth a second look. `docs/dev/review.md` gives the reasons.

A frame is the index of one of the round's tables, and a wait is the time for which a card in the
hand fitted a pile. `analysis.py` finds both. A slip is a moment in which the player lost time.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from speed_engine.cards import HIDDEN, JOKERS, Card
from speed_engine.games.speed.runs import Run, best_pile, longest_run
from speed_engine.round import Event
from speed_trainer.games.speed.analysis import Analysis, CardWait
from speed_trainer.games.speed.manual_play import short_stretches
from speed_trainer.match.timed import LOCK_MS

LEAST_MS = 2000
"""However quick the player is, a shorter wait is no fault."""
_LEAST_RUN = 3
_VERBS_THAT_LOCK = ("wrong", "early")


class MomentKind(Enum):
    MISSED = auto()
    """A card fitted for a long time, and was never tried."""
    SLOW = auto()
    """A card fitted for a long time before it was laid."""
    WRONG = auto()
    """A card did not fit."""
    EARLY = auto()
    """A flip was asked for while a card fitted."""
    SHORT = auto()
    """The hand was not filled."""
    CHOICE = auto()
    """Another play began a longer run."""
    RUN = auto()
    """A run that deserves praise."""


class Moment(NamedTuple):
    kind: MomentKind
    frame: int
    """The table to show."""
    card: Card
    run: Run = ()
    """The cards to lay on that table, to show what was right."""
    ms: int = 0
    """How long the moment lasted."""
    cost: int = 0
    """For ranking: the milliseconds lost, or for a choice the hundredths of a card."""


def slips(analysis: Analysis, seat: int, timed: bool) -> list[Moment]:
    """The player's mistakes, the costliest first. Losing a race is no slip, and in a round that is
    not `timed`, neither is being slow."""
    finder = _SlipFinder(analysis, seat)
    found = list(finder.refused_presses())
    if timed:
        found += [*finder.overlooked_cards(), *finder.slow_draws()]
    return sorted(found, key=lambda moment: -moment.cost)


def best_run(analysis: Analysis, seat: int, faults: Sequence[Moment]) -> Moment | None:
    """The longest run that owed nothing to luck: all its cards were in the hand when it began. The
    run must be as long as that hand allowed, with no fault in it or just before it."""
    runs = []
    fault_frames = {fault.frame for fault in faults}
    for wait in analysis.waits(seat):
        if not wait.laid or not fault_frames.isdisjoint(wait.frames):
            continue
        first_frame = wait.frames[-1]
        run = _run_from(analysis, seat, first_frame, fault_frames)
        table = analysis.tables[first_frame]
        if _LEAST_RUN <= len(run) == len(longest_run(table.hand(seat), table.tops, table.rules)):
            runs.append(Moment(MomentKind.RUN, first_frame, wait.card, run))
    return max(runs, key=lambda moment: len(moment.run), default=None)


def _run_from(analysis: Analysis, seat: int, first_frame: int, fault_frames: set[int]) -> Run:
    """The cards that were laid from that frame's hand, until anything else was laid or flipped."""
    hand, run = analysis.tables[first_frame].hands[seat], []
    for frame, event in enumerate(analysis.events[first_frame:], first_frame):
        if frame in fault_frames or event.verb == "flip":
            break
        if event.verb == "lay":
            if event.card not in hand or event.card in JOKERS:
                break
            run.append((event.card, event.place or 0))
    return tuple(run)


class _SlipFinder:
    """Finds one player's slips, measured against that player's own usual pace."""

    def __init__(self, analysis: Analysis, seat: int) -> None:
        self.analysis, self.seat = analysis, seat
        self.usual_ms = analysis.usual_ms(seat)
        self.idle_limit_ms = max(LEAST_MS, 2 * self.usual_ms)
        self.own_events = [event for event in analysis.events if event.seat == seat]

    def refused_presses(self) -> Iterator[Moment]:
        """Wrong cards and early offers to flip. Each costs the time spent looking, plus the time
        for which the hand is then locked."""
        cost = self.usual_ms + LOCK_MS
        for frame, event in enumerate(self.analysis.events):
            if event.seat == self.seat and event.verb == "wrong":
                yield Moment(MomentKind.WRONG, frame, event.card, cost=cost)
            elif event.seat == self.seat and event.verb == "early":
                fitting = [card for card, _ in self.analysis.tables[frame].plays(self.seat)]
                # A joker is chosen only if no other card fits.
                card = min(fitting, key=lambda card: card in JOKERS)
                run = self._one_card_run(card, frame)
                yield Moment(MomentKind.EARLY, frame, card, run, cost=cost)

    def overlooked_cards(self) -> Iterator[Moment]:
        """Cards that were missed or laid slowly. When one event ends several waits, at most one of
        them is a slip. Otherwise a single pause would be blamed once for each card that fitted."""
        for _, ended in groupby(self.analysis.waits(self.seat), key=lambda wait: wait.frames[-1]):
            if moment := self._overlooked_among(list(ended)):
                yield moment

    def _overlooked_among(self, ended: list[CardWait]) -> Moment | None:
        """The slip, if any, in the longest of these waits during which the player was idle."""
        times = self.analysis.times
        laid_wait = next((wait for wait in ended if wait.laid), None)
        # A player may keep a joker on purpose, so a joker is never overlooked.
        candidates = [wait for wait in ended if wait.card not in JOKERS]
        if not laid_wait:
            # If the player reached for one of the cards, the others were not overlooked.
            candidates = [wait for wait in candidates if self._first_attempt(wait)] or candidates

        for wait in sorted(candidates, key=lambda wait: (-wait.ms, not wait.laid)):
            attempt = self._first_attempt(wait)
            was_laid = attempt and (attempt.verb, attempt.card) == ("lay", wait.card)
            # A card that was passed over counts only until the chosen card began to fit.
            end_frame = laid_wait.frames[0] if laid_wait and not was_laid else wait.frames.stop
            if self._was_idle(times[wait.frames[0]], times[end_frame]):
                tried_without_laying = attempt and not was_laid
                return None if tried_without_laying else self._as_moment(wait, attempt)
        return None

    def slow_draws(self) -> Iterator[Moment]:
        """Stretches of manual play in which the player was slow to draw."""
        times = self.analysis.times
        for frames in short_stretches(self.analysis, self.seat):
            start, end = times[frames[0]], times[frames.stop]
            if self._was_idle(start, end):
                frame, ms = self._longest_frame(frames), end - start
                yield Moment(MomentKind.SHORT, frame, HIDDEN, ms=ms, cost=ms - self.usual_ms)

    def _was_idle(self, start: int, end: int) -> bool:
        """Whether the player, free to act, did nothing at all for too long."""
        # Each press before the limit restarts the idle time, after any lock that it caused.
        for event in self.own_events:
            if event.time < min(end, start + self.idle_limit_ms):
                lock_ms = LOCK_MS if event.verb in _VERBS_THAT_LOCK else 0
                start = max(start, event.time + lock_ms)
        return end - start >= self.idle_limit_ms

    def _as_moment(self, wait: CardWait, laid: Event | None) -> Moment:
        frame, start = self._longest_frame(wait.frames), self.analysis.times[wait.frames[0]]
        kind = MomentKind.SLOW if laid else MomentKind.MISSED
        ms = laid.time - start if laid else wait.ms
        run = self._one_card_run(wait.card, frame)
        return Moment(kind, frame, wait.card, run, ms, cost=wait.ms - self.usual_ms)

    def _first_attempt(self, wait: CardWait) -> Event | None:
        """The first press on a card of that rank, while it fitted or just after."""
        analysis = self.analysis
        # The player's own move also ends a wait, although the card may go on fitting after it.
        end_frame = wait.frames.stop
        while end_frame < len(analysis.events) and self._one_card_run(wait.card, end_frame):
            end_frame += 1
        start = analysis.times[wait.frames[0]]
        end = analysis.times[end_frame] + self.idle_limit_ms
        pressed = (event for event in self.own_events if event.card[:1] == wait.card[0])
        return next((event for event in pressed if start < event.time <= end), None)

    def _one_card_run(self, card: Card, frame: int) -> Run:
        """The card on its best pile, or an empty run if it cannot be laid in this frame."""
        table = self.analysis.tables[frame]
        hand = table.hand(self.seat)
        pile = best_pile(card, hand, table.tops, table.rules) if card in hand else None
        return () if pile is None else ((card, pile),)

    def _longest_frame(self, frames: range) -> int:
        """The frame whose table stood longest."""
        times = self.analysis.times
        return max(frames, key=lambda frame: times[frame + 1] - times[frame])
