"""Any game, played with any of its moves. `python -m tests.random_play 100000` plays that many of
each, and prints the longest."""

import sys

from speed_engine.seeded_random import SeededRandom
from speed_trainer.catalogue import GAMES
from speed_trainer.simulate import adapter_of

STALL_MOVES = 240
"""After this many moves, what has been pending all along happens."""
ENDLESS = 100_000


def dealt(name, seed):
    return adapter_of(name).deal(seed)


def play_at_random(game, seed):
    """It uses the protocol and nothing else."""
    rng, awaited, waited = SeededRandom(seed, 9), None, 0
    for _ in range(ENDLESS):
        if game.outcome:
            return game
        pending, seat = game.table.pending, rng.below(2)
        awaited, waited = pending, waited + 1 if pending == awaited else 0
        moves = game.table.moves(seat) or game.table.moves(1 - seat)
        game.apply(pending if pending and (not moves or waited >= STALL_MOVES) else rng.pick(moves))
    raise AssertionError(f"seed {seed} has not ended")


if __name__ == "__main__":
    for name in sys.argv[2:] or GAMES:
        seeds = range(int(sys.argv[1]))
        lengths = [len(play_at_random(dealt(name, seed), seed).events) for seed in seeds]
        longest, mean = max(lengths), sum(lengths) / len(lengths)
        print(
            f"{name}: mean {mean:.0f}, longest {longest} (seed {lengths.index(longest)})",
            flush=True,
        )
