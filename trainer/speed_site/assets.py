"""The files that the widgets load, and the configuration that tells a page where they are.

Each folder's name has a hash of its contents, so a page never gets another release's code.
"""

import gzip
import json
from typing import TypedDict
from urllib.parse import urlencode

from speed_site import material
from speed_site.bundle import WORKER, Bundle
from speed_site.figures.animals import portraits
from speed_site.figures.number_cards import number_deck
from speed_site.figures.real_cards import real_deck
from speed_site.files import FileBytes, fingerprint, in_folder
from speed_site.lobbies import prebuilt_lobbies
from speed_site.project import project_root
from speed_site.runtime import staging
from speed_site.runtime.npm import node_modules
from speed_site.scorekeeper import scorekeeper_data
from speed_trainer.catalogue import ALL_DRILLS, DEFAULT_DRILL, DRILLS, GAMES, SPEED, SPRINT
from speed_trainer.drills import ligretto
from speed_trainer.drills.lesson import lesson
from speed_trainer.drills.practice import OpenedDrill, Practice, prebuilt_questions
from speed_trainer.links import LARGE, REAL, USES, Param
from speed_trainer.params import spellings

WEB = project_root() / "trainer" / "web"


class Download(TypedDict):
    path: str
    size: int
    """The size in bytes, by which the page notices a download that was cut short."""
    weight: int
    """The compressed size, which is the file's share of the progress bar."""


class Runtime(TypedDict):
    """What the worker needs to start Python."""

    folder: str
    worker: str
    lock: dict[str, object]
    """Pyodide's lock file, without its list of packages."""
    script: Download
    wasm: Download
    stdlib: Download
    app: Download


class PrebuiltDrill(TypedDict):
    """Questions that the build deals, so that a drill can start before Python has loaded."""

    file: str
    links: list[str]
    """The links that open this drill, as sorted query strings."""
    opened: OpenedDrill


class DeckLink(TypedDict):
    """Regular expressions that read a link's choice of card faces before Python has loaded."""

    any: str
    real: str
    large: str
    problem: str
    """The message for a link that matches `any`, but neither `real` nor `large`."""


class PageConfig(TypedDict):
    """The JSON that the build writes into every page."""

    release: str
    """A hash of the code and the runtime. The page compares it with the server's `release.json`."""
    folder: str
    runtime: Runtime
    drills: list[PrebuiltDrill]
    deck: DeckLink
    drill_names: str
    """A regular expression for the names of the link parameters that a drill reads."""
    headings: dict[str, str]
    """The game page's headings other than "Spill Speed". Each key is a regex for the link."""
    offline: bool
    """Whether the site has an offline copy. Under `mkdocs serve` it has none."""
    saving: bool
    """Whether saving is on for a visitor who has not turned it on or off."""


class Assets:
    def __init__(self, offline: bool = True, saving: bool = True) -> None:
        runtime = staging.pyodide_files()
        version = _pyodide_json("package.json")["version"]
        self.bundle = Bundle(WEB)
        app = {
            **self.bundle.files,
            **{name: _json(content) for name, content in _prebuilt_data().items()},
            "material.css": material.stylesheet(),
            "dyr.svg": portraits(),
            "ekte.svg": real_deck(),
            ligretto.SPRITE: number_deck(),
            "app.deflate": staging.app_archive(),
        }
        self.folder = f"assets/speed/{fingerprint(app)}"
        runtime_folder = f"assets/pyodide/{version}-{fingerprint(runtime)}"
        self.files: FileBytes = in_folder(self.folder, app) | in_folder(runtime_folder, runtime)
        release = fingerprint(self.files)
        self.files["release.json"] = _json(release)
        self.config = PageConfig(
            release=release,
            folder=self.folder,
            runtime=self._runtime(runtime_folder),
            drills=[
                _prebuilt_drill(file, practice) for file, practice in _drills_by_file().items()
            ],
            deck=_deck_link(),
            drill_names="|".join(spellings(name) for name in USES["drill"] if name != Param.DECK),
            headings=_headings(),
            offline=offline,
            saving=saving,
        )

    def _runtime(self, folder: str) -> Runtime:
        return Runtime(
            folder=f"{folder}/",
            worker=f"{self.folder}/{WORKER}",
            lock={"info": _pyodide_json("pyodide-lock.json")["info"], "packages": {}},
            script=self._download(f"{folder}/pyodide.asm.js"),
            wasm=self._download(f"{folder}/pyodide.asm.wasm"),
            stdlib=self._download(f"{folder}/stdlib.deflate"),
            app=self._download(f"{self.folder}/app.deflate"),
        )

    def _download(self, path: str) -> Download:
        content = self.files[path]
        return {"path": path, "size": len(content), "weight": len(gzip.compress(content, 6))}


def _pyodide_json(name: str) -> dict[str, object]:
    content: dict[str, object] = json.loads((node_modules() / "pyodide" / name).read_bytes())
    return content


def _parameter_pattern(name: str) -> str:
    """A regular expression for a link parameter up to its value, allowing spaces and quotes."""
    return rf"[?&;]\s*{name}\s*=[^\w&]*"


def _deck_link() -> DeckLink:
    name = _parameter_pattern(Param.DECK)
    return DeckLink(
        any=rf"{name}[^\s&]",
        real=rf"{name}{REAL}\b",
        large=rf"{name}{LARGE}\b",
        problem=f"«{Param.DECK}» må være {REAL} eller {LARGE}.",
    )


def _headings() -> dict[str, str]:
    """The value of `PageConfig.headings`. A link may have separators within a game's name, and a
    challenge link names its rules inside the challenge parameter."""
    game_parameter = _parameter_pattern(Param.GAME)
    others = (game for name, game in GAMES.items() if name != SPEED)
    headings = {game_parameter + r"\W*".join(game.word): f"Spill {game.name}" for game in others}
    stress = _parameter_pattern(f"({Param.RULES}|{Param.CHALLENGE})") + r"(\d+-)?stress\b"
    return {**headings, stress: "Spill Stress"}


def _drills_by_file() -> dict[str, Practice]:
    """The prebuilt drills by file name. A Speed drill has a second file for the same-rank rule."""
    files = {}
    for drill in ALL_DRILLS:
        if drill == SPRINT:
            continue
        files[f"questions/{drill}.json"] = Practice(drill, same_rank=False)
        if drill in DRILLS:
            files[f"questions/{drill}-like.json"] = Practice(drill, same_rank=True)
    return files


def _prebuilt_drill(file: str, practice: Practice) -> PrebuiltDrill:
    opened = practice.opened()
    parameters = sorted(opened["link"].items())
    links = [parameters]
    if practice.drill == DEFAULT_DRILL:  # A link need not name the default drill.
        links.append([(name, value) for name, value in parameters if name != Param.DRILL])
    return PrebuiltDrill(file=file, links=[urlencode(link) for link in links], opened=opened)


def _prebuilt_data() -> dict[str, object]:
    """Python's answers for the widgets that work without the runtime, by file name."""
    questions = {
        file: prebuilt_questions(each.drill, each.same_rank)
        for file, each in _drills_by_file().items()
    }
    return {
        **questions,
        "lesson.json": lesson(),
        "scorekeeper.json": scorekeeper_data(),
        "lobbies.json": prebuilt_lobbies(),
    }


def _json(content: object) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
