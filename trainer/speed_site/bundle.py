"""Bundles the scripts and stylesheets with esbuild: split by widget, minified, with source maps.

Every page gets styles/site.css, and a widget's page also the styles.css beside its widget.ts.
"""

import fnmatch
import json
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from posixpath import dirname, normpath
from typing import TypedDict

from speed_site.errors import BuildError
from speed_site.figures.widgets import WIDGETS
from speed_site.files import FileBytes, read_folder
from speed_site.layouts import expand_layouts
from speed_site.runtime.npm import esbuild, node_modules
from speed_trainer.catalogue import GAMES

_WORKER = "lib/python/worker.ts"
_LOAD_GUARD, _EARLY_START = "load-guard.ts", "early-start.ts"
_MAIN = "main.ts"
_EVERY_PAGE = ("every-page.ts", "widgets/search/field.ts")
WORKER = _WORKER.replace(".ts", ".js")
_SITE_STYLES = "styles/site.css"
_TARGET = "chrome112,firefox121,safari15.4"
"""Safari 15.4 is the first with `@layer`, and can show the pages although it cannot run Python."""


class _Import(TypedDict):
    path: str
    kind: str


class _Module(TypedDict):
    imports: list[_Import]


class _Metafile(TypedDict):
    """esbuild's record of what each source file and each output file imports."""

    inputs: dict[str, _Module]
    outputs: dict[str, _Module]


class Bundle:
    def __init__(self, web: Path) -> None:
        _require_game_layouts(web)
        sheets = {widget: f"{dirname(entry)}/styles.css" for widget, entry in WIDGETS.items()}
        self._sheets = {widget: name for widget, name in sheets.items() if (web / name).exists()}
        with _copy_of(web) as folder:
            expand_layouts(folder)
            scripts = (_MAIN, _WORKER, *_EVERY_PAGE, *WIDGETS.values())
            split = ("--format=esm", "--splitting", "--chunk-names=parts/[name]-[hash]")
            metafile = _bundle(folder, *scripts, _SITE_STYLES, *self._sheets.values(), *split)
            self._sources, self._outputs = metafile["inputs"], metafile["outputs"]
            _bundle(folder, _LOAD_GUARD, _EARLY_START, "--format=iife")
            self.files = read_folder(folder / "out")
        self.load_guard = self._take_inline(_LOAD_GUARD)
        self.early_start = self._take_inline(_EARLY_START)

    def _take_inline(self, source: str) -> str:
        """Remove a script from the files, and return its code for writing into a page's head."""
        del self.files[f"{_output(source)}.map"]
        return self.files.pop(_output(source)).decode().partition("\n//# sourceMappingURL")[0]

    def sources_of(self, widgets: Iterable[str]) -> list[str]:
        """Every source file that these widgets can reach through static or dynamic imports."""
        return _reachable(
            map(WIDGETS.__getitem__, widgets), lambda name: _imports(self._sources, name)
        )

    def modules(self, widgets: list[str]) -> list[str]:
        """The files that these widgets need before they can start, which the page preloads."""
        entries = [f"out/{_output(name)}" for name in (_MAIN, *(WIDGETS[each] for each in widgets))]
        needed = _reachable(
            entries, lambda name: _imports(self._outputs, name, skip="dynamic-import")
        )
        return [name.removeprefix("out/") for name in needed] if widgets else []

    def stylesheets(self, widgets: list[str]) -> list[str]:
        return [_SITE_STYLES, *(self._sheets[each] for each in widgets if each in self._sheets)]


def service_worker(web: Path, release: str) -> FileBytes:
    """Bundle the service worker. `release` is JSON, and becomes its constant `RELEASE`."""
    with _copy_of(web / "lib" / "offline") as folder:
        (folder / "release-list.js").write_text(f"export const RELEASE = {release};", "utf-8")
        production = '--define:process.env.NODE_ENV="production"'
        entry = ("sw=service-worker.ts", "--inject:./release-list.js")
        _bundle(folder, *entry, production, "--format=iife")
        return read_folder(folder / "out")


def _require_game_layouts(web: Path) -> None:
    """The page imports a game's layout by a computed path, so esbuild cannot tell that one is
    missing."""
    for game in GAMES:
        layout = f"widgets/play/games/{game}/layout.ts"
        if not (web / layout).is_file():
            raise BuildError(f"The game {game!r} is in GAMES, but trainer/web/{layout} is missing.")


@contextmanager
def _copy_of(sources: Path) -> Iterator[Path]:
    """Copy the sources to a temporary folder beside the npm packages. Imports then find the
    packages, and no source map or hash depends on where the checkout is."""
    with tempfile.TemporaryDirectory(dir=node_modules().parent) as scratch:
        yield Path(shutil.copytree(sources, scratch, dirs_exist_ok=True))


def _bundle(folder: Path, *arguments: str) -> _Metafile:
    """Run esbuild in `folder`, writing to its subfolder `out`."""
    options = ("--bundle", "--minify", "--sourcemap", "--charset=utf8", f"--target={_TARGET}")
    esbuild(folder, *arguments, *options, "--outdir=out", "--outbase=.", "--metafile=metafile.json")
    metafile: _Metafile = json.loads((folder / "metafile.json").read_bytes())
    return metafile


def _output(source: str) -> str:
    return source.removesuffix(".ts") + ".js"


def _imports(files: dict[str, _Module], name: str, skip: str = "") -> list[str]:
    """The files that `name` imports, except by imports of the kind `skip`. esbuild lists an
    import with a computed path as a glob pattern, which is expanded here."""
    paths = [each["path"] for each in files[name]["imports"] if each["kind"] != skip]
    patterns = (normpath(f"{name}/../{path}").replace("**/", "") for path in paths if "*" in path)
    matches = [match for pattern in patterns for match in fnmatch.filter(files, pattern)]
    return [path for path in paths if path in files] + matches


def _reachable(first: Iterable[str], following: Callable[[str], list[str]]) -> list[str]:
    """`first` and every name that `following` leads to from there, each once."""
    found = list(dict.fromkeys(first))
    for name in found:  # The loop also visits the names that it appends.
        found += [each for each in dict.fromkeys(following(name)) if each not in found]
    return found
