"""The table that compares Speed with the games that it is mistaken for."""

from html import escape
from typing import NotRequired, TypedDict

_COLUMN_TEXT = {
    "players": "Spillere",
    "tempo": "Tempo",
    "equipment": "Utstyr",
    "goal": "Mål",
    "rule": "Hovedregel",
}


class LabelledLink(TypedDict):
    text: str
    address: str


class ComparedGame(TypedDict):
    """A row of the table. `facts` has a text for each key of `_COLUMN_TEXT`."""

    name: str
    rules: str
    """The address of the game's rules."""
    play: NotRequired[LabelledLink]
    facts: dict[str, str]


def comparison(label: str, games: list[ComparedGame]) -> str:
    """On a phone, CSS lays each row out as a card. Some browsers then no longer present it as a
    table to a screen reader, unless every element has an explicit role."""
    headings = "".join(
        f'<th role="columnheader" scope="col">{text}</th>'
        for text in ("Spill", *_COLUMN_TEXT.values())
    )
    rows = "".join(_row(game) for game in games)
    return (
        f'<table class="comparison" role="table" aria-label="{escape(label)}" data-search-exclude>'
        f'<thead role="rowgroup"><tr role="row">{headings}</tr></thead>'
        f'<tbody role="rowgroup">{rows}</tbody></table>'
    )


def _row(game: ComparedGame) -> str:
    links = f'<a href="{escape(game["rules"])}">{escape(game["name"])}</a>'
    if play := game.get("play"):
        label = escape(f"{play['text']}: {game['name']}")
        links += (
            f' <a class="play-link" href="{escape(play["address"])}" aria-label="{label}">'
            f"{escape(play['text'])}</a>"
        )
    cells = "".join(
        f'<td role="cell" data-column="{heading}">{escape(game["facts"][key])}</td>'
        for key, heading in _COLUMN_TEXT.items()
    )
    return f'<tr role="row"><th role="rowheader" scope="row">{links}</th>{cells}</tr>'
