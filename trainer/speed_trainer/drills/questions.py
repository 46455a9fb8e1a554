"""A question as the page gets it, with the verdict and the words for every possible answer."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from speed_engine.cards import Card
from speed_engine.games.speed.rules import piles_for
from speed_engine.games.speed.runs import longest_run
from speed_engine.games.speed.table import Table
from speed_engine.seeded_random import SeededRandom
from speed_trainer import wording
from speed_trainer.catalogue import DRILLS, Form
from speed_trainer.drills.dealing import deal_position
from speed_trainer.drills.move_graph import HIDDEN_HAND, GraphEnd, GraphNode, move_graph
from speed_trainer.drills.notes import Note, notes
from speed_trainer.drills.schedule import next_topic
from speed_trainer.marking.answer import solution
from speed_trainer.marking.position import Position
from speed_trainer.progress.entries import AnswerEntry, answer_entry
from speed_trainer.progress.summary import Progress
from speed_trainer.scene import Scene, Zones


class OwnCards(TypedDict):
    """The card faces of another game, and what its cards and zones are called."""

    sprite: str
    names: dict[Card, str]
    piles: list[str]
    hand: str


class QuestionCards(TypedDict):
    """The data needed to rebuild a question. Saved sets hold these keys, so do not rename them."""

    drill: str
    same_rank: bool
    tops: Sequence[Card]
    hand: Sequence[Card]
    other: Sequence[Card]


class _BaseQuestion(QuestionCards):
    prompt: str
    rule: str
    scene: Scene
    solution: list[str]
    """The one choice, the cards to pick in the hand's order, or the cards of a longest run."""
    entry: AnswerEntry | None
    """None if the answer is not to be counted in the player's progress."""
    own_cards: NotRequired[OwnCards]


class _QuestionWithNotes(_BaseQuestion):
    notes: list[Note]
    answer: str
    """The solution as a sentence."""
    piles_by_card: dict[Card, list[int]]
    """Each card that fits a pile, with those piles."""


class PickQuestion(_QuestionWithNotes):
    form: Literal[Form.PICK]


class ChoiceQuestion(_QuestionWithNotes):
    form: Literal[Form.PILE, Form.STUCK]
    choices: dict[str, str]


class RunQuestion(_BaseQuestion):
    form: Literal[Form.RUN]
    move_graph: list[GraphNode]
    best: list[str]
    """Each move of the solution in words, such as "8 på 7"."""


Question = PickQuestion | ChoiceQuestion | RunQuestion

_CHOICE_TEXT = {
    Form.PILE: {"left": "Venstre", "right": "Høyre", "both": "Begge", "neither": "Ingen"},
    Form.STUCK: {"stuck": "Ja, det står fast", "open": "Nei, noen kan legge"},
}
_SOLUTION_TEXT = {
    "left": "Kortet passer til venstre.",
    "right": "Kortet passer til høyre.",
    "both": "Kortet passer på begge bunkene.",
    "neither": "Kortet passer ikke på noen av bunkene.",
    "stuck": "Ingen kan legge. Dere må snu.",
    "open": "Noen kan legge, så dere skal ikke snu.",
}


def next_question(
    drill: str, same_rank: bool, progress: Progress, rng: SeededRandom, focus: Sequence[int] = ()
) -> Question:
    measures_pairs = DRILLS[drill].form in (Form.PICK, Form.PILE)
    topic = next_topic(progress, rng, DRILLS[drill].ranks, focus, measures_pairs)
    return question(deal_position(drill, topic, same_rank, rng))


def question(position: Position) -> Question:
    tops, form, wanted = position.tops, position.form, solution(position)
    shown: Zones = {"piles": tops, "hand0": position.hand}
    if position.other:
        shown["hand1"] = position.other
    asked = _BaseQuestion(
        prompt=DRILLS[position.drill].prompt,
        rule="Samme verdi er lov." if position.same_rank else "",
        scene=Scene(zones=shown, moves=[], movements=[]),
        drill=position.drill,
        same_rank=position.same_rank,
        tops=tops,
        hand=position.hand,
        other=position.other,
        solution=wanted,
        entry=answer_entry(position),
    )
    if form is Form.RUN:
        graph = _run_graph(position, len(wanted))
        return {**asked, "form": form, "move_graph": graph, "best": _longest_run_text(position)}
    explained: _QuestionWithNotes = {
        **asked,
        "notes": notes(position),
        "answer": how_many_fit(wanted) if form is Form.PICK else _SOLUTION_TEXT[wanted[0]],
        "piles_by_card": _piles_by_card(position),
    }
    if form is Form.PICK:
        return {**explained, "form": form}
    return {**explained, "form": form, "choices": _CHOICE_TEXT[form]}


def how_many_fit(cards: Sequence[Card]) -> str:
    return f"{('Ingen', 'Ett', 'To', 'Tre', 'Fire', 'Fem')[len(cards)]} kort passer."


def _piles_by_card(position: Position) -> dict[Card, list[int]]:
    return {
        card: piles
        for card in (*position.hand, *position.other)
        if (piles := piles_for(card, position.tops, position.rules))
    }


def _run_graph(position: Position, best: int) -> list[GraphNode]:
    def end(table: Table, laid: int) -> GraphEnd | None:
        if table.plays(0):
            return None
        if laid == best:
            return GraphEnd(right=True, text=f"Du la {laid} kort. Det går ikke an å legge flere.")
        return GraphEnd(right=False, text=f"Du la {laid} kort, men du kunne ha lagt {best}.")

    start = Table(
        position.rules,
        hands=(tuple(position.hand), HIDDEN_HAND),
        draws=((), ()),
        piles=tuple((top,) for top in position.tops),
        reserves=((), ()),
    )
    return move_graph(start, end)


def _longest_run_text(position: Position) -> list[str]:
    tops, best = list(position.tops), []
    for card, pile in longest_run(position.hand, position.tops, position.rules):
        best.append(f"{wording.short_name(card)} på {wording.short_name(tops[pile])}")
        tops[pile] = card
    return best
