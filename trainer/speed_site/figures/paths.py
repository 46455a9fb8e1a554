"""Moves, scales and turns the `d` text of an SVG path.

Working on the text lets many shapes share one `<path>` element, where `transform` would need one
element for each. A slow phone paints a card faster the fewer elements it has.
"""

import re
from collections.abc import Iterator
from itertools import cycle

Point = tuple[float, float]


def placed(path: str, own_centre: Point, centre: Point, scale: float) -> str:
    """The path scaled about `own_centre` and moved to `centre`. A negative scale turns it upside
    down. The path must have only absolute commands that take x, y pairs (not H, V or A).

    In the result every point but the first is relative, so that all copies of a shape share the
    same text, which gzip stores once.
    """
    steps: list[str] = []
    # The current point is kept relative to `centre`, and starts at the picture's origin.
    pen_x, pen_y = -centre[0], -centre[1]
    for command, numbers in _commands(path):
        points = [
            (round((x - own_centre[0]) * scale, 1), round((y - own_centre[1]) * scale, 1))
            for x, y in zip(numbers[::2], numbers[1::2], strict=True)
        ]
        offsets = " ".join(f"{round(x - pen_x, 1):g} {round(y - pen_y, 1):g}" for x, y in points)
        steps.append((command.lower() if steps else command) + offsets.replace(" -", "-"))
        if points:
            pen_x, pen_y = points[-1]
    return "".join(steps)


def turned_half(path: str, width: int, height: int) -> str:
    """The path rotated half a turn about the middle of a box of this size."""
    steps = []
    for command, numbers in _commands(path):
        # An absolute coordinate is subtracted from the box's size, and a relative one from zero.
        absolute_sizes = {"H": (width,), "V": (height,)}.get(command, (width, height))
        sizes = (0,) if command.islower() else absolute_sizes
        turned = (size - number for size, number in zip(cycle(sizes), numbers))
        steps.append(command + " ".join(f"{number:g}" for number in turned))
    return "".join(steps)


def _commands(path: str) -> Iterator[tuple[str, list[float]]]:
    """Each command's letter and numbers."""
    for command, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        yield command, [float(number) for number in re.findall(r"-?\d*\.?\d+", numbers)]
