"""The names of those who share a device."""

from collections.abc import Sequence

from speed_trainer.wording import Problem, quoted

MOST_PLAYERS = 6
LONGEST_NAME = 20


def tidy_name(typed: str) -> str:
    name = " ".join(typed.split())
    if len(name) > LONGEST_NAME:
        raise Problem(f"Navnet {quoted(name)} er for langt. Det kan ha opptil {LONGEST_NAME} tegn.")
    return name


def checked_names(typed: Sequence[str], others: Sequence[str]) -> list[str]:
    """The `typed` names as they are to be kept, beside the `others` that the device has."""
    if len(typed) + len(others) > MOST_PLAYERS:
        raise Problem(f"Det er plass til {MOST_PLAYERS} spillere. Fjern en først.")
    names, taken = [tidy_name(name) for name in typed], {name.casefold() for name in others}
    for name in names:
        if not any(sign.isprintable() for sign in name.replace(" ", "")):
            raise Problem("Skriv et navn.")
        if name.casefold() in taken:
            raise Problem(f"To kan ikke hete {quoted(name)}. Velg et annet navn.")
        taken.add(name.casefold())
    return names
