"""The page's calls for a match. `now` is the page's time in whole milliseconds."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypedDict

from speed_engine.game import Outcome
from speed_trainer.errors import InputError
from speed_trainer.links import Link
from speed_trainer.match.adapter import GameAdapter, adapter_type
from speed_trainer.match.game_moves import Press
from speed_trainer.match.intro import Intro, intro
from speed_trainer.match.lobby import Lobby
from speed_trainer.match.match import VERSION, Match, RoundStart
from speed_trainer.match.result import PlayerSettings
from speed_trainer.match.screen import screen, screen_with_record
from speed_trainer.match.screen_types import Screen
from speed_trainer.match.setup import Choices, game_in
from speed_trainer.match.summary import MatchSummary, summary, unreadable_summary
from speed_trainer.params import Params
from speed_trainer.scene import Spot


class GamePressed(TypedDict):
    """A press that Python had not yet answered when the page was left."""

    seat: int
    card: str
    source: Spot
    target: Spot | None
    seen: int
    after: int
    """The milliseconds from the record's time to the press."""


def _press(seat: int, card: str, source: Spot, target: Spot | None) -> Press:
    """JSON delivers spots as lists, which would never compare equal to tuples."""
    return Press(seat, card, (source[0], source[1]), target and (target[0], target[1]))


def _adapter(
    link: Link,
    today: str,
    names: Sequence[str] = (),
    level: int = 1,
    previous: GameAdapter[Any] | None = None,
) -> GameAdapter[Any]:
    params = Params(link)
    adapter = adapter_type(game_in(params))
    return adapter(adapter.setup_type.from_link(params, today, level).with_names(names), previous)


def _restored(record: str, now: int) -> Match:
    saved = json.loads(record)
    if saved["version"] != VERSION:
        raise ValueError(saved["version"])
    start = RoundStart(*saved["start"])
    adapter = _adapter(start.params, start.today, start.names)
    match = Match(adapter, start, PlayerSettings(*saved["helps"]), now)
    match.restore(saved, now)
    return match


@contextmanager
def _reading_record() -> Iterator[None]:
    """Turn whatever a damaged record raises into a message for the player."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError("Vi får ikke lest spillet du holdt på med.") from error


class MatchCalls:
    _match: Match

    def game_open(
        self, params: Link, today: str, level: int = 1, names: Sequence[str] = ()
    ) -> Lobby:
        """The lobby for a link. `level` is used unless the link has one, and `names` are for two
        on one screen."""
        adapter = _adapter(params, today, names, level)
        lobby = adapter.lobby()
        lobby["note"] = f"{lobby['note']} {adapter.setup.ignored_note(Params(params))}".strip()
        return lobby

    def game_choose(self, params: Link, today: str, choices: Choices) -> Link:
        return _adapter(params, today).setup.with_choices(choices).link_to_same_deal

    def game_intro(self, params: Link, today: str) -> Intro:
        return intro(_adapter(params, today))

    def game_start(
        self,
        params: Link,
        today: str,
        seed: int,
        now: int,
        earlier: Sequence[Outcome] = (),
        names: Sequence[str] = (),
        settings: PlayerSettings | None = None,
    ) -> Screen:
        last: Match | None = getattr(self, "_match", None)
        adapter = _adapter(params, today, names, previous=last.adapter if last else None)
        turn = last.start.turn + 1 if last else seed
        start = RoundStart(params, today, seed, earlier, names, turn)
        self._match = Match(adapter, start, PlayerSettings(*settings or ()), now)
        return screen_with_record(self._match, now)

    def game_restore(self, record: str, now: int, pressed: Sequence[GamePressed] = ()) -> Screen:
        """Restore a saved match, paused, in a new worker, on a new page or in a new release."""
        with _reading_record():
            self._match = _restored(record, now)
            for each in pressed:
                press = _press(each["seat"], each["card"], each["source"], each["target"])
                self._match.press(press, each["seen"], now + each["after"])
            self._match.clock.pause(now)
            return self.game_tick(now)

    def game_summary(self, record: str) -> MatchSummary:
        """The summary of a saved match, for one that an earlier release saved without a summary."""
        try:
            with _reading_record():
                match = _restored(record, 0)
        except InputError:
            return unreadable_summary()
        return summary(match.setup, match.score.totals, match.start.today)

    def game_tick(self, now: int) -> Screen:
        reply = screen(self._match, now)
        if reply["events"]:
            reply["record"] = self._match.record(now)
        return reply

    def game_press(
        self, seat: int, card: str, source: Spot, target: Spot | None, seen: int, now: int
    ) -> Screen:
        """`card` is empty unless a face-up card was pressed. `seen` is the `event_count` of the
        screen that the player saw."""
        note = self._match.press(_press(seat, card, source, target), seen, now)
        reply = self.game_tick(now)
        if note:
            reply["events"].append({"kind": "refused", "seat": seat, "note": note, "spoken": note})
        return reply

    def game_pause(self, now: int) -> Screen:
        self._match.tick(now)
        self._match.clock.pause(now)
        return screen_with_record(self._match, now)

    def game_resume(self, now: int, settings: PlayerSettings | None = None) -> Screen:
        """The player may have changed their settings during the pause."""
        match = self._match
        if settings:
            real, hints = settings
            match.settings = PlayerSettings(match.settings.real and real, hints)
        match.clock.resume(now)
        return screen_with_record(match, now)

    def game_read(self) -> str:
        adapter = self._match.adapter
        return adapter.wording.read(adapter.scene.view(self._match.round.table))
