"""Demonstrations that play by themselves: the deal, and a short round.

The engine plays them at build time, and the page carries the scenes, so they need no runtime.
On paper and without JavaScript, a diagram stands in for each.
"""

import json
from collections.abc import Sequence
from html import escape
from typing import NamedTuple, TypedDict

from speed_engine.cards import HIDDEN
from speed_engine.game import FLIP, SEATS, Action
from speed_engine.games.speed.deal import deal
from speed_engine.games.speed.rules import HAND_SIZE, STANDARD, piles_for
from speed_engine.games.speed.runs import best_pile
from speed_engine.games.speed.table import Table
from speed_engine.round import Round
from speed_engine.seeded_random import SeededRandom
from speed_site.figures import deals, examples
from speed_trainer import zones
from speed_trainer.scene import Movement, Scene, Spot, Zones, moved
from speed_trainer.wording import spelled

_CAPTION_LEAD_MS = 600
"""How long a caption is shown before the cards that it describes begin to move."""
_READING_MS_PER_LETTER = 50
"""Sets how long a caption stays after the cards have moved, for a child who reads slowly."""
_FLIP = "flip"


class DemoFrame(TypedDict):
    scene: Scene
    """The scene's `moves` are the ones to highlight."""
    step: int
    ms: int
    """How long the frame is shown."""


class _Step(NamedTuple):
    caption: str
    scenes: Sequence[Scene]
    ms_per_scene: int = 700


class _ScriptStep(NamedTuple):
    caption: str
    moves: str = ""
    """The cards to lay, each by whoever holds it, or the word "flip"."""
    late: str = ""
    """The card among the moves that comes too late, and goes back to its hand."""
    show_hints: bool = False


_START = Table(
    STANDARD,
    hands=(("9D", "QD", "8S", "JH", "TC"), ("9H", "2D", "7C", "QC", "5H")),
    draws=(("6D", "5C"), ("TD", "8C")),
    piles=(("7H",), ("3S",)),
    reserves=(("AH", "4C", "6S", "JD", "KS"), ("2S", "KH", "4D", "TS", "8H")),
)
_SCRIPT = (
    _ScriptStep(
        f"Her har dere bare {spelled(_START.cards_left(0))} kort hver, og du ser begge hendene."
    ),
    _ScriptStep("8 passer på 7, og 2 passer på 3.", show_hints=True),
    _ScriptStep("Begge legger uten å vente på tur og trekker et nytt kort.", "8S 2D"),
    _ScriptStep("En rekke! Du legger 9, 10 og knekt rett etter hverandre.", "9D TC JH"),
    _ScriptStep("Begge har en dame som passer på knekten. Hvem er raskest?", show_hints=True),
    _ScriptStep("Motstanderen var først. Du må ta damen din tilbake.", "QC QD", late="QD"),
    _ScriptStep("Nå kan ingen legge. Dere står fast."),
    _ScriptStep("Dere snur ett kort fra hver reservebunke.", _FLIP),
    _ScriptStep("Nå kan begge legge igjen.", "7C QD"),
    _ScriptStep("Du legger de to siste kortene og roper «Speed!». Du vant!", "6D 5C"),
)


def deal_demo() -> str:
    return _demo("dealing", "Slik deler du ut", _deal_steps(), deals.deal("standard"))


def round_demo() -> str:
    diagram = examples.position(
        tops=" ".join(_START.tops),
        hand=" ".join(_START.hand(0)),
        other=" ".join(_START.hand(1)),
        fitting="8S 2D",
    )
    steps = _round_steps(_SCRIPT)
    return _demo("playing", "En kort runde", steps, diagram + _captions(steps))


def _deal_steps() -> list[_Step]:
    """Deals one card at a time, to each side in turn, until the table matches the engine's."""
    table = deal(STANDARD, SeededRandom(0))
    deck = len(table.all_cards())
    dealt_to: list[Spot] = []

    def scene() -> Scene:
        def backs(zone: str, slots: int) -> list[str | None]:
            return [HIDDEN if (zone, slot) in dealt_to else None for slot in range(slots)]

        shown: Zones = {"deck": deck - len(dealt_to), "piles": backs("piles", len(table.piles))}
        for side in SEATS:
            shown[f"hand{side}"] = backs(f"hand{side}", HAND_SIZE)
            shown |= {zone: dealt_to.count((zone, 0)) for zone in (f"draw{side}", f"reserve{side}")}
        movements = [moved(HIDDEN, ("deck", 0), dealt_to[-1])] if dealt_to else []
        return Scene(zones=shown, moves=[], movements=movements)

    def deal_to(spots: Sequence[Spot]) -> list[Scene]:
        scenes = []
        for spot in spots:
            dealt_to.append(spot)
            scenes.append(scene())
        return scenes

    hand, draw, reserve = len(table.hands[0]), len(table.draws[0]), len(table.reserves[0])
    return [
        _Step(f"Ta ut jokerne, og stokk de {deck} kortene godt.", [scene()]),
        _Step(
            f"Hver spiller får {spelled(hand)} kort på hånden.",
            deal_to([(f"hand{seat}", slot) for slot in range(hand) for seat in (1, 0)]),
            220,
        ),
        _Step(
            f"Hver spiller får {draw} kort i trekkbunken.",
            deal_to([("draw1", 0), ("draw0", 0)] * draw),
            130,
        ),
        _Step(
            "To kort i midten blir til hver sin midtbunke.", deal_to([("piles", 0), ("piles", 1)])
        ),
        _Step(
            f"Legg en reservebunke med {spelled(reserve)} kort på hver side.",
            deal_to([("reserve0", 0), ("reserve1", 0)] * reserve),
            220,
        ),
    ]


