"""Fails on Python that nothing uses. Vulture finds it, and tests do not count as a use.

API calls and reply keys are used from TypeScript, so a name also counts as used if the page's code
has it. A call that the page never makes, or a key that it never reads, is still reported.
"""

import re
import sys
from pathlib import Path

from vulture import Vulture

CALLED_BY_A_LIBRARY = ["on_*", "handle_*tag", "handle_data", "do_*", "log_message", "preprocess"]
COMMENT = r"(?s)/\*.*?\*/|(?<!:)//[^\n]*"
LIBRARY_SUBCLASSES = ("plugin.py", "server.py")
"""In these files, a library's base class decides the names of arguments and attributes."""


def text_of(*patterns: str) -> str:
    return "\n".join(path.read_text("utf-8") for each in patterns for path in Path().glob(each))


page_source = text_of(
    "trainer/web/*/**/*.ts",
    "trainer/web/main.ts",
    "trainer/speed_site/theme/**/*.html",
    "mkdocs.yml",
)
page_code = re.sub(COMMENT, "", page_source)
dictionary_keys = re.findall(r'\["(\w+)"\]', text_of("trainer/**/*.py"))
used = {*re.findall(r"\w+", page_code + text_of("pyproject.toml")), *dictionary_keys}
key_suffixes = tuple(re.findall(r"\}(_\w+)`", page_code))  # Keys built as in `${kind}_start`.

vulture = Vulture(ignore_names=CALLED_BY_A_LIBRARY)
vulture.scavenge(["engine", "trainer", "scripts"])
dead = [
    item.get_report()
    for item in vulture.get_unused_code()
    if item.name not in used
    and not item.name.endswith(key_suffixes)
    and not (item.filename.name in LIBRARY_SUBCLASSES and item.typ in ("variable", "attribute"))
]
sys.exit("\n".join(dead) or None)
