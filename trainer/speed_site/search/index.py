"""The one file that the search fetches when it is first used."""

import json
from typing import TypedDict

from speed_site.files import FileBytes
from speed_site.search import words
from speed_site.search.facts import SearchFacts
from speed_site.search.games import DEFAULT_GAME, SEARCH_GAMES, Game
from speed_site.search.sections import SearchSection


class SearchGame(TypedDict):
    """A `games.Game` as the page gets it."""

    key: str
    names: list[str]
    facts: SearchFacts | None


class SearchWords(TypedDict):
    """The word lists that `words.py` describes."""

    stop_words: list[str]
    question_words: list[str]
    synonyms: list[str]
    card_names: list[str]
    ambiguous_card_names: list[str]
    numbers: list[str]
    suits: list[str]
    counted: list[str]
    aged: list[str]
    onto: list[str]
    fit_question: list[str]


class SearchIndex(TypedDict):
    sections: list[SearchSection]
    games: list[SearchGame]
    default_game: str
    words: SearchWords


def index_file(sections: list[SearchSection]) -> FileBytes:
    index = SearchIndex(
        sections=sections,
        games=[_game(key, game) for key, game in SEARCH_GAMES.items()],
        default_game=DEFAULT_GAME,
        words=SearchWords(
            stop_words=words.STOP_WORDS.split(),
            question_words=words.QUESTION_WORDS.split(),
            synonyms=words.SYNONYMS.strip().splitlines(),
            card_names=list(words.CARD_NAMES),
            ambiguous_card_names=words.AMBIGUOUS_CARD_NAMES.split(),
            numbers=words.NUMBERS.split(),
            suits=words.SUITS.split(),
            counted=words.COUNTED.split(),
            aged=words.AGED.split(),
            onto=words.ONTO.split(),
            fit_question=words.FIT_QUESTION.split(),
        ),
    )
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    return {"search/search_index.json": text.encode()}


def _game(key: str, game: Game) -> SearchGame:
    return SearchGame(
        key=key,
        names=list(game.names),
        facts=game.facts.for_all_cards() if game.facts else None,
    )
