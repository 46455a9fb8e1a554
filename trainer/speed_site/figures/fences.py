"""The Markdown syntax for figures. A fenced block names a function and gives its arguments:

    ```speed
    figure: rule
    top: 7H
    ```

In running text, `#!n standard.draw` is a number, `#!w hand` a number spelled out, and
`#!ruling ess` a ruling. `mkdocs.yml` connects these to the functions below, which ignore the extra
arguments that the Markdown extensions pass.
"""

from collections.abc import Callable
from typing import Any

import yaml
from pymdownx.inlinehilite import InlineHiliteException
from pymdownx.superfences import SuperFencesException

from speed_site.figures import (
    answers,
    charts,
    comparison,
    deals,
    demos,
    drill_menu,
    examples,
    holding,
    home,
    linking,
    numbers,
    qr_code,
    relatives,
    seating,
    widgets,
    wordless,
)
from speed_site.search.field import search_field
from speed_trainer.wording import spelled

FIGURES: dict[str, Callable[..., str]] = {
    draw.__name__: draw
    for draw in (
        examples.position,
        examples.rule,
        examples.run,
        examples.row,
        examples.neighbours,
        comparison.comparison,
        deals.deal,
        deals.overview,
        demos.deal_demo,
        demos.round_demo,
        holding.holding,
        relatives.layout,
        relatives.tables,
        relatives.moment,
        relatives.ligretto_move,
        seating.seating,
        answers.topics,
        answers.verdicts,
        qr_code.qr_code,
        wordless.wordless,
        charts.chart,
        charts.head_start_table,
        widgets.widget,
        home.animals,
        drill_menu.drill_menu,
        linking.link_table,
        linking.snippet,
        search_field,
    )
}


def block(source: str, *_: Any, **__: Any) -> str:
    """The HTML of the figure that a fenced block names."""
    try:
        arguments = yaml.safe_load(source)
        return FIGURES[arguments.pop("figure")](**arguments)
    except Exception as error:
        # SuperFences swallows every other exception, and would publish the source instead.
        raise SuperFencesException(f"bad figure ({error!r}):\n{source}") from error


def inline(source: str, *_: Any, **__: Any) -> str:
    """The number that `#!n` names, in digits."""
    try:
        return numbers.number(source.strip())
    except Exception as error:
        raise InlineHiliteException(f"bad number {source!r}: {error!r}") from error


def word(source: str, *_: Any, **__: Any) -> str:
    """The number that `#!w` names, spelled out."""
    return spelled(int(inline(source)))


def ruling(source: str, *_: Any, **__: Any) -> str:
    try:
        return answers.answer(source.strip())
    except KeyError as error:
        raise InlineHiliteException(f"no such ruling: {source!r}") from error
