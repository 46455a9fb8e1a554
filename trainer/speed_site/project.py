"""Where the pages, the widgets and `mkdocs.yml` are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def project_root() -> Path:
    """The checkout if this runs from one, and otherwise the copy that the wheel carries."""
    checkout = PACKAGE.parents[1]
    if PACKAGE.parent.name == "trainer" and (checkout / "mkdocs.yml").is_file():
        return checkout
    return PACKAGE / "project"
