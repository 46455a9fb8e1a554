"""All that the widgets load, in folders named after their contents so that releases never mix."""

import gzip
import json
import posixpath
import re
from collections.abc import Iterable
from typing import Any

from speed_site.files import Files, fingerprint, inside, read_folder
from speed_site.project import project_root
from speed_site.runtime import staging
from speed_site.runtime.npm import node_modules
from speed_trainer.drills.kinds import DRILLS, SPRINT
from speed_trainer.drills.lesson import lesson
from speed_trainer.drills.practice import stock

WEB = project_root() / "trainer" / "web"
STYLES = tuple(re.findall(r'@import "(.+)\.css"', (WEB / "speed.css").read_text("utf-8")))
_IMPORT = re.compile(r'^import [^;]*?from "([^"]+)"', re.MULTILINE)


class Assets:
    def __init__(self) -> None:
        runtime = staging.pyodide_files()
        package = node_modules() / "pyodide"
        version = json.loads((package / "package.json").read_bytes())["version"]
        lock = json.loads((package / "pyodide-lock.json").read_bytes())
        self._app = {
            **read_folder(WEB, "**/*.js"),
            **{name: _json(content) for name, content in _dealt().items()},
            "speed.css": b"\n".join((WEB / f"{n}.css").read_bytes() for n in STYLES),
            "app.zip": staging.app_archive(),
        }
        self.folder = f"assets/speed/{fingerprint(self._app)}"
        runtime_folder = f"assets/pyodide/{version}-{fingerprint(runtime)}"
        self.files: Files = inside(self.folder, self._app) | inside(runtime_folder, runtime)
        downloads = {
            "script": f"{runtime_folder}/pyodide.asm.js",
            "wasm": f"{runtime_folder}/pyodide.asm.wasm",
            "stdlib": f"{runtime_folder}/python_stdlib.zip",
            "app": f"{self.folder}/app.zip",
        }
        self.config: dict[str, Any] = {
            "runtime": {
                "folder": f"{runtime_folder}/",
                "lock": {"info": lock["info"], "packages": {}},
                **{name: self._download(path) for name, path in downloads.items()},
            },
            "stocks": [name for name in self._app if name.startswith("stock/")],
        }

    def _download(self, path: str) -> dict[str, Any]:
        """`size` tells a whole file from a cut one, and `weight` is its share of the bar."""
        content = self.files[path]
        return {"path": path, "size": len(content), "weight": len(gzip.compress(content, 6))}

    def modules(self, entries: Iterable[str]) -> list[str]:
        """These modules and all that they import, so that a page can ask for them at once."""
        found = []
        for name in entries:
            targets = _IMPORT.findall(self._app[name].decode())
            paths = [posixpath.normpath(f"{name}/../{target}") for target in targets]
            found += [name, *self.modules(paths)]
        return list(dict.fromkeys(found))


def _dealt() -> dict[str, Any]:
    stocks = {
        f"stock/{drill}{'-like' * same_rank}.json": stock(drill, same_rank)
        for drill in DRILLS
        for same_rank in (False, True)
        if drill != SPRINT
    }
    return {**stocks, "lesson.json": lesson()}


def _json(content: Any) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
