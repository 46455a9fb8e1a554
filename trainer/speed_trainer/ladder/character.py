"""An opponent's face and words through a round.

The face and the words depend only on what the player has also seen, so they give no hidden card
away. Neither has any effect on the play.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypedDict

from speed_engine.game import SEATS, TableT
from speed_engine.round import Event, Round
from speed_trainer.ladder.phrases import OPPONENT_TEXT

Mood = Literal["calm", "thinking", "pleased", "startled", "beaten"]

_PLAYER, _BOT = 0, 1
_IMPRESSIVE_RUN = 3
_FEW_CARDS = 3
_MOOD_MS = 1500
"""A reaction stays at least this long, so that the face does not flicker."""
_QUIET_MS = 8000
"""The least time between two phrases, since the player has cards to look at."""


class Opponent(TypedDict):
    level: int
    mood: Mood
    phrase: str
    """The last phrase that was said. No phrase comes twice in a round."""


class _Reaction(NamedTuple):
    mood: Mood
    phrases: tuple[str, ...]


class Character:
    def __init__(self, level: int, turn: int) -> None:
        """`turn` goes up by one with each round, so that the next round has other phrases."""
        self._level, self._turn, self._phrases = level, turn, OPPONENT_TEXT[level]
        self._mood: Mood = "calm"
        self._phrases_used = [self._pick(self._phrases.hello)]
        self._events_seen = self._mood_until = self._quiet_until = 0
        self._run_lengths = [0, 0]

    def look(self, round_: Round[TableT], cards_left: Callable[[TableT, int], int]) -> Opponent:
        """Catch up with the round's events. The face is the same however often this is called."""
        for index in range(self._events_seen, len(round_.events)):
            table = round_.tables[index + 1]
            self._see(round_.events[index], [cards_left(table, seat) for seat in SEATS])
        self._events_seen = len(round_.events)
        if round_.outcome:
            mood, phrases = self._final_reaction(round_.outcome.winner)
            return Opponent(level=self._level, mood=mood, phrase=self._pick(phrases))
        return Opponent(level=self._level, mood=self._mood, phrase=self._phrases_used[-1])

    def _see(self, event: Event, cards_left: list[int]) -> None:
        if event.verb in ("lay", "flip"):
            self._run_lengths = [
                length + 1 if seat == event.seat else 0
                for seat, length in enumerate(self._run_lengths)
            ]
        if reaction := self._reaction(event, cards_left):
            self._mood, self._mood_until = reaction.mood, event.time + _MOOD_MS
            phrase = self._pick(reaction.phrases)
            if phrase not in self._phrases_used and event.time >= self._quiet_until:
                self._phrases_used.append(phrase)
                self._quiet_until = event.time + _QUIET_MS
        elif event.time >= self._mood_until:
            self._mood = "thinking" if cards_left[_BOT] > cards_left[_PLAYER] else "calm"

    def _reaction(self, event: Event, cards_left: list[int]) -> _Reaction | None:
        """The reaction to an event, if any. A mistake by the player gets comfort, and never
        glee."""
        phrases, runs = self._phrases, self._run_lengths
        if event.seat == _PLAYER:
            if event.verb in ("wrong", "early"):
                return _Reaction("calm", phrases.comfort)
            if event.verb == "lay" and cards_left[_PLAYER] <= _FEW_CARDS:
                return _Reaction("startled", phrases.close)
            if event.verb == "lay" and runs[_PLAYER] >= _IMPRESSIVE_RUN:
                return _Reaction("startled", phrases.impressed)
        if event.seat == _BOT:
            if event.verb == "late":
                return _Reaction("startled", phrases.impressed)
            if event.verb == "lay" and runs[_BOT] >= _IMPRESSIVE_RUN:
                return _Reaction("pleased", phrases.flowing)
        return None

    def _final_reaction(self, winner: int | None) -> _Reaction:
        if winner is None:
            return _Reaction("calm", self._phrases.drawn)
        if winner == _BOT:
            return _Reaction("pleased", self._phrases.thanks)
        return _Reaction("beaten", self._phrases.beaten)

    def _pick(self, phrases: tuple[str, ...]) -> str:
        return phrases[self._turn % len(phrases)]
