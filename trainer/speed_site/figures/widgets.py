"""The HTML that a widget wakes up in. It has its final size, so that nothing jumps."""

from html import escape

from speed_trainer.drills.kinds import DEFAULT, DRILLS, SPRINT
from speed_trainer.wording import RANK_SIGNS, rank_name, sentence

WIDGETS = {
    "drill": "drill/widget.js",
    "game": "game/widget.js",
    "lesson": "lesson/widget.js",
    "progress": "progress/widget.js",
    "snippet": "page/snippet.js",
}
_HOST = "adressen-til-speedskolen"
ADDRESS = f"https://{_HOST}/"
"""Stands for the site's own address until the build or the browser knows it."""

_NAMES = {"drill": "Øvelse", "game": "Spill", "lesson": "Leksjon", "progress": "Fremgang"}
_PLACES = ("page", "inline", "embed")


def widget(name: str, place: str = "page", drill: str = DEFAULT) -> str:
    """On its own `page` a widget reads the link and fetches the runtime at once. `inline` it does
    neither, and in an `embed` it reads the link and waits for a press."""
    if place not in _PLACES or drill not in DRILLS:
        raise ValueError(f"no such place or drill: {place}, {drill}")
    extra = {
        "drill": f' data-drill="{drill}"'
        + f' data-needs="stock/{drill}.json"' * (place != "inline"),
        "lesson": ' data-needs="lesson.json"',
    }.get(name, "")
    return (
        f'<div class="speed" role="group" aria-label="{_NAMES[name]}" data-speed="{name}" '
        f'data-place="{place}" data-state="loading"{extra} data-search-exclude>'
        "<noscript><p>Dette virker bare når JavaScript er slått på. "
        "Reglene kan du lese uansett.</p></noscript></div>"
    )


def drill_menu() -> str:
    """Plain links and fields. The widget takes them over, so that a change needs no reload."""
    links = "".join(
        f'<a href="?type={name}" data-type="{name}">{drill.name}</a>'
        for name, drill in DRILLS.items()
    )
    ranks = "".join(
        f'<option value="{sign}">{sentence(rank_name(rank))}</option>'
        for rank, sign in enumerate(RANK_SIGNS)
    )
    return (
        '<form class="drill-menu" data-search-exclude>'
        f'<nav aria-label="Øvelser">{links}</nav>'
        '<label>Øv mest på <select name="fokus"><option value="">Det jeg trenger</option>'
        f"{ranks}</select></label>"
        '<label><input type="checkbox" name="like"> Samme verdi er lov</label>'
        f'<label><input type="checkbox" name="tid"> {DRILLS[SPRINT].name} uten klokke</label>'
        "</form>"
    )


def snippet(label: str, code: str) -> str:
    """Code to copy, in which `{address}` is the site's address."""
    text = escape(code.strip().replace("{address}", ADDRESS))
    return (
        f'<div class="snippet" data-speed="snippet" data-host="{_HOST}" data-search-exclude>'
        f"<b>{escape(label)}</b><code>{text}</code></div>"
    )
