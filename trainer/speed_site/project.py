"""Where the pages, the widgets and `mkdocs.yml` are: in a checkout, or in the installed package."""

from pathlib import Path

import speed_engine
import speed_trainer
from speed_site.files import read_folder

PACKAGE = Path(__file__).resolve().parent
_IN_CHECKOUT = Path("trainer", "speed_site")


def project_root() -> Path:
    """The checkout if this code runs from one, and otherwise the copy that the wheel carries."""
    checkout = PACKAGE.parents[1]
    return checkout if is_checkout(checkout) and runs_from(checkout) else PACKAGE / "project"


def is_checkout(folder: Path) -> bool:
    return (folder / "mkdocs.yml").is_file() and (folder / _IN_CHECKOUT / "cli.py").is_file()


def runs_from(checkout: Path) -> bool:
    """Whether the running code is this checkout's."""
    return (checkout / _IN_CHECKOUT).resolve() == PACKAGE


def checkout_around(start: Path) -> Path | None:
    """The checkout that `start` is in. Its code will be run, so the search stops at a folder with
    another owner, such as /tmp, where anyone could have put one."""
    for folder in (start, *start.parents):
        if folder.stat().st_uid != start.stat().st_uid:
            break
        if is_checkout(folder):
            return folder
    return None


def first_difference(checkout: Path) -> str | None:
    """The first source file in the checkout that is missing or different in the running code."""
    running = {
        "engine/speed_engine": Path(speed_engine.__path__[0]),
        "trainer/speed_trainer": Path(speed_trainer.__path__[0]),
        "trainer/speed_site": PACKAGE,
        "trainer/web": project_root() / "trainer" / "web",
    }
    for folder, running_folder in running.items():
        for name, content in read_folder(checkout / folder).items():
            copy = running_folder / name
            if _is_source(name) and not (copy.is_file() and copy.read_bytes() == content):
                return f"{folder}/{name}"
    return None


def _is_source(name: str) -> bool:
    """False for what Python, an editor or `make lint` leaves in a checkout."""
    return not (name.endswith((".pyc", "~", "contract.d.ts")) or Path(name).name.startswith("."))
