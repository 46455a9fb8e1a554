"""Charts and tables of the measurements. A game or preset that is not measured yet is left out."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from markdown import markdown

from speed_site.figures.numbers import lookup, number, percent
from speed_site.measure import BASE_MS, MOST_FLIPS
from speed_trainer.catalogue import GAMES, SPEED
from speed_trainer.wording import preset_name, sentence, spelled


class _Bar(NamedTuple):
    label: str
    length: float
    """The bar's share of the full width, from 0 to 1."""
    value: str


def chart(name: str, caption: str) -> str:
    """A bar chart, written as a table so that a screen reader can read it too."""
    rows = "".join(
        f'<tr><th scope="row">{bar.label}</th><td><span style="--share:{bar.length:.3f}"></span>'
        f"{bar.value}</td></tr>"
        for bar in _CHARTS[name]()
    )
    title = f"<caption>{escape(caption)}</caption>"
    return f'<table class="bars" data-search-exclude>{title}{rows}</table>'


def head_start_table() -> str:
    """How many cards of head start even out each difference in speed."""
    rows = ["| Den raskeste er | Tar | Den andre vinner |", "|---|---|---|"]
    for slower_ms, even in lookup("measured.head_starts.even").items():
        wins = number(f"measured.head_starts.even.{slower_ms}.wins%")
        rows.append(f"| {_how_much_faster(int(slower_ms))} | {even['cards']} kort | {wins} |")
    return markdown("\n".join(rows), extensions=["tables"])


def _share_bars(paths: dict[str, str]) -> list[_Bar]:
    """One bar for each label and its path in `measured.json`, rounded as in running text."""
    return [
        _Bar(label, lookup(f"measured.{path}"), number(f"measured.{path}%"))
        for label, path in paths.items()
    ]


def _nothing_fits_at_the_start() -> list[_Bar]:
    return _share_bars({"Du": "opening.one", "Begge": "opening.both"})


def _flips_per_round() -> list[_Bar]:
    labels = ["Aldri", "1 gang", *(f"{times} ganger" for times in range(2, MOST_FLIPS))]
    labels.append(f"{MOST_FLIPS} eller flere")
    shares = lookup("measured.deals.standard.stuck_times")
    return [
        _Bar(label, share / max(shares), percent(share, lookup("measured.rounds")))
        for label, share in zip(labels, shares, strict=True)
    ]


def _reshuffles() -> list[_Bar]:
    presets = lookup("measured.deals")
    return _share_bars({preset_name(preset): f"deals.{preset}.reshuffled" for preset in presets})


def _speed_against_skill() -> list[_Bar]:
    return _share_bars(
        {
            "Like rask": "faster.0",
            "Velger smartere": "best",
            "25\u00a0% raskere": "faster.25",
            "Dobbelt så rask": "faster.100",
        }
    )


def _wins_by_game(percent_faster: int) -> list[_Bar]:
    paths = {GAMES[SPEED].short: f"faster.{percent_faster}"}
    for game in lookup("measured.games.faster"):
        paths[GAMES[game].short] = f"games.faster.{game}.{percent_faster}"
    return _share_bars(paths)


def _length_by_game() -> list[_Bar]:
    lengths = lookup("measured.games.seconds")
    return [
        _Bar(GAMES[game].short, seconds / max(lengths.values()), _duration(seconds))
        for game, seconds in lengths.items()
    ]


def _duration(seconds: int) -> str:
    if seconds < 100:
        return f"{5 * round(seconds / 5)}\u00a0s"
    return f"{round(seconds / 60)}\u00a0min"


def _how_much_faster(slower_ms: int) -> str:
    times, remainder = divmod(slower_ms, BASE_MS)
    if remainder:
        return f"{100 * (slower_ms - BASE_MS) // BASE_MS}\u00a0% raskere"
    return "Dobbelt så rask" if times == 2 else sentence(f"{spelled(times)} ganger så rask")


_CHARTS: dict[str, Callable[[], list[_Bar]]] = {
    "opening": _nothing_fits_at_the_start,
    "stuck": _flips_per_round,
    "reshuffled": _reshuffles,
    "edge": _speed_against_skill,
    "game_lengths": _length_by_game,
    "wins_25_percent_faster": lambda: _wins_by_game(25),
    "wins_twice_as_fast": lambda: _wins_by_game(100),
}
