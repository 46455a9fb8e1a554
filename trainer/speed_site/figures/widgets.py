"""A widget's root element, which has its final size before any script runs, so nothing jumps."""

from speed_trainer.catalogue import ALL_DRILLS, DEFAULT_DRILL
from speed_trainer.links import Param

WIDGETS = {
    "daily": "widgets/daily/widget.ts",
    "drill": "widgets/drill/widget.ts",
    "demo": "widgets/demo/widget.ts",
    "game": "widgets/play/widget.ts",
    "home": "widgets/home/widget.ts",
    "lesson": "widgets/lesson/widget.ts",
    "progress": "widgets/progress/widget.ts",
    "snippet": "widgets/snippet/widget.ts",
    "table": "widgets/scorekeeper/widget.ts",
}
"""Each widget's source file, by its `data-speed`. `web/main.ts` has the same list."""

_LABEL_TEXT = {
    "daily": "Dagens økt",
    "drill": "Øvelse",
    "game": "Spill",
    "lesson": "Leksjon",
    "progress": "Fremgang",
    "table": "Ved bordet",
}
_PLACES = ("page", "inline", "embed")


def widget(name: str, place: str = "page", drill: str = DEFAULT_DRILL) -> str:
    """A widget's root element. `place` says how the widget starts:

    - `page`: it reads the link's parameters and fetches the runtime at once.
    - `embed`: it reads the link's parameters, and fetches the runtime after a press.
    - `inline`: it ignores the link, and fetches the runtime after a press.
    """
    if place not in _PLACES or drill not in ALL_DRILLS:
        raise ValueError(f"no such place or drill: {place}, {drill}")
    attributes = f'data-speed="{name}" data-placement="{place}" data-state="loading"'
    if name == "drill":
        attributes += f' data-link="{Param.DRILL}={drill}"'
    if data_file := _file_to_preload(name, place, drill):
        attributes += f' data-needs="{data_file}"'
    return (
        f'<div class="speed" role="group" aria-label="{_LABEL_TEXT[name]}" {attributes} '
        "data-search-exclude>"
        "<noscript><p>Dette virker bare når JavaScript er slått på. "
        "Reglene kan du lese uansett.</p></noscript></div>"
    )


def _file_to_preload(name: str, place: str, drill: str) -> str | None:
    """The data file that the widget needs first. An inline drill is far down its page, so its
    questions are not preloaded."""
    if name == "drill" and place != "inline":
        return f"questions/{drill}.json"
    return {"lesson": "lesson.json", "table": "scorekeeper.json", "game": "lobbies.json"}.get(name)
