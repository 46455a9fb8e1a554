"""The reply that the page draws a match from. `screen.py` fills it in."""

from typing import Literal, NotRequired, TypedDict

from speed_trainer.ladder.character import Opponent
from speed_trainer.match.result import GameResult
from speed_trainer.match.summary import MatchSummary
from speed_trainer.scene import Movement, Scene

PlayState = Literal["playing", "paused", "finished"]


class ScreenEvent(TypedDict):
    kind: str
    """An action's verb, or `refused` for a press that was turned down without a penalty."""
    seat: int | None
    note: str
    """Shown briefly on the board."""
    spoken: str
    """For a screen reader."""


class Prediction(TypedDict):
    """The event that a press is certain to lead to, and its first movement."""

    kind: str
    note: str
    movement: Movement


class SeatState(TypedDict):
    left: int
    final_stretch: str
    """What to call out when the seat is about to finish, or an empty string."""
    locked_ms: int
    nudge: int
    """1 when the round has waited a while for this player, and 2 after twice as long."""


class BoardState(TypedDict):
    """The part of a screen that does not depend on the clock."""

    scene: Scene
    events: list[ScreenEvent]
    seats: list[SeatState]
    phase: str


class Screen(BoardState):
    state: PlayState
    game: str
    names: list[str]
    people: int
    calm: bool
    narrated: bool
    """Whether the play is slow enough for a screen reader to say every event."""
    goal: str
    totals: list[int] | None
    """The score of a match, or the single rounds that each of two on one screen has won."""
    race_length: int
    """The value of `SeatState.left` at which a player's progress bar is empty."""
    count: int | None
    """The number that a countdown has reached."""
    status: str
    reminder: str
    """Replaces the status for a player who has reminders turned on."""
    wake: int | None
    """When the screen next changes by itself, in the page's time."""
    event_count: int
    """The number of events so far. A press sends it back to say which table the player saw."""
    predictions: dict[str, Prediction]
    """What each press leads to until `wake`, keyed by `source>target`. A slow phone has no time to
    ask Python in the frame after a press."""
    record: NotRequired[str]
    """The saved state for `game_restore`, if it has changed."""
    summary: NotRequired[MatchSummary]
    """Sent when the round is dealt, and whenever play has stopped."""
    opponent: NotRequired[Opponent]
    result: NotRequired[GameResult]
