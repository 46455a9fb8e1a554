"""Material's stylesheet, in a unit of its own, so that `1rem` can be the reader's text size."""

import re
from importlib.resources import files


def stylesheet() -> bytes:
    """Material wants a root of 125 % or more. `--md-rem`, in palette.css, stands in for that."""
    folder = files("material") / "templates" / "assets" / "stylesheets"
    [main] = [file for file in folder.iterdir() if re.fullmatch(r"main\..+\.css", file.name)]
    return re.sub(rb"(-?[\d.]+)rem\b", rb"calc(\1*var(--md-rem))", main.read_bytes())
