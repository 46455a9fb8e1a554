"""When a page was last changed, where git can tell."""

import shutil
import subprocess
from datetime import date
from pathlib import Path

from speed_site import rulings
from speed_trainer.wording import day_and_month


def last_change(page: Path) -> date | None:
    """The date of the last commit to the page, or to the rulings if the page shows any.

    Returns None in a wheel, in a shallow clone and for an uncommitted change, where any date would
    be a guess.
    """
    files = [str(page)]
    if "#!ruling" in page.read_text("utf-8"):
        files.append(rulings.__file__)

    def git(*arguments: str) -> str:
        command = ["git", "--no-optional-locks", "-C", str(page.parent), *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()

    if not shutil.which("git") or git("rev-parse", "--is-shallow-repository") != "false":
        return None
    committed = git("log", "-1", "--no-show-signature", "--format=%cs", "--", *files)
    if not committed or git("status", "--porcelain", "--", *files):
        return None
    return date.fromisoformat(committed)


def norwegian_date(day: date) -> str:
    """The date as running text writes it: "5. mars 2026"."""
    return f"{day_and_month(day.isoformat())} {day.year}"
