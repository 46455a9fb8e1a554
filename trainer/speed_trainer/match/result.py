"""What the page says when a round has ended."""

from collections.abc import Mapping, Sequence
from typing import Generic, Literal, NamedTuple, NotRequired, TypedDict

from speed_engine.game import SEATS, Outcome, TableT
from speed_engine.round import Round
from speed_engine.scoring import Score
from speed_trainer.bots.levels import LEVELS
from speed_trainer.match.setup import Setup
from speed_trainer.progress.entries import game_entry

_MOST_ROWS = 4


class PlayerSettings(NamedTuple):
    """The settings that affect what a round counts for in the player's progress."""

    real: bool = False
    """Whether the classic cards have been in use for the whole round."""
    hints: bool = False


class FinishedRound(NamedTuple, Generic[TableT]):
    setup: Setup
    seed: int
    round: Round[TableT]
    score: Score
    """The score, including this round."""
    skipped_ms: int
    """The total time by which waits were shortened while the player had no move."""
    settings: PlayerSettings


class Scoreboard(TypedDict):
    goal: str
    names: list[str]
    rows: list[tuple[str, list[int]]]
    """The rounds as they are shown, with the early ones of a long match added up in one row."""
    totals: list[int]


class Suggestion(TypedDict):
    label: str
    params: dict[str, str]
    level: NotRequired[int]
    """Set when the suggestion is another opponent."""
    primary: NotRequired[bool]
    """Whether the suggestion is the main button, ahead of one more round."""


class Statistic(TypedDict):
    value: str
    label: str


class GameResult(TypedDict):
    winner: Literal["player", "bot", "draw"]
    title: str
    celebrates: bool
    """Whether the title is good news for someone at the screen."""
    text: str
    goes_on: bool
    """Whether the match has more rounds."""
    earlier: Sequence[Outcome]
    """The rounds to pass to `game_start`, so that the match or the tally goes on. Empty when
    neither does."""
    again: str
    """The label of the button that plays `again_link`."""
    again_link: dict[str, str]
    params: dict[str, str]
    """The link to the same choices with a new deal."""
    same_deal: dict[str, str] | None
    scoreboard: Scoreboard | None
    level: int | None
    """The level to remember as the player's own, if any."""
    entry: NotRequired[Mapping[str, object]]
    """What to add to the player's progress."""
    statistics: NotRequired[list[Statistic]]
    advice: NotRequired[str]
    """One thing to try after a loss."""
    suggestion: NotRequired[Suggestion]
    tally: NotRequired[str]
    """Who leads, when two on one screen play single rounds."""


def result_counting_wins(finished: FinishedRound[TableT], text: str, tip: str) -> GameResult:
    """The result of a game whose progress is only the wins and losses against each level."""
    setup, winner = finished.setup, finished.score.rounds[-1].winner
    result = base_result(finished, text)
    if winner == 1:
        result["advice"] = tip
    if setup.calm:
        return result
    result["entry"] = game_entry(setup.game, setup.level, winner)
    next_level = setup.level + 1 if winner == 0 else setup.level - 1
    if winner is not None and next_level in LEVELS:
        result["suggestion"] = Suggestion(
            label=f"Prøv {LEVELS[next_level].name}",
            params=setup.with_changes(level=next_level).link_to_new_deal,
            level=next_level,
            primary=winner == 0,
        )
    return result


def base_result(finished: FinishedRound[TableT], text: str) -> GameResult:
    """What a result has in every game."""
    setup, score = finished.setup, finished.score
    outcome, names = score.rounds[-1], setup.names
    goes_on = bool(setup.goal) and score.winner is None
    winner = _winner(outcome, setup.people)
    this_deal = setup.with_changes(seed=finished.seed, daily=False)
    result = GameResult(
        winner=winner,
        title="Uavgjort",
        celebrates=winner == "player",
        text=text,
        goes_on=goes_on,
        earlier=score.rounds if goes_on or setup.counts_wins else (),
        again="Neste runde" if goes_on else "Ny kamp" if setup.goal else "Spill igjen",
        again_link=setup.link_to_new_deal,
        params=setup.link_to_new_deal,
        same_deal=None if setup.goal else this_deal.link_to_same_deal,
        scoreboard=_scoreboard(score, setup) if setup.goal else None,
        level=None,
    )
    if outcome.winner is not None:
        what = (" runden" if goes_on else " kampen") if setup.goal else ""
        mark = "!" if winner == "player" else ""
        result["title"] = f"{names[outcome.winner]} vant{what}{mark}"
    if setup.counts_wins:
        result["tally"] = _tally(score.totals, names)
    return result


def _tally(wins: Sequence[int], names: Sequence[str]) -> str:
    leader = names[wins.index(max(wins))]
    opening = "Det står" if wins[0] == wins[1] else f"{leader} leder"
    return f"{opening} {max(wins)}–{min(wins)}."


def _winner(outcome: Outcome, people: int) -> Literal["player", "bot", "draw"]:
    if outcome.winner is None:
        return "draw"
    return "bot" if outcome.winner == 1 and people == 1 else "player"


def _scoreboard(score: Score, setup: Setup) -> Scoreboard:
    rounds = [[score.worth(outcome, seat) for seat in SEATS] for outcome in score.rounds]
    rows = [(f"Runde {number}", points) for number, points in enumerate(rounds, 1)]
    if len(rows) > _MOST_ROWS:
        early = len(rows) - _MOST_ROWS + 1
        rows[:early] = [(f"Runde 1–{early}", score._replace(rounds=score.rounds[:early]).totals)]
    return Scoreboard(goal=setup.goal, names=setup.names, rows=rows, totals=score.totals)
