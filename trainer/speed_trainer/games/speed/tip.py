"""After a loss: the one thing that would have helped most, and a few questions on it."""

from typing import NotRequired, TypedDict

from speed_engine.seeded_random import SeededRandom
from speed_trainer.drills.questions import Question, next_question
from speed_trainer.games.speed import habits
from speed_trainer.games.speed.advice import poor_choices
from speed_trainer.games.speed.analysis import Analysis
from speed_trainer.games.speed.explanation import explain
from speed_trainer.games.speed.manual_play import how_often
from speed_trainer.games.speed.moments import Moment, MomentKind, slips
from speed_trainer.games.speed.setup import SpeedSetup
from speed_trainer.progress.summary import Progress

_QUESTIONS = 5
_MOST_QUESTIONS_FROM_ROUND = 3


class Tip(TypedDict):
    title: str
    text: str
    params: NotRequired[dict[str, str]]
    """The link to a game to practise the tip in. Without one, `game_practise` has questions."""


def tip(analysis: Analysis, setup: SpeedSetup) -> Tip:
    """The tip is about the moment that the review begins with."""
    habit, moments = _costliest(analysis, setup)
    if not moments:
        text = "Velg kortet som lar deg legge flere." if setup.calm else "Da slipper du å telle."
        return Tip(title=habit.title, text=text)
    result = Tip(title=habit.title, text=explain(analysis, moments[0], "du").brief)
    if moments[0].kind is MomentKind.WRONG:
        result["text"] = f"Du bommet {how_often(len(moments))}."
    elif moments[0].kind is MomentKind.SHORT:
        result["params"] = setup.with_changes(calm=True, best_of=1, points=0).link_to_new_deal
    return result


def practice(analysis: Analysis, setup: SpeedSetup, seed: int) -> list[Question]:
    """The round's own tables first, and then new ones with the same ranks on the piles."""
    habit, moments = _costliest(analysis, setup)
    moments = moments[:_MOST_QUESTIONS_FROM_ROUND]
    asked, rng = habits.questions(analysis, 0, moments), SeededRandom(seed)
    ranks = sorted({top for each in moments for top, _ in habits.rank_pairs(analysis, each)})
    while len(asked) < _QUESTIONS:
        asked.append(next_question(habit.drill, setup.same_rank, Progress(), rng, ranks))
    return asked


def _costliest(analysis: Analysis, setup: SpeedSetup) -> tuple[habits.Habit, list[Moment]]:
    """The habit to work on, and the moments that show it.

    Finding poor choices is slow and delays the result screen, so it is done only in a round without
    slips. A round with no fault at all gets a tip about speed, or in calm mode about runs.
    """
    found = slips(analysis, 0, timed=not setup.calm)
    if moments := habits.costliest_habit(analysis, found) or poor_choices(analysis, 0):
        return habits.habit_behind(analysis, moments[0]), moments
    return habits.HABITS[MomentKind.CHOICE if setup.calm else MomentKind.SLOW], []
