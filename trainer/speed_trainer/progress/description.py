"""One sentence that sums up a player's progress."""

from speed_trainer.progress.summary import Progress
from speed_trainer.wording import listed, seconds, sentence, with_noun


def describe(progress: Progress, best_stopwatch_ms: int = 0) -> str:
    """The sentence has enough figures to tell two players' progress apart."""
    if progress.is_empty and not best_stopwatch_ms:
        return "Ingen fremgang ennå."
    parts = []
    if progress.answers:
        parts.append(f"{progress.answers} svar")
    if progress.rounds:
        parts.append(with_noun(progress.rounds, "runde", "runder"))
    if progress.sprints:
        parts.append(f"en sprintrekord på {progress.best_sprint} poeng")
    if best_stopwatch_ms:
        parts.append(f"hele kortstokken på {seconds(best_stopwatch_ms)}")
    return sentence(f"{listed(parts) or 'så vidt i gang'}.")
