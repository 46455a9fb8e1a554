"""All that `fremgang/` shows, with every figure also in words."""

from dataclasses import replace
from datetime import date
from typing import Literal, TypedDict

from speed_trainer.bots.levels import LEVELS
from speed_trainer.catalogue import ALL_RANKS, DRILLS, GAMES, SPEED
from speed_trainer.drills.sprint_score import SprintAnimal, as_animal
from speed_trainer.ladder.stars import Ladder, ladder
from speed_trainer.links import Param
from speed_trainer.progress.description import describe
from speed_trainer.progress.ranks import LEAST_SEEN, RankAssessment
from speed_trainer.progress.summary import DAILY_STEPS, DAYS_KEPT, DrillDay, Progress, SprintResult
from speed_trainer.progress_page.advice import Advice, advice, focus_link
from speed_trainer.progress_page.pace import PaceReport, pace_report
from speed_trainer.wording import RANK_SIGNS, day_and_month, rank_name, seconds, sentence

Grade = Literal["new", "fast", "fair", "weak"]
_GRADE_TEXT: dict[Grade, str] = {
    "new": "Lite øvd",
    "fast": "Rask og sikker",
    "fair": "På vei",
    "weak": "Øv mer",
}
_FAST_BELOW_MS = 750
_FAST_MOST_ERROR_PERCENT = 5
_SESSION_TEXT_BY_STEPS_DONE = (
    "Tre steg på fem minutter",
    "To steg igjen",
    "Ett steg igjen",
    "Ferdig for i dag!",
)


class RankReport(TypedDict):
    sign: str
    name: str
    grade: Grade
    time: str
    accuracy: str
    link: str


class DayReport(TypedDict):
    day: str
    short: str
    """The date as it fits under a bar, such as "17.5."."""
    ms: int
    """The mean time of a right answer, or 0 on a day without one."""
    time: str
    answers: int
    right: int


class DayChart(TypedDict):
    title: str
    rows: list[DayReport]


class SprintReport(TypedDict):
    score: int
    right: int
    day: str
    animal: SprintAnimal


class LevelReport(TypedDict):
    level: int
    name: str
    link: str
    won: int
    lost: int
    drawn: int


class GameReport(TypedDict):
    name: str
    levels: list[LevelReport]


class TodaysSession(TypedDict):
    steps: list[bool]
    """Whether each step is done."""
    text: str
    label: str
    """The label of the link to the session, or empty when all of it is done."""


class ProgressReport(TypedDict):
    empty: bool
    message: str
    """The sentence that the page leads with."""
    session: TodaysSession
    overview: str
    pace: PaceReport
    next: Advice
    grades: dict[Grade, str]
    ranks: list[RankReport]
    days: list[DayChart]
    """One chart for each drill, since an answer takes longer in some drills than in others."""
    sprints: list[SprintReport]
    ladder: Ladder
    games: list[GameReport]
    """The games that have been played."""


def report(progress: Progress, today: str) -> ProgressReport:
    empty = progress.is_empty
    # A future date comes from a clock that was set wrong, and must not pass for the latest day.
    past_days = {(day, drill): row for (day, drill), row in progress.days.items() if day <= today}
    progress = replace(progress, days=past_days)
    assessment = RankAssessment(progress)
    pace, next_step = pace_report(progress.paces), advice(progress, assessment)
    charts = [_day_chart(progress, drill) for drill in DRILLS]
    games = [_game_report(progress, game) for game in GAMES]
    return ProgressReport(
        empty=empty,
        message=pace["sentence"] if progress.paces else next_step["text"],
        session=_todays_session(progress, today),
        overview=_overview(progress, today),
        pace=pace,
        next=next_step,
        grades=_GRADE_TEXT,
        ranks=[_rank_report(rank, assessment) for rank in ALL_RANKS],
        days=[chart for chart in charts if chart["rows"]],
        sprints=[_sprint_report(sprint, today) for sprint in progress.sprints],
        ladder=ladder(progress),
        games=[game for game in games if game["levels"]],
    )


