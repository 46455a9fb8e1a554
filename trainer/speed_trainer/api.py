"""The browser's one way in: a JSON request to `handle`, and a JSON reply.

A request is `{"call": name, ...arguments}`, where the name is a public method of `Session`.
A reply is `{"value": ...}`, or `{"problem": text}` when a link or a file was at fault.
In the browser it can also be `{"needs": game}`: fetch that game's code, and ask again.
The page's types are made from these signatures, by `scripts/contract.py`.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypedDict

from speed_engine.chance import Chance
from speed_engine.play import Refused
from speed_engine.table import Outcome
from speed_trainer.drills.practice import OpenedDrill, Practice
from speed_trainer.drills.questions import Question
from speed_trainer.drills.sprint import Sprint, SprintScreen, record_note
from speed_trainer.game import commentary
from speed_trainer.game.analysis import Pace
from speed_trainer.game.events import Slip
from speed_trainer.game.kinds import SPEED
from speed_trainer.game.match import Match
from speed_trainer.game.review import Review, review
from speed_trainer.game.screen import GameScreen, Intro, RelativeScreen, screen
from speed_trainer.game.setup import Choices, Lobby, Setup, overruled
from speed_trainer.ladder import stars, tip
from speed_trainer.params import Params
from speed_trainer.players import checked_names
from speed_trainer.progress import entries, report, stored
from speed_trainer.progress.daily import Daily, daily
from speed_trainer.progress.summary import Progress
from speed_trainer.scene import Spot
from speed_trainer.wording import Problem

if TYPE_CHECKING:
    from speed_trainer.relatives.match import RelativeMatch

Screen = GameScreen | RelativeScreen
Reply = Mapping[str, object]
Link = Mapping[str, str]


class Folded(TypedDict):
    progress: str
    skipped: list[str]
    """The lines that are damaged or from a newer release."""


class Inspected(TypedDict):
    overview: str
    progress: str
    name: str
    """Of the player that the file was made for, or empty."""


class _NotFetched(Exception):
    pass


def _setup(params: Link, today: str, level: int = 1) -> Setup:
    setup = Setup.from_link(Params(params), today, level)
    if setup.game != SPEED and not find_spec(f"speed_trainer.{setup.game}"):
        raise _NotFetched(setup.game)
    return setup


class Session:
    """One page's match and sprint. Progress belongs to the page, which passes it in as text."""

    _match: Match
    _sprint: Sprint

    def __init__(self) -> None:
        self._pace = Pace()
        self._events_shown = 0
        self._relative: RelativeMatch | None = None
        """It is played in place of `_match`."""
        self._parsed: dict[str, Progress] = {}

    def game_open(
        self, params: Link, today: str, level: int = 1, names: Sequence[str] = ()
    ) -> Lobby:
        """`level` is the player's own, which counts unless the link has one. `names` are for two
        on one screen."""
        lobby = _setup(params, today, level).named(names).lobby()
        lobby["note"] = f"{lobby['note']} {overruled(Params(params))}".strip()
        return lobby

    def game_choose(
        self, params: Link, today: str, choices: Choices, names: Sequence[str] = ()
    ) -> Lobby:
        return _setup(params, today).chosen(choices).named(names).lobby()

    def game_start(
        self,
        params: Link,
        today: str,
        seed: int,
        now: int,
        earlier: Sequence[Outcome] = (),
        names: Sequence[str] = (),
    ) -> Screen:
        setup, rounds = _setup(params, today), [Outcome(*each) for each in earlier]
        if setup.game != SPEED:
            from speed_trainer.relatives.match import RelativeMatch

            self._relative = RelativeMatch(setup, seed, now)
            return self._relative.screen(now)
        self._relative = None
        self._match = Match(setup.named(names), seed, now, self._pace, rounds)
        self._events_shown = 0
        return self._screen(now)

    def game_next(self, now: int) -> GameScreen:
        self._match.next_round(now)
        return self._screen(now)

    def game_tick(self, now: int) -> Screen:
        return self._relative.screen(now) if self._relative else self._screen(now)

    def game_move(
        self, card: str, source: Spot, target: Spot | None, seen: int, now: int
    ) -> RelativeScreen:
        """A press in one of Speed's relatives. `card` is empty unless it was on an open card."""
        assert self._relative
        aim = target and (target[0], target[1])
        self._relative.press(card, (source[0], source[1]), aim, seen, now)
        return self._relative.screen(now)

    def game_intro(self, params: Link, today: str) -> Intro:
        """For one of Speed's relatives."""
        setup = _setup(params, today)
        from speed_trainer.relatives.intro import intro

        return intro(setup)

    def game_press(
        self, seat: int, card: str, pile: int | None, seen: list[str], now: int
    ) -> GameScreen:
        return self._after(lambda: self._match.press(seat, card, pile, seen, now), seat, now)

    def game_draw(self, seat: int, now: int) -> GameScreen:
        return self._after(lambda: self._match.draw(seat, now), seat, now)

    def game_flip(self, seat: int, now: int) -> GameScreen:
        """Offer to flip."""
        return self._after(lambda: self._match.offer(seat, now), seat, now)

    def game_sort(self, seat: int, now: int) -> GameScreen:
        self._match.sort(seat)
        return self._screen(now)

    def game_pause(self, now: int) -> Screen:
        (self._relative or self._match).pause(now)
        return self.game_tick(now)

    def game_resume(self, now: int) -> Screen:
        (self._relative or self._match).clock.resume(now)
        return self.game_tick(now)

    def game_read(self) -> str:
        if self._relative:
            return self._relative.read()
        match = self._match
        hands = [match.hand(seat) for seat in match.timed.people]
        return commentary.read_table(match.timed.round.table, hands, match.setup.names)

    def game_review(self) -> Review | None:
        match = None if self._relative else self._match
        if not match or not match.analysis:
            return None
        return review(match.analysis, match.setup.names, match.timed.people, not match.setup.calm)

    def game_practise(self) -> list[Question]:
        """Questions on the result's `tip`."""
        match = self._match
        return tip.practice(match.analysis, match.setup, match.seed) if match.analysis else []

    def ladder_open(self, progress: str | None, game: str = SPEED) -> stars.Ladder:
        summary = self._read(progress)
        return stars.ladder(summary) if game == SPEED else stars.wins(summary, game)

    def ladder_reward(self, progress: str | None, entry: Reply, level: int) -> stars.Reward:
        """What a won round's entry earns, given the progress from before it. It counts nothing."""
        return stars.reward(self._taken(progress), entry, level)

    def drill_open(self, params: Link) -> OpenedDrill:
        return Practice.from_link(Params(params)).opened()

    def drill_next(self, params: Link, progress: str | None, seed: int) -> Question:
        return Practice.from_link(Params(params)).next_question(self._read(progress), Chance(seed))

    def sprint_record(self, progress: str | None) -> str:
        return record_note(self._read(progress).best_sprint)

    def sprint_start(self, params: Link, progress: str | None, seed: int, now: int) -> SprintScreen:
        practice = Practice.from_link(Params(params))
        self._sprint = Sprint(practice, self._read(progress).best_sprint, seed, now)
        return self._sprint.screen(now)

    def sprint_answer(self, given: Sequence[str], now: int) -> SprintScreen:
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

    def daily_open(self, progress: str | None, today: str, level: int = 1) -> Daily:
        return daily(self._read(progress), today, level)

    def progress_fold(self, progress: str | None, lines: Sequence[str]) -> str:
        summary = self._taken(progress)
        entries.fold(summary, lines)
        return self._written(summary)

    def progress_take(self, progress: str | None, lines: Sequence[str]) -> Folded:
        """As `progress_fold`, but a line that cannot be read stops no other."""
        summary = self._taken(progress)
        skipped = entries.fold_readable(summary, lines)
        return Folded(progress=self._written(summary), skipped=skipped)

    def progress_report(self, progress: str | None) -> report.ProgressReport:
        return report.report(self._read(progress))

    def progress_inspect(self, text: str, size: int) -> Inspected:
        """Check a file that the player chose, and give it back as it would be stored."""
        stored.check_size(size)
        summary = stored.load(text)
        name = stored.take_name(summary)
        return {
            "overview": report.overview(summary),
            "progress": stored.dump(summary),
            "name": name,
        }

    def progress_export(self, progress: str, name: str) -> str:
        return stored.with_name(progress, name)

    def players_name(self, typed: Sequence[str], others: Sequence[str]) -> list[str]:
        return checked_names(typed, others)

    def _read(self, progress: str | None) -> Progress:
        """What this session wrote last is not parsed again, so an answer's cost stays flat."""
        if progress is None:
            return Progress()
        return self._parsed.get(progress) or stored.load(progress)

    def _taken(self, progress: str | None) -> Progress:
        """A summary to change, which then no longer stands for its text."""
        summary, self._parsed = self._read(progress), {}
        return summary

    def _written(self, summary: Progress) -> str:
        text = stored.dump(summary)
        self._parsed = {text: summary}
        return text

    def _after(self, press: Callable[[], None], seat: int, now: int) -> GameScreen:
        try:
            press()
        except Refused as refusal:
            return self._screen(now, Slip(seat, refusal.reason))
        return self._screen(now)

    def _screen(self, now: int, slip: Slip | None = None) -> GameScreen:
        self._match.tick(now)
        events = len(self._match.timed.round.events)
        reply = screen(self._match, now, min(self._events_shown, events), slip)
        self._events_shown, self._pace = events, self._match.pace
        return reply

    def handle(self, request: str) -> str:
        arguments = json.loads(request)
        reply: Reply
        try:
            reply = {"value": getattr(self, arguments.pop("call"))(**arguments)}
        except Problem as problem:
            reply = {"problem": str(problem)}
        except _NotFetched as game:
            reply = {"needs": str(game)}
        return json.dumps(reply, separators=(",", ":"))


handle = Session().handle
