"""The files that the worker loads: Pyodide with a trimmed standard library, and our packages."""

import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from modulefinder import ModuleFinder
from pathlib import Path

import speed_engine
import speed_trainer
from speed_site.errors import BuildError
from speed_site.files import FileBytes, deflated_zip, fingerprint, unzipped, zipped
from speed_site.runtime.npm import cache_folder, esbuild, node_modules
from speed_site.runtime.stand_ins import STAND_INS
from speed_trainer.catalogue import GAMES

HERE = Path(__file__).parent
PYTHON = (3, 13)
"""Pyodide's Python version. Bytecode from any other version does not run on it."""
ENTRIES = ("speed_trainer.api", *(f"{game.package}.adapter" for game in GAMES.values()))
"""The modules from which the browser reaches all others. A game is imported only when played."""
_COMPILER_SETTINGS = {
    "PYTHONOPTIMIZE": "2",  # No docstrings.
    "PYTHONNODEBUGRANGES": "1",  # Tracebacks keep their lines, but not their columns.
    "SOURCE_DATE_EPOCH": "0",  # With PYTHONHASHSEED, this makes the bytecode reproducible.
    "PYTHONHASHSEED": "0",
}


def can_precompile() -> bool:
    return sys.version_info[:2] == PYTHON and find_spec("pyodide_build") is not None


def whole_stdlib() -> FileBytes:
    """Pyodide's standard library with our stand-ins, before it is cut to `stdlib.txt`."""
    return unzipped((node_modules() / "pyodide" / "python_stdlib.zip").read_bytes()) | STAND_INS


def pyodide_files() -> FileBytes:
    package = node_modules() / "pyodide"
    names = ("pyodide.mjs", "pyodide.asm.wasm")
    stdlib = whole_stdlib()
    used = {name: stdlib[name] for name in (HERE / "stdlib.txt").read_text("utf-8").split()}
    return {
        **{name: (package / name).read_bytes() for name in names},
        "pyodide.asm.js": _minified(package / "pyodide.asm.js"),
        "stdlib.deflate": _archive(used),
    }


def app_archive() -> bytes:
    """An archive of the modules that the page can reach, without those that only the build uses."""
    roots = [Path(package.__path__[0]).parent for package in (speed_engine, speed_trainer)]
    finder = ModuleFinder([str(root) for root in roots])
    for name in ENTRIES:
        finder.import_hook(name)
    sources: FileBytes = {}
    for name, module in finder.modules.items():
        if name.startswith("speed_"):
            path = Path(vars(module)["__file__"])
            root = next(filter(path.is_relative_to, roots))
            sources[path.relative_to(root).as_posix()] = path.read_bytes()
    return _archive(sources)


def _minified(script: Path) -> bytes:
    """The script minified, with the result cached. Pyodide ships it with long names."""
    cache_file = script.with_suffix(".min.js")
    if not cache_file.is_file():
        with tempfile.TemporaryDirectory(dir=script.parent) as scratch:
            options = ("--minify", "--target=es2022", "--log-level=error", "--outfile=minified.js")
            esbuild(Path(scratch), str(script), *options)
            Path(scratch, "minified.js").replace(cache_file)
    return cache_file.read_bytes()


def _archive(sources: FileBytes) -> bytes:
    """Pack Python sources for the browser, as bytecode if this Python can compile it."""
    if not can_precompile():
        return deflated_zip(sources)
    key = fingerprint({**sources, "settings": repr(_COMPILER_SETTINGS).encode()})
    cache_file = cache_folder() / f"bytecode-{key}.deflate"
    if not cache_file.is_file():
        with tempfile.TemporaryDirectory(dir=cache_file.parent) as scratch:
            archive = Path(scratch, "sources.zip")
            archive.write_bytes(zipped(sources))
            _py_compile(archive)
            archive.write_bytes(deflated_zip(unzipped(archive.read_bytes())))
            archive.replace(cache_file)
    return cache_file.read_bytes()


def _py_compile(archive: Path) -> None:
    compiler = "from pyodide_build.cli.py_compile import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", compiler, "--silent", str(archive)],
        env={**os.environ, **_COMPILER_SETTINGS},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or ["no message"])[-1]
        raise BuildError(f"pyodide py-compile failed: {cause}")
