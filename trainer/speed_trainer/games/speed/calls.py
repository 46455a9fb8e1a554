"""The page's calls that only Speed answers."""

from speed_trainer.drills.questions import Question
from speed_trainer.games.speed import tip
from speed_trainer.games.speed.adapter import SpeedAdapter
from speed_trainer.games.speed.challenge import Challenge, Recipient, Share, race_of, sender_in
from speed_trainer.games.speed.challenge_text import message
from speed_trainer.games.speed.result import own_result
from speed_trainer.games.speed.review import Review, review
from speed_trainer.ladder import stars
from speed_trainer.links import Param
from speed_trainer.match.match import Match
from speed_trainer.match.screen import screen_with_record
from speed_trainer.match.screen_types import Screen
from speed_trainer.params import Params
from speed_trainer.progress.cache import ProgressCache


class SpeedCalls:
    _match: Match
    _progress_cache: ProgressCache

    def game_sort(self, seat: int, now: int) -> Screen:
        self._speed.scene.sort(self._match.round.table, seat)
        return screen_with_record(self._match, now)

    def game_review(self) -> Review:
        adapter = self._speed
        return review(
            adapter.analysis, adapter.setup.names, self._match.timed.people, not adapter.setup.calm
        )

    def game_practise(self) -> list[Question]:
        """Questions on the result's `tip`."""
        return tip.practice(self._speed.analysis, self._speed.setup, self._match.seed)

    def game_reward(self, progress: str | None, today: str) -> stars.Reward:
        """The stars and best time that the finished round earns. `progress` is from before the
        round, and nothing is saved."""
        entry = self._match.result["entry"]
        level = self._match.setup.level
        return stars.reward(
            self._progress_cache.read_to_change(progress), {**entry, "day": today}, level
        )

    def game_share(self, name: str = "", to: Recipient | None = None) -> Share:
        """The round as a challenge. The sender's `name` is included only if they gave one."""
        setup, round_ = self._speed.setup, self._match.round
        mine, race = own_result(round_), race_of(round_)
        challenge = Challenge(
            setup.preset, setup.same_rank, setup.level, self._match.seed, mine, race
        )
        to = to or Recipient(name="")
        sender = sender_in(Params({Param.SENDER: name}))
        sent = setup.with_changes(challenge=challenge, sender=sender, last_race=to.get("last_race"))
        return Share(params=sent.link_to_same_deal, text=message(mine, setup.names[1], to))

    @property
    def _speed(self) -> SpeedAdapter:
        assert isinstance(self._match.adapter, SpeedAdapter)
        return self._match.adapter
