"""Today's three steps: what each one is, how it went, and the text that shares the results."""

from typing import Literal, TypedDict

from speed_trainer.bots.levels import LEVELS
from speed_trainer.catalogue import ALL_RANKS, SPRINT
from speed_trainer.daily.week import Weekday, week
from speed_trainer.drills.practice import OpenedDrill, Practice
from speed_trainer.drills.sprint_score import as_animal
from speed_trainer.games.speed.challenge import LONGEST_MS, Challenge, RaceResult, Share
from speed_trainer.ladder.next_opponent import suggested_level
from speed_trainer.links import Param, link
from speed_trainer.progress.entries import StepEntry, seed_of, step_entry
from speed_trainer.progress.ranks import LEAST_ANSWERS, RankAssessment
from speed_trainer.progress.summary import DealResult, Progress
from speed_trainer.wording import day_and_month, listed, rank_name, seconds, sentence, with_noun

_SET_SIZE = 10
_RANKS_IN_A_SET = 3
_TITLE_BY_STEPS_LEFT = (
    "Ferdig for i dag!",
    "Ett steg igjen",
    "To steg igjen",
    "Har du fem minutter i dag?",
)


class DailyStep(TypedDict):
    name: Literal["set", "sprint", "deal"]
    title: str
    text: str
    """What the step is, or how it went once it is done."""
    done: bool
    label: str
    """The label of a button that leads to the step."""


class Daily(TypedDict):
    title: str
    text: str
    week: list[Weekday]
    steps: list[DailyStep]
    size: int
    """The number of questions in the set."""
    set: OpenedDrill
    sprint: OpenedDrill
    deal: dict[str, str]
    """The link parameters of the deal of the day."""
    level: int
    """The opponent in the deal of the day."""
    entries: dict[str, StepEntry]
    """The entries that count the set and the sprint. The deal is counted as any round is."""
    share: Share | None


def daily(progress: Progress, today: str) -> Daily:
    level = suggested_level(progress)
    scores = {step.name: step.score for step in reversed(progress.steps) if step.day == today}
    deal = next((deal for deal in progress.deals if deal.day == today), None)
    focus, focus_text = _focus(progress)
    steps = [
        _set_step(scores.get("set"), focus_text),
        _sprint_step(scores.get("sprint")),
        _deal_step(deal, level),
    ]
    steps_left = sum(not step["done"] for step in steps)
    days = week(progress, today)
    active_days = with_noun(sum(day["done"] is not None for day in days), "dag", "dager")
    return Daily(
        title=_TITLE_BY_STEPS_LEFT[steps_left],
        text="" if steps_left else f"Du har øvd {active_days} den siste uken. Nye kort i morgen!",
        week=days,
        steps=steps,
        size=_SET_SIZE,
        set=Practice(focus=focus).opened(),
        sprint=Practice(SPRINT).opened(),
        deal=link({Param.LEVEL: level, Param.DAILY: True}),
        level=deal.level if deal and deal.level in LEVELS else level,
        entries={"set": step_entry("set"), "sprint": step_entry("sprint")},
        share=_share(deal, steps) if deal else None,
    )


def _focus(progress: Progress) -> tuple[tuple[int, ...], str]:
    """The ranks that the set of ten questions practises, and the text that describes them.

    The set uses the worst ranks even if the evidence is thin, but the text names a rank only if it
    has passed the statistical test for being weak.
    """
    if progress.answers < LEAST_ANSWERS:
        return (), "Finn kortene som passer"
    assessment = RankAssessment(progress)
    if weak := assessment.weak:
        return tuple(weak), f"Mest på {listed([rank_name(rank) for rank in weak])}"
    worst_first = sorted(ALL_RANKS, key=lambda rank: -assessment.troubles[rank])
    return tuple(worst_first[:_RANKS_IN_A_SET]), "Kortene du bør øve på"


def _set_step(score: int | None, focus_text: str) -> DailyStep:
    return DailyStep(
        name="set",
        title="Ti oppgaver",
        text=focus_text if score is None else f"{score} av {_SET_SIZE} riktige",
        done=score is not None,
        label="Videre til oppgavene",
    )


def _sprint_step(score: int | None) -> DailyStep:
    return DailyStep(
        name="sprint",
        title="Sprint",
        text="Ett minutt" if score is None else _sprint_text(score),
        done=score is not None,
        label="Videre til sprinten",
    )


def _deal_step(deal: DealResult | None, level: int) -> DailyStep:
    return DailyStep(
        name="deal",
        title="Dagens kort",
        text=_deal_text(deal) if deal else f"Mot {LEVELS[level].name}",
        done=deal is not None,
        label="Videre til dagens kort",
    )


def _sprint_text(score: int) -> str:
    animal = as_animal(score)["name"]
    return f"{score} poeng, som {animal}" if animal else f"{score} poeng"


def _deal_text(deal: DealResult) -> str:
    name = LEVELS[deal.level].name if deal.level in LEVELS else "boten"
    if deal.left and deal.other_left:
        text = f"uavgjort mot {name}"
    elif deal.left:
        text = f"{deal.left} kort igjen mot {name}"
    elif deal.ms:
        text = f"slo {name} på {seconds(deal.ms)}"
    else:
        text = f"slo {name}"
    return sentence(text if deal.plain else f"{text}, med egne valg")


def _share(deal: DealResult, steps: list[DailyStep]) -> Share:
    results = [f"{step['title']}: {step['text']}" for step in steps if step["done"]]
    lines = [f"Speedskolen {day_and_month(deal.day)}", *results, "Prøv de samme kortene:"]
    return Share(params=_share_link(deal), text="\n".join(lines))


def _share_link(deal: DealResult) -> dict[str, str]:
    """A link that gives the same cards on any day. If the round was played with the standard rules
    and no options, the link is also a challenge."""
    seed = seed_of(deal.day)
    if deal.level not in LEVELS:
        return link({Param.SEED: seed})
    if not deal.plain:
        return link({Param.LEVEL: deal.level, Param.SEED: seed})
    result = RaceResult(deal.left, min(deal.ms, LONGEST_MS))
    challenge = Challenge("standard", False, deal.level, seed, result, race=())
    return link({Param.CHALLENGE: challenge.word})
