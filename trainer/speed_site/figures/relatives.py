"""Pictures of the games related to Speed, each taken from a game that the engine has played.

Each game has its own type of table, so a function that takes the game's name returns `Any`.
"""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import Any, NamedTuple, NotRequired, TypedDict

from speed_engine.cards import Card
from speed_engine.game import FLIP, no_shuffle
from speed_engine.games import fours
from speed_engine.games.rows import Rows
from speed_engine.round import Event
from speed_engine.seeded_random import SeededRandom
from speed_engine.tabletop import ligretto
from speed_site.figures import number_cards
from speed_site.figures.cards import use
from speed_site.figures.felt import DrawFace, Pile, PileGroup, draw_table, figure, piles_of, singles
from speed_trainer.catalogue import GAMES
from speed_trainer.drills import ligretto as ligretto_drill
from speed_trainer.match.untimed import untimed
from speed_trainer.simulate import adapter_of
from speed_trainer.wording import card_name, listed, sentence, short_name

_SEED = 3
_LIGRETTO_PLAYERS = 4
_LEFT, _CENTRE, _RIGHT = 40, 150, 260


class TableLink(TypedDict):
    game: str
    link: str
    text: str
    name: NotRequired[str]
    """The name of a game that cannot be played on the site, and so is not in the catalogue."""


class _Layout(NamedTuple):
    rows: list[list[PileGroup]]
    description: str
    face: DrawFace = use


class _Moment(NamedTuple):
    picture: str
    description: str
    caption: str


def layout(game: str, caption: str = "") -> str:
    """The table as play begins."""
    rows, description, face = _LAYOUTS[game]()
    return figure(draw_table(rows, face=face), description, caption, "deal")


def tables(choices: list[TableLink]) -> str:
    """A list of links, each with a thumbnail of a game's table."""
    links = []
    for choice in choices:
        rows, _, face = _LAYOUTS[choice["game"]]()
        name = choice.get("name") or GAMES[choice["game"]].name
        links.append(
            f'<a href="{escape(choice["link"])}">'
            f'<span class="felt">{draw_table(rows, thumbnail=True, face=face)}</span>'
            f"<span><b>{escape(name)}</b> {escape(choice['text'])}</span></a>"
        )
    return f'<div class="chooser deal" data-search-exclude>{"".join(links)}</div>'


def moment(name: str) -> str:
    """One move, with a caption that names its cards."""
    return figure(*_MOMENTS[name](), kind="deal")


def ligretto_move(tops: str, hand: str, fitting: str) -> str:
    """`fitting` must name exactly the cards in `hand` that the engine says can be played."""
    top_cards, own_cards = tops.split(), hand.split()
    shown = top_cards + own_cards
    if len(set(shown)) != len(shown) or not set(shown) <= set(ligretto.DECK):
        raise ValueError("give only Ligretto cards, and each of them once")
    playable = [card for card in own_cards if ligretto.playable(card, top_cards)]
    if playable != fitting.split():
        raise ValueError(f"the cards that fit are {playable}, not {fitting!r}")

    empty_place = Pile("empty", cards=0)
    arrows = [(card, top) for card in own_cards for top in top_cards if ligretto.fits(card, top)]
    arrows += [(card, empty_place.top) for card in own_cards if ligretto.starts_pile(card)]
    rows = [
        [PileGroup(_CENTRE, [*singles(top_cards), empty_place])],
        [PileGroup(_CENTRE, singles(own_cards), "de åpne kortene dine")],
    ]
    picture = draw_table(rows, marked=playable, arrows=arrows, face=number_cards.face)
    name = ligretto_drill.card_name
    description = f"I midten: {_names(top_cards, name)}. Du har {_names(own_cards, name)}."
    caption = " ".join(ligretto_drill.why(card, top_cards) for card in own_cards)
    return figure(picture, description, caption, "deal")


def _names(cards: Sequence[Card], name: Callable[[Card], str] = card_name) -> str:
    return listed([name(card) for card in cards])


