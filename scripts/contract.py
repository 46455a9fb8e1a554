"""Writes the page's types from Python's, so that `tsc` notices when the two disagree.

`Py.Calls` has each call of `api.Api`, with its arguments and its reply.
"""

import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from speed_site.assets import WEB, PageConfig
from speed_site.figures.demos import DemoFrame
from speed_site.lobbies import PrebuiltLobbies
from speed_site.scorekeeper import ScorekeeperData
from speed_site.search.index import SearchIndex
from speed_trainer.api import Api
from speed_trainer.drills.lesson import Lesson
from speed_trainer.games.speed.lobby import SpeedLobby
from speed_trainer.games.speed.result import SpeedResult
from speed_trainer.games.speed.screen import SpeedScreen

_PREBUILT_TYPES = (SearchIndex, PageConfig, Lesson, ScorekeeperData, DemoFrame, PrebuiltLobbies)
"""The types that reach the page from the build, and not through a call."""
_GAME_REPLIES = (SpeedLobby, SpeedScreen, SpeedResult)
"""Replies to which a game has added keys of its own."""
_PRIMITIVES = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


class _Contract:
    def __init__(self) -> None:
        self.declared: dict[str, tuple[type, str]] = {}
        """By interface name: the TypedDict, and its fields as TypeScript."""

    def typescript(self, hint: Any) -> str:
        """The TypeScript for a Python type. Each TypedDict in it is added to `declared`."""
        origin, parts = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._declare(hint)
        if origin is Annotated:
            return self.typescript(parts[0])
        if origin in (Union, UnionType):
            return " | ".join(map(self.typescript, parts))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        is_variable_length_tuple = parts[-1:] == (...,)
        if origin in (list, Sequence) or is_variable_length_tuple:
            return f"({self.typescript(parts[0])})[]"
        if origin is tuple:
            return f"[{', '.join(map(self.typescript, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.typescript(parts[1])}>"
        if hint in _PRIMITIVES:
            return _PRIMITIVES[hint]
        if issubclass(hint, Enum):
            return " | ".join(map(json.dumps, hint))
        if issubclass(hint, tuple):  # A NamedTuple, which JSON writes as an array.
            return f"[{', '.join(map(self.typescript, get_type_hints(hint).values()))}]"
        raise TypeError(f"{hint} cannot cross as JSON")

    def call(self, method: Callable[..., object]) -> str:
        hints = get_type_hints(method)
        reply = self.typescript(hints.pop("return"))
        for name, parameter in inspect.signature(method).parameters.items():
            if parameter.default is not parameter.empty:
                hints[name] = NotRequired[hints[name]]
        return f"{{ takes: {self._fields(hints)}; gives: {reply} }}"

    def _declare(self, hint: type) -> str:
        name = hint.__name__
        if name not in self.declared:
            self.declared[name] = (hint, "")  # Reserve the name, as a type may contain itself.
            self.declared[name] = (hint, self._fields(get_type_hints(hint, include_extras=True)))
        if self.declared[name][0] is not hint:
            raise TypeError(f"two types are called {name}")
        return name

    def _fields(self, hints: dict[str, Any]) -> str:
        fields = [
            f"{name}?: {self.typescript(get_args(hint)[0])}"
            if get_origin(hint) is NotRequired
            else f"{name}: {self.typescript(hint)}"
            for name, hint in hints.items()
        ]
        return f"{{ {'; '.join(fields)} }}"


def declarations() -> str:
    contract = _Contract()
    calls = [
        f"    {name}: {contract.call(method)};"
        for name, method in inspect.getmembers(Api)
        if not name.startswith("_") and method is not Api.handle
    ]
    for hint in (*_PREBUILT_TYPES, *_GAME_REPLIES):
        contract.typescript(hint)
    types = [f"  interface {name} {fields}" for name, (_, fields) in contract.declared.items()]
    lines = ["// Made by scripts/contract.py.", "declare namespace Py {", *types]
    return "\n".join([*lines, "  interface Calls {", *calls, "  }", "}", ""])


if __name__ == "__main__":
    (WEB / "contract.d.ts").write_text(declarations(), "utf-8")
