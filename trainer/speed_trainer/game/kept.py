"""What a round against a bot leaves in the player's progress, besides who won."""

from speed_trainer.game.analysis import Analysis
from speed_trainer.game.setup import Setup
from speed_trainer.progress.entries import PaceEntry

_LEAST_DECISIONS = 4


def pace_entry(setup: Setup, analysis: Analysis) -> PaceEntry | None:
    """A calm round has no pace, since nothing in it asks for speed."""
    pace = analysis.pace(0)
    if setup.calm or pace.cards < _LEAST_DECISIONS:
        return None
    rules = {"same_rank": setup.same_rank, "jokers": setup.rules.jokers}
    ways = [name for name, used in rules.items() if used]
    return PaceEntry(ms=pace.ms // pace.cards, level=setup.level, rules=ways)
