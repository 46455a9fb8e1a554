"""Many rounds between two bots. A game is given by its name, or for Speed by its `Rules`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from speed_engine.games.speed.rules import Rules
from speed_engine.round import Round
from speed_engine.seeded_random import SEEDS, SeededRandom
from speed_trainer.bots.levels import LEVELS, Level
from speed_trainer.games.speed.adapter import SpeedAdapter
from speed_trainer.games.speed.setup import SpeedSetup
from speed_trainer.match.adapter import GameAdapter, adapter_type
from speed_trainer.match.timed import TimedRound
from speed_trainer.match.untimed import UNTIMED, untimed

TIMED = {str(number): level for number, level in LEVELS.items()}


def adapter_of(game: str | Rules, hurried: bool = False) -> GameAdapter[Any]:
    """The game's adapter. With `hurried`, waits are shortened for seat 0 as they are on the
    page."""
    people = 1 if hurried else 2  # `Setup.shortens_waits` is true only for one person.
    if isinstance(game, Rules):
        speed = SpeedAdapter(SpeedSetup(people=people))
        speed.rules = game
        return speed
    adapter = adapter_type(game)
    return adapter(adapter.setup_type(game, people=people))


def play_timed(
    game: str | Rules, levels: Sequence[Level], seed: int, hurried: bool = False
) -> Round[Any]:
    adapter = adapter_of(game, hurried)
    return TimedRound(adapter, adapter.deal(seed), levels, seed).play_out()


def play(game: str | Rules, players: Sequence[str], seed: int) -> Round[Any]:
    """Two timed players (`1` to `8`), or two untimed ones (`random`, `best`)."""
    if _are_timed(players):
        return play_timed(game, [TIMED[player] for player in players], seed)
    adapter = adapter_of(game)
    round_ = adapter.deal(seed)
    for _ in untimed(adapter, round_, seed, players):
        pass
    return round_


def seeds(seed: int, rounds: int) -> Iterator[int]:
    """One seed for each round. A shorter run is the start of a longer one."""
    rng = SeededRandom(seed)
    return (rng.below(SEEDS) for _ in range(rounds))


def _are_timed(players: Sequence[str]) -> bool:
    """True for two timed players, and False for two untimed ones. Anything else is an error."""
    if len(players) != 2:
        raise ValueError("give exactly two players, such as 4,5")
    for player in players:
        if player not in TIMED and player not in UNTIMED:
            raise ValueError(f"unknown player {player!r}: use 1 to 8, random or best")
    if (players[0] in TIMED) != (players[1] in TIMED):
        raise ValueError("a timed level cannot meet an untimed player: use two of the same kind")
    return players[0] in TIMED


def simulate(game: str | Rules, players: Sequence[str], rounds: int, seed: int) -> dict[str, Any]:
    return summarise(game, (play(game, players, each) for each in seeds(seed, rounds)))


def summarise(game: str | Rules, rounds: Iterable[Round[Any]]) -> dict[str, Any]:
    wins, count = [0, 0], 0
    counts: Counter[str] = Counter()
    for round_ in rounds:
        count += 1
        counts.update(event.verb for event in round_.events)
        counts["reshuffled"] += any(event.shuffled for event in round_.events if event.seat is None)
        if round_.outcome and round_.outcome.winner is not None:
            wins[round_.outcome.winner] += 1
            counts.update(won=1, loser_cards=round_.outcome.loser_cards)
    if not count:
        raise ValueError("play at least one round")
    figures = adapter_of(game).statistics(counts, count)
    return {"rounds": count, "wins": wins, "draws": count - sum(wins), **figures}
