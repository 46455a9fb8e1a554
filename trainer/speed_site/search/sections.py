"""Cuts a rendered page at its headings into the sections that a search can lead to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any, TypedDict

from speed_site.errors import BuildError
from speed_site.rulings import RULINGS
from speed_site.search.games import DEFAULT_GAME, SEARCH_GAMES

_RULINGS_PAGE = "sporsmal/"
_TOP = "top"
"""The anchor that front matter uses for the part of a page before its first `h2`."""
_HEADINGS = ("h1", "h2", "h3")
_PARAGRAPHS = ("p", "li", "dd", "div", "summary")


class SearchSection(TypedDict):
    location: str
    parent: str
    """The heading above the section's own, or else the name of its page."""
    title: str
    paragraphs: list[str]
    asks: list[str]
    """Phrases that people use for the section, which are searched but never shown."""
    boost: float
    game: str
    """A key of `games.SEARCH_GAMES`."""


def sections(url: str, name: str, html: str, meta: dict[str, Any]) -> list[SearchSection]:
    """A page's sections. `name` is its name in the menu, and `meta` its front matter."""
    options = meta.get("search", {})
    if options.get("exclude"):
        return []
    parser = _SectionParser()
    parser.feed(html)
    parts = parser.parts
    parts[_TOP].paragraphs.insert(0, meta["description"])

    asks, games = _asks(url, meta), options.get("games", {})
    _require_known(url, "heading", [*asks, *games], parts)
    _require_known(url, "game", games.values(), SEARCH_GAMES)
    page_game = games.get(_TOP, DEFAULT_GAME)

    found = [
        SearchSection(
            location=url if anchor == _TOP else f"{url}#{anchor}",
            parent=name if part.chapter == anchor else _tidy(parts[part.chapter].title),
            title=_tidy(part.title),
            paragraphs=[text for text in map(_tidy, part.paragraphs) if text],
            asks=[_tidy(phrase) for phrase in asks.get(anchor, [])],
            boost=options.get("boost", 1),
            game=games.get(part.chapter, page_game),
        )
        for anchor, part in parts.items()
    ]
    return [section for section in found if section["paragraphs"] or section["asks"]]


def _asks(url: str, meta: dict[str, Any]) -> dict[str, list[str]]:
    """By anchor: the front matter's phrases, the page's title, and each ruling's label."""
    asks = {anchor: phrases.split(",") for anchor, phrases in meta.get("asks", {}).items()}
    asks.setdefault(_TOP, []).append(meta["title"])
    if url == _RULINGS_PAGE:
        for anchor, ruling in RULINGS.items():
            asks.setdefault(anchor, []).append(ruling.label)
    return asks


def _require_known(url: str, kind: str, used: Iterable[str], known: Iterable[str]) -> None:
    if unknown := set(used) - set(known):
        raise BuildError(f"The front matter on {url} names no {kind}: {' '.join(sorted(unknown))}")


def _tidy(text: str) -> str:
    """Removes soft hyphens and extra white space."""
    return " ".join(text.replace("\xad", "").split())


def _is_excluded(tag: str, attributes: dict[str, str | None]) -> bool:
    """Tables, tags and buttons are left out because they make no sense as a hit's running text."""
    classes = set((attributes.get("class") or "").split())
    has_excluded_class = bool(classes & {"headerlink", "house", "buttons"})
    return has_excluded_class or tag == "table" or "data-search-exclude" in attributes


@dataclass
class _Part:
    """A heading and the text under it."""

    chapter: str
    """For an `h3`, the anchor of the `h2` above it. For any other heading, its own anchor."""
    title: str = ""
    paragraphs: list[str] = field(default_factory=lambda: [""])


class _SectionParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._part = _Part(chapter=_TOP)
        self.parts = {_TOP: self._part}
        self._in_heading = False
        self._excluded_tag = ""
        self._excluded_depth = 0
        """How many elements named `_excluded_tag` are open. Text is ignored while any is."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if self._excluded_depth:
            if tag == self._excluded_tag:
                self._excluded_depth += 1
        elif _is_excluded(tag, attributes):
            self._excluded_tag, self._excluded_depth = tag, 1
        elif tag in _HEADINGS:
            anchor = _TOP if tag == "h1" else attributes["id"] or _TOP
            chapter = self._part.chapter if tag == "h3" else anchor
            self._part = self.parts.setdefault(anchor, _Part(chapter))
            self._in_heading = True
        elif tag == "br":
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if self._excluded_depth:
            if tag == self._excluded_tag:
                self._excluded_depth -= 1
        elif tag in _HEADINGS:
            self._in_heading = False
        elif tag == "dt":
            self.handle_data(": ")
        elif tag in _PARAGRAPHS:
            self._part.paragraphs.append("")

    def handle_data(self, data: str) -> None:
        if self._excluded_depth:
            return
        if self._in_heading:
            self._part.title += data
        else:
            self._part.paragraphs[-1] += data
