"""Every move that a player can make from one table, worked out beforehand as a graph.

The lesson and the longest-run drill use this, so that the page only has to look a press up.
"""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple, NotRequired, TypedDict

from speed_engine.game import Action, no_shuffle
from speed_engine.games.speed.rules import piles_for
from speed_engine.games.speed.runs import best_pile
from speed_engine.games.speed.table import Table
from speed_trainer import zones
from speed_trainer.marking.answer import drag_press
from speed_trainer.scene import Movement, Scene
from speed_trainer.wording import why

_FLIP = "flip"
HIDDEN_HAND = ("JC",)
"""The hand of an opponent who is not shown. With no cards, the engine would say that they won."""


class GraphEnd(TypedDict):
    right: bool
    text: str


class GraphEdge(TypedDict):
    to: int
    """The index of the node that the press leads to."""
    movements: list[Movement]


class GraphNode(TypedDict):
    scene: Scene
    presses: dict[str, GraphEdge | str]
    """For each press, where it leads or why it is refused. A press is a card, "flip", or a
    `drag_press`, which is listed only where it differs from a tap on the card."""
    end: NotRequired[GraphEnd]


class _Move(NamedTuple):
    table: Table
    """The table after the move."""
    movements: list[Movement]


def move_graph(
    start: Table,
    end: Callable[[Table, int], GraphEnd | None],
    extra_zones: Collection[str] = (),
    piles: int = 2,
) -> list[GraphNode]:
    """The graph's nodes, with `start` first.

    `end` gets a table and the number of moves made, and gives the verdict if the task is over.
    Each scene shows the player's hand and the `extra_zones`. `piles` is the number of centre piles
    to show.
    """
    nodes: list[GraphNode] = []
    # Move orders that reach the same table share a node, or there could be thousands.
    index_by_state: dict[object, int] = {}

    def visit(table: Table, moves_made: int) -> int:
        state = (table.hands[0], table.tops, moves_made)
        if state in index_by_state:
            return index_by_state[state]
        index = index_by_state[state] = len(nodes)
        node = GraphNode(scene=_scene(table, extra_zones, piles), presses={})
        nodes.append(node)
        if verdict := end(table, moves_made):
            node["end"] = verdict
            return index
        for press, outcome in _presses(table, piles):
            if isinstance(outcome, str):
                node["presses"][press] = outcome
            else:
                target = visit(outcome.table, moves_made + 1)
                node["presses"][press] = GraphEdge(to=target, movements=outcome.movements)
        return index

    visit(start, 0)
    return nodes


def _presses(table: Table, piles: int) -> Iterator[tuple[str, _Move | str]]:
    """Each press, with its move or the reason that it is refused."""
    tops, rules = table.tops[:piles], table.rules
    piles_by_card = {card: piles_for(card, tops, rules) for card in table.hand(0)}
    for card, fitting_piles in piles_by_card.items():
        if not fitting_piles:
            yield card, why(card, tops, rules)
            continue
        tapped_pile = best_pile(card, table.hand(0), tops, rules)
        for pile, top in enumerate(tops):
            press = card if pile == tapped_pile else drag_press(card, pile)
            if pile in fitting_piles:
                yield press, _move(table, Action(0, "lay", card, pile), table.hands[0].index(card))
            else:
                yield press, f"{why(card, [top], rules)} Prøv den andre bunken."
    if not any(piles_by_card.values()):
        yield _FLIP, _move(table, Action(None, _FLIP))


def _move(table: Table, action: Action, slot: int = 0) -> _Move:
    after = table.after(action, no_shuffle)
    return _Move(after, zones.movements(action, table, after, slot))


def _scene(table: Table, extra_zones: Collection[str], piles: int) -> Scene:
    all_zones = zones.zones(table, table.hands)
    shown = {name: all_zones[name] for name in ("hand0", *extra_zones)}
    return Scene(zones={"piles": table.tops[:piles], **shown}, moves=[], movements=[])
