"""What Speed adds to a result: the progress, a tip, the next opponent and the challenge."""

from typing import NotRequired, TypedDict, cast

from speed_engine.game import SEATS
from speed_engine.games.speed.deal import even_head_start
from speed_engine.games.speed.rules import HAND_SIZE, STANDARD
from speed_engine.games.speed.table import Table
from speed_engine.round import Round
from speed_trainer.bots.levels import LEVELS
from speed_trainer.games.speed.analysis import CLEAR_LEAD, ROUT, Analysis, Pace
from speed_trainer.games.speed.challenge import LONGEST_MS, Challenge, RaceResult, Recipient
from speed_trainer.games.speed.challenge_text import race_outcome, verdict
from speed_trainer.games.speed.review import missed_pairs
from speed_trainer.games.speed.setup import SpeedSetup
from speed_trainer.games.speed.tip import Tip, tip
from speed_trainer.ladder.stars import Diploma, diploma
from speed_trainer.match.result import FinishedRound, GameResult, Statistic, Suggestion, base_result
from speed_trainer.progress.entries import DealEntry, PaceEntry, Win, round_entry
from speed_trainer.wording import seconds

_LEAST_LEVEL_TO_SUGGEST_MANUAL = 3
_LOPSIDED = HAND_SIZE
"""A loser with this many cards left is offered a head start."""
_LEAST_DECISIONS = 4
"""A round with fewer fresh decisions says too little about the player's pace."""


class Runner(TypedDict):
    """One of the two rounds that a challenge compares."""

    name: str
    text: str
    """How the round went."""
    won: bool


class Rematch(TypedDict):
    """A new deal to play and send back to the friend."""

    link: dict[str, str]
    to: Recipient


class SpeedResult(GameResult):
    tip: NotRequired[Tip]
    rated: NotRequired[bool]
    """Whether the round was played for stars, so that `game_reward` has something to say."""
    diploma: NotRequired[Diploma]
    shared: NotRequired[bool]
    """Whether `game_share` can make a challenge of the round."""
    race: NotRequired[list[Runner]]
    """After a challenge: both rounds, the better first."""
    rematch: NotRequired[Rematch]
    step_up: NotRequired[dict[str, str]]
    """For a player who is doing well: the link to the same match in manual play."""
    call: NotRequired[str]
    """What a winner may shout in manual play. Shouting has no effect on the result."""


def speed_result(
    finished: FinishedRound[Table], setup: SpeedSetup, analysis: Analysis, pace: Pace, text: str
) -> SpeedResult:
    """`pace` is the player's, including earlier rounds on the same page."""
    outcome = finished.score.rounds[-1]
    result = cast(SpeedResult, base_result(finished, text))
    won = result["winner"] == "player"
    if outcome.winner is not None and not setup.calm:
        result["statistics"] = _statistics(finished.round, setup, analysis)
    if setup.people == 1:
        result["entry"] = _entry(finished, setup, analysis)
        result["level"] = None if setup.challenge else setup.level
        if outcome.winner == 1:
            result["tip"] = tip(analysis, setup)
    if _rated(setup):
        result["rated"] = True
        result["shared"] = not setup.manual  # A challenge's link cannot ask for manual play.
        if won and (earned := diploma(setup.level, analysis.length_ms)):
            result["diploma"] = earned
    if setup.challenge:
        _add_verdict(result, finished, setup, setup.challenge)
    if suggestion := _suggestion(finished, setup, pace, won):
        result["suggestion"] = suggestion
    may_step_up = not (setup.calm or setup.head_start > 0 or setup.manual)
    if won and may_step_up and setup.people == 1 and setup.level >= _LEAST_LEVEL_TO_SUGGEST_MANUAL:
        result["step_up"] = setup.with_changes(manual=True).link_to_new_deal
    if won and setup.manual:
        result["call"] = "Speed!"
        if suggestion:
            suggestion["primary"] = False  # The shout is to stay in view beside "Spill igjen".
    return result


def own_result(round_: Round[Table], extra_ms: int = 0) -> RaceResult:
    ms = round_.events[-1].time - round_.events[0].time + extra_ms
    return RaceResult(round_.table.cards_left(0), min(ms, LONGEST_MS))


