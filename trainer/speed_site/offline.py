"""The service worker, with the list of every file in this release."""

import base64
import hashlib
import json
from pathlib import Path

from speed_site.assets import WEB
from speed_site.bundle import service_worker
from speed_site.files import FileBytes, read_folder

_CODE, _RUNTIME = "assets/speed/", "assets/pyodide/"
_NOT_NEEDED = (".txt", ".xml", ".gz", ".map", "release.json", "forhandsvisning.png")


def offline_files(site: Path) -> FileBytes:
    """`sw.js` and its source map, for a site that is otherwise complete."""
    lists: dict[str, list[object]] = {"pages": [], "runtime": []}
    for path, content in read_folder(site).items():
        if not path.endswith(_NOT_NEEDED) and not path.startswith("."):
            lists["runtime" if path.startswith(_RUNTIME) else "pages"].append(_entry(path, content))
    release = {"codeFolder": _CODE, "runtimeFolder": _RUNTIME, **lists}
    return service_worker(WEB, json.dumps(release))


def _entry(path: str, content: bytes) -> dict[str, str | None]:
    """A `ReleaseFile` for the service worker. The integrity hash makes an install fail if the
    server has a file from another release, as it may in the middle of an upload."""
    digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
    return {
        "url": "./" + path.removesuffix("index.html"),
        "revision": None if path.startswith((_CODE, _RUNTIME)) else digest[:12],
        "integrity": f"sha256-{digest}",
    }
