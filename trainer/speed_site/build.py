"""Build the site, strictly: a broken link, anchor or example fails it."""

import os
import re
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import get_plugin_logger
from pymdownx.inlinehilite import InlineHiliteException
from pymdownx.superfences import SuperFencesException

from speed_site import output
from speed_site.errors import BuildError
from speed_site.project import is_checkout, project_root
from speed_site.runtime.npm import node_modules

log = get_plugin_logger("speedskolen")
_ADDRESS_ADVICE = (
    "Write it out in full, with no placeholder, ? or #, as in https://kari.github.io/speed/."
)


def build(out: Path, site_url: str | None = None, project: Path | None = None) -> None:
    if site_url is None:
        site_url = os.environ.get("SPEEDSKOLEN_SITE_URL") or None
    if site_url is not None:
        site_url = _checked_address(site_url.strip())
    output.check_target(out)
    node_modules()  # Download before MkDocs runs, so that a failure is reported in one line.
    project = project or project_root()
    log.info("Building from %s in %s", _kind_of(project), project)
    with tempfile.TemporaryDirectory() as scratch:
        settings = str(project / "mkdocs.yml")
        try:
            mkdocs_build(load_config(settings, site_dir=scratch, site_url=site_url, strict=True))
        except (MkDocsException, SuperFencesException, InlineHiliteException) as error:
            raise BuildError(f"The site did not build: {str(error).strip()}") from error
        output.replace_site(Path(scratch), out)


def _kind_of(project: Path) -> str:
    return "the checkout" if is_checkout(project) else "the installed copy"


def _checked_address(address: str) -> str:
    """Validate the site's address. Page paths are appended to it, so it cannot have ? or #."""
    if not re.match("https?://[^/]", address, re.IGNORECASE):
        raise BuildError(f"The site address must start with https://, and {address!r} does not.")
    try:
        parts = urlsplit(address)
        _ = parts.port  # Reading the port raises ValueError unless it is a valid number.
    except ValueError as error:
        raise BuildError(f"{address!r} is not an address. {_ADDRESS_ADVICE}") from error
    if not parts.hostname or re.search(r'[\s<>{}"\\?#]', address) or "[" in parts.path:
        raise BuildError(f"{address!r} is not the address of a site. {_ADDRESS_ADVICE}")
    return address