def pace_entry(setup: SpeedSetup, analysis: Analysis) -> PaceEntry | None:
    """A calm round has no pace, since nothing in it asks for speed."""
    pace = analysis.pace(0)
    if setup.calm or pace.cards < _LEAST_DECISIONS:
        return None
    rules = [name for name in ("same_rank", "jokers") if getattr(setup.rules, name)]
    return PaceEntry(ms=pace.ms // pace.cards, level=setup.level, rules=rules)


def _statistics(round_: Round[Table], setup: SpeedSetup, analysis: Analysis) -> list[Statistic]:
    """The page adds the personal best, which `game_reward` gives."""
    statistics = [Statistic(value=seconds(analysis.length_ms), label="denne runden")]
    laid = sum(event.seat == 0 and event.verb == "lay" for event in round_.events)
    if setup.people == 1 and laid:
        statistics.append(Statistic(value=seconds(analysis.length_ms // laid), label="per kort"))
    return statistics


def _rated(setup: SpeedSetup) -> bool:
    """Whether the round counts for stars and against the opponent's level."""
    return setup.people == 1 and not setup.calm and not setup.head_start


def _learning(setup: SpeedSetup) -> bool:
    """Whether this is a round with a head start against the first opponent, as in the lesson."""
    return setup.people == 1 and setup.level == min(LEVELS) and setup.head_start > 0


def _entry(
    finished: FinishedRound[Table], setup: SpeedSetup, analysis: Analysis
) -> dict[str, object]:
    outcome = finished.score.rounds[-1]
    word = {0: "won", 1: "lost", None: "drawn"}[outcome.winner]
    misses = missed_pairs(analysis, 0, timed=not setup.calm)
    entry = round_entry(setup.level if _rated(setup) else None, word, misses)
    if setup.manual:
        entry["manual"] = True
    if finished.seed == setup.seed:
        entry["deal"] = DealEntry(
            seed=finished.seed,
            daily=setup.daily,
            level=setup.level,
            left=[finished.round.table.cards_left(seat) for seat in SEATS],
            ms=0 if setup.calm else analysis.length_ms,
            plain=setup.rules == STANDARD and not setup.calm,
        )
    if pace := pace_entry(setup, analysis):
        entry["pace"] = pace
    if _rated(setup) and outcome.winner == 0:
        entry["win"] = Win(margin=outcome.loser_cards, ms=analysis.length_ms)
    return {**entry, **finished.settings._asdict()}


def _add_verdict(
    result: SpeedResult, finished: FinishedRound[Table], setup: SpeedSetup, challenge: Challenge
) -> None:
    """Compare the player's round with the sender's.

    A version 1 challenge was played before waits were shortened, so the time that the player's
    round skipped is added back to make the comparison fair.
    """
    skipped_ms = finished.skipped_ms if challenge.race is None else 0
    mine, theirs = own_result(finished.round, skipped_ms), challenge.result
    waiting = " med all ventingen" if skipped_ms and not mine.cards_left else ""
    outcome = race_outcome(mine, theirs)
    runners = [
        Runner(name="Du", text=f"{mine}{waiting}", won=outcome == "vant"),
        Runner(name=setup.friend, text=str(theirs), won=outcome == "tapte"),
    ]
    result["race"] = runners[::-1] if outcome == "tapte" else runners
    # The friend is the opponent who matters, whatever happened against the animal.
    result["title"] = verdict(outcome, setup.sender)
    result["celebrates"] = outcome == "vant"
    result["text"] = f"Dere spilte mot {setup.names[1]}."
    if outcome != "vant":
        result["again"], result["again_link"] = "Prøv igjen", setup.link_to_same_deal
    friend = Recipient(name=setup.sender, last_race=outcome)
    result["rematch"] = Rematch(link=setup.link_to_new_deal, to=friend)


def _suggestion(
    finished: FinishedRound[Table], setup: SpeedSetup, pace: Pace, won: bool
) -> Suggestion | None:
    if won and _learning(setup):
        unhelped = setup.with_changes(head_start=0, calm=False).link_to_new_deal
        return Suggestion(
            label="Spill om stjernen", params=unhelped, level=setup.level, primary=True
        )
    if setup.people == 2 or setup.head_start:
        return _suggest_head_start(finished, setup)
    if not _rated(setup):
        return None
    margin = finished.score.rounds[-1].loser_cards
    lead = margin if won else -margin
    return _suggest_opponent(setup, pace.even_level(setup.level, lead), lead)


def _suggest_head_start(finished: FinishedRound[Table], setup: SpeedSetup) -> Suggestion | None:
    """Suggest the head start that would have evened out a lopsided round. A round with jokers gets
    none, because its cards left show who had to take the piles, and not who was quicker."""
    if finished.score.rounds[-1].loser_cards < _LOPSIDED or setup.rules.jokers:
        return None
    left = [finished.round.table.cards_left(seat) for seat in SEATS]
    evened = setup.with_changes(head_start=even_head_start(left, setup.head_start, setup.rules))
    if evened == setup:
        return None
    return Suggestion(
        label=evened.advantage or "Spill uten forsprang", params=evened.link_to_new_deal
    )


def _suggest_opponent(setup: SpeedSetup, even_level: int, lead: int) -> Suggestion | None:
    """After a win, suggest the next level up, and otherwise `even_level`, which matches the
    player's pace. A heavy loss to one of the easiest opponents leads to a head start or calm play
    instead. `lead` is the margin in cards, and is negative for a loss."""
    if lead <= -ROUT and setup.level <= min(LEVELS) + 1:
        calm = setup.with_changes(calm=True)
        return Suggestion(label="Prøv rolig spill (ingen stjerner)", params=calm.link_to_new_deal)
    if lead <= -CLEAR_LEAD and setup.level == min(LEVELS):
        helped = setup.with_changes(head_start=min(-lead // 2, setup.rules.most_head_start))
        return Suggestion(label="Få forsprang (ingen stjerner)", params=helped.link_to_new_deal)
    level = min(setup.level + 1, max(LEVELS)) if lead > 0 else even_level
    if level == setup.level:
        return None
    return Suggestion(
        label=f"Prøv {LEVELS[level].name}",
        params=setup.with_changes(level=level).link_to_new_deal,
        level=level,
        primary=lead > 0 and not (setup.challenge or setup.goal),
    )
