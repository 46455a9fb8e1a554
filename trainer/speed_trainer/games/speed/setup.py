"""The choices that only Speed has."""

from dataclasses import dataclass
from typing import Literal, Self, cast

from speed_engine.games.speed.rules import PRESETS, STANDARD, Rules
from speed_engine.scoring import DEFAULT_POINTS
from speed_trainer.errors import InputError
from speed_trainer.games.speed.challenge import Challenge, RaceOutcome, sender_in
from speed_trainer.games.speed.challenge_text import last_race_in
from speed_trainer.links import USES, Param, link
from speed_trainer.match.setup import (
    MOST_POINTS,
    MOST_ROUNDS,
    REMINDER_MS,
    Choices,
    Setup,
    explain_ignored,
)
from speed_trainer.params import Params
from speed_trainer.wording import preset_name


class SpeedChoices(Choices):
    people: int
    preset: str
    match: Literal["single", "best_of", "points"]
    amount: str
    """The number of rounds or points, as it was typed."""
    same_rank: bool
    head_start: int
    manual: bool


@dataclass(frozen=True)
class SpeedSetup(Setup):
    preset: str = "standard"
    same_rank: bool = False
    head_start: int = 0
    manual: bool = False
    """The players draw, flip and name the pile themselves, and are not told what fits."""
    challenge: Challenge | None = None
    sender: str = ""
    """The name of the challenge's sender, if they gave one."""
    last_race: RaceOutcome | None = None
    """If the challenge is a rematch: how the race before it went for the sender."""

    @classmethod
    def from_link(cls, params: Params, today: str, level: int = 1) -> Self:
        if Param.CHALLENGE in params:
            sent = Challenge.read(params.text(Param.CHALLENGE))
            played = cls(
                level=sent.level, seed=sent.seed, preset=sent.preset, same_rank=sent.same_rank
            )
            return played.with_changes(
                challenge=sent, sender=sender_in(params), last_race=last_race_in(params)
            )
        preset = params.choice(Param.RULES, PRESETS, "standard")
        points = DEFAULT_POINTS if Param.POINTS in params else 0
        setup = super().from_link(params, today, level)
        return setup.with_changes(
            preset=preset,
            same_rank=params.flag(Param.SAME_RANK),
            best_of=params.number(Param.BEST_OF, 1, MOST_ROUNDS, 1),
            points=params.number(Param.POINTS, 1, MOST_POINTS, points),
            people=params.number(Param.PEOPLE, 1, 2, 1),
            head_start=_head_start(params, PRESETS[preset]),
            manual=params.flag(Param.MANUAL),
        )._checked()

    def with_choices(self, choices: Choices) -> Self:
        """An error message names a field as the form does, and not by its link parameter."""
        form = cast(SpeedChoices, choices)
        match, amount = form["match"], form["amount"]
        head_start = Params({Param.HEAD_START: str(form["head_start"])})
        return self.with_changes(
            people=form["people"],
            preset=form["preset"],
            best_of=_amount(amount, "Antall runder", MOST_ROUNDS) if match == "best_of" else 1,
            points=_amount(amount, "«Poeng for å vinne»", MOST_POINTS) if match == "points" else 0,
            same_rank=form["same_rank"],
            calm=form["calm"],
            head_start=_head_start(head_start, PRESETS[form["preset"]]),
            manual=form["manual"],
        )._checked()

    @property
    def choices(self) -> SpeedChoices:
        """The form as it stands for this set-up."""
        return SpeedChoices(
            people=self.people,
            preset=self.preset,
            match="points" if self.points else "best_of" if self.best_of > 1 else "single",
            amount=str(self.points or self.best_of),
            same_rank=self.same_rank,
            calm=self.calm,
            head_start=self.head_start,
            manual=self.manual,
        )

    def _checked(self) -> Self:
        if self.best_of % 2 == 0:
            raise InputError(
                f"Best av {self.best_of} kan ende likt. Velg et oddetall, som 3 eller 5."
            )
        if self.best_of > 1 and self.points:
            raise InputError(
                f"Lenken har både «{Param.BEST_OF}» og «{Param.POINTS}». Velg én av dem."
            )
        return self

    @property
    def link_to_new_deal(self) -> dict[str, str]:
        return super().link_to_new_deal | link(
            {
                Param.MANUAL: self.manual,
                Param.RULES: self.preset != "standard" and self.preset,
                Param.SAME_RANK: self.same_rank,
                Param.HEAD_START: self.head_start,
            }
        )

    @property
    def link_to_same_deal(self) -> dict[str, str]:
        if self.challenge:
            return link(
                {
                    Param.CHALLENGE: self.challenge.word,
                    Param.LAST_RACE: self.last_race,
                    Param.SENDER: self.sender,
                }
            )
        return super().link_to_same_deal

    @property
    def occasion(self) -> str:
        if self.challenge:
            return f"Utfordring fra {self.sender}" if self.sender else "Utfordring"
        return super().occasion

    @property
    def facts(self) -> list[str]:
        applies = {
            preset_name(self.preset): PRESETS[self.preset] != STANDARD,
            "Samme verdi er lov": self.same_rank,
            self.goal: bool(self.goal),
            "Rolig spill": self.calm,
            "Trekk selv": self.manual,
        }
        return [fact for fact in applies if applies[fact]]

    @property
    def kind(self) -> str:
        return "challenge" if self.challenge else super().kind

    @property
    def rules(self) -> Rules:
        return PRESETS[self.preset]._replace(
            same_rank=self.same_rank, head_start=self.head_start, manual=self.manual
        )

    @property
    def shortens_waits(self) -> bool:
        """In manual play, a shortened wait would tell the player that nothing fits."""
        return super().shortens_waits and not self.manual

    @property
    def narrated(self) -> bool:
        return self.calm or self.manual

    @property
    def reminder_ms(self) -> int:
        return 2 * REMINDER_MS if self.manual and not self.calm else super().reminder_ms

    @property
    def advantage(self) -> str:
        """A sentence on who has the head start, or an empty string."""
        name = self.names[0 if self.head_start > 0 else 1]
        return f"{name} får {abs(self.head_start)} kort i forsprang" if self.head_start else ""

    @property
    def friend(self) -> str:
        return self.sender or "Vennen din"

    def ignored_note(self, params: Params) -> str:
        if not self.challenge:
            return super().ignored_note(params)
        used = (Param.CHALLENGE, Param.SENDER, Param.LAST_RACE, Param.DECK, Param.GAME)
        unused = [name for name in USES["game"] if name not in used]
        return explain_ignored("Utfordringen har sine egne valg", params, unused)


def _head_start(params: Params, rules: Rules) -> int:
    most = rules.most_head_start
    try:
        return params.number(Param.HEAD_START, -most, most, 0)
    except InputError as error:
        if most < rules.draw:
            raise
        raise InputError(f"{error} Trekkbunken har bare {rules.draw} kort å gi bort.") from error


def _amount(text: str, name: str, most: int) -> int:
    try:
        amount = Params({"amount": text}).number("amount", 1, most, 0)
    except InputError:
        amount = 0
    if not amount:
        raise InputError(f"{name} må være et helt tall fra 1 til {most}.")
    return amount