def _round_steps(script: Sequence[_ScriptStep]) -> list[_Step]:
    """Plays the script in the engine, which refuses an illegal move. The reader must win."""
    round_ = Round(_START, SeededRandom(0))
    steps = []
    for scripted in script:
        scenes = []
        for move in scripted.moves.split():
            movements = _play(round_, move, late=move == scripted.late)
            scenes.append(_scene(round_.table, movements))
        if not scenes:
            scenes.append(_scene(round_.table, [], scripted.show_hints))
        steps.append(_Step(scripted.caption, scenes))
    if not round_.outcome or round_.outcome.winner != 0:
        raise ValueError("the reader does not win")
    return steps


def _play(round_: Round[Table], move: str, late: bool) -> list[Movement]:
    """Applies a flip or lays a card, and returns how the cards moved."""
    before = round_.table
    if move == _FLIP:
        round_.apply(FLIP)
        return zones.movements(FLIP, before, round_.table, 0)

    seat = 1 if move in before.hands[1] else 0
    slot = before.hands[seat].index(move)
    pile = best_pile(move, before.hand(seat), before.tops, before.rules)
    if late:
        fitted_a_move_ago = piles_for(move, round_.tables[-2].tops, STANDARD)
        if pile is not None or not fitted_a_move_ago:
            raise ValueError(f"{move} is not late")
        return [Movement(kind="late", card=move, source=(f"hand{seat}", slot), target=None)]
    action = Action(seat, "lay", move, pile)
    round_.apply(action)
    return zones.movements(action, before, round_.table, slot)


def _scene(table: Table, movements: list[Movement], show_hints: bool = False) -> Scene:
    hints = []
    if show_hints:
        for seat in SEATS:
            hints += zones.legal_moves(table, seat, table.hands[seat])
    return Scene(zones=zones.zones(table, table.hands), moves=hints, movements=movements)


def _frames(steps: Sequence[_Step]) -> list[DemoFrame]:
    frames: list[DemoFrame] = []
    for number, step in enumerate(steps):
        if step.scenes[0]["movements"]:
            # The new caption is first shown over the last scene, while the cards are still.
            waiting: Scene = {**frames[-1]["scene"], "movements": []}
            frames.append(DemoFrame(scene=waiting, step=number, ms=_CAPTION_LEAD_MS))
        frames += [
            DemoFrame(scene=scene, step=number, ms=step.ms_per_scene) for scene in step.scenes
        ]
        frames[-1]["ms"] = _READING_MS_PER_LETTER * len(step.caption)
    return frames


def _captions(steps: Sequence[_Step]) -> str:
    return f"<ol>{''.join(f'<li>{escape(step.caption)}</li>' for step in steps)}</ol>"


def _demo(kind: str, name: str, steps: Sequence[_Step], diagram: str) -> str:
    """The demo's HTML, complete but for the cards, so that nothing shifts when they are drawn."""
    frames = json.dumps(_frames(steps), separators=(",", ":"))

    def button(action: str, attributes: str, label: str) -> str:
        start = f'<button type="button" class="button" data-action="{action}" {attributes}>'
        return f"{start}{label}</button>"

    return (
        f'<div data-search-exclude><div class="demo {kind}" role="group" aria-label="{name}" '
        'data-speed="demo" data-state="loading">'
        f'<div class="felt"><div class="demo-table"></div>{_captions(steps)}</div>'
        '<div class="demo-buttons">'
        + button("earlier", 'aria-label="Forrige steg"', "&lsaquo;")
        + button("play", "", "Pause")
        + button("later", 'aria-label="Neste steg"', "&rsaquo;")
        + f'</div><script type="application/json">{frames}</script></div>'
        f'<div class="demo-still">{diagram}</div></div>'
    )