def _played_moves(game: str) -> Iterator[tuple[Any, Event, Any]]:
    """Every move of one seeded game after another, with the table before and after it. A moment
    that a picture needs may not come up in the first game."""
    adapter = adapter_of(game)
    for seed in range(_SEED, 100):
        yield from untimed(adapter, adapter.deal(seed), seed)


def _opening_table(game: str, seed: int = _SEED) -> Any:
    """The table after the first cards are turned, and before any move."""
    return adapter_of(game).deal(seed).table.after(FLIP, no_shuffle)


def _speed_layout() -> _Layout:
    table = _opening_table("speed", _SEED + 1)
    own_draw, other_draw = piles_of(*table.draws, face_down=True)
    left_reserve, right_reserve = piles_of(*table.reserves, face_down=True)
    other_hand = [Pile() for _ in table.hands[1]]
    rows = [
        [PileGroup(_LEFT, [other_draw]), PileGroup(180, other_hand, fanned=True)],
        [
            PileGroup(_LEFT, [left_reserve]),
            PileGroup(_CENTRE, piles_of(*table.piles)),
            PileGroup(_RIGHT, [right_reserve]),
        ],
        [PileGroup(120, singles(table.hand(0)), fanned=True), PileGroup(_RIGHT, [own_draw])],
    ]
    return _Layout(
        rows, f"Hver spiller har {len(other_hand)} kort på hånden. I midten ligger to midtbunker."
    )


def _table_with_rows(table: Rows, own_row_label: str) -> list[list[PileGroup]]:
    """The table of a game in which each player has a row of face-up cards."""
    own_draw, other_draw = piles_of(*table.draws, face_down=True)
    return [
        [PileGroup(_CENTRE, piles_of(*reversed(table.rows[1])))],
        [
            PileGroup(_LEFT, [other_draw], "trekkbunke"),
            PileGroup(_CENTRE, piles_of(*table.piles), "midtbunker"),
            PileGroup(_RIGHT, [own_draw], "trekkbunke"),
        ],
        [PileGroup(_CENTRE, piles_of(*table.rows[0]), own_row_label)],
    ]


def _slap_layout() -> _Layout:
    table = _opening_table("slap")
    return _Layout(
        _table_with_rows(table, "raden din"),
        f"Hver spiller har {table.in_row(0)} åpne kort på rad og {len(table.draws[0])} kort i "
        "trekkbunken. Mellom radene ligger to midtbunker.",
    )


def _spit_layout() -> _Layout:
    table = _opening_table("spit")
    sizes = listed([str(len(stock)) for stock in table.rows[0]])
    return _Layout(
        _table_with_rows(table, "bunkene dine"),
        f"Hver spiller har bunker med {sizes} kort, der det øverste er åpent, og "
        f"{len(table.draws[0])} kort i trekkbunken. Mellom spillerne ligger to midtbunker.",
    )


def _fours_layout() -> _Layout:
    table = _opening_table("fours")
    rows = [
        [PileGroup(_CENTRE, piles_of(*table.piles[1], face_down=True))],
        [PileGroup(_CENTRE, singles(table.middle), "åpne kort i midten")],
        [PileGroup(_CENTRE, piles_of(*table.piles[0], face_down=True), "bunkene dine")],
    ]
    return _Layout(
        rows,
        f"Hver spiller har {fours.PILES} skjulte bunker med {fours.SIZE} kort. "
        f"I midten ligger {len(table.middle)} åpne kort.",
    )


