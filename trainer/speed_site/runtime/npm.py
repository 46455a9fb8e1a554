"""The pinned npm packages, installed once into the user's cache."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from speed_site.errors import BuildError
from speed_site.files import fingerprint, read_folder


def cache_folder() -> Path:
    folder = Path(os.environ.get("SPEEDSKOLEN_CACHE") or user_cache_path("speedskolen"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def node_modules() -> Path:
    """The folder with the npm packages, which are installed on first use. The folder is moved into
    place only when it is complete, so a failed install leaves nothing behind."""
    manifests = read_folder(Path(__file__).parent, "package*.json")
    target = cache_folder() / f"npm-{fingerprint(manifests)}" / "node_modules"
    if target.is_dir():
        return target
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("npm was not found. Install Node.js 20 or newer, then run this again.")
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        for name, content in manifests.items():
            Path(scratch, name).write_bytes(content)
        command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
        if done.returncode:
            cause = next(iter(done.stderr.strip().splitlines()), "no message")
            raise BuildError(
                f"Could not download Pyodide and esbuild ({cause}). "
                "Check the network, then run this again."
            )
        try:
            Path(scratch, "node_modules").rename(target)
        except OSError:
            if not target.is_dir():  # If it exists, another build has just installed it.
                raise
    return target


def esbuild(folder: Path, *arguments: str) -> None:
    """Run esbuild. A warning counts as a failure, since invalid CSS only gives a warning."""
    command = ["node", str(node_modules() / "esbuild/bin/esbuild"), "--log-level=warning"]
    done = subprocess.run(
        [*command, *arguments], cwd=folder, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode or done.stderr:
        cause = " ".join(done.stderr.split("\n")[:3]).split()
        raise BuildError(f"esbuild stopped: {' '.join(cause)}")
