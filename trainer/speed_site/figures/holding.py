"""How to hold the cards at a real table, seen with the player's own eyes."""

from speed_site.figures.artwork import drawing, pen
from speed_site.figures.cards import BACK, use
from speed_site.figures.examples import figure
from speed_site.figures.real_cards import face

_FAN = {"3D": -33, "4C": -11, "6H": 11, "TS": 33}
_LABELS = {
    (58, 92): ("Vifte i den", "ene hånden"),
    (274, 26): ("Legg med", "den andre"),
    (190, 240): ("Trekkbunken", "like ved"),
}
_TOLD = (
    "Den ene hånden holder kortene i vifte, sortert etter verdi, så alle hjørnene synes. "
    "Den andre legger ett kort på en midtbunke. Trekkbunken ligger på bordet mellom hendene."
)


def holding(caption: str = "") -> str:
    """The few real faces are drawn in place, so that the page does not fetch the whole deck."""
    fan = "".join(_at(0, 0, turn, _at(0, -30, 0, _card(face(c)))) for c, turn in _FAN.items())
    parts = [
        f"<defs>{drawing('hand')}</defs>",
        _at(132, 50, -4, _card(face("9C"))),
        _at(196, 50, 3, _card(face("7H"))),
        *(_at(190 + layer, 183 + layer, 0, _card(use(BACK))) for layer in (4, 2, 0)),
        _at(76, 190, 0, _held(fan, "rotate(22)")),
        _at(247, 116, -26, _held(_at(-4, -26, 0, _card(face("8S"))), "scale(-1 1)")),
        *(
            f'<text x="{x}" y="{y}">{first} <tspan x="{x}" dy="16">{second}</tspan></text>'
            for (x, y), (first, second) in _LABELS.items()
        ),
    ]
    picture = f'<svg viewBox="0 0 320 270" aria-hidden="true">{"".join(parts)}</svg>'
    return figure(picture, _TOLD, caption, "holding")


def _held(cards: str, pose: str) -> str:
    hand = f'transform="{pose}" {pen(1.4)}'
    return f'<use href="#hand-fingers" {hand}/>{cards}<use href="#hand-thumb" {hand}/>'


def _card(picture: str) -> str:
    edge = f'<rect x="1" y="1" width="98" height="138" rx="10" fill="none" {pen(1.6)}/>'
    return f'<g transform="scale(.52)translate(-50 -70)">{picture}{edge}</g>'


def _at(x: int, y: int, turn: int, picture: str) -> str:
    return f'<g transform="translate({x} {y})rotate({turn})">{picture}</g>'
