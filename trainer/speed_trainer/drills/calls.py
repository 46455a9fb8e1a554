"""The page's calls for a drill or a sprint."""

from collections.abc import Sequence
from typing import TypedDict

from speed_engine.seeded_random import SeededRandom
from speed_trainer.drills.practice import OpenedDrill, Practice, asked_again
from speed_trainer.drills.questions import Question, QuestionCards
from speed_trainer.drills.sprint import Sprint, SprintScreen
from speed_trainer.links import Link
from speed_trainer.params import Params
from speed_trainer.progress.cache import ProgressCache


class SprintPressed(TypedDict):
    """An answer that had not reached Python when the player left the page."""

    given: list[str]
    after: int
    """The ms from the record's time to the press."""


class DrillCalls:
    _sprint: Sprint
    _progress_cache: ProgressCache

    def drill_open(self, params: Link) -> OpenedDrill:
        return Practice.from_link(Params(params)).opened()

    def drill_next(self, params: Link, progress: str | None, seed: int) -> Question:
        practice = Practice.from_link(Params(params))
        return practice.next_question(self._progress_cache.read(progress), SeededRandom(seed))

    def drill_again(self, questions: Sequence[QuestionCards]) -> list[Question]:
        """Rebuild the questions of a saved set, in this release's words."""
        return [asked_again(cards) for cards in questions]

    def sprint_high_score(self, progress: str | None, score: int | None = None) -> str:
        """The sentence about the player's high score. Give the `score` of a finished sprint once
        its entry has been counted into `progress`."""
        summary = self._progress_cache.read(progress)
        if score is not None and summary.is_new_high_score(score):
            return "Ny rekord!"
        return f"Rekorden din er {summary.best_sprint} poeng." if summary.sprints else ""

    def sprint_start(self, params: Link, seed: int, now: int) -> SprintScreen:
        practice = Practice.from_link(Params(params))
        self._sprint = Sprint.started(practice, seed, now)
        return self._sprint.screen(now)

    def sprint_restore(
        self, record: str, now: int, pressed: Sequence[SprintPressed] = ()
    ) -> SprintScreen:
        self._sprint = Sprint.restored(record, now)
        for press in pressed:
            self._sprint.answer(press["given"], now + press["after"])
        return self.sprint_pause(now)

    def sprint_press(self, given: Sequence[str], now: int) -> SprintScreen:
        self._sprint.answer(given, now)
        return self._sprint.screen(now)

    def sprint_tick(self, now: int) -> SprintScreen:
        return self._sprint.screen(now)

    def sprint_pause(self, now: int) -> SprintScreen:
        self._sprint.clock.pause(now)
        return self._sprint.screen(now)

    def sprint_resume(self, now: int) -> SprintScreen:
        self._sprint.clock.resume(now)
        return self._sprint.screen(now)
