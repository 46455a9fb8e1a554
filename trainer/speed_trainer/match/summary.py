"""A match in a few words, for the lobby and the pause.

The page saves the summary with the match, so that the lobby can list it without the runtime.
"""

from collections.abc import Sequence
from typing import TypedDict

from speed_trainer.catalogue import GAMES
from speed_trainer.match.setup import Setup


class MatchSummary(TypedDict):
    label: str
    """The words on the button that resumes the match."""
    detail: str
    """The score, the game and its rules."""
    kind: str
    """A new match replaces any unfinished saved match of the same kind."""
    link: dict[str, str] | None
    """The link that starts such a match, or None if the saved match cannot be read."""
    link_date: str | None
    """For the deal of the day: the only date on which the link gives these cards."""
    score: str
    """The goal and who leads, or an empty string if no score is kept."""
    quit_question: str
    quit_note: str
    """What is given up along with the round, if the question does not say."""


def summary(setup: Setup, totals: Sequence[int], date: str) -> MatchSummary:
    """`totals` is the score by seat, and `date` the day on which the round was dealt."""
    first, second = setup.names
    lead = _lead(setup.names, totals) if setup.goal or setup.counts_wins else ""
    game = GAMES[setup.game].name
    # The name of a set of rules may have the game's name in it already.
    facts_name_the_game = any(game in fact for fact in setup.facts)
    details = [lead, "" if facts_name_the_game else game, setup.occasion, *setup.facts]
    ends_tally = setup.counts_wins and any(totals)
    return MatchSummary(
        label=f"Fortsett: {first} mot {second}" if setup.people == 2 else f"Fortsett mot {second}",
        detail=" · ".join(filter(None, details)),
        kind=setup.kind,
        link=setup.link_to_same_deal,
        link_date=date if setup.daily else None,
        score=": ".join(filter(None, [setup.goal, lead])),
        quit_question=_quit_question(setup, ends_tally),
        quit_note="Da begynner dere på 0–0 neste gang." if ends_tally else "",
    )


def unreadable_summary() -> MatchSummary:
    """The summary of a saved match that cannot be read. Resuming the match shows an error, from
    which the player can discard it."""
    return MatchSummary(
        label="Et spill vi ikke får lest",
        detail="",
        kind="unreadable",
        link=None,
        link_date=None,
        score="",
        quit_question="",
        quit_note="",
    )


def _lead(names: Sequence[str], totals: Sequence[int]) -> str:
    """The score in words. Only the leader is named, since "Spiller 1 1–2 Spiller 2" is hard to
    read."""
    most, least = max(totals), min(totals)
    if most == 0:
        return ""
    if most == least:
        return f"Det står {most}–{least}"
    return f"{names[totals.index(most)]} leder {most}–{least}"


def _quit_question(setup: Setup, ends_tally: bool) -> str:
    who = "dere" if setup.people == 2 else "du"
    if setup.goal or ends_tally:
        return f"Vil {who} avslutte hele kampen?"
    return f"Vil {who} avslutte runden?"
