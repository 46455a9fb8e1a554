"""Many games of one of Speed's relatives, between two players that are not people."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from speed_engine.played import Played
from speed_trainer.relatives.host import host_of
from speed_trainer.relatives.timed import TimedGame
from speed_trainer.relatives.untimed import untimed_acts
from speed_trainer.simulate import TIMED, are_timed, seeds


class GamesSummary(TypedDict):
    rounds: int
    wins: list[int]
    draws: int
    cards_laid: float
    """By both players. In `fours`, the swaps."""
    deals: NotRequired[float]
    slaps: NotRequired[float]


def play(game: str, players: Sequence[str], seed: int) -> Played[Any]:
    """Two timed players (`1` to `8`) or two untimed ones (`random`, `best`)."""
    host = host_of(game)
    if are_timed(players):
        timed = TimedGame(host, [TIMED[player] for player in players], seed)
        timed.play_out()
        return timed.round
    played = Played(host.rules, seed)
    for act in untimed_acts(host, played, players, seed):
        played.apply(act)
    return played


def simulate_games(game: str, players: Sequence[str], rounds: int, seed: int) -> GamesSummary:
    if rounds < 1:
        raise ValueError("play at least one round")
    winners: Counter[int | None] = Counter()
    verbs: Counter[str] = Counter()
    for each in seeds(seed, rounds):
        played = play(game, players, each)
        winners[played.outcome.winner if played.outcome else None] += 1
        verbs.update(event.act.verb for event in played.events)
    summary = GamesSummary(
        rounds=rounds,
        wins=[winners[0], winners[1]],
        draws=winners[None],
        cards_laid=(verbs["lay"] + verbs["swap"]) / rounds,
    )
    if game == "spit":
        summary["deals"] = 1 + verbs["deal"] / rounds
    if game == "slap":
        summary["slaps"] = verbs["slap"] / rounds
    return summary
