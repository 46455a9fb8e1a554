"""The drill that a link asks for, and its first questions, which are dealt at build time."""

from typing import NamedTuple, TypedDict

from speed_engine.seeded_random import SeededRandom
from speed_trainer.catalogue import ALL_DRILLS, DEFAULT_DRILL, DRILLS, SPRINT
from speed_trainer.drills import ligretto
from speed_trainer.drills.card_parsing import parse_ranks
from speed_trainer.drills.linked_position import linked_position
from speed_trainer.drills.questions import Question, QuestionCards, next_question, question
from speed_trainer.errors import InputError
from speed_trainer.links import Param, link
from speed_trainer.marking.position import Position
from speed_trainer.params import Params
from speed_trainer.progress.summary import Progress
from speed_trainer.wording import RANK_SIGNS, listed

PREBUILT_COUNT = 20


class OpenedDrill(TypedDict):
    drill: str
    sprint: bool
    heading: str
    own_cards: bool
    """Whether the drill is from another game, with its own deck."""
    timed: bool
    first: Question | None
    """The question that the link spells out, if it does."""
    link: dict[str, str]
    """The link parameters in their standard spelling, without the linked question."""


class Practice(NamedTuple):
    """A drill and the options that it is practised with."""

    drill: str = DEFAULT_DRILL
    same_rank: bool = False
    focus: tuple[int, ...] = ()
    """One of these ranks is on a pile in every question."""
    timed: bool = True
    """Only the sprint has a clock."""
    position: Position | None = None
    """The first question, if the link spells one out."""

    @staticmethod
    def from_link(params: Params) -> "Practice":
        drill = params.choice(Param.DRILL, ALL_DRILLS, DEFAULT_DRILL)
        if drill not in DRILLS:
            _refuse_speed_options(params, ALL_DRILLS[drill].name)
            return Practice(drill)
        return Practice(
            drill,
            params.flag(Param.SAME_RANK),
            tuple(sorted(parse_ranks(params.text(Param.FOCUS)))),
            params.flag(Param.TIMED, default=True),
            linked_position(params),
        )

    def next_question(self, progress: Progress, rng: SeededRandom) -> Question:
        if self.drill not in DRILLS:
            return ligretto.next_question(rng)
        return next_question(self.drill, self.same_rank, progress, rng, self.focus)

    def opened(self) -> OpenedDrill:
        options = {
            Param.DRILL: self.drill,
            Param.FOCUS: ",".join(RANK_SIGNS[rank] for rank in self.focus),
            Param.SAME_RANK: self.same_rank,
            Param.TIMED: None if self.timed else "av",
        }
        return OpenedDrill(
            drill=self.drill,
            sprint=self.drill == SPRINT,
            heading=f"Øv på {'Speed' if self.drill in DRILLS else ALL_DRILLS[self.drill].name}",
            own_cards=self.drill not in DRILLS,
            timed=self.timed,
            first=question(self.position) if self.position and self.drill != SPRINT else None,
            link=link(options),
        )


def asked_again(cards: QuestionCards) -> Question:
    """The whole question, rebuilt from the cards that a saved set holds."""
    drill, tops, hand = cards["drill"], cards["tops"], cards["hand"]
    if drill not in DRILLS:
        return ligretto.question(tops, hand)
    return question(Position(tops, hand, drill, cards["same_rank"], cards["other"]))


def _refuse_speed_options(params: Params, name: str) -> None:
    given = [Param.SAME_RANK] if params.flag(Param.SAME_RANK) else []
    given += [param for param in (Param.FOCUS, Param.TOPS, Param.HAND) if params.text(param)]
    if given:
        names = listed([f"«{param}»" for param in given])
        raise InputError(f"{name} har andre kort og regler enn Speed. Ta {names} ut av lenken.")


def prebuilt_questions(drill: str, same_rank: bool) -> list[Question]:
    """The questions that the page asks before Python has loaded.

    Every rank gets its turn on a pile, so that even these few questions are varied.
    """
    rng, ranks = SeededRandom(0), ALL_DRILLS[drill].ranks
    if drill not in DRILLS:
        return [ligretto.next_question(rng) for _ in range(PREBUILT_COUNT)]
    top_ranks = rng.shuffled(ranks[index % len(ranks)] for index in range(PREBUILT_COUNT))
    return [next_question(drill, same_rank, Progress(), rng, [rank]) for rank in top_ranks]
