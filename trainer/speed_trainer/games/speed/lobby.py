"""What Speed adds to the lobby."""

from typing import TypedDict

from speed_engine.games.speed.rules import PRESETS, Rules
from speed_engine.scoring import DEFAULT_POINTS
from speed_trainer.bots.levels import LEVELS
from speed_trainer.games.speed.challenge_text import last_race_sentence
from speed_trainer.games.speed.setup import SpeedChoices, SpeedSetup
from speed_trainer.ladder.stars import why_no_stars
from speed_trainer.match.lobby import Lobby
from speed_trainer.wording import preset_name


class SpeedOptions(TypedDict):
    choices: SpeedChoices
    presets: dict[str, str]
    """Each preset's name, by its key."""
    about: dict[str, str]
    """A sentence on each preset, by its key."""
    points: int
    """The total that the form proposes for a match on points."""
    most_head_start: int
    people_link: dict[str, str]
    """The same choices for two on one screen, or against a bot if they are for two already."""
    challenge_link: dict[str, str] | None
    """A round that can be sent to a friend, with the choices that a challenge can carry. None if
    the match is with a friend already."""
    manual_link: dict[str, str]
    """The same choices in manual play."""


class SpeedLobby(Lobby):
    speed: SpeedOptions


def speed_lobby(base: Lobby, setup: SpeedSetup) -> SpeedLobby:
    lobby: SpeedLobby = {
        **base,
        "note": base["note"] if setup.daily else _note(setup),
        "no_stars": why_no_stars(setup.calm, setup.head_start),
        "speed": _options(setup),
    }
    if setup.people == 2:
        lobby["title"] = "To på samme skjerm"
        lobby["level_links"] = None
    if setup.challenge:
        wish = "vil ha omkamp" if setup.last_race else "utfordrer deg"
        lobby["title"] = f"{setup.friend} {wish}!"
        lobby["level_links"] = lobby["choices"] = None
        lobby["fixed_deal"] = True
        lobby["other_deal"] = SpeedSetup(level=setup.level).link_to_new_deal
    return lobby


def _options(setup: SpeedSetup) -> SpeedOptions:
    return SpeedOptions(
        choices=setup.choices,
        presets={name: preset_name(name) for name in PRESETS},
        about={name: _about(rules) for name, rules in PRESETS.items()},
        points=DEFAULT_POINTS,
        most_head_start=setup.rules.most_head_start,
        people_link=setup.with_changes(
            people=2 if setup.people == 1 else 1, head_start=0
        ).link_to_new_deal,
        challenge_link=_challenge_link(setup),
        manual_link=setup.with_changes(manual=True, challenge=None).link_to_same_deal,
    )


def _challenge_link(setup: SpeedSetup) -> dict[str, str] | None:
    if setup.people == 2 or setup.challenge:
        return None
    return SpeedSetup(
        level=setup.level, preset=setup.preset, same_rank=setup.same_rank
    ).link_to_new_deal


def _note(setup: SpeedSetup) -> str:
    if setup.challenge:
        achievement = f"{setup.friend} {setup.challenge.result} mot {setup.names[1]}"
        if setup.last_race:
            last_race = last_race_sentence(setup.last_race, setup.friend)
            return f"{last_race} {achievement}. Du får samme kort."
        return f"{achievement}. Du får samme kort. Klarer du det bedre?"
    if setup.manual:
        return "Du velger bunke og trekker selv. Står du fast, trykker du på reservebunken."
    if setup.people == 2:
        return "Legg skjermen mellom dere, eller del tastaturet."
    if setup.calm:
        return f"{setup.names[1]} venter så lenge du har et kort som passer."
    pace = _in_seconds(LEVELS[setup.level].fresh_ms)
    return f"{setup.names[1]} tenker i omtrent {pace} før hvert trekk."


def _in_seconds(ms: int) -> str:
    number = f"{(ms + 50) // 100 / 10:g}".replace(".", ",")
    return f"{number}\u00a0{'sekund' if number == '1' else 'sekunder'}"


def _about(rules: Rules) -> str:
    if rules.jokers:
        return "Legger du en joker, må motstanderen ta begge midtbunkene."
    call = " Dere roper «Stress!»." if rules.call_at_flip else ""
    return f"{rules.cards_each} kort hver og {rules.reserve} i hver reservebunke.{call}"
