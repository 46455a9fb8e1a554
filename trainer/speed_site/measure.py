"""Simulations behind the numbers in the pages. `make figures` writes them to `measured.json`.

A share is from 0 to 1. Its sample size is `rounds` in the nearest enclosing object that has one.
"""

import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from math import comb
from multiprocessing import get_context
from statistics import median
from typing import Any

from speed_engine.cards import DECK
from speed_engine.games.speed.rules import HAND_SIZE, PRESETS, STANDARD, Rules, piles_for
from speed_engine.round import Round
from speed_site.project import PACKAGE
from speed_trainer.bots.levels import Level
from speed_trainer.catalogue import GAMES, SPEED
from speed_trainer.simulate import play, play_timed, seeds, simulate, summarise

MEASUREMENTS_FILE = PACKAGE / "measured.json"
SEED = 1
ROUNDS = 20_000
MOST_FLIPS = 7
"""The last bar of the chart holds this many flips and more."""
BASE_MS = 1000
"""The decision time of the reference player, with whom faster and slower players are compared."""
_SLOWER_MS = (1250, 1500, 2000, 3000, 4000)
"""The decision times of the players who get a head start."""
_HEAD_START_ROUNDS = 2000
_GAME_ROUNDS = 1000


def nothing_fits(rules: Rules, cards: int) -> Fraction:
    """The exact chance that none of this many dealt cards fits either of the first centre cards."""
    first, *others = DECK  # By symmetry, any card will do as the first centre card.
    total = Fraction()
    for second in others:
        rest = [card for card in others if card != second]
        misfits = sum(not piles_for(card, (first, second), rules) for card in rest)
        total += Fraction(comb(misfits, cards), comb(len(rest), cards))
    return total / len(others)


def measure(rounds: int = ROUNDS, seed: int = SEED) -> dict[str, Any]:
    """The measurements of Speed itself."""
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        deals = {
            name: pool.submit(_measure_preset, rules, rounds, seed)
            for name, rules in PRESETS.items()
        }
        faster = {
            str(percent): pool.submit(_win_share, SPEED, percent, rounds, seed)
            for percent in (0, 25, 100)
        }
        best = pool.submit(simulate, STANDARD, ("best", "random"), rounds, seed)
        return {
            "rounds": rounds,
            "seed": seed,
            "opening": {
                "one": float(nothing_fits(STANDARD, HAND_SIZE)),
                "both": float(nothing_fits(STANDARD, 2 * HAND_SIZE)),
            },
            "deals": {name: job.result() for name, job in deals.items()},
            "faster": {percent: job.result() for percent, job in faster.items()},
            "best": best.result()["wins"][0] / rounds,
        }


def _measure_preset(rules: Rules, rounds: int, seed: int) -> dict[str, Any]:
    flips: Counter[int] = Counter()

    def played(round_seed: int) -> Round[Any]:
        round_ = play(rules, ("random", "random"), round_seed)
        # The table is not `open` at the opening flip or the flip after a joker, so those two do
        # not count as being stuck.
        times_stuck = sum(
            event.verb == "flip" and round_.tables[index].open
            for index, event in enumerate(round_.events)
        )
        flips[min(times_stuck, MOST_FLIPS)] += 1
        return round_

    summary = summarise(rules, map(played, seeds(seed, rounds)))
    return {
        "stuck": 1 - flips[0] / rounds,
        "stuck_times": [flips[times] / rounds for times in range(MOST_FLIPS + 1)],
        "flips": summary["flips_per_round"],
        "reshuffled": summary["reshuffled_share"],
        "dead": summary["draws"] / rounds,
        "dead_rounds": summary["draws"],
        "loser_cards": summary["loser_cards"],
    }


def head_starts(rounds: int = _HEAD_START_ROUNDS, seed: int = SEED) -> dict[str, Any]:
    """For each slower player: the fairest head start, and that player's share of wins with it."""
    return {
        "rounds": rounds,
        "even": {str(ms): _even_head_start(ms, rounds, seed) for ms in _SLOWER_MS},
    }


def _even_head_start(slower_ms: int, rounds: int, seed: int) -> dict[str, float]:
    shares: list[float] = []
    levels = (Level(slower_ms), Level(BASE_MS))
    for cards in range(STANDARD.most_head_start + 1):
        rules = STANDARD._replace(head_start=cards)
        summary = summarise(
            rules, (play_timed(rules, levels, each) for each in seeds(seed, rounds))
        )
        shares.append(summary["wins"][0] / rounds)
        if shares[-1] >= 0.5:
            break
    nearest = min(shares, key=lambda share: abs(share - 0.5))
    return {"cards": shares.index(nearest), "wins": nearest}


def games(rounds: int = _GAME_ROUNDS, seed: int = SEED) -> dict[str, Any]:
    """Each game's median length between equal players, and how often the faster player wins.

    Speed's win shares come from `measure` alone, so that the site never shows two different ones.
    """
    relatives = [game for game in GAMES if game != SPEED]
    return {
        "rounds": rounds,
        "seconds": {game: _median_seconds(game, rounds, seed) for game in GAMES},
        "faster": {
            game: {str(percent): _win_share(game, percent, rounds, seed) for percent in (25, 100)}
            for game in relatives
        },
    }


def _median_seconds(game: str, rounds: int, seed: int) -> int:
    played = (_play(game, 0, round_seed) for round_seed in seeds(seed, rounds))
    return round(median(round_.events[-1].time // 1000 for round_ in played))


def _win_share(game: str, percent_faster: int, rounds: int, seed: int) -> float:
    played = (_play(game, percent_faster, round_seed) for round_seed in seeds(seed, rounds))
    return float(summarise(game, played)["wins"][0] / rounds)


def _play(game: str, percent_faster: int, seed: int) -> Round[Any]:
    """A round in which seat 0 is this much faster than seat 1."""
    faster_ms = BASE_MS * 100 // (100 + percent_faster)
    return play_timed(game, (Level(faster_ms), Level(BASE_MS)), seed)


if __name__ == "__main__":
    figures = measure() | {"head_starts": head_starts(), "games": games()}
    MEASUREMENTS_FILE.write_text(json.dumps(figures, indent=1) + "\n", "utf-8")
