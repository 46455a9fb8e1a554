"""What the page says when a round has ended."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from speed_engine.table import SEATS, Outcome
from speed_trainer.bots.levels import LEVELS
from speed_trainer.game.analysis import CLEAR_LEAD, Analysis
from speed_trainer.game.challenge import LONGEST_MS, Challenge, Result
from speed_trainer.game.match import Match
from speed_trainer.game.review import missed_pairs
from speed_trainer.progress.entries import RoundEntry, round_entry
from speed_trainer.wording import seconds

_MOST_ROWS = 4


class Scoreboard(TypedDict):
    goal: str
    names: list[str]
    rounds: list[list[int]]
    rows: list[tuple[str, list[int]]]
    """The rounds as they are shown, with the early ones of a long match added up in one row."""
    totals: list[int]


class Suggestion(TypedDict):
    label: str
    params: dict[str, str]


class Share(TypedDict):
    params: dict[str, str]
    text: str


class GameResult(TypedDict):
    winner: Literal["player", "bot", "draw"]
    title: str
    text: str
    goes_on: bool
    earlier: Sequence[Outcome]
    """Takes the match up after this round, if it is given to `game_start`."""
    again: str
    again_link: dict[str, str]
    params: dict[str, str]
    same_deal: dict[str, str] | None
    scoreboard: Scoreboard | None
    level: int | None
    """The level to remember, if the player chose it."""
    entry: NotRequired[RoundEntry]
    advice: NotRequired[str]
    verdict: NotRequired[str]
    suggestion: NotRequired[Suggestion]
    share: NotRequired[Share]


def result(match: Match, analysis: Analysis) -> GameResult:
    setup, score = match.setup, match.score
    outcome, names = score.rounds[-1], setup.names
    goes_on = bool(setup.goal) and score.winner is None
    shown = GameResult(
        winner=_winner(outcome, setup.people),
        title="Uavgjort",
        text="Ingen kan legge, og det hjelper ikke å stokke.",
        goes_on=goes_on,
        earlier=score.rounds,
        again="Neste runde" if goes_on else "Ny kamp" if setup.goal else "Spill igjen",
        again_link=setup.params,
        params=setup.params,
        same_deal=None if setup.goal else setup._replace(seed=match.seed, daily=False).same_deal,
        scoreboard=_scoreboard(match) if setup.goal else None,
        level=setup.level if setup.people == 1 and not setup.challenge else None,
    )
    if outcome.winner is not None:
        what = "" if not setup.goal else " runden" if goes_on else " kampen"
        mark = "!" if shown["winner"] == "player" else ""
        shown["title"] = f"{names[outcome.winner]} vant{what}{mark}"
        shown["text"] = f"{names[1 - outcome.winner]} hadde {outcome.loser_cards} kort igjen."
        if not setup.calm:
            shown["text"] += f" Runden tok {seconds(analysis.length_ms)}."
    if setup.people == 1:
        word = {0: "won", 1: "lost", None: "drawn"}[outcome.winner]
        misses = missed_pairs(analysis, 0, timed=not setup.calm)
        shown["entry"] = round_entry(None if setup.calm else setup.level, word, misses)
        if not setup.calm:
            _add_comparisons(shown, match, analysis)
    return shown


def _winner(outcome: Outcome, people: int) -> Literal["player", "bot", "draw"]:
    if outcome.winner is None:
        return "draw"
    return "bot" if outcome.winner == 1 and people == 1 else "player"


def _scoreboard(match: Match) -> Scoreboard:
    score = match.score
    rounds = [[score.worth(outcome, seat) for seat in SEATS] for outcome in score.rounds]
    rows = [(f"Runde {number}", points) for number, points in enumerate(rounds, 1)]
    if len(rows) > _MOST_ROWS:
        early = len(rows) - _MOST_ROWS + 1
        rows[:early] = [(f"Runde 1–{early}", score._replace(rounds=score.rounds[:early]).totals)]
    setup = match.setup
    return Scoreboard(
        goal=setup.goal, names=setup.names, rounds=rounds, rows=rows, totals=score.totals
    )


def _add_comparisons(shown: GameResult, match: Match, analysis: Analysis) -> None:
    """How a round against the clock compares: with the levels, and with a friend's."""
    setup, outcome = match.setup, match.score.rounds[-1]
    mine = Result(analysis.tables[-1].cards_left(0), min(analysis.length_ms, LONGEST_MS))
    challenge = Challenge(setup.preset, setup.same_rank, setup.level, match.seed, mine)
    lead = outcome.loser_cards * (1 if outcome.winner == 0 else -1)
    level = match.pace.even_level(setup.level, lead)
    shown["share"] = Share(
        params=setup._replace(challenge=challenge).same_deal,
        text=f"Jeg {mine} mot {setup.names[1]} i Speed. Klarer du det bedre?",
    )
    shown["advice"] = _advice(level, setup.level, lead)
    if level != setup.level:
        params = setup._replace(level=level).params
        shown["suggestion"] = Suggestion(label=f"Prøv {LEVELS[level].name}", params=params)
    if setup.challenge:
        shown["verdict"] = setup.challenge.verdict(mine)
        if mine.standing >= setup.challenge.result.standing:
            shown["again"], shown["again_link"] = "Prøv igjen", setup.same_deal


def _advice(level: int, played: int, lead: int) -> str:
    name = LEVELS[level].name
    if level == played and lead >= CLEAR_LEAD:
        return f"Du er for rask selv for {name}!"
    if level == played and lead <= -CLEAR_LEAD:
        return "Prøv rolig spill under «Meny» og «Flere valg». Da venter boten på deg."
    return f"{name} (nivå {level}) er omtrent like god som deg."
