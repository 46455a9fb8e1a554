"""Material's stylesheet, cut to the rules that the site uses, and with `rem` made a variable."""

import re
from collections.abc import Iterable, Iterator
from importlib.resources import files

import tinycss2
from tinycss2.ast import AtRule, Node, QualifiedRule

_USED_CLASSES = re.compile(
    r"md-(container|content|dialog|grid|header|icon|main|overlay|search"
    r"|search-result|skip|toggle|typeset)(__.+|--.+)?|headerlink|(no-)?js|focus-visible"
)
"""The classes that keep their rules. The rest are for tabs, blogs and code, and hundreds of their
selectors would be tried on every card that is drawn."""
_GROUPING_RULES = ("media", "supports")


def stylesheet() -> bytes:
    """Material assumes a root font size of 125 % or more. Its `rem` is replaced by `--md-rem`
    from styles/theme/material.css, so that our `1rem` can be the reader's text size."""
    folder = files("material") / "templates" / "assets" / "stylesheets"
    [main] = [file for file in folder.iterdir() if re.fullmatch(r"main\..+\.css", file.name)]
    css = "".join(
        _used_rules(tinycss2.parse_stylesheet(main.read_text("utf-8"), skip_comments=True))
    )
    css = re.sub(r"(-?[\d.]+)rem\b", r"calc(\1*var(--md-rem))", css)
    return f"@layer material{{{css}}}".encode()


def _used_rules(rules: Iterable[Node]) -> Iterator[str]:
    for rule in rules:
        if isinstance(rule, QualifiedRule):
            if selectors := ",".join(filter(_can_match, _selectors(rule.prelude))):
                yield f"{selectors}{{{tinycss2.serialize(rule.content)}}}"
        elif isinstance(rule, AtRule) and rule.at_keyword in _GROUPING_RULES:
            if inner := "".join(_used_rules(tinycss2.parse_rule_list(rule.content))):
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        elif not (isinstance(rule, AtRule) and rule.at_keyword == "charset"):
            yield rule.serialize()


def _selectors(prelude: list[Node]) -> list[str]:
    """Split a selector list at its top-level commas."""
    return "".join("\n" if token == "," else token.serialize() for token in prelude).split("\n")


def _can_match(selector: str) -> bool:
    """Whether the selector needs only classes that we use. Classes in brackets, as in `:not(.x)`,
    are ignored."""
    needed = re.findall(r"\.([\w-]+)", re.sub(r"\(.*\)", "", selector))
    return "[dir=rtl]" not in selector and all(map(_USED_CLASSES.fullmatch, needed))
