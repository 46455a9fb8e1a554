"""What a round's events say about a player's time: how long each card waited, and their pace."""

from collections.abc import Iterator
from typing import NamedTuple

from speed_engine.cards import Card
from speed_engine.games.speed.table import Table
from speed_engine.round import Round
from speed_trainer.bots.levels import LEVELS

BREAK_MS = 10_000
"""A longer wait is a break, and counts as this much in a player's pace."""
CLEAR_LEAD = 8
"""A win or a loss by this many cards moves the suggested level, whatever the pace says."""
ROUT = 12
"""A loss by this many cards lowers the suggested level by one more step. A far quicker opponent
cuts the player's slow decisions short, so the measured pace is then too good."""
_LEAST_FOUND = 3
"""A player who found fewer cards than this is taken to be at least as slow as the first level,
because the median says too little."""


class _Opportunity(NamedTuple):
    """A stretch of time in which the player held a card that fitted."""

    stood_ms: int
    """The longest time that the table stood unchanged during the stretch."""
    laid: bool
    planned: bool
    """Whether the card that was laid continued a run from the same hand."""


class CardWait(NamedTuple):
    """The frames during which one card in the hand fitted, and the player laid no card."""

    card: Card
    frames: range
    ms: int
    laid: bool
    """Whether the wait ended with this card being laid."""


class Pace(NamedTuple):
    """The total time spent on fresh decisions, and their number. A fresh decision is finding a card
    that does not continue a planned run."""

    ms: int = 0
    cards: int = 0

    def plus(self, other: "Pace") -> "Pace":
        """This pace with a later round added. The earlier rounds count half."""
        return Pace(self.ms // 2 + other.ms, self.cards // 2 + other.cards)

    def even_level(self, played: int, lead: int) -> int:
        """The level nearest to this pace, but never below the one `played` after a win, nor above
        it after a loss. `lead` is the round's margin in cards, and is negative for a loss."""
        ms = max(self.ms // self.cards, 1) if self.cards else LEVELS[1].fresh_ms
        level = _nearest_level(ms)
        step = 1 if abs(lead) >= CLEAR_LEAD else 0
        if lead > 0:
            return min(max(level, played + step), max(LEVELS))
        if lead < 0:
            extra_step = 1 if lead <= -ROUT else 0
            return max(min(level, played - step) - extra_step, min(LEVELS))
        return level


class Analysis:
    """A finished round, read frame by frame.

    A frame is one of the round's tables, given by its index. `tables[frame]` was in play from
    `times[frame]` until `events[frame]` happened.
    """

    def __init__(self, round_: Round[Table]) -> None:
        self.events = round_.events
        self.tables = round_.tables
        self.times = [0, *(event.time for event in self.events)]
        self._waits: dict[int, list[CardWait]] = {}

    @property
    def length_ms(self) -> int:
        """From the opening turn to the end."""
        opened = next(
            time for time, table in zip(self.times, self.tables, strict=True) if table.open
        )
        return self.times[-1] - opened

    def lays(self, seat: int, frame: int) -> bool:
        """Whether the frame ends with this seat laying a card."""
        return self.events[frame].seat == seat and self.events[frame].verb == "lay"

    def waits(self, seat: int) -> list[CardWait]:
        """Every wait of a card that fitted, in the order that the waits ended."""
        if seat not in self._waits:
            self._waits[seat] = list(self._find_waits(seat))
        return self._waits[seat]

    def usual_ms(self, seat: int) -> int:
        """The player's median time to find a card, leaving out cards that continued a run."""
        times = [
            wait.ms
            for wait in self.waits(seat)
            if wait.laid and not self._continued_run(seat, wait)
        ]
        least_ms = LEVELS[1].fresh_ms if len(times) < _LEAST_FOUND else 0
        return max(median(times), least_ms)

    def pace(self, seat: int) -> Pace:
        """The player's pace in this round. An opportunity that ended with no card laid counts only
        if it lasted longer than the player usually needs."""
        fresh = [each for each in self._opportunities(seat) if not each.planned]
        usual = median([each.stood_ms for each in fresh if each.laid])
        times = [each.stood_ms for each in fresh if each.laid or each.stood_ms > usual]
        return Pace(sum(min(ms, BREAK_MS) for ms in times), len(times) if usual else 0)

    def _continued_run(self, seat: int, wait: CardWait) -> bool:
        previous_frame = wait.frames[0] - 1
        was_in_hand = wait.card in self.tables[previous_frame].hands[seat]
        return self.lays(seat, previous_frame) and was_in_hand

    def _opportunities(self, seat: int) -> Iterator[_Opportunity]:
        stood_ms: list[int] = []  # How long each table of the current opportunity stood.
        run_hand: list[Card] = []  # The hand from which the player may be laying a run.
        for frame, event in enumerate(self.events):
            before, after = self.tables[frame], self.tables[frame + 1]
            if not before.plays(seat):
                run_hand = []
                continue
            # The opponent's draw or offer gives the player nothing new to look at.
            previous = self.events[frame - 1]
            looks_unchanged = previous.seat == 1 - seat and not previous.card
            frame_ms = event.time - self.times[frame]
            if stood_ms and looks_unchanged:
                stood_ms[-1] += frame_ms
            else:
                stood_ms.append(frame_ms)

            laid = self.lays(seat, frame)
            if laid or not after.plays(seat) or after.outcome:
                yield _Opportunity(max(stood_ms), laid, planned=laid and event.card in run_hand)
                stood_ms = []
                run_hand = before.hand(seat) if laid else []
            elif event.verb == "lay":
                run_hand = []

    def _find_waits(self, seat: int) -> Iterator[CardWait]:
        fitting = [[card for card, _ in table.plays(seat)] for table in self.tables[:-1]]
        fitting.append([])  # The end of the round ends every wait.
        since: dict[Card, int] = {}  # The frame in which each fitting card began to wait.
        for frame, event in enumerate(self.events):
            since = {card: since.get(card, frame) for card in fitting[frame]}
            player_lays = self.lays(seat, frame)
            ended = [card for card in since if player_lays or card not in fitting[frame + 1]]
            for card in ended:
                first = since.pop(card)
                ms = event.time - self.times[first]
                laid = player_lays and card == event.card
                yield CardWait(card, range(first, frame + 1), ms, laid)


def _nearest_level(fresh_ms: int) -> int:
    """Nearness is a ratio, because each level is the same factor quicker than the one below."""

    def ratio(level: int) -> float:
        return max(fresh_ms / LEVELS[level].fresh_ms, LEVELS[level].fresh_ms / fresh_ms)

    return min(LEVELS, key=ratio)


def median(values: list[int]) -> int:
    return sorted(values)[len(values) // 2] if values else 0