def _overview(progress: Progress, today: str) -> str:
    if progress.rounds and not (progress.answers or progress.sprints):
        rounds = "én runde" if progress.rounds == 1 else f"{progress.rounds} runder"
        return f"Du har spilt {rounds}."
    if not progress.days:
        return describe(progress)
    last_day = max(day for day, _ in progress.days)
    return f"{describe(progress)} Du øvde sist {_date_text(last_day, today)}."


def _todays_session(progress: Progress, today: str) -> TodaysSession:
    steps = [name in progress.steps_done(today) for name in DAILY_STEPS]
    label = "Fortsett økten" if any(steps) else "Ta dagens økt"
    return TodaysSession(
        steps=steps, text=_SESSION_TEXT_BY_STEPS_DONE[sum(steps)], label="" if all(steps) else label
    )


def _rank_report(rank: int, assessment: RankAssessment) -> RankReport:
    skill = assessment.ranks[rank]
    return RankReport(
        sign=RANK_SIGNS[rank],
        name=sentence(rank_name(rank)),
        grade=_grade(rank, assessment),
        time=seconds(skill.ms) if skill.ms else "–",
        accuracy=f"{100 - skill.error_percent}\u00a0%" if skill.seen else "–",
        link=focus_link([rank]),
    )


def _grade(rank: int, assessment: RankAssessment) -> Grade:
    """The weak ranks are those that the advice names. A rank is only graded fast if its figures
    are visibly better than those of every weak rank."""
    skill = assessment.ranks[rank]
    if rank in assessment.weak:
        return "weak"
    if skill.seen < LEAST_SEEN:
        return "new"
    is_fast = skill.error_percent <= _FAST_MOST_ERROR_PERCENT and 0 < skill.ms < _FAST_BELOW_MS
    beats_the_weak = all(assessment.ranks[weak].looks_worse(skill) for weak in assessment.weak)
    return "fast" if is_fast and beats_the_weak else "fair"


def _day_chart(progress: Progress, drill: str) -> DayChart:
    days = sorted(day for day, practised in progress.days if practised == drill)
    rows = [_day_report(day, progress.days[day, drill]) for day in days[-DAYS_KEPT:]]
    return DayChart(title=DRILLS[drill].name, rows=rows)


def _day_report(day: str, row: DrillDay) -> DayReport:
    when = date.fromisoformat(day)
    mean_ms = row.ms // row.timed if row.timed else 0
    return DayReport(
        day=f"{day_and_month(day)} {when.year}",
        short=f"{when.day}.{when.month}.",
        ms=mean_ms,
        time=seconds(mean_ms) if row.timed else "–",
        answers=row.answers,
        right=row.right,
    )


def _sprint_report(sprint: SprintResult, today: str) -> SprintReport:
    return SprintReport(
        score=sprint.score,
        right=sprint.right,
        day=_date_text(sprint.day, today),
        animal=as_animal(sprint.score),
    )


def _game_report(progress: Progress, game: str) -> GameReport:
    game_param = "" if game == SPEED else f"{Param.GAME}={GAMES[game].word}&"
    levels = [
        LevelReport(
            level=number,
            name=level.name,
            link=f"spill/?{game_param}{Param.LEVEL}={number}",
            won=results.won,
            lost=results.lost,
            drawn=results.drawn,
        )
        for number, level in LEVELS.items()
        if (results := progress.results(game, number)).played
    ]
    return GameReport(name=GAMES[game].name, levels=levels)


def _date_text(day: str, today: str) -> str:
    """The year is left out if it is the current one."""
    year = date.fromisoformat(day).year
    is_this_year = year == date.fromisoformat(today).year
    return day_and_month(day) if is_this_year else f"{day_and_month(day)} {year}"
