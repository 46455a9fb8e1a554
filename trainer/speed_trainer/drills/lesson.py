"""The lesson: each step is a real table, with every move on it worked out by the engine."""

from typing import NamedTuple, TypedDict

from speed_engine.games.speed.rules import STANDARD
from speed_engine.games.speed.table import Table
from speed_trainer.drills.move_graph import HIDDEN_HAND, GraphEnd, GraphNode, move_graph
from speed_trainer.links import Param, link
from speed_trainer.wording import spelled

TEACHER_LEVEL = 1
"""Snegla gives the lesson, and is the opponent in the round that ends it."""
HEAD_START = 9
"""The player's head start in the final round. With only seven, a player who needs 8 s a card would
lose more than one round in four."""


class LessonStep(TypedDict):
    task: str
    move_graph: list[GraphNode]


class Lesson(TypedDict):
    teacher: int
    """The level of the animal that gives the lesson."""
    steps: list[LessonStep]
    help: str
    """What the animal says before the final round."""
    link: dict[str, str]
    """The link parameters of the final round."""


class _Task(NamedTuple):
    """One step of the lesson. Cards are separated by spaces, and `moves` is the number of moves
    that completes the step."""

    text: str
    praise: str
    tops: str
    hand: str
    moves: int = 1
    draw: str = ""
    reserves: str = ""
    other: str = ""
    """The opponent's hand, shown only where it matters."""


_TASKS = (
    _Task(
        "Hei, jeg er Snegla! Trykk på kortet som er ett høyere enn 7.",
        "Riktig! 8 er ett høyere enn 7.",
        "7H",
        "3C 8S KD",
    ),
    _Task(
        "Du kan også legge et kort som er ett lavere.",
        "Flott! Fargen spiller ingen rolle.",
        "5C",
        "9H QS 4D",
    ),
    _Task(
        "Nå er det to midtbunker. Legg ett kort på hver.",
        "Bra! Du kan alltid bruke begge bunkene.",
        "4S 9D",
        "TC KH 5D 7S 2H",
        moves=2,
    ),
    _Task(
        "Samme verdi er ikke lov. Finn kortet som passer.",
        "Nettopp! Bare ett høyere eller ett lavere.",
        "9S 3H",
        "9D 3C 6S 8H QD",
    ),
    _Task(
        "Etter 10 kommer knekt\u00a0(J), dame\u00a0(Q), konge\u00a0(K) og ess\u00a0(A). "
        "Legg alle fire.",
        "Flott! På noen norske kort står det Kn, D, K og E i stedet.",
        "TH",
        "KC JS 5D AH QD",
        moves=4,
    ),
    _Task(
        "Esset ligger mellom konge (K) og 2. Legg tre kort på rad.",
        "Rundt hjørnet! Det går like fint andre veien.",
        "QH 7C",
        "2C 5H KS 9S AD",
        moves=3,
    ),
    _Task(
        "Legg et kort, og legg så det nye kortet du får.",
        "Ja! Du fyller alltid opp hånden til fem kort.",
        "5S JH",
        "8D 6H 2S KC 9C",
        moves=2,
        draw="QC 4H 3D 7D",
    ),
    _Task(
        "Når ingen kan legge, snur dere to nye kort og spiller videre.",
        "Nå er du klar til å spille!",
        "3S TH",
        "6D 8C KH 6S AC",
        moves=2,
        reserves="4C 2D 9H JS 4D 5C",
        other="5D 7H QS 7S KD",
    ),
)


def lesson() -> Lesson:
    return Lesson(
        teacher=TEACHER_LEVEL,
        steps=[LessonStep(task=task.text, move_graph=_graph(task)) for task in _TASKS],
        help=f"Nå spiller vi! Jeg tar {spelled(HEAD_START)} av kortene dine, så du får forsprang.",
        link=link({Param.LEVEL: TEACHER_LEVEL, Param.HEAD_START: HEAD_START}),
    )


def _table(task: _Task) -> Table:
    tops, reserves = task.tops.split(), task.reserves.split()
    if len(tops) == 1:
        tops *= 2  # The engine needs two piles, and the step shows only the first.
    half = len(reserves) // 2
    return Table(
        STANDARD,
        hands=(tuple(task.hand.split()), tuple(task.other.split()) or HIDDEN_HAND),
        draws=(tuple(task.draw.split()), ()),
        piles=tuple((top,) for top in tops),
        reserves=(tuple(reserves[:half]), tuple(reserves[half:])),
    )


def _graph(task: _Task) -> list[GraphNode]:
    def end(_: Table, moves_made: int) -> GraphEnd | None:
        return GraphEnd(right=True, text=task.praise) if moves_made == task.moves else None

    cards_by_zone = {
        "hand1": task.other,
        "draw0": task.draw,
        "reserve0": task.reserves,
        "reserve1": task.reserves,
    }
    extra_zones = [zone for zone, cards in cards_by_zone.items() if cards]
    return move_graph(_table(task), end, extra_zones, piles=len(task.tops.split()))
