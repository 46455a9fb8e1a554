"""Play between two bots without a clock. Who moves next is drawn at random."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from speed_engine.game import SEATS, Action, TableT
from speed_engine.round import Event, Round
from speed_engine.seeded_random import SeededRandom
from speed_trainer.bots.levels import LEVELS
from speed_trainer.match.adapter import GameAdapter

UNTIMED = {"random": LEVELS[min(LEVELS)], "best": LEVELS[max(LEVELS)]}
"""The level whose choices each untimed player makes. The first level lays any card that fits."""

_STALL_MOVES = 240
"""After this many moves the pending action happens anyway: two minutes at a move a second each."""


class Transition(NamedTuple, Generic[TableT]):
    before: TableT
    event: Event
    after: TableT


def untimed(
    adapter: GameAdapter[TableT],
    round_: Round[TableT],
    seed: int,
    players: Sequence[str] = ("best", "best"),
) -> Iterator[Transition[TableT]]:
    """Play the round to its end, one event at a time."""
    rng = SeededRandom(seed, stream=1)
    strategies = [adapter.strategy(seat, UNTIMED[players[seat]], rng) for seat in SEATS]
    pending, waited = None, 0
    while not round_.outcome:
        table = round_.table
        waited = waited + 1 if table.pending == pending else 0
        pending = table.pending
        overdue = pending and waited >= _STALL_MOVES
        action: Action | None
        if immediate := adapter.strategy.immediate_moves(table):
            action = rng.pick(immediate)
        elif not overdue and (able := [seat for seat in SEATS if table.moves(seat)]):
            seat = rng.pick(able)
            action = strategies[seat].untimed(table.view(seat))
        else:
            action = pending
        if action:
            yield Transition(table, round_.apply(action), round_.table)
