"""The `speedskolen` command."""

import argparse
import contextlib
import json
import logging
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from speed_engine.games.speed.rules import MOST_HEAD_START, PRESETS, STANDARD
from speed_engine.seeded_random import SEEDS
from speed_site.build import build
from speed_site.errors import BuildError
from speed_site.project import checkout_around, runs_from
from speed_site.server import Server
from speed_trainer.catalogue import GAMES, SPEED
from speed_trainer.simulate import simulate

_SUMMARY_ROWS = {
    "draws": ("draws", "d"),
    "flips_per_round": ("flips a round", ".2f"),
    "reshuffled_share": ("reshuffled", ".1%"),
    "loser_cards": ("cards left to loser", ".2f"),
    "cards_laid": ("cards laid a game", ".2f"),
    "deals": ("deals a game", ".2f"),
    "slaps": ("slaps a game", ".2f"),
}


def main(argv: Sequence[str] | None = None) -> int:
    checkout = checkout_around(Path.cwd())
    if checkout and not runs_from(checkout):
        _restart_in(checkout, sys.argv[1:] if argv is None else argv)
    arguments = _parser().parse_args(argv)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs.plugins.speedskolen").setLevel(logging.INFO)
    try:
        arguments.run(arguments)
    except (BuildError, OSError) as error:
        print(f"speedskolen: {error}", file=sys.stderr)
        return 1
    return 0


def _restart_in(checkout: Path, argv: Sequence[str]) -> NoReturn:
    """Replace this process with the checkout's own command. Some of the site's text and rules are
    in Python files, so running the installed code would ignore the publisher's edits to those."""
    packages = [str(checkout / "engine"), str(checkout / "trainer"), os.environ.get("PYTHONPATH")]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, packages))}
    script = "import sys; from speed_site.cli import main; sys.exit(main())"
    os.execve(sys.executable, [sys.executable, "-P", "-c", script, *argv], environment)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="speedskolen", description="The Speedskolen site.")
    commands = parser.add_subparsers(required=True, dest="command")

    command = commands.add_parser("serve", help="build the site and serve it on loopback")
    command.add_argument(
        "--port", type=_integer_between(0, 65535), default=8000, help="default: 8000"
    )
    command.set_defaults(run=_serve)

    command = commands.add_parser("build", help="build the site into a folder")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.add_argument("--site-url", metavar="URL", help="where the site will be published")
    command.set_defaults(run=_build)

    command = commands.add_parser("simulate", help="play rounds between two bots")
    command.add_argument(
        "--game", type=_lower_case, choices=GAMES, default=SPEED, help="default: speed"
    )
    command.add_argument("--rules", type=_lower_case, choices=PRESETS, default="standard")
    command.add_argument(
        "--players",
        default="random,random",
        metavar="A,B",
        help="two levels from 1 to 8, or two of random and best (default: random,random)",
    )
    command.add_argument(
        "--head-start",
        type=int,
        default=0,
        metavar="N",
        help=f"the first player hands up to {MOST_HEAD_START} cards to the second; -N takes them",
    )
    command.add_argument(
        "--rounds", type=_integer_between(1, 10**9), default=1000, help="default: 1000"
    )
    command.add_argument(
        "--seed", type=_integer_between(0, SEEDS - 1), default=1, help="default: 1"
    )
    command.add_argument("--json", action="store_true", help="print the figures as JSON")
    command.set_defaults(run=_simulate, refuse=command.error)
    return parser


def _lower_case(text: str) -> str:
    return text.strip().lower()


def _integer_between(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"{text} is not from {lowest} to {highest}")
        return int(text)

    return number


def _serve(arguments: argparse.Namespace) -> None:
    # SIGTERM is treated as Ctrl+C, so that the temporary folder is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as folder:
        try:
            server = Server(Path(folder), arguments.port)
        except OSError as error:
            raise BuildError(
                f"Cannot use port {arguments.port} ({error.strerror}). Choose another with --port."
            ) from error
        with server, contextlib.suppress(KeyboardInterrupt):
            build(Path(folder), server.url)
            print(f"Serving Speedskolen at {server.url} (Ctrl+C stops it)", flush=True)
            server.serve_forever()


def _build(arguments: argparse.Namespace) -> None:
    build(arguments.out, arguments.site_url)
    print(f"Built Speedskolen in {arguments.out}")


def _simulate(arguments: argparse.Namespace) -> None:
    players = _lower_case(arguments.players).replace(",", " ").replace(";", " ").split()
    rules = PRESETS[arguments.rules]._replace(head_start=arguments.head_start)
    game, rounds, seed = arguments.game, arguments.rounds, arguments.seed
    if game != SPEED and rules != STANDARD:
        arguments.refuse(f"--rules and --head-start are for speed, not for {game}")
    try:
        summary = simulate(rules if game == SPEED else game, players, rounds, seed)
    except ValueError as error:
        arguments.refuse(str(error))
    if arguments.json:
        print(json.dumps(summary))
        return
    head_start = f", head start {rules.head_start}" if rules.head_start else ""
    played = f"rounds of {arguments.rules}{head_start}" if game == SPEED else f"games of {game}"
    print(f"{rounds} {played}, seed {seed}")
    for player, wins in zip(players, summary["wins"], strict=True):
        print(f"  {player + ' wins':<20}{wins} ({wins / rounds:.1%})")
    for key, (label, number_format) in _SUMMARY_ROWS.items():
        if key in summary:
            print(f"  {label:<20}{summary[key]:{number_format}}")
