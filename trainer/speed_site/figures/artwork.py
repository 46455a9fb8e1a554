"""The drawings in `art/`, and the sprite files that are made of them.

A sprite file is drawn with `<use href="file.svg#id">`, through which browsers lose styles,
gradients, clip paths, masks and filters. The drawings therefore use only presentation attributes.
"""

import re
from collections.abc import Iterable
from pathlib import Path

_ART = Path(__file__).with_name("art")


def drawing(name: str) -> str:
    """The contents of a drawing's `<svg>` element, without comments and indentation."""
    text = (_ART / f"{name}.svg").read_text("utf-8")
    return re.sub(r"(?s)</?svg[^>]*>|<!--.*?-->|\n *", "", text)


def pen(width: float) -> str:
    """The stroke attributes that the court cards and the animals share."""
    return f'stroke="#2b2226" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'


def definitions(parts: Iterable[str]) -> str:
    """Without `display="none"`, a browser styles every part at load, even those not in use."""
    return f'<defs display="none">{"".join(parts)}</defs>'


def sprite_file(parts: Iterable[str]) -> bytes:
    return f'<svg xmlns="http://www.w3.org/2000/svg">{definitions(parts)}</svg>'.encode()
