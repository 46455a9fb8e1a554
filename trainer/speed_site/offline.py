"""The service worker, with the list of every file in this release."""

import base64
import hashlib
import json
from pathlib import Path

from speed_site.assets import WEB
from speed_site.files import Files, fingerprint, inside, read_folder
from speed_site.runtime.npm import node_modules

_WORKBOX = ("core", "precaching", "routing", "strategies")
_CODE, _RUNTIME = "assets/speed/", "assets/pyodide/"
_NOT_NEEDED = (".txt", ".xml", ".gz", "release.json", "forhandsvisning.png")


def offline_files(site: Path) -> Files:
    modules = node_modules()
    workbox = {
        "workbox-sw.js": (modules / "workbox-sw/build/workbox-sw.js").read_bytes(),
        "LICENSE.txt": (modules / "workbox-sw/LICENSE").read_bytes(),
    }
    for name in _WORKBOX:
        workbox |= read_folder(modules / f"workbox-{name}/build", "*.prod.js")
    folder = f"assets/workbox/{fingerprint(workbox)}"
    lists: dict[str, list[object]] = {"pages": [], "runtime": []}
    for path, content in read_folder(site).items():
        if not path.endswith(_NOT_NEEDED) and not path.startswith("."):
            lists["runtime" if path.startswith(_RUNTIME) else "pages"].append(_entry(path, content))
    release = json.dumps({"workbox": f"{folder}/", "code": _CODE, "python": _RUNTIME, **lists})
    script = (WEB / "offline" / "service-worker.js").read_text("utf-8")
    return {**inside(folder, workbox), "sw.js": f"const RELEASE = {release};\n{script}".encode()}


def _entry(path: str, content: bytes) -> dict[str, str | None]:
    """The integrity hash fails an install that meets a file from another release."""
    digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
    return {
        "url": "./" + path.removesuffix("index.html"),
        "revision": None if path.startswith((_CODE, _RUNTIME)) else digest[:12],
        "integrity": f"sha256-{digest}",
    }
