"""One text file with the licence of everything by others that the site serves.

A notice is read from the installed package wherever there is one. `notices/` has the rest, which
is mostly what Pyodide has compiled into its wasm.
"""

import json
from importlib.metadata import distribution
from importlib.resources import files

from speed_site.errors import BuildError
from speed_site.files import read_folder
from speed_site.project import PACKAGE
from speed_site.runtime.npm import node_modules

LICENCES_FILE = "lisenser.txt"
_INTRODUCTION = "Speedskolen bruker programvare og ikoner som andre har laget. Her er lisensene."
_DIVIDER = "=" * 72
_NOT_SERVED = ("esbuild", "@esbuild", "@types", "ws")
"""The npm packages and scopes that only the build or Node.js uses."""
_ICON_LICENCES = {
    "Material Design Icons": "material/LICENSE",
    "Octicons": "octicons/LICENSE",
    "Font Awesome Free": "fontawesome/LICENSE.txt",
}
"""Material's stylesheet has icons from all three sets."""


def licences_text() -> bytes:
    """The licence file. Its byte order mark selects UTF-8 even if the host names no encoding."""
    stored = read_folder(PACKAGE / "notices", "*.txt")
    notices = {name.removesuffix(".txt"): text.decode() for name, text in stored.items()}
    notices |= _material_notices()
    notices |= {name: _npm_notice(name) for name in _served_packages() if name not in notices}
    sections = [
        f"{_DIVIDER}\n{name}\n{_DIVIDER}\n\n{notices[name].strip()}\n"
        for name in sorted(notices, key=str.lower)
    ]
    return "\n\n".join([_INTRODUCTION, *sections]).encode("utf-8-sig")


def _material_notices() -> dict[str, str]:
    icons = files("material") / "templates" / ".icons"
    licence = distribution("mkdocs-material").read_text("licenses/LICENSE")
    if licence is None:
        raise BuildError("The installed mkdocs-material has no licence file.")
    return {
        "Material for MkDocs": licence,
        **{name: (icons / path).read_text("utf-8") for name, path in _ICON_LICENCES.items()},
    }


def _served_packages() -> list[str]:
    lock = json.loads((PACKAGE / "runtime" / "package-lock.json").read_bytes())
    names = [path.removeprefix("node_modules/") for path in lock["packages"] if path]
    return [name for name in names if name.split("/")[0] not in _NOT_SERVED]


def _npm_notice(package: str) -> str:
    found = read_folder(node_modules() / package, "[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*")
    if not found:
        raise BuildError(f"{package} has no licence file. Add its notice to {PACKAGE / 'notices'}.")
    return "\n".join(text.decode() for text in found.values())
