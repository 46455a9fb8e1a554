"""Expands the named size conditions of styles/layouts.css, such as `(--sideways)`.

The syntax is that of `@custom-media`. The libraries that compile it only handle `@media`, and our
widgets use the same names in `@container`.
"""

import re
from pathlib import Path

from speed_site.errors import BuildError

_DEFINITION = re.compile(r"@custom-media (--[\w-]+)\s+([^;]+);")
_QUERY = re.compile(r"@(?:media|container) [^{;]+\{")
_NAME = re.compile(r"\((--[\w-]+)\)")


def expand_layouts(web: Path) -> None:
    """Rewrites every stylesheet under `web`, which must be a copy of the sources."""
    conditions = dict(_DEFINITION.findall((web / "styles/layouts.css").read_text("utf-8")))
    for sheet in web.rglob("*.css"):
        sheet.write_text(expanded(sheet.read_text("utf-8"), conditions), "utf-8")


def expanded(css: str, conditions: dict[str, str]) -> str:
    def expand_query(query: re.Match[str]) -> str:
        for name in _NAME.findall(query[0]):
            if name not in conditions:
                raise BuildError(f"styles/layouts.css does not define {name}.")
        # CSS needs brackets to mix `and` with `or`. Safari 15 cannot parse such brackets, so they
        # are added only in a query that has `or`.
        template = "({})" if " or " in query[0] else "{}"
        return _NAME.sub(lambda name: template.format(conditions[name[1]]), query[0])

    return _QUERY.sub(expand_query, css)
