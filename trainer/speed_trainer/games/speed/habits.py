"""What a player can learn from a round's moments: the habit behind each, and a question on it."""

from typing import NamedTuple

from speed_engine.cards import JOKERS
from speed_trainer.catalogue import DEFAULT_DRILL
from speed_trainer.drills.questions import Question, question
from speed_trainer.games.speed.advice import poor_choices
from speed_trainer.games.speed.analysis import Analysis
from speed_trainer.games.speed.moments import Moment, MomentKind, best_run, slips
from speed_trainer.marking.answer import pairs_behind
from speed_trainer.marking.pairs import Pair
from speed_trainer.marking.position import Position

_MOST_FAULTS = 3
_MOST_CHOICES = 2
_CORNER = ({12, 0}, {0, 1})
"""The ranks of king and ace, and of ace and two."""


class Habit(NamedTuple):
    title: str
    drill: str = DEFAULT_DRILL


HABITS = {
    MomentKind.MISSED: Habit("Se på begge bunkene"),
    MomentKind.SLOW: Habit("Lær naboene utenat"),
    MomentKind.WRONG: Habit("Se en gang til før du legger"),
    MomentKind.EARLY: Habit("Se en gang til før du snur"),
    MomentKind.SHORT: Habit("Trekk med en gang"),
    MomentKind.CHOICE: Habit("Se etter rekker", "rekke"),
    MomentKind.RUN: Habit("Godt sett!"),
}
_CORNER_HABIT = Habit("Husk hjørnet: K–A–2", "hjorne")


def habit_behind(analysis: Analysis, moment: Moment) -> Habit:
    """The habit that would have prevented the moment. Overlooking a fit between an ace and a king
    or a two has a habit of its own."""
    went_unseen = moment.kind in (MomentKind.MISSED, MomentKind.SLOW, MomentKind.EARLY)
    pairs = rank_pairs(analysis, moment) if went_unseen else []
    if pairs and all(set(pair) in _CORNER for pair in pairs):
        return _CORNER_HABIT
    return HABITS[moment.kind]


def costliest_habit(analysis: Analysis, found: list[Moment]) -> list[Moment]:
    """Groups the slips by habit, and returns the group that cost the most time."""
    by_habit: dict[Habit, list[Moment]] = {}
    for moment in found:
        by_habit.setdefault(habit_behind(analysis, moment), []).append(moment)
    return max(by_habit.values(), key=lambda group: sum(slip.cost for slip in group), default=[])


def worth_showing(analysis: Analysis, seat: int, timed: bool) -> list[Moment]:
    """The review's moments, in order: the slip that the tip is about, the worst choices, slips from
    other habits, more slips from the tip's habit, and last the best run."""
    all_slips, choices = slips(analysis, seat, timed), poor_choices(analysis, seat)
    tip_slips = costliest_habit(analysis, all_slips)
    other_slips = [slip for slip in all_slips if slip not in tip_slips]
    shown: list[Moment] = []
    for moment in [*tip_slips[:1], *choices[:_MOST_CHOICES], *other_slips, *tip_slips[1:]]:
        if not any(_repeats(moment, each) for each in shown):
            shown.append(moment)
    praised = best_run(analysis, seat, all_slips + choices)
    return shown[:_MOST_FAULTS] + ([praised] if praised else [])


def _repeats(one: Moment, other: Moment) -> bool:
    """Whether two moments teach the same thing. A poor choice and a slip never do."""
    same_sort = (one.kind is MomentKind.CHOICE) == (other.kind is MomentKind.CHOICE)
    return same_sort and (one.card == other.card or one.frame == other.frame)


def rank_pairs(analysis: Analysis, moment: Moment) -> list[Pair]:
    """The ranks that a slip was about."""
    if moment.kind is MomentKind.SHORT:
        return []
    table = analysis.tables[moment.frame]
    return pairs_behind(moment.card, table.tops, table.rules)


def questions(analysis: Analysis, seat: int, moments: list[Moment]) -> list[Question]:
    """A drill question on the table of each moment that a drill can ask about."""
    positions = []
    for moment in moments:
        if moment.kind in (MomentKind.SHORT, MomentKind.RUN) or moment.card in JOKERS:
            continue
        table = analysis.tables[moment.frame]
        hand = tuple(card for card in table.hand(seat) if card not in JOKERS)
        position = Position(table.tops, hand, same_rank=table.rules.same_rank)
        if moment.kind is MomentKind.CHOICE:
            position = position._replace(drill=HABITS[MomentKind.CHOICE].drill)
        elif moment.kind is MomentKind.WRONG and moment.card in dict(table.plays(seat)):
            position = position._replace(hand=(moment.card,), drill="bunke")
        positions.append(position)
    return [question(position) for position in dict.fromkeys(positions)]
