"""The choices that cost a player a longer run, judged only by what that player could see."""

from bisect import bisect_right

from speed_engine.cards import JOKERS, Card
from speed_engine.games.speed.runs import Run, after_play, longest_run
from speed_engine.games.speed.table import Table
from speed_trainer.games.speed.analysis import Analysis, CardWait
from speed_trainer.games.speed.choice import worth_of_plays
from speed_trainer.games.speed.moments import Moment, MomentKind
from speed_trainer.match.timed import REACTION_MS

LEAST_GAIN = 10
"""The smallest gain that is reported, in hundredths of a card. A smaller one is a matter of
taste."""


def better_run(view: Table, seat: int, made: tuple[Card, int]) -> tuple[Run, int] | None:
    """If the play that was `made` missed the longest run: that run, and its gain in hundredths of a
    card. A shorter run that blocks the opponent can be as good, so the run is returned only if the
    bot's scoring (`worth_of_plays`) also prefers it."""
    hand, plays = view.hand(seat), [play for play in view.plays(seat) if play[0] not in JOKERS]
    if made not in plays or len(plays) == 1:
        return None
    runs = {
        play: (play, *longest_run(*after_play(hand, view.tops, *play), view.rules))
        for play in plays
    }
    longest = max(map(len, runs.values()))
    if len(runs[made]) == longest:
        return None
    worth = worth_of_plays(view, seat)
    starts = [play for play in plays if len(runs[play]) == longest]
    best = max(starts, key=lambda play: (worth(play), play[0] == made[0]))
    gain = round(100 * (worth(best) - worth(made)))
    return (runs[best], gain) if gain >= LEAST_GAIN else None


def poor_choices(analysis: Analysis, seat: int) -> list[Moment]:
    """The player's poorer choices, the costliest first."""
    found, notice_ms = [], max(REACTION_MS, analysis.usual_ms(seat) // 2)
    for wait in (wait for wait in analysis.waits(seat) if wait.laid):
        frame = wait.frames[-1]
        made = wait.card, analysis.events[frame].place or 0
        if better := better_run(analysis.tables[frame].view(seat), seat, made):
            run, gain = better
            if _had_time_to_see(analysis, seat, wait, run, notice_ms):
                found.append(Moment(MomentKind.CHOICE, frame, run[0][0], run, cost=gain))
    return sorted(found, key=lambda moment: -moment.cost)


def _had_time_to_see(
    analysis: Analysis, seat: int, wait: CardWait, run: Run, notice_ms: int
) -> bool:
    """Whether the player could have seen the tops and the run's cards. A card that appeared while
    the finger was on its way counts as unseen, unless the card that was laid appeared no sooner."""
    tables, frame = analysis.tables, wait.frames[-1]
    decided_at = analysis.events[frame].time - notice_ms
    decision_frame = max(0, bisect_right(analysis.times, decided_at) - 1)
    hands_since = (table.hands[seat] for table in tables[decision_frame:])
    hand = next(hand for hand in hands_since if wait.card in hand)
    tops = tables[max(decision_frame, wait.frames[0])].tops
    return tops == tables[frame].tops and all(card in hand for card, _ in run)
