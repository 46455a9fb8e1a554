"""The words of a challenge between two friends: the verdict, the message and the invitation."""

from typing import get_args

from speed_trainer.games.speed.challenge import RaceOutcome, RaceResult, Recipient
from speed_trainer.links import Param
from speed_trainer.params import Params

OUTCOMES: tuple[RaceOutcome, ...] = get_args(RaceOutcome)
_UNNAMED = "Vennen din"


def race_outcome(mine: RaceResult, theirs: RaceResult) -> RaceOutcome:
    if mine.standing == theirs.standing:
        return "likt"
    return "vant" if mine.standing < theirs.standing else "tapte"


def last_race_in(params: Params) -> RaceOutcome | None:
    """How the sender did in the race before this one, if the link is a rematch."""
    word = params.text(Param.LAST_RACE) and params.choice(Param.LAST_RACE, OUTCOMES, "")
    return next((outcome for outcome in OUTCOMES if outcome == word), None)


def verdict(outcome: RaceOutcome, sender: str) -> str:
    """The heading of the result, for the player who took up the challenge."""
    return {
        "vant": f"Du slo {sender or _UNNAMED.lower()}!",
        "tapte": f"{sender or _UNNAMED} vant denne gangen",
        "likt": "Helt likt!",
    }[outcome]


def last_race_sentence(senders_outcome: RaceOutcome, sender: str) -> str:
    """The sentence that tells the recipient of a rematch who won the previous challenge."""
    return {
        "vant": f"{sender} vant sist.",
        "tapte": "Du vant sist.",
        "likt": "Sist ble det helt likt.",
    }[senders_outcome]


def message(mine: RaceResult, animal: str, to: Recipient) -> str:
    """The text that is shared with a challenge's link."""
    achievement = f"{mine} mot {animal} i Speed. Klarer du det bedre?"
    if "last_race" not in to:
        return f"Jeg {achievement}"
    greeting = f"Omkamp, {to['name']}!" if to["name"] else "Omkamp!"
    return f"{greeting} {last_race_sentence(to['last_race'], 'Jeg')} Jeg {achievement}"