def _ligretto_layout() -> _Layout:
    own = ligretto.lay_out(_LIGRETTO_PLAYERS, SeededRandom(_SEED, 0))
    other = ligretto.lay_out(_LIGRETTO_PLAYERS, SeededRandom(_SEED, 1))
    rows = [
        [
            PileGroup(_LEFT, piles_of(other.hand, face_down=True)),
            PileGroup(_CENTRE, singles(other.row)),
            PileGroup(_RIGHT, piles_of(other.stack)),
        ],
        [PileGroup(_CENTRE, [Pile(cards=0)] * 5, "plass til felles bunker")],
        [
            PileGroup(_LEFT, piles_of(own.stack), "stabel"),
            PileGroup(_CENTRE, singles(own.row), "rad"),
            PileGroup(_RIGHT, piles_of(own.hand, face_down=True), "på hånden"),
        ],
    ]
    description = (
        f"Hver spiller har en åpen stabel med {len(own.stack)} kort, en rad med {len(own.row)} "
        f"åpne kort og {len(own.hand)} skjulte kort på hånden. Midten er tom."
    )
    return _Layout(rows, description, number_cards.face)


def _first_card_laid(game: str) -> _Moment:
    table, move = next(
        (table, move)
        for table, move, _ in _played_moves(game)
        if move.seat == 0 and move.verb == "lay"
    )
    top = table.piles[move.place or 0][-1]
    rows = [
        [PileGroup(_CENTRE, singles(table.tops))],
        [PileGroup(_CENTRE, piles_of(*table.rows[0]), "kortene dine")],
    ]
    return _Moment(
        draw_table(rows, marked=[move.card], arrows=[(move.card, top)]),
        f"I midten: {_names(table.tops)}. Du har {_names(table.hand(0))}.",
        sentence(f"{card_name(move.card)} passer på {card_name(top)}."),
    )


def _equal_tops() -> _Moment:
    table = next(
        table
        for table, move, _ in _played_moves("slap")
        if move.verb == "slap" and all(len(pile) > 1 for pile in table.piles)
    )
    rows = [[PileGroup(_CENTRE, piles_of(*table.piles), "«Stress!»")]]
    cards = sum(len(pile) for pile in table.piles)
    return _Moment(
        draw_table(rows, marked=table.tops),
        f"I midten: {_names(table.tops)}.",
        f"Begge viser {short_name(table.tops[0])}. Den tregeste må ta alle de {cards} kortene.",
    )


def _choice_of_pile() -> _Moment:
    def has_a_smaller_pile(table: Rows) -> bool:
        left, right = table.piles
        return bool(left and right) and len(left) != len(right)

    table = next(
        table
        for table, move, _ in _played_moves("spit")
        if move.verb == "slap" and not table.in_row(0) and has_a_smaller_pile(table)
    )
    small, large = sorted(table.piles, key=len)
    return _Moment(
        draw_table(_table_with_rows(table, "bunkene dine"), marked=[small[-1]]),
        f"Bunkene dine er tomme. Midtbunkene har {len(small)} og {len(large)} kort.",
        f"Klask på bunken med {len(small)} kort, så får den andre {len(large)}.",
    )


def _swap_that_completes_a_pile() -> _Moment:
    table, move = next(
        (before, move)
        for before, move, after in _played_moves("fours")
        if move.verb == "swap" and before.done != after.done
    )
    hand = table.hand(move.seat or 0)
    rows = [
        [PileGroup(_CENTRE, singles(table.middle))],
        [PileGroup(_CENTRE, singles(hand), "bunken du holder")],
    ]
    given, taken = move.card, move.other
    return _Moment(
        draw_table(rows, marked=[given, taken], arrows=[(given, taken), (taken, given)]),
        f"I midten: {_names(table.middle)}. Du holder {_names(hand)}.",
        f"Bytt {card_name(given)} mot {card_name(taken)}, så har du fire like.",
    )


_LAYOUTS = {
    "speed": _speed_layout,
    "slap": _slap_layout,
    "spit": _spit_layout,
    "fours": _fours_layout,
    "ligretto": _ligretto_layout,
}
_MOMENTS: dict[str, Callable[[], _Moment]] = {
    "slap_lay": lambda: _first_card_laid("slap"),
    "slap_alike": _equal_tops,
    "spit_lay": lambda: _first_card_laid("spit"),
    "spit_smaller_pile": _choice_of_pile,
    "fours_swap": _swap_that_completes_a_pile,
}
